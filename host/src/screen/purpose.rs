//! What a path is being chosen for.

use std::path::{Path, PathBuf};

use pegboard_runtime::Id;
use pegboard_runtime::package::archive;
use pegboard_runtime::scoreboard::{History, Sheet};
use pegboard_runtime::storage::{self, saved_game};
use pegboard_sdk::file::File;
use pegboard_sdk::t;

use crate::system::Wanted;

#[derive(Clone, Debug)]
pub enum Purpose {
    Open,
    OpenFolder,
    /// Giving this game a file that it has asked for, with one of these extensions.
    Pick(Id, Vec<String>),
    Install,
    PluginFolder,
    /// Saving this game, under this name by default. The player may have left it by then.
    Save(Box<saved_game::SavedGame>, String),
    Export(File),
    /// Exporting these results, under this name by default.
    Scores(Box<History>, Sheet, String),
}

impl Purpose {
    /// The chooser's title, and the label of its button.
    pub fn words(&self) -> (String, String) {
        match self {
            Self::Open => (t!("chooser-open-file"), t!("chooser-open")),
            Self::OpenFolder => (t!("chooser-open-folder"), t!("chooser-open")),
            Self::Pick(..) => (t!("chooser-pick"), t!("choose")),
            Self::Install => (t!("chooser-install"), t!("chooser-continue")),
            Self::PluginFolder => (t!("chooser-plugin-folder"), t!("add")),
            Self::Save(..) => (t!("chooser-save"), t!("save")),
            Self::Export(_) | Self::Scores(..) => (t!("chooser-export"), t!("chooser-export")),
        }
    }

    /// The name to suggest, if a file is to be written. A game gave it, so it may name no folder.
    pub fn file_name(&self) -> Option<String> {
        let name = match self {
            Self::Save(_, name) | Self::Scores(.., name) => name,
            Self::Export(file) => &file.name,
            _ => return None,
        };
        let is_illegal = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
        Some(name.replace(is_illegal, "-").trim_start_matches('.').into())
    }

    pub fn wanted(&self) -> Wanted {
        match (self, self.file_name()) {
            (_, Some(name)) => Wanted::Place(name),
            (Self::OpenFolder | Self::PluginFolder, _) => Wanted::Folder,
            (Self::Install, _) => Wanted::File(vec![archive::EXTENSION.into()]),
            (Self::Pick(_, extensions), _) => Wanted::File(extensions.clone()),
            _ => Wanted::File(Vec::new()),
        }
    }

    /// The path that the player means by `typed`, or why it will not do.
    pub fn typed(&self, typed: &str) -> Result<PathBuf, String> {
        let typed = typed.trim().trim_matches(['"', '\'']);
        let at_home = typed.strip_prefix("~/").zip(std::env::home_dir());
        let path = at_home.map_or_else(|| typed.into(), |(rest, home)| home.join(rest));
        let is_folder = typed.ends_with(std::path::is_separator) || path.is_dir();
        match self.wanted() {
            _ if typed.is_empty() => Err(t!("path-empty")),
            Wanted::Place(_) if is_folder => Err(t!("path-is-folder")),
            _ => Ok(path),
        }
    }

    /// `path` with the extension that lets it be opened again.
    pub fn completed(&self, path: &Path) -> PathBuf {
        match self {
            Self::Save(..) if !storage::has_extension(path, saved_game::EXTENSION) => {
                path.with_added_extension(saved_game::EXTENSION)
            }
            _ => path.into(),
        }
    }
}
