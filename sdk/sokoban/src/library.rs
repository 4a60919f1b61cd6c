//! The collections: those that come with the game, the piles, and those that were opened.
//!
//! Nothing is read until it is wanted, so a game starts as fast with any library. An opened
//! collection is these shared records:
//!
//! | Key | Holds |
//! |---|---|
//! | `collection/NAME` | Its [`Label`], which says what its edition is |
//! | `text/EDITION` | The text of its file, as it came |
//! | `index/EDITION` | Its [`Index`], made from the text |
//! | `page/EDITION/N` | If the text is long, its levels a few at a time, made likewise |
//!
//! Only the label is ever replaced: a changed file is another edition.

mod draft;
mod index;
mod intake;
mod label;
pub mod puzzle;
mod saved_level;
pub mod search;
mod shelf;
pub mod unplayable;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use pegboard_sdk::prelude::*;
use pegboard_sokoban_rules::files::{self, CLASSIC, Entry};
use pegboard_sokoban_rules::{Spot, Variant};

pub use draft::{Desk, Draft, Pile};
pub use index::Index;
pub use intake::{Arrival, Intake};
pub use label::Label;
pub use puzzle::{Origin, Puzzle};
pub use saved_level::SavedLevel;
pub use shelf::{Shelf, is_vast};

use crate::errand::Errand;
use crate::record;
use crate::words::sorting_key;

/// How many indexes are fetched one by one, rather than by going through them all.
const FEW: usize = 20;

/// A clone is the same library, for a job to take along.
#[derive(Clone)]
pub struct Library {
    pub variant: Variant,
    /// The player's records.
    pub records: Records,
    bundled: &'static [&'static str],
    /// The shelves that have been looked at, with whatever they have read since.
    known: Arc<Mutex<HashMap<String, Arc<Shelf>>>>,
}

impl Library {
    pub fn new(variant: Variant, bundled: &'static [&'static str], records: Records) -> Self {
        Self {
            variant,
            records,
            bundled,
            known: Arc::default(),
        }
    }

    /// The same library, which does not hold on to what this one reads, nor this to what it does.
    pub fn apart(&self) -> Self {
        Self::new(self.variant, self.bundled, self.records.clone())
    }

    /// The first collection that comes with the game.
    pub fn first(&self) -> Arc<Shelf> {
        self.bundled(0).expect("a game comes with levels")
    }

    /// Why no level of the first collection can be played, where none can.
    pub fn why_unplayable(&self) -> String {
        unplayable::cause(self.variant, self.bundled.first().unwrap_or(&""))
    }

    pub fn shelf(&self, key: &str) -> Option<Arc<Shelf>> {
        if let Some(number) = key.strip_prefix(Origin::BUNDLED) {
            return self.bundled(number.parse().ok()?);
        }
        match Pile::ALL.into_iter().find(|pile| pile.shelf_key() == key) {
            Some(pile) => self.pile(pile),
            None if key.starts_with(Label::PREFIX) => {
                Some(self.opened(key.into(), &self.records.shared().get(key)?))
            }
            None => None,
        }
    }

    /// Every shelf, in the order that the player sees them.
    pub fn shelves(&self) -> Vec<Arc<Shelf>> {
        let mut opened = self.all_opened();
        opened.sort_by_cached_key(|shelf| sorting_key(&shelf.label.title));
        let bundled = (0..).map_while(|number| self.bundled(number));
        let piles = Pile::ALL.into_iter().filter_map(|pile| self.pile(pile));
        bundled.chain(piles).chain(opened).collect()
    }

    /// The place of a level that was at `origin`, there or wherever it has moved to on that shelf.
    /// It may have numbers there that `entry` is without.
    pub fn find(&self, origin: &Origin, entry: &Entry) -> Option<(Arc<Shelf>, usize)> {
        let shelf = self.shelf(&origin.shelf)?;
        let is_there = |&index: &usize| {
            shelf
                .level(index)
                .is_some_and(|it| it.board == entry.board || it.plain().board == entry.board)
        };
        let index = [origin.index]
            .into_iter()
            .chain(0..shelf.len())
            .find(is_there)?;
        Some((shelf, index))
    }

    /// Gives `shelves` the indexes that are stored. Returns those that have none.
    pub fn read_indexes(&self, shelves: &[Arc<Shelf>]) -> Vec<Arc<Shelf>> {
        let lacking = || shelves.iter().filter(|shelf| !shelf.has_index_at_hand());
        let keys: HashMap<_, _> = lacking().map(|it| (it.label.index_key(), it)).collect();
        if keys.len() <= FEW {
            keys.values().for_each(|shelf| _ = shelf.index());
        } else {
            for (key, text) in self.records.shared().list(Index::PREFIX) {
                if let Some(shelf) = keys.get(&key) {
                    shelf.take_index(Index::new(text));
                }
            }
        }
        lacking().cloned().collect()
    }

    /// Every shelf, each with its index, however long that takes.
    pub fn indexed_shelves(&self, errand: Errand) -> Vec<Arc<Shelf>> {
        let shelves = self.shelves();
        for shelf in self.read_indexes(&shelves) {
            shelf.catalogue(|| errand.goes_on());
        }
        shelves
    }

    /// Turns the cells of an opened collection the other way up.
    pub fn flip(&self, shelf: &Shelf) -> Result<Arc<Shelf>> {
        let (flipped, text) = shelf.flipped()?;
        flipped.store(text, Some(&shelf.label));
        Ok(self.remember(flipped))
    }

    fn bundled(&self, number: usize) -> Option<Arc<Shelf>> {
        let (key, text) = (
            format!("{}{number}", Origin::BUNDLED),
            self.bundled.get(number)?,
        );
        let known = self.known().get(&key).cloned();
        Some(known.unwrap_or_else(|| self.remember(Shelf::bundled(self.variant, key, text))))
    }

    fn pile(&self, pile: Pile) -> Option<Arc<Shelf>> {
        Shelf::of_pile(self.variant, pile, &self.records).map(Arc::new)
    }

    fn all_opened(&self) -> Vec<Arc<Shelf>> {
        let labels = self.records.shared().list(Label::PREFIX);
        labels
            .map(|(key, label)| self.opened(key, &label))
            .collect()
    }

    fn opened(&self, key: String, label: &str) -> Arc<Shelf> {
        let label = record::decode(label).unwrap_or_else(Label::unreadable);
        let known = self
            .known()
            .get(&key)
            .filter(|it| it.label == label)
            .cloned();
        let shared = self.records.shared();
        known.unwrap_or_else(|| self.remember(Shelf::opened(self.variant, key, label, shared)))
    }

    /// Holds on to a shelf that has just been stored, with all that it has read.
    pub fn remember(&self, shelf: Shelf) -> Arc<Shelf> {
        let shelf = Arc::new(shelf);
        self.known().insert(shelf.key.clone(), Arc::clone(&shelf));
        shelf
    }

    fn known(&self) -> MutexGuard<'_, HashMap<String, Arc<Shelf>>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// How sure this game is that a file is its own. The first level decides.
pub fn claim(variant: Variant, file: &File) -> Confidence {
    let unnamed = if variant.name() == CLASSIC {
        Confidence::Usual
    } else {
        Confidence::Possible
    };
    // Some game should open a file that cannot be read, so that the player learns why.
    let Ok(collection) = files::read(&file.bytes, &file.name, variant) else {
        return unnamed;
    };
    let shows_in_layout = !variant.tiling.aligned(Spot::new(0, 0), Spot::new(0, 1));
    let needs_rules = || {
        let is_playable = |it: &Entry, variant: Variant| it.survey(variant).is_ok();
        let plain = || files::read(&file.bytes, &file.name, variant.tiling);
        variant.rules.is_some()
            && is_playable(&collection.levels[0], variant)
            && !plain().is_ok_and(|it| is_playable(&it.levels[0], variant.tiling.into()))
    };
    match collection
        .levels
        .iter()
        .position(|entry| entry.game_in(variant) == variant.name())
    {
        None => Confidence::No,
        Some(1..) => Confidence::Possible,
        Some(_) if !collection.levels[0].game.is_empty() => Confidence::Certain,
        Some(_) if shows_in_layout || needs_rules() => Confidence::Likely,
        Some(_) => unnamed,
    }
}
