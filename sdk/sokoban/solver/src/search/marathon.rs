//! One search from each end that never starts again.
//!
//! On a cramped level, attempts keep finding the same positions, and what is needed is to get
//! through all of them once. That is also what proves a position lost. So after each attempt the
//! marathon from its end gets some work, and the more the attempt repeated, the more it gets.

use std::sync::atomic::Ordering;

use super::explorer::Explorer;
use super::run::Run;
use super::shared::Search;
use super::strategy::{Attempt, Strategy};
use crate::floor::Way;
use crate::limits::Stopped;
use crate::random::Dice;
use crate::store::Id;

/// A marathon's work for each unit of an attempt's, if that found only new positions.
/// To this is added about the ratio of its old positions to its new ones.
const LEAST_SHARE: f64 = 0.15;
/// How much of its share it may spend without progress.
const PACE: f64 = 0.6;

/// The end whose marathon a thread keeps, while both ends have one.
pub fn end_of(thread: usize) -> Way {
    [Way::Push, Way::Pull][thread % 2]
}

/// What came of an attempt and its marathon.
pub struct Findings {
    /// The best position of each.
    pub bests: [Option<Id>; 2],
    /// The attempt's [`Run::repeats`].
    pub repeats: f64,
}

#[derive(Default)]
pub struct Marathons<'a>([Option<Run<'a>>; 2]);

impl<'a> Marathons<'a> {
    /// Makes an attempt, and goes on with the marathon from the same end.
    pub fn accompany(
        &mut self,
        explorer: &mut Explorer<'a>,
        attempt: &Attempt,
    ) -> Result<Findings, Stopped> {
        let before = explorer.work();
        let (repeats, best) = attempt
            .make(explorer)
            .map(|run| (run.repeats(), run.best()))?;
        // Threads take an end each, rather than all go over the same ground from both.
        let Search { shared, thread, .. } = explorer.search;
        let pace = match shared.pullers.load(Ordering::Relaxed) {
            0 => PACE,
            _ if end_of(*thread) == attempt.way => 2.0 * PACE,
            _ => {
                return Ok(Findings {
                    bests: [best, None],
                    repeats,
                });
            }
        };
        let share = LEAST_SHARE + repeats / (1.0 + LEAST_SHARE - repeats);
        let patience = ((explorer.work() - before) as f64 * share * pace) as u64;

        let slot = &mut self.0[attempt.way as usize];
        let mut marathon = match slot.take() {
            Some(marathon) if !marathon.is_full() => marathon,
            // The first from each end has the most dependable style. All others must differ from it.
            last => {
                let dice = match (last, explorer.search.thread) {
                    (None, 0 | 1) => Dice::LOADED,
                    _ => attempt.dice.clone(),
                };
                let strategy = match attempt.way {
                    Way::Push => Strategy::Pack,
                    Way::Pull => Strategy::Approach,
                };
                Attempt {
                    strategy,
                    dice,
                    ..*attempt
                }
                .begin(explorer)?
            }
        };
        marathon.pursue(explorer, patience)?;
        let bests = [best, slot.insert(marathon).best()];
        Ok(Findings { bests, repeats })
    }
}
