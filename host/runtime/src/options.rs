//! A game's settings, while it is not being played.

use pegboard_sdk::host::Failure;
use pegboard_sdk::protocol::Call;
use pegboard_sdk::settings::Settings;
use pegboard_sdk::{About, t};

use crate::storage::document::Document;
use crate::storage::settings;
use crate::{Home, Package, transport};

/// What a game declares, and its settings as they were read.
#[derive(Clone, Debug)]
pub struct Options {
    /// The game.
    pub package: Package,
    /// What it declares.
    pub about: About,
    /// Its settings.
    pub settings: Settings,
    /// What was wrong with their file.
    pub problems: Vec<String>,
}

impl Options {
    /// Asks the game for its fields, and reads their values.
    pub fn read(package: Package, home: &Home) -> Result<Self, String> {
        let about = transport::load(&package, home)
            .map_err(stopped(&package))?
            .about()
            .clone();
        let (file, mut problems) = (Document::at(home.settings(package.id())), Vec::new());
        let settings = settings::read(&file, &about.settings, &mut problems);
        Ok(Self {
            package,
            about,
            settings,
            problems,
        })
    }

    /// Saves `new`, unless the game refuses them.
    pub fn save(&self, new: &Settings, home: &Home) -> Result<(), String> {
        let check = Call::Check {
            settings: new.clone(),
        };
        let reply = transport::load(&self.package, home).and_then(|mut it| it.call(check));
        if let Some(refusal) = reply.map_err(stopped(&self.package))?.refusal {
            return Err(refusal.reason);
        }
        // Only what differs, so that another window's changes to the rest are kept.
        let changed = new
            .iter()
            .filter(|(key, value)| self.settings.get(key) != Some(value));
        let changed = changed.fold(Settings::new(), |all, (key, value)| {
            all.with(key, value.clone())
        });
        let file = Document::at(home.settings(self.package.id()));
        settings::write(&file, &changed).map_err(|error| error.to_string())
    }
}

fn stopped(package: &Package) -> impl Fn(Failure) -> String {
    |failure| {
        t!(
            "game-stopped",
            name = package.manifest.local_name(),
            why = failure.to_string()
        )
    }
}
