//! A game as it is saved.

use pegboard_sdk::{Result, save, t};
use pegboard_sokoban_rules::Variant;
use serde::{Deserialize, Serialize};

use crate::library::puzzle::solution;
use crate::library::{Draft, Library, Origin, Puzzle, SavedLevel};
use crate::play::Attempt;
use crate::work::Progress;

const VERSION: u32 = 1;
/// That of a save with numbers, which the first release would open as a plain level.
const NUMBERED: u32 = 2;

/// The whole level and its history. It needs nothing from the library.
#[derive(Serialize, Deserialize)]
pub struct Saved {
    /// The game's name.
    game: String,
    #[serde(default)]
    collection: String,
    /// The first release saved no `draft`, only whether the editor was open on the one in the store.
    #[serde(default, skip_serializing)]
    pub editing: bool,
    /// What gives the level its par, if the library does not have it.
    solution: Option<String>,
    level: SavedLevel,
    progress: Progress,
    origin: Option<Origin>,
    /// The level being drawn, if the editor is open.
    pub draft: Option<Draft>,
}

impl Saved {
    pub fn encode(attempt: &Attempt, draft: Option<&Draft>) -> Result<String> {
        let puzzle = &attempt.puzzle;
        let solution = puzzle.solution.as_ref().filter(|_| puzzle.origin.is_none());
        let saved = Self {
            game: puzzle.variant.name().into(),
            collection: puzzle.collection.clone(),
            editing: false,
            solution: solution.map(ToString::to_string),
            level: SavedLevel::of(&puzzle.entry),
            progress: attempt.progress(),
            origin: puzzle.origin.clone(),
            draft: draft.cloned(),
        };
        let mut levels = draft.iter().map(|it| &it.level).chain([&saved.level]);
        let is_plain = levels.all(|it| it.numbers.is_empty());
        save::encode(if is_plain { VERSION } else { NUMBERED }, &saved)
    }

    pub fn decode(text: &str, variant: Variant) -> Result<Self> {
        let saved: Self = save::decode(NUMBERED, text)?;
        if saved.game != variant.name() {
            return Err(t!("save-other-game", game = saved.game).into());
        }
        Ok(saved)
    }

    /// The game, at its level's place in the library if it still has one.
    pub fn attempt(&self, library: &Library) -> Result<Attempt> {
        let mut entry = self.level.entry(library.variant)?;
        entry.records.extend(self.solution.clone().map(solution));
        let place = self.origin.as_ref().and_then(|it| library.find(it, &entry));
        let puzzle = match place
            .and_then(|(shelf, index)| shelf.puzzle_with(index, entry.is_numbered()).ok())
        {
            Some(puzzle) => puzzle,
            None => Puzzle::new(library.variant, entry, &self.collection)
                .map_err(|refusal| t!("save-unplayable", cause = refusal.flaw.to_string()))?,
        };
        let mut attempt = Attempt::new(puzzle);
        attempt.resume(&self.progress)?;
        Ok(attempt)
    }
}
