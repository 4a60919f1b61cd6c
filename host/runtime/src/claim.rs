//! Chooses the game that opens a file.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use pegboard_sdk::file::{Confidence, File};
use pegboard_sdk::host;
use pegboard_sdk::protocol::{Call, Refusal};

use crate::storage::saved_game::{self, SavedGame};
use crate::{Catalog, Home, Id, Package, storage, transport};

/// A file that has been read for a game.
#[derive(Clone, Debug)]
pub enum Opened {
    /// A saved game, and where Save will write it again.
    Save(SavedGame, PathBuf),
    /// One of the game's own files.
    File(File),
}

impl Opened {
    /// Reads the file at `path`.
    pub fn read(path: &Path) -> Result<Self, storage::Error> {
        if saved_game::is_one(path) {
            let absolute = std::path::absolute(path).unwrap_or_else(|_| path.into());
            Ok(Self::Save(SavedGame::read(path)?, absolute))
        } else {
            storage::read_for_game(path).map(Self::File)
        }
    }

    /// The file as a session of `game` takes it, unless it is another game's save.
    pub(crate) fn for_game(self, game: &Id) -> Result<host::GameFile, host::Error> {
        match self {
            Self::File(file) => Ok(host::GameFile::File(file)),
            Self::Save(saved, path) if saved.game == *game => {
                Ok(host::GameFile::Save(saved.into(), path))
            }
            Self::Save(saved, path) => {
                let why = pegboard_sdk::Error::from(format!("It is a save of `{}`.", saved.game));
                Err(host::Error::Unopened(
                    storage::file_name(&path),
                    Refusal::from(why),
                ))
            }
        }
    }

    /// The game that should open it, given the one that it was opened in, or why none will.
    pub fn claimant(
        &self,
        catalog: &Catalog,
        home: &Home,
        current: Option<&Id>,
    ) -> Result<Package, String> {
        match self {
            Self::Save(saved, _) => catalog.game(saved.game.as_str()).cloned(),
            Self::File(file) => surest(file, catalog, home, current),
        }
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
        .ok_or_else(|| format!("No game here opens {}.", file.name))
}

fn ask(game: &Package, file: &File, home: &Home) -> Confidence {
    let reply =
        transport::load(game, home).and_then(|mut it| it.call(Call::Claim { file: file.clone() }));
    reply
        .ok()
        .and_then(|reply| reply.confidence)
        .unwrap_or(Confidence::No)
}
