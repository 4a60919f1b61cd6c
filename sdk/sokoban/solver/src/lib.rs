//! Deadlock warnings, hints, a solver and an optimiser for Sokoban on any tiling.
//!
//! | To | Use |
//! |---|---|
//! | Warn that a position is lost, and show dead cells | [`Deadlocks`] |
//! | Find a solution | [`solve`] |
//! | Find the fewest pushes or moves | [`solve_exactly`] |
//! | Say what to do next | [`Hints`] |
//! | Shorten a solution | [`optimize`] |
//!
//! ```
//! use pegboard_sokoban_solver::{Limits, Outcome, solve};
//! use pegboard_sokoban_testing::{Squares, level};
//!
//! let level = level(&Squares, "######\n#@ $.#\n######");
//! let report = solve(&level.graph, &level.start, &Limits::default());
//!
//! assert_eq!(report.outcome, Outcome::Solved(level.replay("rR")?.path));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each works under any rules. Where a position is not plain Sokoban's, one general search stands in
//! for the special ones.
//!
//! As in play, a position that is already solved needs at least one push.
//!
//! This crate may change between releases. Plugins should depend on `pegboard-sokoban` instead.

mod assignment;
mod cells;
mod corrals;
mod deadlock;
mod estimate;
mod exact;
mod floor;
mod footprint;
mod gap;
mod general;
mod hauls;
mod hints;
mod limits;
mod maze;
mod optimize;
mod random;
mod reach;
mod region;
mod report;
mod search;
mod sides;
mod store;
mod trace;

pub use deadlock::{Cause, Deadlock, Deadlocks};
pub use exact::solve_exactly;
pub use hints::{Hint, Hints};
pub use limits::{Limit, Limits, Progress};
pub use optimize::{NotASolution, optimize};
pub use report::{Metric, Outcome, Report};
pub use search::{fits, solve};
