//! How each player has done on each board.

use std::collections::BTreeMap;

use pegboard_sdk::score::Outcome;
use serde::Serialize;

use super::History;
use crate::players::Key;
use crate::storage::Error;
use crate::storage::results::Record;

/// One player's results on one board, as `pegboard scores --summary --json` prints them.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Totals {
    /// Whose they are.
    pub player: String,
    /// The id of the board.
    pub board: String,
    /// What the last of them called the board.
    pub label: String,
    /// How many there are.
    pub games: u32,
    /// Games won without help.
    pub wins: u32,
    /// Games won with help.
    pub assisted_wins: u32,
    /// Games lost.
    pub lost: u32,
    /// Games given up.
    pub gave_up: u32,
    /// The [date](Record::date) of the last.
    pub last_played: String,
    /// The mean of each metric over the wins without help, to two places.
    pub averages: BTreeMap<String, f64>,
}

/// Totals that are still being added up.
#[derive(Default)]
struct Running {
    counts: Totals,
    /// The sum and the count of each metric.
    sums: BTreeMap<String, (f64, f64)>,
    last: Option<Record>,
}

impl Running {
    fn add(&mut self, record: Record) {
        self.counts.games += 1;
        match record.outcome {
            Outcome::Won if record.assisted => self.counts.assisted_wins += 1,
            Outcome::Won => {
                self.counts.wins += 1;
                for (key, value) in &record.metrics {
                    let (sum, count) = self.sums.entry(key.clone()).or_default();
                    (*sum, *count) = (*sum + value, *count + 1.0);
                }
            }
            Outcome::Lost => self.counts.lost += 1,
            Outcome::GaveUp => self.counts.gave_up += 1,
            _ => {}
        }
        self.last = Some(record);
    }

    fn totals(self) -> Option<Totals> {
        let last = self.last?;
        let mean = |(sum, count): (f64, f64)| (100.0 * sum / count).round() / 100.0;
        Some(Totals {
            label: last.board_name().into(),
            last_played: last.date(),
            player: last.player,
            board: last.board,
            averages: self
                .sums
                .into_iter()
                .map(|(key, it)| (key, mean(it)))
                .collect(),
            ..self.counts
        })
    }
}

impl History {
    /// Everyone's totals in order of name, and what [`Self::each`] returns.
    pub fn summary(&self) -> Result<(Vec<Totals>, Vec<String>), Error> {
        let mut all = BTreeMap::<_, Running>::new();
        let problems = self.each::<Error>(|record| {
            let key = (Key::of(&record.player), record.board.clone());
            all.entry(key).or_default().add(record);
            Ok(())
        })?;
        Ok((
            all.into_values().filter_map(Running::totals).collect(),
            problems,
        ))
    }
}
