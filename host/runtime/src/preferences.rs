//! The host's own settings, and what it remembers between runs.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use toml::Table;

use crate::storage::Error;
use crate::storage::document::Document;
use crate::{Home, Id};

/// The contents of `pegboard.toml`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    /// The name that results are recorded under. If empty, the login name.
    pub player: String,
    /// Light or dark.
    pub theme: Appearance,
    /// Whether pieces jump instead of gliding.
    pub reduce_motion: bool,
    /// More folders to look for games in.
    pub plugin_folders: Vec<PathBuf>,
    /// Games that are switched off.
    pub disabled: BTreeSet<Id>,
    /// Games that have shown their first-play note.
    pub introduced: BTreeSet<Id>,
    /// Games whose scoreboard was left open.
    pub scoreboards: BTreeSet<Id>,
    /// The game played last.
    pub last_game: Option<Id>,
    /// The window's width and height.
    pub window: Option<(u16, u16)>,
}

/// Which theme to use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Appearance {
    /// The desktop's.
    #[default]
    System,
    /// Light.
    Light,
    /// Dark.
    Dark,
}

impl Preferences {
    /// Reads the preferences. A wrong value is named in `problems`, and takes its default.
    pub fn read(home: &Home, problems: &mut Vec<String>) -> Self {
        let file = Document::at(home.preferences());
        let mut table = file.read(problems);
        table.retain(|key, value| {
            let alone = Table::from_iter([(key.to_owned(), value.clone())]);
            let Err(error) = alone.try_into::<Self>() else {
                return true;
            };
            let (path, reason) = (file.path().display(), error.message());
            problems.push(format!("In {path}: `{key}` is wrong: {reason}."));
            false
        });
        table.try_into().unwrap_or_default()
    }

    /// Makes a change here and in the file, where other copies' changes are kept.
    ///
    /// The change holds for this run even if the file cannot be written.
    pub fn update(&mut self, home: &Home, change: impl Fn(&mut Self)) -> Result<(), Error> {
        let before = self.clone();
        change(self);
        if *self == before {
            return Ok(());
        }
        let mut stored = Self::read(home, &mut Vec::new());
        let old = stored.to_table();
        change(&mut stored);
        let changed = stored
            .to_table()
            .into_iter()
            .filter(|(key, new)| old.get(key) != Some(new));
        Document::at(home.preferences()).update(changed)
    }

    /// Adds a folder to look for games in, unless it is there already.
    pub fn add_folder(&mut self, folder: &Path) {
        if !self.plugin_folders.iter().any(|known| known == folder) {
            self.plugin_folders.push(folder.into());
        }
    }

    /// Switches a game on or off.
    pub fn switch(&mut self, id: &Id, is_on: bool) {
        if is_on {
            self.disabled.remove(id);
        } else {
            self.disabled.insert(id.clone());
        }
    }

    /// The name that results are recorded under.
    pub fn player_name(&self) -> String {
        match self.player.trim() {
            "" => login_name(),
            name => name.into(),
        }
    }

    fn to_table(&self) -> Table {
        Table::try_from(self).unwrap_or_default()
    }
}

/// The name that the user logged in with.
pub fn login_name() -> String {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    variable("USER")
        .or_else(|| variable("LOGNAME"))
        .or_else(|| whoami::username().ok())
        .unwrap_or_else(|| "Player".into())
}
