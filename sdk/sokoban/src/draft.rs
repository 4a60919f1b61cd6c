//! A level of the player's own, finished or not, as it is stored.

use pegboard_sdk::prelude::{Context, Result, save};
use pegboard_sdk::rand::RngExt;
use pegboard_sokoban_rules::Tiling;
use pegboard_sokoban_rules::files::Entry;
use serde::{Deserialize, Serialize};

use crate::puzzle::solution;
use crate::saved::SavedLevel;
use crate::stored;

const VERSION: u32 = 1;
/// The key of the draft that is on the editor's table.
const WORKING: &str = "draft";
/// What the keys of the player's levels in the library start with.
const KEPT: &str = "level/";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// Its key in the library, once it has been kept there.
    pub key: Option<String>,
    /// Moves that win it, if any are known.
    pub solution: Option<String>,
    pub level: SavedLevel,
}

impl Draft {
    /// The draft that was last on the editor's table.
    pub fn working(cx: &mut Context) -> Result<Option<Self>> {
        stored::take_over(WORKING, VERSION, cx)
    }

    /// Clears the editor's table if the level on it is the one kept under `key`.
    pub fn forget_working(key: &str, cx: &mut Context) {
        if matches!(Self::working(cx), Ok(Some(working)) if working.key.as_deref() == Some(key)) {
            cx.forget(WORKING);
        }
    }

    /// How many levels the player has in the library, whether or not this version can read them.
    pub fn count(cx: &Context) -> usize {
        cx.stored()
            .keys()
            .filter(|key| key.starts_with(KEPT))
            .count()
    }

    /// The player's levels in the library, oldest first. One that this version cannot read is left
    /// out, and left alone.
    pub fn kept(cx: &Context) -> Vec<Self> {
        let own = cx.stored().iter().filter(|(key, _)| key.starts_with(KEPT));
        let read = |(key, text): (&String, &String)| {
            Some(Self {
                key: Some(key.clone()),
                ..save::decode(VERSION, text).ok()?
            })
        };
        own.filter_map(read).collect()
    }

    pub fn store_as_working(&self, cx: &mut Context) -> Result {
        cx.store(WORKING, save::encode(VERSION, self)?);
        Ok(())
    }

    /// Puts it in the library, in place of its earlier self.
    pub fn keep(&mut self, cx: &mut Context) -> Result {
        // The number keeps the levels in order, and the noise keeps two windows apart.
        let last = cx
            .stored()
            .keys()
            .filter_map(|key| key.strip_prefix(KEPT)?.get(..6)?.parse().ok());
        let number = last.max().map_or(1, |last: u32| last + 1);
        let fresh = || format!("{KEPT}{number:06}-{:08x}", cx.rng().random::<u32>());
        let key = self.key.get_or_insert_with(fresh).clone();
        cx.store(key, save::encode(VERSION, self)?);
        Ok(())
    }

    /// Whether it holds work that the library does not have.
    pub fn is_unkept(&self, cx: &Context) -> bool {
        let kept = self
            .key
            .as_ref()
            .and_then(|key| cx.load::<Self>(key, VERSION).ok()?);
        !self.level.board.is_empty() && kept.as_ref() != Some(self)
    }

    pub fn entry(&self, tiling: &dyn Tiling) -> Result<Entry> {
        let mut entry = self.level.entry(tiling)?;
        entry.records.extend(self.solution.clone().map(solution));
        Ok(entry)
    }
}
