//! Where Pegboard keeps things.

use std::path::{self, PathBuf};

use crate::{Id, storage, system};

/// The folders for one user's settings, data and caches.
#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
    cache: PathBuf,
}

/// There is nowhere to keep anything.
#[derive(Debug, thiserror::Error)]
#[error("There is no home folder. Set PEGBOARD_HOME to a folder for Pegboard's files.")]
pub struct Homeless;

impl Home {
    /// The folder that `PEGBOARD_HOME` names, or else the platform's usual ones.
    pub fn locate() -> Result<Self, Homeless> {
        if let Some(root) = std::env::var_os("PEGBOARD_HOME").filter(|root| !root.is_empty()) {
            return path::absolute(root).map(Self::under).map_err(|_| Homeless);
        }
        let system::Folders {
            config,
            data,
            cache,
        } = system::usual_folders().ok_or(Homeless)?;
        Ok(Self {
            config,
            data,
            cache,
        })
    }

    /// Keeps everything under `root`.
    pub fn under(root: PathBuf) -> Self {
        Self {
            cache: root.join("cache"),
            config: root.clone(),
            data: root,
        }
    }

    /// The file of the player's preferences.
    pub fn preferences(&self) -> PathBuf {
        self.config.join("pegboard.toml")
    }

    /// The file of one game's settings.
    pub fn settings(&self, id: &Id) -> PathBuf {
        self.config.join("settings").join(format!("{id}.toml"))
    }

    /// The folder of one game's autosave, results and store. It outlives the game's package.
    pub fn game(&self, id: &Id) -> PathBuf {
        self.data.join("games").join(id.as_str())
    }

    /// Every game that has a folder, whether or not it is still installed.
    pub fn games(&self) -> Vec<Id> {
        let folders = storage::list(&self.data.join("games")).into_iter();
        (folders.filter(|it| it.is_dir()))
            .filter_map(|it| storage::file_name(&it).parse().ok())
            .collect()
    }

    /// The file that lists the players.
    pub fn roster(&self) -> PathBuf {
        self.data.join("players.toml")
    }

    /// The folder of the roster's spare copy, and of a lock for each player who has ever played.
    pub(crate) fn players(&self) -> PathBuf {
        self.data.join("players")
    }

    /// The folder that packages are installed in.
    pub fn plugins(&self) -> PathBuf {
        self.data.join("plugins")
    }

    /// The file of the packages in added folders that the player has agreed to.
    pub fn consents(&self) -> PathBuf {
        self.data.join("agreed.json")
    }

    /// The file of the indexes that the player has added.
    pub fn indexes(&self) -> PathBuf {
        self.data.join("indexes.json")
    }

    /// A folder of things that can be made again.
    pub fn cache(&self, purpose: &str) -> PathBuf {
        self.cache.join(purpose)
    }

    /// Deletes the unfinished files of any copy of Pegboard that was killed.
    pub fn tidy(&self) {
        // Each folder that is written in, with how many levels of folders below it are too.
        let mut pending = vec![
            (self.config.clone(), 0),
            (self.config.join("settings"), 0),
            (self.data.clone(), 0),
            (self.players(), 0),
            (self.plugins(), 0),
            (self.data.join("games"), 2),
            (self.cache.clone(), 1),
            (self.cache("bundled"), 4),
        ];
        while let Some((folder, depth)) = pending.pop() {
            storage::sweep(&folder);
            if depth > 0 {
                let inside = storage::list(&folder).into_iter().filter(|it| it.is_dir());
                pending.extend(inside.map(|it| (it, depth - 1)));
            }
        }
    }
}
