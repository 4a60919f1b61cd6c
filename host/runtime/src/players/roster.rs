//! The list of players.
//!
//! Records and games in progress belong to a player's number, and results to their signatures:
//! the names that the lines were written under. No two players ever share either, so a rename
//! changes nothing but the roster.

use std::collections::{HashMap, HashSet};

use pegboard_sdk::t;
use serde::{Deserialize, Serialize};

use super::name::{self, Key};
use crate::storage::store::FIRST_PLAYER;

/// A number that is given to nobody.
const GUEST: u32 = u32::MAX;
/// The name of a player whose results have a blank one.
const UNNAMED: &str = "Unnamed";

/// One player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    /// What their data is kept under. It is never given again.
    pub number: u32,
    /// What they are called now.
    pub name: String,
    /// The names in their results. New results get the last.
    signatures: Vec<String>,
}

impl Member {
    /// Someone who is on no roster, and so has nothing and keeps nothing.
    pub fn guest(name: String) -> Self {
        Self {
            number: GUEST,
            name,
            signatures: Vec::new(),
        }
    }

    /// Whether they are a [guest](Self::guest).
    pub fn is_guest(&self) -> bool {
        self.number == GUEST
    }

    /// The name to write in a result of theirs.
    pub fn signature(&self) -> &str {
        self.signatures.last().unwrap_or(&self.name)
    }

    /// Whether a result that has the name `written` is theirs.
    pub fn has_signed(&self, written: &str) -> bool {
        let key = Key::of(written);
        self.signatures.iter().any(|it| Key::of(it) == key)
    }
}

/// The contents of `players.toml`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    /// The next number to give.
    next: u32,
    /// Set until the preferences have heard that the current player was renamed or removed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) succession: Option<Succession>,
    #[serde(rename = "player")]
    members: Vec<Member>,
    /// Players who have been removed, and whose data is still to be deleted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) removed: Vec<Member>,
}

/// Who is current while the preferences still have an old name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Succession {
    pub name: String,
    pub number: u32,
}

impl Roster {
    /// A roster of one, whose number is above any that was `used`.
    pub(super) fn of_one(name: &str, used: Option<u32>) -> Self {
        let mut roster = Self {
            next: FIRST_PLAYER,
            succession: None,
            members: Vec::new(),
            removed: Vec::new(),
        };
        roster.skip(used);
        roster.add(name);
        roster
    }

    /// Makes sure that no number up to `used` is given from now on.
    pub(super) fn skip(&mut self, used: Option<u32>) {
        self.next = self.next.max(used.map_or(0, |it| it.saturating_add(1)));
    }

    /// Says how it would give one player another's data, if it would.
    pub(super) fn check(&self) -> Result<(), String> {
        let (mut numbers, mut names) = (HashSet::new(), HashSet::new());
        let mut signatures = HashMap::new();
        for Member {
            number,
            name,
            signatures: own,
        } in self.everyone()
        {
            let name = format!("{name:.100}");
            if !(FIRST_PLAYER..self.next).contains(number) || !numbers.insert(number) {
                return Err(t!("roster-number", name, number = number.to_string()));
            }
            let mut is_shared =
                |it: &String| *signatures.entry(Key::of(it)).or_insert(number) != number;
            if own.is_empty() || own.iter().any(&mut is_shared) {
                return Err(t!("roster-signatures", name));
            }
        }
        match self
            .members
            .iter()
            .find(|it| !names.insert(Key::of(&it.name)))
        {
            Some(twin) => Err(t!("roster-twins", name = format!("{:.100}", twin.name))),
            None if self.next == GUEST => Err(t!("roster-next")),
            None => Ok(()),
        }
    }

    /// The players, in the order that they were added.
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    fn everyone(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().chain(&self.removed)
    }

    /// The player with this number.
    pub fn get(&self, number: u32) -> Option<&Member> {
        self.members.iter().find(|it| it.number == number)
    }

    /// The player with this name, in any spelling.
    pub fn find(&self, name: &str) -> Option<&Member> {
        let key = Key::of(name);
        self.members.iter().find(|it| Key::of(&it.name) == key)
    }

    /// The player who is meant while the preferences have the name `preferred`.
    pub(super) fn current(&self, preferred: &str) -> Option<&Member> {
        match &self.succession {
            Some(it) if Key::of(&it.name) == Key::of(preferred) => self.get(it.number),
            _ => self.find(preferred),
        }
    }

    /// Whose each result is.
    pub fn signatures(&self) -> Signatures {
        let names = self.members.iter().map(|it| (it, Some(&it.name)));
        let removed = self.removed.iter().map(|it| (it, None));
        let mut owners = HashMap::new();
        for (member, name) in names.chain(removed) {
            owners.extend(
                member
                    .signatures
                    .iter()
                    .map(|it| (Key::of(it), name.cloned())),
            );
        }
        Signatures(owners)
    }

    /// Adds a player under a name that no other has.
    pub(super) fn add(&mut self, name: &str) -> Member {
        let number = self.next;
        let mut signature = name.to_owned();
        while self.everyone().any(|it| it.has_signed(&signature)) {
            signature += &format!(" #{number}");
        }
        self.push(name.into(), signature).clone()
    }

    fn push(&mut self, name: String, signature: String) -> &Member {
        let (number, signatures) = (self.next, vec![signature]);
        self.next = number.saturating_add(1);
        self.members.push_mut(Member {
            number,
            name,
            signatures,
        })
    }

    /// Gives an owner to each of the names `written` in results that has none.
    pub(super) fn adopt(&mut self, written: Vec<String>) {
        let signatures = self.everyone().flat_map(|it| &it.signatures);
        let mut signed: HashSet<Key> = signatures.map(|it| Key::of(it)).collect();
        let names = self.members.iter().map(|it| Key::of(&it.name));
        let mut places: HashMap<Key, usize> = names.zip(0..).collect();
        for signature in written.into_iter().filter(|it| signed.insert(Key::of(it))) {
            let name = Some(name::tidy(&signature)).filter(|it| !it.is_empty());
            let name = name.unwrap_or_else(|| UNNAMED.into());
            let place = *places.entry(Key::of(&name)).or_insert(self.members.len());
            match self.members.get_mut(place) {
                Some(namesake) => namesake.signatures.insert(0, signature),
                None => _ = self.push(name, signature),
            }
        }
    }

    /// Gives a player a name that no other has. They sign with it too, unless another once did.
    pub(super) fn rename(&mut self, number: u32, name: &str) {
        let is_free = !(self.everyone()).any(|it| it.number != number && it.has_signed(name));
        for member in self.members.iter_mut().filter(|it| it.number == number) {
            member.name = name.into();
            if is_free {
                member.signatures.retain(|it| Key::of(it) != Key::of(name));
                member.signatures.push(name.into());
            }
        }
    }

    /// Takes a player off the list, and notes that their data is to be deleted.
    pub(super) fn remove(&mut self, number: u32) {
        (self.removed).extend(self.members.extract_if(.., |it| it.number == number));
    }
}

/// The player's name for each name in results, or `None` where the player has been removed.
#[derive(Clone, Debug, Default)]
pub struct Signatures(HashMap<Key, Option<String>>);

impl Signatures {
    /// What the player is called now who signed as `written`. A name that is not yet on the roster
    /// stands for itself.
    pub fn owner<'a>(&'a self, written: &'a str) -> Option<&'a str> {
        (self.0.get(&Key::of(written))).map_or(Some(written), Option::as_deref)
    }
}
