//! The ways from one level to another.

use std::sync::Arc;

use pegboard_sdk::language::english;
use pegboard_sdk::prelude::*;
use pegboard_sokoban_rules::{Variant, repeats};

use crate::action::Action;
use crate::dealer::can_deal;
use crate::library::{Library, Pile, Puzzle, Shelf};
use crate::work::{Kind, Line, Tally};

/// How many levels are asked about one by one, before the whole tally is read.
const GLANCES: usize = 50;

/// Where the level in play is in the library.
#[derive(Default)]
pub struct Place {
    pub shelf: Option<Arc<Shelf>>,
    pub index: usize,
    /// The nearest playable levels on that shelf.
    pub previous: Option<usize>,
    pub next: Option<usize>,
    /// Whether the level there has numbers, which may be ignored in play.
    is_numbered: bool,
}

impl Place {
    /// Finds a level again, and notes in it where it is now.
    pub fn of(puzzle: &mut Puzzle, library: &Library) -> Self {
        let origin = puzzle.origin.take();
        let Some((shelf, index)) = origin.and_then(|it| library.find(&it, &puzzle.entry)) else {
            return Self::default();
        };
        puzzle.origin = Some(shelf.origin(index));
        Self {
            previous: (0..index).rfind(|&it| shelf.seems_playable(it)),
            next: (index + 1..shelf.len()).find(|&it| shelf.seems_playable(it)),
            is_numbered: shelf.level(index).is_some_and(|it| it.is_numbered()),
            shelf: Some(shelf),
            index,
        }
    }

    pub fn commands(&self, puzzle: &Puzzle) -> Vec<Command> {
        let [levels, previous, next, unsolved, flip] = [
            Action::Levels,
            Action::Previous,
            Action::Next,
            Action::NextUnsolved,
            Action::Flip,
        ]
        .map(Action::command);
        let mut commands = vec![
            levels,
            previous.enabled(self.previous.is_some(), t!("no-previous")),
            next.enabled(self.next.is_some(), t!("no-next")),
            unsolved.enabled(self.shelf.is_some(), t!("no-collection")),
        ];
        if !repeats(puzzle.tiling(), 0, 1) {
            let otherwise = t!("flip-only-opened");
            commands.push(flip.enabled(self.opened().is_some(), otherwise));
        }
        if self.is_numbered || puzzle.entry.is_numbered() {
            commands.push(Action::Plain.command().checked(!puzzle.entry.is_numbered()));
        }
        commands
    }

    /// The level in play without its numbers, or with them again.
    pub fn other_way(&self, puzzle: &Puzzle) -> Result<Puzzle> {
        match &self.shelf {
            Some(shelf) => shelf.puzzle_with(self.index, !puzzle.entry.is_numbered()),
            None => Ok(Puzzle::new(
                puzzle.variant,
                puzzle.entry.clone().plain(),
                &puzzle.collection,
            )?),
        }
    }

    /// The shelf, if it is a collection that was opened.
    pub fn opened(&self) -> Option<&Arc<Shelf>> {
        self.shelf.as_ref().filter(|shelf| shelf.is_opened())
    }

    /// What leads on from a level that is won.
    pub fn onward(&self, variant: Variant) -> Action {
        match &self.shelf {
            _ if self.next.is_some() => Action::Next,
            Some(shelf) if shelf.pile() != Some(Pile::Played) => Action::Levels,
            _ if !can_deal(variant) => Action::Levels,
            _ => Action::Random,
        }
    }

    /// The level that one of the commands for going along a shelf leads to.
    pub fn step(&self, action: Action, cx: &Context) -> Result<Puzzle> {
        let shelf = self.shelf.as_ref().ok_or_else(|| t!("no-collection"))?;
        let index = match action {
            Action::Previous => self.previous,
            Action::Next => self.next,
            _ => unsolved(
                shelf,
                (self.index + 1..shelf.len()).chain(0..self.index),
                cx,
            ),
        };
        shelf.puzzle(index.ok_or_else(|| t!("all-solved"))?)
    }
}

/// The level with this number, or else the first that is still to be solved.
pub fn pick(shelf: &Shelf, number: Option<usize>, cx: &Context) -> Result<Puzzle> {
    let index = (number.map(|number| number.wrapping_sub(1)))
        .or_else(|| unsolved(shelf, 0..shelf.len(), cx))
        .or_else(|| (0..shelf.len()).find(|&index| shelf.seems_playable(index)));
    shelf.puzzle(index.unwrap_or(0))
}

/// The first level that comes with the game and is still to be solved.
pub fn first(library: &Library, cx: &Context) -> Puzzle {
    pick(&library.first(), None, cx)
        .unwrap_or_else(|_| panic!("{}", english(|| library.why_unplayable())))
}

/// The first of `places` with a playable level that is not solved.
fn unsolved(shelf: &Shelf, mut places: impl Iterator<Item = usize>, cx: &Context) -> Option<usize> {
    let is_solved = |id: &str| {
        let lines = Line::all(id, &cx.records());
        lines.iter().any(|it| it.kind == Kind::Solution)
            || cx.standing(id).is_some_and(|it| it.wins > 0)
    };
    let is_open = |index, is_solved: &dyn Fn(&str) -> bool| match shelf.id(index) {
        Some(id) => !is_solved(&id),
        None => shelf.seems_playable(index),
    };
    let near = places
        .by_ref()
        .take(GLANCES)
        .find(|&it| is_open(it, &is_solved));
    let mut places = places.peekable();
    if near.is_some() || places.peek().is_none() {
        return near;
    }
    let tally = Tally::read(&cx.records());
    match shelf
        .index()
        .map(|index| Vec::from_iter(index.rows().map(|row| row.id)))
    {
        Some(ids) => places.find(|&it| {
            ids.get(it)
                .copied()
                .flatten()
                .is_some_and(|id| !tally.is_solved(id))
        }),
        None => places.find(|&it| is_open(it, &|id| tally.is_solved(id))),
    }
}
