//! The solver against exhaustive search, known solutions and its own limits.

mod corpus;
mod exhaustive;
mod hall;
mod hints;
mod limits;
mod properties;
mod variants;
mod warnings;

use std::num::NonZero;

use pegboard_sokoban_rules::{Graph, Path, Position, Replay};
use pegboard_sokoban_solver::{Limits, Outcome};

fn on_threads(threads: usize) -> Limits<'static> {
    Limits {
        threads: NonZero::new(threads),
        ..Limits::default()
    }
}

/// The moves of an outcome, which must win, or `None` if it is unsolvable.
fn checked(graph: &Graph, start: &Position, outcome: Outcome) -> Option<Path> {
    match outcome {
        Outcome::Solved(path) => {
            let replay = Replay::of(graph, start, &path.to_string()).expect("legal moves");
            assert!(
                replay.is_won() && replay.path == path,
                "{path} does not win"
            );
            Some(path)
        }
        Outcome::Unsolvable => None,
        Outcome::Timeout => panic!("the search timed out"),
    }
}
