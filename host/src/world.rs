//! What every command and screen starts from.

use std::path::PathBuf;

use pegboard_runtime::bundle::Unpacked;
use pegboard_runtime::catalog::Source;
use pegboard_runtime::session::{Launch, Player};
use pegboard_runtime::{Catalog, Home, Package, Preferences, preferences};

use crate::embedded;

/// The user's folders, preferences and games.
pub struct World {
    pub home: Home,
    pub preferences: Preferences,
    pub catalog: Catalog,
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
        let bundled = embedded::GAMES.unpack(&home);
        let bundled = bundled
            .map_err(|error| problems.push(error.to_string()))
            .ok();
        Ok(Self {
            home,
            preferences,
            catalog: Catalog::default(),
            problems,
            plugin_dirs,
            bundled,
        })
    }

    /// Looks for games.
    pub fn discover(&mut self) {
        let bundled = self.bundled.as_ref().map(Unpacked::path);
        self.catalog = Catalog::discover(&self.home, &self.preferences, &self.plugin_dirs, bundled);
    }

    /// Changes the preferences, now and for later runs.
    pub fn prefer(&mut self, change: impl Fn(&mut Preferences)) {
        let written = self.preferences.update(&self.home, change);
        self.problems
            .extend(written.err().map(|error| error.to_string()));
    }

    /// Who is playing. In a kiosk that is always whoever logged in.
    pub fn player(&self, kiosk: bool) -> Player {
        let name = if kiosk {
            preferences::login_name()
        } else {
            self.preferences.player_name()
        };
        Player {
            name,
            reduce_motion: self.preferences.reduce_motion,
        }
    }

    /// The launch that resumes `package`.
    pub fn launch(&self, package: &Package) -> Launch {
        let listing = self.catalog.listing(package.id().as_str());
        Launch {
            watch: listing.is_some_and(|listing| listing.source == Source::CommandLine),
            ..Launch::new(package.clone(), self.player(false))
        }
    }
}
