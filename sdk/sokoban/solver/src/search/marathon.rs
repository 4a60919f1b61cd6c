//! One search from each end that never starts again.
//!
//! On a cramped level, attempts keep finding the same positions, and what is needed is to get
//! through all of them once. That is also what proves a position lost. So after each attempt the
//! marathon from its end gets some work, and the more the attempt repeated, the more it gets.

use super::run::Run;
use super::strategy::{Attempt, Strategy};
use super::worker::Worker;
use crate::floor::Way;
use crate::limits::Stopped;
use crate::random::Dice;

/// A marathon's work for each unit of an attempt's, if that found only new positions.
/// To this is added about the ratio of its old positions to its new ones.
const LEAST_SHARE: f64 = 0.15;

#[derive(Default)]
pub struct Marathons<'a>([Option<Run<'a>>; 2]);

impl<'a> Marathons<'a> {
    /// Makes an attempt, and goes on with the marathon from the same end.
    pub fn accompany(&mut self, worker: &mut Worker<'a>, attempt: &Attempt) -> Result<(), Stopped> {
        let before = worker.work();
        let repeats = attempt.make(worker)?.repeats();
        let share = LEAST_SHARE + repeats / (1.0 + LEAST_SHARE - repeats);
        let patience = ((worker.work() - before) as f64 * share) as u64;

        let slot = &mut self.0[attempt.way as usize];
        let mut marathon = match slot.take() {
            Some(marathon) if !marathon.is_full() => marathon,
            // The very first has the most dependable style. All others must differ from it.
            last => {
                let dice = match (last, worker.search.thread) {
                    (None, 0) => Dice::LOADED,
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
                .begin(worker)?
            }
        };
        marathon.pursue(worker, patience)?;
        *slot = Some(marathon);
        Ok(())
    }
}
