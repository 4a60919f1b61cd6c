//! Judges the guesses of a finished game, and tells skill from luck.

use crate::heuristic::Heuristic;
use crate::outlook::Position;
use crate::{Clue, Field, Outlook, Rules, SearchError, Stop};

/// One guess held against the best one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// How many codes fitted before the guess.
    pub before: usize,
    /// How many it left. A win leaves none.
    pub after: usize,
    /// What the guess could be expected to do.
    pub played: Outlook,
    /// The guess found to leave the fewest codes on average: the one played, if none beats it.
    pub best: Outlook,
}

impl Verdict {
    /// How many times smaller the field came out than expected: above 1 is good luck.
    /// The winning code counts as one, so that a win has a finite figure.
    pub fn luck(&self) -> f64 {
        (self.played.expected + 1.0) / (self.after as f64 + 1.0)
    }
}

/// A verdict on each of `clues`, in order.
pub fn review(rules: Rules, clues: &[Clue], stop: Stop) -> Result<Vec<Verdict>, SearchError> {
    let judge = |(row, clue): (usize, &Clue)| {
        let position = Position::new(rules, &clues[..row]).ok_or(SearchError::NoCode)?;
        let played = position.outlook(clue.guess);
        let found = position.outlook(position.best(Heuristic::ExpectedSize, stop)?);
        Ok(Verdict {
            before: position.remaining,
            after: if clue.wins() {
                0
            } else {
                Field::new(rules, &clues[..=row]).count()
            },
            played,
            best: if found.expected < played.expected {
                found
            } else {
                played
            },
        })
    };
    clues.iter().enumerate().map(judge).collect()
}
