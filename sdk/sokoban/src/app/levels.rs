//! The ways from one level to another.

use pegboard_sdk::prelude::Command;
use pegboard_sokoban_rules::repeats;

use crate::action::Action;
use crate::library::{Library, Pile, Puzzle, Shelf};

pub fn commands(puzzle: &Puzzle, library: &Library) -> Vec<Command> {
    let [has_previous, has_next] = [false, true].map(|way| library.beside(puzzle, way).is_some());
    let [levels, previous, next, flip] =
        [Action::Levels, Action::Previous, Action::Next, Action::Flip].map(Action::command);
    let mut commands = vec![
        levels,
        previous.enabled(has_previous, "There is no level before this one."),
        next.enabled(has_next, "There is no level after this one."),
    ];
    if !repeats(puzzle.tiling, 0, 1) {
        let is_opened = library.shelf_of(puzzle).is_some_and(Shelf::is_opened);
        let otherwise = "Only a collection that you opened can be flipped.";
        commands.push(flip.enabled(is_opened, otherwise));
    }
    commands
}

/// What leads on from a level that is won.
pub fn onward(puzzle: &Puzzle, library: &Library) -> Action {
    match library.shelf_of(puzzle) {
        _ if library.beside(puzzle, true).is_some() => Action::Next,
        Some(shelf) if shelf.pile() != Some(Pile::Played) => Action::Levels,
        _ => Action::Random,
    }
}
