//! Tests of the generator, its measure and the campaigns.

mod generating;
mod likeness;
mod quality;
mod rating;

use pegboard_sokoban_rules::{Level, Path};
use pegboard_sokoban_solver::{Limits, Metric, Outcome, solve_exactly};

/// A solution with the fewest pushes, by the solver, which shares no search with the generator.
fn shortest(level: &Level) -> Option<Path> {
    match solve_exactly(
        &level.graph,
        &level.start,
        Metric::Pushes,
        &Limits::default(),
    )
    .outcome
    {
        Outcome::Solved(path) => Some(path),
        Outcome::Unsolvable => None,
        Outcome::Timeout => panic!("the solver ran out of memory"),
    }
}
