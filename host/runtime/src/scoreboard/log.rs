//! What the window lists of a game's results.

use std::collections::VecDeque;

use super::{History, Totals};
use crate::storage::Error;
use crate::storage::results::Record;

/// The most results that are listed.
const MOST: usize = 10_000;

/// A game's latest results, and the summary of them all.
#[derive(Clone, Debug)]
pub struct Log {
    /// The latest first.
    pub latest: VecDeque<Record>,
    /// How many there are in all.
    pub count: usize,
    /// Everyone's totals.
    pub summary: Vec<Totals>,
    /// The way to every result, for an export.
    pub history: History,
}

impl Log {
    /// Reads it from `history`.
    pub fn of(history: History) -> Result<Self, Error> {
        let (mut latest, mut count) = (VecDeque::new(), 0);
        history.each::<Error>(|record| {
            latest.push_front(record);
            latest.truncate(MOST);
            count += 1;
            Ok(())
        })?;
        Ok(Self {
            latest,
            count,
            summary: history.summary()?.0,
            history,
        })
    }
}
