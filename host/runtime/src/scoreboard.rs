//! Sums results up into the scoreboard's table and chart, from the metrics that a game declares.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use pegboard_sdk::language::{Decimal, number};
use pegboard_sdk::score::{Board, Metric, Summary};

use crate::players::{Key, Signatures};
use crate::storage::results::{Sum, Tally};

mod history;
mod log;
mod sheet;
mod summary;

pub use history::History;
pub use log::Log;
pub use sheet::Sheet;
pub use summary::Totals;

/// The most bars in the chart. Beyond that, each bar takes a range of values.
const MAX_BARS: f64 = 10.0;

/// One column of figures.
#[derive(Clone, Debug, PartialEq)]
pub enum Column {
    /// Games finished.
    Games,
    /// Games won without help.
    Wins,
    /// A metric, summed up over those wins.
    Metric(Metric, Summary),
}

impl Column {
    /// One of its figures, for people.
    pub fn format(&self, value: f64) -> String {
        match self {
            Self::Metric(metric, Summary::Average) if !metric.seconds => {
                Decimal(value, 2).to_string()
            }
            Self::Metric(metric, _) => format(metric, value),
            _ => number(value),
        }
    }

    fn sum_up(&self, sum: &Sum, tally: &Tally) -> Option<f64> {
        let (metric, summary) = match self {
            Self::Games => return Some(sum.games.into()),
            Self::Wins => return Some(sum.unassisted_wins.into()),
            Self::Metric(metric, summary) => (metric, summary),
        };
        let figure = tally.figure(sum, metric)?;
        Some(match summary {
            Summary::Total => figure.total,
            Summary::Average => figure.total / f64::from(figure.count),
            Summary::Worst => figure.worst(metric),
            _ => figure.best(metric),
        })
    }

    /// Orders two figures, the better first.
    fn compare(&self, a: f64, b: f64) -> Ordering {
        match self {
            Self::Metric(metric, _) if !metric.higher_is_better => a.total_cmp(&b),
            _ => b.total_cmp(&a),
        }
    }
}

/// A player's line, or a reference line.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// Whose it is.
    pub name: String,
    /// Whether it is a reference line.
    pub reference: bool,
    /// Whether it is the line of who is playing.
    pub is_own: bool,
    /// A figure for each column, where there is one.
    pub values: Vec<Option<f64>>,
}

/// One bar of the chart.
#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    /// The value, or the range of values, that it counts.
    pub label: String,
    /// How many wins it counts.
    pub count: usize,
}

/// Which scoreboard the window wants.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wanted {
    /// The board in play. It comes first, and then each other that has results, the latest first.
    pub playing: Option<Board>,
    /// How many steps from the first of those it is, either way round.
    pub steps: isize,
    /// The game's metrics.
    pub metrics: Vec<Metric>,
}

impl Wanted {
    /// The board that is meant, and how many there are to choose from.
    pub fn board(&self, tally: &Tally) -> (Board, usize) {
        let playing = self.playing.as_ref().map(|it| it.id.as_str());
        let first = usize::from(playing.is_some());
        let count = first + tally.board_count(playing);
        let place = self.steps.rem_euclid(count.max(1) as isize) as usize;
        let board = match place.checked_sub(first) {
            Some(place) => tally.recent_board(place, playing),
            None => self.playing.clone(),
        };
        (board.unwrap_or_default(), count)
    }
}

/// What the window gets of a game's results.
#[derive(Clone, Debug)]
pub struct Shown {
    /// The board's label.
    pub label: String,
    /// How many boards there are to choose from.
    pub boards: usize,
    /// The board's scoreboard.
    pub table: Scoreboard,
}

/// The scoreboard of one board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scoreboard {
    /// The columns after the name.
    pub columns: Vec<Column>,
    /// The lines.
    pub rows: Vec<Row>,
    /// How the first metric is spread over everyone's unassisted wins.
    pub bars: Vec<Bar>,
    /// How many games were played with help, and so count as games only.
    pub assisted: usize,
}

impl Scoreboard {
    /// The scoreboard of `board`. `player` has a line even without results.
    pub fn new(
        tally: &Tally,
        board: &Board,
        metrics: &[Metric],
        signatures: &Signatures,
        player: &str,
    ) -> Self {
        let mut columns = vec![Column::Games, Column::Wins];
        for metric in metrics {
            let known = metric
                .summaries
                .iter()
                .filter(|&&summary| summary != Summary::Unknown);
            columns.extend(known.map(|&summary| Column::Metric(metric.clone(), summary)));
        }

        let own = Key::of(player);
        let mut players = BTreeMap::from([(own.clone(), (player, Sum::default()))]);
        for (written, sum) in tally.sums(&board.id) {
            if let Some(name) = signatures.owner(written) {
                let entry = players.entry(Key::of(name));
                entry.or_insert((name, Sum::default())).1.merge(sum);
            }
        }
        let assisted = players.values().map(|it| it.1.assisted as usize).sum();
        let players = players.into_iter().map(|(key, (name, sum))| Row {
            name: name.into(),
            reference: false,
            is_own: key == own,
            values: columns.iter().map(|it| it.sum_up(&sum, tally)).collect(),
        });
        let references = board.references.iter().map(|reference| {
            let figure = |column: &Column| {
                let Column::Metric(metric, summary) = column else {
                    return None;
                };
                let mut values = reference.values.iter();
                Some(
                    values
                        .find(|(key, of, _)| *key == metric.key && of == summary)?
                        .2,
                )
            };
            let values = columns.iter().map(figure).collect();
            Row {
                name: reference.label.clone(),
                reference: true,
                is_own: false,
                values,
            }
        });

        Self {
            rows: players.chain(references).collect(),
            bars: metrics
                .first()
                .map_or_else(Vec::new, |it| bars(&tally.spread(&board.id, it), it)),
            assisted,
            columns,
        }
    }

    /// Sorts by a column, the best first, or with `None` by name. Lines without a figure go last.
    pub fn sort(&mut self, column: Option<usize>, reversed: bool) {
        let direct = |order: Ordering| if reversed { order.reverse() } else { order };
        let column = column.and_then(|index| Some((index, self.columns.get(index)?)));
        self.rows.sort_by(|a, b| match column {
            None => direct(a.name.to_lowercase().cmp(&b.name.to_lowercase())),
            Some((index, column)) => match (a.values[index], b.values[index]) {
                (Some(a), Some(b)) => direct(column.compare(a, b)),
                (a, b) => b.is_some().cmp(&a.is_some()),
            },
        });
    }
}

fn bars(spread: &[(f64, u32)], metric: &Metric) -> Vec<Bar> {
    let values = spread.iter().map(|&(value, _)| value);
    let (least, most) = (values.clone().reduce(f64::min), values.reduce(f64::max));
    let (Some(least), Some(most)) = (least, most) else {
        return Vec::new();
    };
    let width = ((most - least + 1.0) / MAX_BARS).ceil();
    let bar_of = |value: f64| ((value - least) / width) as usize;
    let bar = |index: usize| {
        let from = least + index as f64 * width;
        let label = match width > 1.0 {
            true => format!(
                "{}–{}",
                format(metric, from),
                format(metric, from + width - 1.0)
            ),
            false => format(metric, from),
        };
        Bar {
            label,
            count: (spread.iter())
                .filter(|&&(value, _)| bar_of(value) == index)
                .map(|&(_, count)| count as usize)
                .sum(),
        }
    };
    (0..=bar_of(most)).map(bar).collect()
}

/// A figure of `metric`, for people.
pub fn format(metric: &Metric, value: f64) -> String {
    if metric.seconds {
        let seconds = value.round() as u64;
        format!("{}:{:02}", seconds / 60, seconds % 60)
    } else {
        number((value * 100.0).round() / 100.0)
    }
}
