//! Chooses the game that opens a file.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use pegboard_sdk::file::{Confidence, File};
use pegboard_sdk::protocol::{Call, Refusal};
use pegboard_sdk::{host, t};

use crate::storage::GameFolder;
use crate::storage::saved_game::{self, SavedGame};
use crate::{Catalog, Home, Id, Package, storage, transport};

/// A file that has been read for a game.
#[derive(Clone, Debug)]
pub enum Opened {
    /// A saved game, and where Save will write it again.
    Save(SavedGame, PathBuf),
    /// One of the game's own files.
    File(File),
    /// A folder of them.
    Folder(GameFolder),
}

impl Opened {
    /// Reads the file at `path`, or finds the files of `game` in the folder there.
    pub fn read(path: &Path, game: &Package) -> Result<Self, storage::Error> {
        if path.is_dir() {
            GameFolder::find(path, &game.manifest.extensions).map(Self::Folder)
        } else if saved_game::is_one(path) {
            Ok(Self::save(SavedGame::read(path)?, path))
        } else {
            storage::read_for_game(path).map(Self::File)
        }
    }

    fn save(saved: SavedGame, path: &Path) -> Self {
        Self::Save(
            saved,
            std::path::absolute(path).unwrap_or_else(|_| path.into()),
        )
    }

    /// The file as a session of `game` takes it, unless it is another game's save.
    pub(crate) fn for_game(self, game: &Id) -> Result<host::GameFile, host::Error> {
        match self {
            Self::File(file) => Ok(host::GameFile::File(file)),
            Self::Folder(GameFolder { name, files }) => Ok(host::GameFile::Folder(name, files)),
            Self::Save(saved, path) if saved.game == *game => {
                Ok(host::GameFile::Save(saved.into(), path))
            }
            Self::Save(saved, path) => {
                let why =
                    pegboard_sdk::Error::from(t!("open-other-save", game = saved.game.as_str()));
                Err(host::Error::Unopened(
                    storage::file_name(&path),
                    Refusal::from(why),
                ))
            }
        }
    }
}

/// Reads what is at `path` and chooses its game, given the one that it was opened in, or says why
/// none will open it.
pub fn claim(
    path: &Path,
    catalog: &Catalog,
    home: &Home,
    current: Option<&Id>,
) -> Result<(Package, Opened), String> {
    let unread = |error: storage::Error| error.to_string();
    if path.is_dir() {
        let folder = path.to_string_lossy();
        let game = (catalog.games().find(|game| Some(game.id()) == current))
            .ok_or_else(|| t!("open-folder", folder))?;
        Ok((game.clone(), Opened::read(path, game).map_err(unread)?))
    } else if saved_game::is_one(path) {
        let saved = SavedGame::read(path).map_err(unread)?;
        let game = catalog.game(saved.game.as_str())?.clone();
        Ok((game, Opened::save(saved, path)))
    } else {
        let file = storage::read_for_game(path).map_err(unread)?;
        Ok((surest(&file, catalog, home, current)?, Opened::File(file)))
    }
}

fn surest(
    file: &File,
    catalog: &Catalog,
    home: &Home,
    current: Option<&Id>,
) -> Result<Package, String> {
    let extension = file.extension().unwrap_or_default();
    let is_current = |game: &Package| Some(game.id()) == current;
    let asked = catalog
        .games()
        .filter(|game| game.manifest.extensions.contains(&extension));
    let claims: Vec<(&Package, Confidence)> =
        asked.map(|game| (game, ask(game, file, home))).collect();

    // Below `Likely` a claim is only a guess, which does not take a file from the current game.
    let rank = |&(game, confidence): &(&Package, Confidence)| {
        let sure = (confidence >= Confidence::Likely).then_some(confidence);
        Reverse((sure, is_current(game), confidence))
    };
    let willing = claims
        .iter()
        .copied()
        .filter(|&(_, confidence)| confidence > Confidence::No);
    let best = willing.min_by_key(rank).map(|(game, _)| game);

    // A game that wants nothing to do with the file can at least say why.
    let reader = |game: &&Package| is_current(game) && !game.manifest.extensions.is_empty();
    let explainer = || {
        catalog
            .games()
            .find(reader)
            .or(claims.first().map(|&(game, _)| game))
    };
    best.or_else(explainer)
        .cloned()
        .ok_or_else(|| t!("open-no-game", file = file.name))
}

fn ask(game: &Package, file: &File, home: &Home) -> Confidence {
    let reply =
        transport::load(game, home).and_then(|mut it| it.call(Call::Claim { file: file.clone() }));
    reply
        .ok()
        .and_then(|reply| reply.confidence)
        .unwrap_or(Confidence::No)
}
