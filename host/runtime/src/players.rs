//! Who plays. Each player has their own records, results and games in progress.
//!
//! Every change takes effect with one write of the [`Roster`]. What must follow it in other files is
//! noted there too, so whoever comes next finishes it after a kill.

use pegboard_sdk::t;

use crate::preferences::login_name;
use crate::storage::{self, Lock};
use crate::{Home, Preferences};

mod belongings;
pub mod class;
mod file;
mod name;
mod roster;
mod seat;

pub use belongings::Progress;
use file::Source;
pub use name::{Key, Unfit};
use roster::Succession;
pub use roster::{Member, Roster, Signatures};
pub use seat::Seat;

/// What a player should know before they agree to a removal.
pub fn what_goes() -> String {
    t!("player-what-goes")
}

/// Why the players are not as was asked.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The name will not do.
    #[error(transparent)]
    Unfit(#[from] Unfit),
    /// Another player has this name.
    #[error("{}", t!("player-taken", name = .0))]
    Taken(String),
    /// Nobody has this name.
    #[error("{}", t!("player-unknown", name = .0))]
    Unknown(String),
    /// The player of this name has a game open.
    #[error("{}", t!("player-playing", name = .0))]
    Playing(String),
    /// The player of this name is gone, but not all their data.
    #[error("{}", t!("player-remains", name = .0, why = .1.to_string()))]
    Remains(String, storage::Error),
    /// A file could not be used.
    #[error(transparent)]
    Storage(#[from] storage::Error),
}

/// The players of one home.
#[derive(Debug)]
pub struct Players {
    home: Home,
    /// What has been mended, of which the user is yet to be told.
    pub problems: Vec<String>,
}

impl Players {
    /// Nothing is read until it is needed.
    pub fn of(home: &Home) -> Self {
        Self {
            home: home.clone(),
            problems: Vec::new(),
        }
    }

    /// The roster as it stands. Nothing is written.
    pub fn roster(&self) -> Result<Roster, storage::Error> {
        Ok(file::read(&self.home)?.0)
    }

    /// The current player, if `roster` has them.
    pub fn current_in<'a>(&self, roster: &'a Roster) -> Option<&'a Member> {
        roster.current(&self.preferences().player_name())
    }

    /// The current player, who is added if they are new.
    pub fn current(&mut self) -> Result<Member, Error> {
        self.admit(
            |players, roster| players.current_in(roster).cloned(),
            |players| Ok(players.preferences().player_name()),
        )
    }

    /// The player called `name`.
    pub fn find(&mut self, name: &str) -> Result<Member, Error> {
        require(&self.list()?, name)
    }

    /// The player called `name`, who is added if they are new.
    pub fn named(&mut self, name: &str) -> Result<Member, Error> {
        // Results may have a name that a new player could not.
        if name::new(name).is_err() {
            self.list()?;
        }
        self.admit(|_, roster| roster.find(name).cloned(), |_| name::new(name))
    }

    /// The player who is `found`, or else a new one. As a rule this only reads the roster.
    fn admit(
        &mut self,
        found: impl Fn(&Self, &Roster) -> Option<Member>,
        name: impl Fn(&Self) -> Result<String, Unfit>,
    ) -> Result<Member, Error> {
        let (roster, source) = file::read(&self.home)?;
        let is_settled = roster.succession.is_none() && roster.removed.is_empty();
        let known = found(self, &roster).filter(|_| !matches!(source, Source::Lost(_)));
        if let (Some(member), Source::File, true) = (&known, source, is_settled) {
            return Ok(member.clone());
        }
        let admitted = self.change(|players, roster| match found(players, roster) {
            Some(member) => Ok(member),
            None => Ok(roster.add(&name(players)?)),
        });
        // A number that is certain needs no writing to be used.
        admitted.or_else(|error| known.ok_or(error))
    }

    /// The roster, once everyone who has results is on it.
    pub fn list(&mut self) -> Result<Roster, Error> {
        let listed = self.change_among_all(|_, roster| Ok(roster.clone()));
        // Where it cannot be written, it can still be shown.
        listed.or_else(|_| {
            let mut roster = self.roster()?;
            roster.adopt(belongings::names_in_results(&self.home));
            Ok(roster)
        })
    }

    /// Adds a player.
    pub fn add(&mut self, name: &str) -> Result<Member, Error> {
        let name = name::new(name)?;
        self.change_among_all(|_, roster| match roster.find(&name) {
            Some(other) => Err(Error::Taken(other.name.clone())),
            None => Ok(roster.add(&name)),
        })
    }

    /// Makes the player called `name` the current one.
    pub fn choose(&mut self, name: &str) -> Result<Member, Error> {
        self.change_among_all(|players, roster| {
            let member = require(roster, name)?;
            players.prefer(&member)?;
            roster.succession = None;
            Ok(member)
        })
    }

    /// Renames the player called `old`, and returns the name as it is kept.
    pub fn rename(&mut self, old: &str, new: &str) -> Result<String, Error> {
        let new = name::new(new)?;
        self.change_among_all(|players, roster| {
            let member = require(roster, old)?;
            if let Some(other) = roster.find(&new).filter(|it| **it != member) {
                return Err(Error::Taken(other.name.clone()));
            } else if players.current_in(roster) == Some(&member) {
                players.pass_on(roster, member.number);
            }
            roster.rename(member.number, &new);
            Ok(new)
        })
    }

    /// Removes a player, with all that they have, unless they are playing.
    ///
    /// If they were current, the earliest other player is now. If there is none, that is a new
    /// player with the login name.
    pub fn remove(&mut self, member: &Member) -> Result<(), Error> {
        let (member, _seat) = self.change_among_all(|players, roster| {
            let listed = roster.get(member.number).cloned();
            let member = listed.ok_or_else(|| Error::Unknown(member.name.clone()))?;
            let seat = Seat::alone(&players.home, member.number);
            let seat = seat.ok_or_else(|| Error::Playing(member.name.clone()))?;
            let was_current = players.current_in(roster) == Some(&member);
            roster.remove(member.number);
            if was_current {
                let heir = roster.members().first().cloned();
                let heir = heir.unwrap_or_else(|| roster.add(&login_name()));
                players.pass_on(roster, heir.number);
            }
            Ok((member, seat))
        })?;
        match self.roster()?.removed.contains(&member) {
            true => (member.erase(&self.home)).map_err(|why| Error::Remains(member.name, why)),
            false => Ok(()),
        }
    }

    /// Keeps `member` from being removed while they play. Fails if they are not on the roster.
    pub fn seat(&self, member: &Member) -> Result<Seat, Error> {
        let check = || match self.roster()?.get(member.number) {
            Some(_) => Ok(()),
            None => Err(Error::Unknown(member.name.clone())),
        };
        let seat = check().map(|()| Seat::shared(&self.home, member.number))?;
        // They may have been removed while this waited.
        check().map(|()| seat)
    }

    /// Like [`Self::change`], on a roster that has the current player and all who have results.
    fn change_among_all<T>(
        &mut self,
        change: impl FnOnce(&Self, &mut Roster) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.change(|players, roster| {
            if players.current_in(roster).is_none() {
                roster.add(&players.preferences().player_name());
            }
            roster.adopt(belongings::names_in_results(&players.home));
            change(players, roster)
        })
    }

    /// Makes a change to the roster, while no other copy of Pegboard can.
    fn change<T>(
        &mut self,
        change: impl FnOnce(&Self, &mut Roster) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let _lock = Lock::on(&self.home.roster())?;
        let (mut roster, source) = file::read(&self.home)?;
        (self.problems).extend(file::mend(&self.home, &roster, source)?);
        self.settle(&mut roster);
        // The roster may have been put back from an older copy than the players' data.
        roster.skip(seat::highest(&self.home).max(belongings::highest(&self.home)));
        let before = roster.clone();
        let outcome = change(self, &mut roster)?;
        if roster != before {
            file::write(&self.home, &roster)?;
            self.settle(&mut roster);
        }
        Ok(outcome)
    }

    /// Does what `roster` says is left to do in other files. What fails stays noted.
    fn settle(&self, roster: &mut Roster) {
        let before = roster.clone();
        if roster.succession.is_some()
            && (self.current_in(roster)).is_none_or(|current| self.prefer(current).is_ok())
        {
            roster.succession = None;
        }
        (roster.removed).retain(|member| member.erase(&self.home).is_err());
        if *roster != before && file::write(&self.home, roster).is_err() {
            *roster = before;
        }
    }

    /// Notes that the name in the preferences now means the player with `number`.
    fn pass_on(&self, roster: &mut Roster, number: u32) {
        let name = self.preferences().player_name();
        roster.succession = Some(Succession { name, number });
    }

    fn prefer(&self, member: &Member) -> Result<(), storage::Error> {
        let name = Some(member.name.clone()).filter(|it| *it != login_name());
        (self.preferences()).update(&self.home, |it| {
            it.player = name.clone().unwrap_or_default();
        })
    }

    /// Read afresh each time, since another copy of Pegboard may have renamed the current player.
    fn preferences(&self) -> Preferences {
        Preferences::read(&self.home, &mut Vec::new())
    }
}

fn require(roster: &Roster, name: &str) -> Result<Member, Error> {
    (roster.find(name).cloned()).ok_or_else(|| Error::Unknown(name.trim().into()))
}
