//! A level that is stored by itself: one of the player's own, finished or not, or one that was played.

use pegboard_sdk::prelude::{Context, Result, save};
use pegboard_sdk::rand::RngExt;
use pegboard_sokoban_rules::files::{Entry, Flaw};
use pegboard_sokoban_rules::{Path, Tiling};
use serde::{Deserialize, Serialize};

use super::memory::measure;
use super::puzzle::{Puzzle, solution};
use super::saved_level::SavedLevel;
use super::stored;

const VERSION: u32 = 1;
/// The key of the draft that was last in the editor.
const WORKING: &str = "draft";

/// A part of the library whose levels are stored one by one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pile {
    /// The player's own levels.
    Own,
    /// Levels that were played and are in no collection: random ones, and those of saves.
    Played,
}

impl Pile {
    /// What the keys of its levels start with.
    fn prefix(self) -> &'static str {
        match self {
            Self::Own => "level/",
            Self::Played => "played/",
        }
    }

    fn stored(self, cx: &Context) -> impl Iterator<Item = (&String, &String)> {
        let stored = cx.stored().iter();
        stored.filter(move |(key, _)| key.starts_with(self.prefix()))
    }

    /// How many levels it has, whether or not this version can read them.
    pub fn count(self, cx: &Context) -> usize {
        self.stored(cx).count()
    }

    /// Its levels, oldest first. One that this version cannot read is left out, and left alone.
    pub fn levels(self, cx: &Context) -> Vec<Draft> {
        let read = |(key, text): (&String, &String)| {
            Some(Draft {
                key: Some(key.clone()),
                ..save::decode(VERSION, text).ok()?
            })
        };
        self.stored(cx).filter_map(read).collect()
    }

    /// Whether it has a level just like this one, under any key.
    pub fn has(self, draft: &Draft, cx: &Context) -> bool {
        let is_same = |it: &Draft| (&it.level, &it.solution) == (&draft.level, &draft.solution);
        self.levels(cx).iter().any(is_same)
    }

    /// Adds a level, or puts it in place of its earlier self.
    pub fn keep(self, draft: &mut Draft, cx: &mut Context) -> Result {
        // The number keeps the levels in order, and the noise keeps two windows apart.
        let prefix = self.prefix();
        let numbers = self
            .stored(cx)
            .filter_map(|(key, _)| key[prefix.len()..].get(..6)?.parse().ok());
        let number = numbers.max().map_or(1, |last: u32| last + 1);
        let fresh = || format!("{prefix}{number:06}-{:08x}", cx.rng().random::<u32>());
        let key = draft.key.get_or_insert_with(fresh).clone();
        cx.store(key, save::encode(VERSION, draft)?);
        Ok(())
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// Its key in the library, once it has been kept there.
    pub key: Option<String>,
    /// Moves that win it, if any are known.
    pub solution: Option<String>,
    pub level: SavedLevel,
}

impl Draft {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self {
            key: None,
            solution: puzzle.solution.as_ref().map(ToString::to_string),
            level: SavedLevel::of(&puzzle.entry),
        }
    }

    /// A copy of a level, playable or not, that is written for this tiling.
    pub fn copy_of(entry: &Entry, tiling: &dyn Tiling) -> Result<Self> {
        match entry.survey(tiling).map_err(|refusal| refusal.flaw) {
            Ok(_) | Err(Flaw::Unplayable(_)) => Ok(Self {
                level: SavedLevel::of(entry),
                ..Self::default()
            }),
            Err(flaw) => Err(format!("That level cannot be edited: {flaw}.").into()),
        }
    }

    /// The draft that was last in the editor.
    pub fn working(cx: &mut Context) -> Result<Option<Self>> {
        stored::take_over(WORKING, VERSION, cx)
    }

    /// Forgets that draft if it is the level kept under `key`.
    pub fn forget_working(key: &str, cx: &mut Context) {
        if matches!(Self::working(cx), Ok(Some(working)) if working.key.as_deref() == Some(key)) {
            cx.forget(WORKING);
        }
    }

    pub fn store_as_working(&self, cx: &mut Context) -> Result {
        cx.store(WORKING, save::encode(VERSION, self)?);
        Ok(())
    }

    /// Whether it holds work that the library does not have.
    pub fn is_unkept(&self, cx: &Context) -> bool {
        !self.level.board.is_empty() && !Pile::Own.has(self, cx)
    }

    /// Keeps a solution with the level, if it has the fewest pushes so far.
    pub fn learn(&mut self, path: &Path) {
        if self.par().is_none_or(|par| path.pushes() < par) {
            self.solution = Some(path.to_string());
        }
    }

    pub fn par(&self) -> Option<usize> {
        Some(measure(self.solution.as_ref()?).1)
    }

    pub fn entry(&self, tiling: &dyn Tiling) -> Result<Entry> {
        let mut entry = self.level.entry(tiling)?;
        entry.records.extend(self.solution.clone().map(solution));
        Ok(entry)
    }
}
