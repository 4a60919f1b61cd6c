//! What is asked of a search, and what comes of it.

use pegboard_sokoban_rules::Path;

use crate::limits::{Limit, Stopped, Watch};

/// What a solution should have few of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Metric {
    /// Steps that move a crate.
    Pushes,
    /// Steps of the player, pushes included.
    Moves,
}

/// How a search ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Outcome {
    /// These moves win.
    Solved(Path),
    /// It is proved that no moves win.
    Unsolvable,
    /// A limit was reached first, or the search was cancelled.
    Timeout,
}

/// The result of a search.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// How it ended.
    pub outcome: Outcome,
    /// How many positions it examined. On one thread this is the same in every run that finishes.
    pub positions: u64,
    /// Which limit it reached, if the outcome is [`Outcome::Timeout`].
    pub limit: Option<Limit>,
}

impl Report {
    pub(crate) fn new(result: Result<Option<Path>, Stopped>, watch: &Watch) -> Self {
        let limit = match result {
            Err(Stopped::At(limit)) => Some(limit),
            _ => None,
        };
        let outcome = match result {
            Ok(Some(path)) => Outcome::Solved(path),
            Ok(None) => Outcome::Unsolvable,
            Err(_) => Outcome::Timeout,
        };
        Self {
            outcome,
            positions: watch.positions(),
            limit,
        }
    }
}
