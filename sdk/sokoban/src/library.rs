//! The player's collections: those that come with the game, and those that were opened.

pub mod browser;
mod draft;
mod label;
mod memory;
pub mod puzzle;
mod saved_level;
mod shelf;
mod stored;

pub use draft::{Draft, Pile};
pub use memory::{Progress, Solutions, resume, suspend};
pub use puzzle::{Origin, Puzzle};
pub use saved_level::SavedLevel;
pub use shelf::Shelf;

use pegboard_sdk::prelude::*;
use pegboard_sokoban_rules::files::{self, CLASSIC};
use pegboard_sokoban_rules::{Spot, Tiling};

use crate::words::count;

pub struct Library {
    pub tiling: &'static dyn Tiling,
    shelves: Vec<Shelf>,
}

impl Library {
    /// No collection is read until it is needed.
    pub fn new(tiling: &'static dyn Tiling, bundled: &[&'static str], cx: &Context) -> Self {
        let bundled = bundled
            .iter()
            .enumerate()
            .map(|(at, text)| Shelf::bundled(tiling, at, text));
        let shelves = bundled.chain(Shelf::stored(tiling, cx)).collect();
        let mut library = Self { tiling, shelves };
        library.reshelve(cx);
        library
    }

    /// Tells the player of a collection that has lost levels, if there is one.
    pub fn report_damage(&self, cx: &mut Context) {
        if let Some(damage) = self.shelves.iter().find_map(Shelf::damage) {
            cx.refuse(damage);
        }
    }

    /// The first level that comes with the game and is still to be won.
    pub fn first(&self, cx: &Context) -> Puzzle {
        let first = self.shelves.first().expect("a game comes with levels");
        let puzzle = first.pick(None, cx);
        puzzle.expect("a game's first collection is playable")
    }

    /// Reads again the levels that are stored one by one.
    pub fn reshelve(&mut self, cx: &Context) {
        self.shelves.retain(|shelf| shelf.pile().is_none());
        let opened = self
            .shelves
            .iter()
            .position(Shelf::is_opened)
            .unwrap_or(self.shelves.len());
        let piles = [Pile::Own, Pile::Played].map(|pile| Shelf::of_pile(self.tiling, pile, cx));
        self.shelves
            .splice(opened..opened, piles.into_iter().flatten());
    }

    /// The level at a place as a draft, if it is one of the player's own.
    pub fn draft(&self, origin: &Origin, cx: &Context) -> Option<Draft> {
        self.shelf(&origin.shelf).filter(|shelf| shelf.is_own())?;
        Pile::Own.levels(cx).into_iter().nth(origin.index)
    }

    pub fn shelves(&self) -> &[Shelf] {
        &self.shelves
    }

    pub fn shelf(&self, key: &str) -> Option<&Shelf> {
        self.shelves.iter().find(|shelf| shelf.key == key)
    }

    pub fn shelf_of(&self, puzzle: &Puzzle) -> Option<&Shelf> {
        self.shelf(&puzzle.origin.as_ref()?.shelf)
    }

    /// The level with this id, at its place or wherever it has moved to on that shelf.
    pub fn find(&self, origin: &Origin, id: &str) -> Option<Puzzle> {
        let shelf = self.shelf(&origin.shelf)?;
        let mut places = [origin.index].into_iter().chain(0..shelf.levels().len());
        let index = places.find(|&index| shelf.id(index).is_some_and(|it| it.to_string() == id))?;
        shelf.puzzle(index).ok()
    }

    /// The nearest playable level after or before one, on its shelf.
    pub fn beside(&self, puzzle: &Puzzle, forwards: bool) -> Option<(&Shelf, usize)> {
        let (shelf, origin) = self.shelf_of(puzzle).zip(puzzle.origin.as_ref())?;
        let is_playable = |&index: &usize| shelf.id(index).is_some();
        let index = match forwards {
            true => (origin.index + 1..shelf.levels().len()).find(is_playable),
            false => (0..origin.index).rfind(is_playable),
        };
        Some((shelf, index?))
    }

    /// Reads a file, and keeps its collections if the level asked for can be played. Without a
    /// number, that is the first one that the player has not yet won. Also returns what to tell them.
    pub fn import(
        &mut self,
        file: &File,
        number: Option<usize>,
        cx: &mut Context,
    ) -> Result<(Puzzle, Option<Message>)> {
        let mut shelves = Shelf::read(self.tiling, file, cx)?;
        shelves.iter_mut().for_each(Shelf::flip_if_need_be);
        let known = |shelf: &Shelf| self.shelves.iter().find(|known| known.is_copy_of(shelf));
        let (chosen, number) = locate(&shelves, number);
        let puzzle = known(chosen).unwrap_or(chosen).pick(number, cx)?;

        let (mut shelves, left_out): (Vec<_>, Vec<_>) =
            shelves.into_iter().partition(Shelf::is_playable);
        let opened = format!("Opened {} into Levels.", count(shelves.len(), "collection"));
        let is_many = shelves.len() > 1;
        shelves.retain(|shelf| known(shelf).is_none());
        let warning = if let Some(first) = left_out.first() {
            Some(format!(
                "{opened} Left out {} with no level that this game can play, starting with {}.",
                count(left_out.len(), "collection"),
                first.collection().title
            ))
        } else {
            shelves.iter().any(Shelf::is_flipped).then(|| {
                "The cells were flipped, since no level of this file can be played as it is drawn.".into()
            })
        };
        let news = warning.map(|text| Message::new(Tone::Warning, text));
        shelves.iter().try_for_each(|shelf| shelf.store(cx))?;
        self.shelves.append(&mut shelves);
        Ok((puzzle, news.or(is_many.then(|| opened.into()))))
    }

    /// Removes an opened collection, or a level of a pile, by its key in the store.
    pub fn remove(&mut self, key: &str, cx: &mut Context) {
        self.shelves.retain(|shelf| shelf.key != key);
        cx.forget(key);
        Draft::forget_working(key, cx);
    }

    /// Turns the cells of a shelf's levels the other way up.
    pub fn flip(&mut self, key: &str, cx: &mut Context) -> Result<&Shelf> {
        let shelf = self.shelves.iter_mut().find(|shelf| shelf.key == key);
        let shelf = shelf.ok_or("That collection is gone.")?;
        // Storing it again would make it pass for whole.
        if let Some(damage) = shelf.damage() {
            return Err(damage.into());
        }
        shelf.flip();
        shelf.store(cx)?;
        Ok(shelf)
    }
}

/// Which of a file's collections has the level with this number, and its number there. The levels
/// are counted through them all, as the tools count them.
fn locate(shelves: &[Shelf], number: Option<usize>) -> (&Shelf, Option<usize>) {
    let Some(mut number) = number else {
        let playable = shelves.iter().find(|shelf| shelf.is_playable());
        return (playable.unwrap_or(&shelves[0]), None);
    };
    let mut at = 0;
    while at + 1 < shelves.len() && number > shelves[at].levels().len() {
        number -= shelves[at].levels().len();
        at += 1;
    }
    (&shelves[at], Some(number))
}

/// How sure this game is that a file is its own. The first level decides.
pub fn claim(tiling: &dyn Tiling, file: &File) -> Confidence {
    let unnamed = if tiling.name() == CLASSIC {
        Confidence::Usual
    } else {
        Confidence::Possible
    };
    // Some game should open a file that cannot be read, so that the player learns why.
    let Ok(collection) = files::read(&file.bytes, &file.name, tiling) else {
        return unnamed;
    };
    let shows_in_layout = !tiling.aligned(Spot::new(0, 0), Spot::new(0, 1));
    match collection
        .levels
        .iter()
        .position(|entry| entry.game_in(tiling) == tiling.name())
    {
        None => Confidence::No,
        Some(1..) => Confidence::Possible,
        Some(_) if !collection.levels[0].game.is_empty() => Confidence::Certain,
        Some(_) if shows_in_layout => Confidence::Likely,
        Some(_) => unnamed,
    }
}
