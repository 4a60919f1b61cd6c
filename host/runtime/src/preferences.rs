//! The host's own settings, and what it remembers between runs.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use pegboard_sdk::language::Language;
use pegboard_sdk::t;
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use crate::storage::Error;
use crate::storage::document::Document;
use crate::{Home, Id};

/// The contents of `pegboard.toml`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    /// The current player's name. If empty, the login name.
    pub player: String,
    /// The tag of a language, such as `de`. If empty, the system's.
    #[serde(deserialize_with = "language_tag")]
    pub language: String,
    /// Light or dark.
    pub theme: Appearance,
    /// Whether pieces jump instead of gliding.
    pub reduce_motion: bool,
    /// Whether the wheel alone, over a board, steps through the history instead of moving the view.
    pub wheel_steps: bool,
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
        let mut table = Table::new();
        Document::at(home.preferences()).read(problems, |key, value| {
            check(&key, &value).map(|()| _ = table.insert(key, value))
        });
        table.try_into().unwrap_or_default()
    }

    /// Makes a change here and in the file, where other copies' changes are kept.
    ///
    /// The change holds for this run even if the file cannot be written.
    pub fn update(&mut self, home: &Home, change: impl Fn(&mut Self)) -> Result<(), Error> {
        let changes = |preferences: &mut Self| {
            let before = preferences.clone();
            change(preferences);
            *preferences != before
        };
        if !changes(self) && !changes(&mut Self::read(home, &mut Vec::new())) {
            return Ok(());
        }

        let file = Document::at(home.preferences());
        let mut edit = file.edit()?;
        let (sound, wrong): (Table, Table) =
            (edit.values().into_iter()).partition(|(key, value)| check(key, value).is_ok());
        let mut stored: Self = sound.try_into().unwrap_or_default();
        let unwritable = |error| Error::Write(file.path().into(), io::Error::other(error));
        let old = Table::try_from(&stored).map_err(unwritable)?;
        change(&mut stored);
        for (key, new) in Table::try_from(&stored).map_err(unwritable)? {
            if old.get(&key) != Some(&new) {
                if wrong.contains_key(&key) {
                    edit.retire(&key);
                }
                edit.set(&key, &new)?;
            }
        }
        edit.save()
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

    /// Notes whether a game's scoreboard is open.
    pub fn show_scoreboard(&mut self, id: &Id, is_open: bool) {
        if is_open {
            self.scoreboards.insert(id.clone());
        } else {
            self.scoreboards.remove(id);
        }
    }

    /// The current player's name.
    pub fn player_name(&self) -> String {
        match self.player.trim() {
            "" => login_name(),
            name => name.into(),
        }
    }
}

/// Says in a sentence what is wrong with one value, if anything is.
fn check(key: &str, value: &Value) -> Result<(), String> {
    match Table::from_iter([(key.to_owned(), value.clone())]).try_into::<Preferences>() {
        Ok(_) => Ok(()),
        Err(error) => Err(t!(
            "settings-wrong",
            key = format!("{key:.40}"),
            cause = format!("{:.300}", error.message())
        )),
    }
}

fn language_tag<'de, D: serde::Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    let tag = String::deserialize(from)?;
    // The standard sets longer words aside, such as `german`, but they are no language's.
    let is_code = tag.find(['-', '_']).unwrap_or(tag.len()) <= 3;
    match tag.is_empty() || is_code && Language::parse(&tag).is_some() {
        true => Ok(tag),
        false => Err(serde::de::Error::custom(
            "expected a tag such as `de` or `pt-BR`",
        )),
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
