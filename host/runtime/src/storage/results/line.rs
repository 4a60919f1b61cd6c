//! One line of a game's results.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;

use pegboard_sdk::score::{Outcome, Score};
use pegboard_sdk::t;
use serde::{Deserialize, Serialize, Serializer};

const FORMAT: u32 = 1;

/// One result, as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Record {
    /// The id of the board.
    pub board: String,
    /// The board's label at the time.
    pub label: String,
    /// Who played.
    pub player: String,
    /// How it ended.
    pub outcome: Outcome,
    /// Whether the player had help.
    pub assisted: bool,
    /// The figures, by the key of each metric.
    #[serde(serialize_with = "whole_where_possible")]
    pub metrics: BTreeMap<String, f64>,
    /// When, in seconds since 1970 began.
    pub time: u64,
    /// The number that deals the same game, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<String>,
}

fn whole_where_possible<S: Serializer>(
    metrics: &BTreeMap<String, f64>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(metrics.iter().map(|(key, &value)| {
        let whole = value as i64;
        let number: serde_json::Value = if whole as f64 == value {
            whole.into()
        } else {
            value.into()
        };
        (key, number)
    }))
}

impl Record {
    /// The record of `player` getting `score` at `time`.
    pub fn new(score: Score, player: String, time: u64) -> Self {
        Self {
            board: score.board.id,
            label: score.board.label,
            player,
            outcome: score.outcome,
            assisted: score.assisted,
            metrics: score.metrics,
            time,
            number: score.board.number,
        }
    }

    /// Its line, with the line's end.
    pub(super) fn to_line(&self) -> serde_json::Result<String> {
        #[derive(Serialize)]
        struct Numbered<'a> {
            format: u32,
            #[serde(flatten)]
            record: &'a Record,
        }
        let (format, record) = (FORMAT, self);
        Ok(serde_json::to_string(&Numbered { format, record })? + "\n")
    }

    /// When, by this computer's clock, as `2026-03-09 14:05:59`. It is empty past the year 9999.
    pub fn date(&self) -> String {
        let time = i64::try_from(self.time).ok();
        let time = time.and_then(|it| jiff::Timestamp::from_second(it).ok());
        let local = time.map(|it| jiff::tz::TimeZone::system().to_datetime(it));
        local.map_or_else(String::new, |it| it.strftime("%F %T").to_string())
    }

    /// What people know its board by.
    pub fn board_name(&self) -> &str {
        match self.label.is_empty() {
            true => &self.board,
            false => &self.label,
        }
    }

    /// How it ended, as the JSON spells it.
    pub fn outcome_name(&self) -> &'static str {
        match self.outcome {
            Outcome::Won => "won",
            Outcome::Lost => "lost",
            Outcome::GaveUp => "gave_up",
            _ => "unknown",
        }
    }
}

/// A [`Record`] that borrows its texts from the line that it was read from.
#[derive(Deserialize)]
pub(super) struct Line<'a> {
    format: u32,
    #[serde(borrow)]
    pub board: Cow<'a, str>,
    #[serde(borrow, default)]
    pub label: Cow<'a, str>,
    #[serde(borrow)]
    pub player: Cow<'a, str>,
    pub outcome: Outcome,
    pub assisted: bool,
    #[serde(borrow)]
    pub metrics: BTreeMap<Key<'a>, f64>,
    time: u64,
    #[serde(borrow, default)]
    number: Option<Key<'a>>,
}

/// A metric's key, or a game's number. Serde borrows only for a field, and not for what is in one.
#[derive(PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub(super) struct Key<'a>(#[serde(borrow)] pub Cow<'a, str>);

impl From<Line<'_>> for Record {
    fn from(line: Line) -> Self {
        let metrics = line.metrics.into_iter();
        Self {
            board: line.board.into(),
            label: line.label.into(),
            player: line.player.into(),
            outcome: line.outcome,
            assisted: line.assisted,
            metrics: metrics.map(|(key, value)| (key.0.into(), value)).collect(),
            time: line.time,
            number: line.number.map(|it| it.0.into()),
        }
    }
}

impl<'a> From<&'a Record> for Line<'a> {
    fn from(record: &'a Record) -> Self {
        let metrics = record.metrics.iter();
        Self {
            format: FORMAT,
            board: (&record.board).into(),
            label: (&record.label).into(),
            player: (&record.player).into(),
            outcome: record.outcome,
            assisted: record.assisted,
            metrics: metrics.map(|(key, &it)| (Key(key.into()), it)).collect(),
            time: record.time,
            number: record.number.as_ref().map(|it| Key(it.into())),
        }
    }
}

/// Reads lines, and counts those that it cannot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Reader {
    newer: u64,
    damaged: u64,
}

impl Reader {
    /// Gives `take` the result in `bytes`, if there is one.
    pub fn read<T>(&mut self, bytes: &[u8], take: impl FnOnce(Line) -> T) -> Option<T> {
        #[derive(Deserialize)]
        struct Numbered {
            format: u32,
        }
        // A line torn inside a character must not change how the others are decoded.
        let text = str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::from);
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        match serde_json::from_str::<Line>(text) {
            Ok(line) if line.format <= FORMAT => return Some(take(line)),
            _ if text.is_empty() => {}
            _ if serde_json::from_str(text).is_ok_and(|it: Numbered| it.format > FORMAT) => {
                self.newer += 1;
            }
            _ => self.damaged += 1,
        }
        None
    }

    /// What the player should know of the lines of `path` that were not read.
    pub fn problems(self, path: &Path) -> Vec<String> {
        let path = path.to_string_lossy();
        let counted = |count: u64| (count > 0).then(|| count.to_string());
        let newer = counted(self.newer).map(|count| t!("results-newer", count, path));
        let damaged = counted(self.damaged).map(|count| t!("results-damaged", count, path));
        newer.into_iter().chain(damaged).collect()
    }
}
