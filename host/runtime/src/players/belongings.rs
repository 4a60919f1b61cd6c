//! What a player has in the games' folders.

use std::fs;
use std::path::PathBuf;

use super::roster::Member;
use crate::storage::autosave::Autosave;
use crate::storage::phrasebook::Phrasebook;
use crate::storage::results::Ledger;
use crate::storage::store::{FIRST_PLAYER, Records};
use crate::storage::{self, Error};
use crate::{Home, Id};

/// What the name of a folder of games in progress starts with, before the player's number.
const SAVES: &str = "player-";

/// How far a player has come in a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    /// What the game itself says.
    Told(String),
    /// What the results say.
    Counted {
        /// Games won, with or without help.
        wins: usize,
        /// Games finished.
        games: usize,
    },
}

impl Member {
    /// The folder of their games in progress in the game `id`.
    pub fn saves(&self, home: &Home, id: &Id) -> PathBuf {
        match self.number {
            FIRST_PLAYER => home.game(id),
            number => home.game(id).join(format!("{SAVES}{number}")),
        }
    }

    /// The title of their game in progress in the game `id`, in the current language if it has been
    /// shown in that.
    pub fn in_progress(&self, home: &Home, id: &Id) -> Option<String> {
        let mut title = Autosave::latest(&self.saves(home, id))?.ok()?.title;
        Phrasebook::of(home, id).translate(&mut title);
        Some(title)
    }

    /// How far they have come in the game `id`, if they have played it.
    pub fn progress(&self, home: &Home, id: &Id) -> Option<Progress> {
        let told = Records::in_folder(&home.game(id), self.number).progress();
        if let Some(text) = told.filter(|it| !it.trim().is_empty()) {
            return Some(Progress::Told(text));
        }
        let mut ledger = Ledger::of(home, id);
        ledger.catch_up().ok()?;
        let (mut wins, mut games) = (0, 0);
        for (_, sum) in ledger.tally(&[]).sums_of(|it| self.has_signed(it)) {
            (wins, games) = (wins + sum.wins as usize, games + sum.games as usize);
        }
        (games > 0).then_some(Progress::Counted { wins, games })
    }

    /// Deletes all that it can of what they have. It can be done again after a kill or a failure.
    pub(super) fn erase(&self, home: &Home) -> Result<(), Error> {
        let erase = |id: &Id| {
            let saves = self.saves(home, id);
            let erased = [
                Records::in_folder(&home.game(id), self.number).erase(),
                Ledger::of(home, id).strike(|it| self.has_signed(it)),
                Autosave::erase(&saves),
            ];
            if saves != home.game(id) {
                let _ = fs::remove_dir(saves);
            }
            erased
        };
        let erased: Vec<_> = home.games().iter().flat_map(erase).collect();
        erased.into_iter().collect()
    }
}

/// Every name in every game's results. A file that cannot be read is reported by its game.
pub(super) fn names_in_results(home: &Home) -> Vec<String> {
    let mut names = Vec::new();
    for id in home.games() {
        let mut ledger = Ledger::of(home, &id);
        let _ = ledger.catch_up();
        names.extend(ledger.tally(&[]).names().map(String::from));
    }
    names
}

/// The highest number of a player who has a folder of games in progress.
pub(super) fn highest(home: &Home) -> Option<u32> {
    let folders = home
        .games()
        .into_iter()
        .flat_map(|id| storage::list(&home.game(&id)));
    folders
        .filter_map(|it| storage::file_name(&it).strip_prefix(SAVES)?.parse().ok())
        .max()
}
