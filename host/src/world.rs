//! What every command and screen starts from.

use std::path::{Path, PathBuf};

use pegboard_runtime::install;
use pegboard_runtime::package::bundle::Unpacked;
use pegboard_runtime::package::catalog::{self, Listing, Source, Unadded};
use pegboard_runtime::play::{Launch, Player};
use pegboard_runtime::players::{self, Member, Players, Roster, Unfit};
use pegboard_runtime::{Catalog, Home, Package, Preferences, storage};
use pegboard_sdk::language::Language;
use pegboard_sdk::t;

use crate::{embedded, language, speech};

/// The user's folders, preferences and games.
pub struct World {
    pub home: Home,
    pub preferences: Preferences,
    pub catalog: Catalog,
    /// Who this run acts as: a guest, until someone has signed in.
    pub member: Member,
    /// What has gone wrong that the user has not yet been told.
    pub problems: Vec<String>,
    plugin_dirs: Vec<PathBuf>,
    bundled: Option<Unpacked>,
}

impl World {
    /// It has no games until [`Self::discover`] is called.
    pub fn load(plugin_dirs: Vec<PathBuf>) -> anyhow::Result<Self> {
        let home = Home::locate()?;
        let mut problems = Vec::new();
        let preferences = Preferences::read(&home, &mut problems);
        home.tidy();
        Ok(Self {
            home,
            member: Member::guest(preferences.player_name()),
            preferences,
            catalog: Catalog::default(),
            problems,
            plugin_dirs,
            bundled: None,
        })
    }

    /// Goes on in the player's language. If that is another, what was read in the last is dropped,
    /// and the games are yet to be discovered.
    pub fn speak(&mut self) {
        let language = language::preferred(&self.preferences);
        if language != Language::current() {
            language.choose();
            (self.problems, self.catalog) = Default::default();
            // For what is wrong with them.
            Preferences::read(&self.home, &mut self.problems);
        }
    }

    /// Looks for games.
    pub fn discover(&mut self) {
        // They may have been deleted from the cache since the last look.
        if self.bundled.as_ref().is_none_or(|it| it.restore().is_err()) {
            let unpacked = embedded::GAMES.unpack(&self.home.cache("bundled"));
            let report = |error: storage::Error| self.problems.push(error.to_string());
            self.bundled = unpacked.map_err(report).ok();
        }
        install::recover(&self.home);
        let known: Vec<String> = self.complaints().collect();
        let bundled = self.bundled.as_ref();
        self.catalog = Catalog::discover(&self.home, &self.preferences, &self.plugin_dirs, bundled);
        let news: Vec<String> = self.complaints().filter(|it| !known.contains(it)).collect();
        self.problems.extend(news);
    }

    fn complaints(&self) -> impl Iterator<Item = String> {
        self.catalog.listings.iter().filter_map(Listing::complaint)
    }

    /// Fails if a `--plugin-dir` is itself a broken package. Its id may be unknown, so any game
    /// that ran now could be the wrong copy.
    pub fn require_plugin_dirs(&self) -> anyhow::Result<()> {
        let listings = self.catalog.listings.iter();
        let mut named = listings.filter(|listing| self.plugin_dirs.contains(&listing.path));
        match named.find_map(Listing::complaint) {
            Some(complaint) => Err(anyhow::Error::msg(complaint)),
            None => Ok(()),
        }
    }

    /// Adds a folder to look for games in, and so agrees to those that are in it now.
    pub fn add_folder(&mut self, folder: &Path) -> Result<(), Unadded> {
        catalog::add_folder(&self.home, &mut self.preferences, folder)
    }

    /// Takes in the choices about plugins that another program has made.
    pub fn reread_plugin_preferences(&mut self) {
        let stored = Preferences::read(&self.home, &mut Vec::new());
        self.preferences.plugin_folders = stored.plugin_folders;
        self.preferences.disabled = stored.disabled;
    }

    /// Changes the preferences, now and for later runs.
    pub fn prefer(&mut self, change: impl Fn(&mut Preferences)) {
        let written = self.preferences.update(&self.home, change);
        self.problems
            .extend(written.err().map(|error| error.to_string()));
    }

    /// Acts from now on as the player called `name`, or else as the current one. Either is added if
    /// they are new. Where the roster is out of reach they are a guest, and are told so.
    pub fn sign_in(&mut self, name: Option<&str>) -> Result<(), Unfit> {
        let mut players = Players::of(&self.home);
        let admitted = match name {
            Some(name) => players.named(name),
            None => players.current(),
        };
        self.problems.append(&mut players.problems);
        self.member = match admitted {
            Ok(member) => member,
            Err(players::Error::Unfit(why)) => return Err(why),
            Err(why) => {
                let name = name.map_or_else(|| self.preferences.player_name(), Into::into);
                (self.problems).push(t!("player-guest", name, why = why.to_string()));
                Member::guest(name)
            }
        };
        Ok(())
    }

    /// Acts as the current player if there is one already, and writes nothing.
    pub fn look_in(&mut self) {
        let players = Players::of(&self.home);
        match players.roster() {
            Ok(roster) => self.member = players.current_in(&roster).unwrap_or(&self.member).clone(),
            Err(error) => self.problems.push(error.to_string()),
        }
    }

    /// Takes in a rename of this run's player. If they have been removed, the current one signs in.
    pub fn follow(&mut self, roster: &Roster) {
        match roster.get(self.member.number) {
            Some(member) => self.member.clone_from(member),
            None if self.member.is_guest() => {}
            None => _ = self.sign_in(None),
        }
    }

    /// Who is playing.
    pub fn player(&self) -> Player {
        Player {
            member: self.member.clone(),
            reduce_motion: self.preferences.reduce_motion,
            screen_reader: speech::is_on(),
        }
    }

    /// The launch that resumes `package`.
    pub fn launch(&self, package: &Package) -> Launch {
        let listing = self.catalog.listing(package.id().as_str());
        Launch {
            watch: listing.is_some_and(|listing| listing.source == Source::CommandLine),
            ..Launch::new(package.clone(), self.player())
        }
    }
}
