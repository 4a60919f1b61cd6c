//! Sums results up into the scoreboard's table and chart, from the metrics that a game declares.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use pegboard_sdk::score::{Board, Metric, Outcome, Summary};

use crate::storage::results::Record;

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
    /// Its heading, in two lines.
    pub fn heading(&self) -> (&str, &str) {
        match self {
            Self::Games => ("", "Games"),
            Self::Wins => ("", "Wins"),
            Self::Metric(metric, Summary::Average) => ("Average", &metric.label),
            Self::Metric(metric, Summary::Worst) => ("Worst", &metric.label),
            Self::Metric(metric, Summary::Total) => ("Total", &metric.label),
            Self::Metric(metric, _) => ("Best", &metric.label),
        }
    }

    /// One of its figures, for people.
    pub fn format(&self, value: f64) -> String {
        match self {
            Self::Metric(metric, Summary::Average) if !metric.seconds => format!("{value:.2}"),
            Self::Metric(metric, _) => format(metric, value),
            _ => value.to_string(),
        }
    }

    fn sum_up(&self, records: &[&Record]) -> Option<f64> {
        let wins = records.iter().filter(|record| is_ranked(record));
        let (metric, summary) = match self {
            Self::Games => return Some(records.len() as f64),
            Self::Wins => return Some(wins.count() as f64),
            Self::Metric(metric, summary) => (metric, summary),
        };
        let values = wins.filter_map(|record| record.metrics.get(&metric.key).copied());
        let total = values.clone().reduce(|a, b| a + b);
        match summary {
            Summary::Total => total,
            Summary::Average => Some(total? / values.count() as f64),
            Summary::Worst => values.reduce(|a, b| if metric.better(a, b) == a { b } else { a }),
            _ => values.reduce(|a, b| metric.better(a, b)),
        }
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
    /// Sums up those of `records` that are on `board`. `player` has a line even without results.
    pub fn new(records: &[Record], board: &Board, metrics: &[Metric], player: &str) -> Self {
        let mut columns = vec![Column::Games, Column::Wins];
        for metric in metrics {
            let known = metric
                .summaries
                .iter()
                .filter(|&&summary| summary != Summary::Unknown);
            columns.extend(known.map(|&summary| Column::Metric(metric.clone(), summary)));
        }

        let records: Vec<&Record> = records.iter().filter(|it| it.board == board.id).collect();
        let mut players = BTreeMap::from([(player, Vec::new())]);
        for &record in &records {
            players.entry(&record.player).or_default().push(record);
        }
        let players = players.into_iter().map(|(name, own)| Row {
            name: name.into(),
            reference: false,
            values: columns.iter().map(|column| column.sum_up(&own)).collect(),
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
                values,
            }
        });

        Self {
            rows: players.chain(references).collect(),
            bars: metrics
                .first()
                .map_or_else(Vec::new, |metric| bars(&records, metric)),
            assisted: records.iter().filter(|record| record.assisted).count(),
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

fn is_ranked(record: &Record) -> bool {
    record.outcome == Outcome::Won && !record.assisted
}

fn bars(records: &[&Record], metric: &Metric) -> Vec<Bar> {
    let wins = records.iter().filter(|record| is_ranked(record));
    let values: Vec<f64> = wins
        .filter_map(|it| Some(it.metrics.get(&metric.key)?.floor()))
        .collect();
    let (least, most) = (
        values.iter().copied().reduce(f64::min),
        values.iter().copied().reduce(f64::max),
    );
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
            count: values
                .iter()
                .filter(|&&value| bar_of(value) == index)
                .count(),
        }
    };
    (0..=bar_of(most)).map(bar).collect()
}

fn format(metric: &Metric, value: f64) -> String {
    if metric.seconds {
        let seconds = value.round() as u64;
        format!("{}:{:02}", seconds / 60, seconds % 60)
    } else {
        ((value * 100.0).round() / 100.0).to_string()
    }
}

/// The file to export. Without its byte-order mark a spreadsheet would not take it for UTF-8.
pub fn to_csv(records: &[Record]) -> Result<Vec<u8>, csv::Error> {
    Ok(["\u{feff}".into(), to_bare_csv(records)?].concat())
}

/// Every result as CSV by RFC 4180, with a column for each metric that any of them has.
pub fn to_bare_csv(records: &[Record]) -> Result<Vec<u8>, csv::Error> {
    let keys: BTreeSet<&String> = records.iter().flat_map(|it| it.metrics.keys()).collect();
    let mut csv = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::Always)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::new());
    let fixed = ["board", "player", "outcome", "assisted", "label", "time"];
    let metrics = keys.iter().map(|key| match fixed.contains(&key.as_str()) {
        true => format!("metrics.{key}"),
        false => as_text(key),
    });
    csv.write_record(fixed.map(String::from).into_iter().chain(metrics))?;
    for record in records {
        let mut row = vec![as_text(&record.board), as_text(&record.player)];
        row.extend([record.outcome_name().into(), record.assisted.to_string()]);
        row.extend([as_text(&record.label), record.time.to_string()]);
        row.extend(keys.iter().map(|&key| {
            record
                .metrics
                .get(key)
                .map_or(String::new(), f64::to_string)
        }));
        csv.write_record(row)?;
    }
    csv.into_inner().map_err(|error| error.into_error().into())
}

/// Keeps a spreadsheet from running text as a formula.
fn as_text(text: &str) -> String {
    let risky =
        text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    if risky {
        format!("'{text}")
    } else {
        text.into()
    }
}
