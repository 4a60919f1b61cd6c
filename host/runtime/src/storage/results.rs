//! Every result of one game: a line of JSON each, only ever appended to.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use pegboard_sdk::score::{Board, Metric, Outcome, Score, Standing};
use serde::{Deserialize, Serialize, Serializer};

use super::{Error, folder};

const FORMAT: u32 = 1;

/// One result, as it is stored and as `pegboard scores --json` prints it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The id of the board.
    pub board: String,
    /// The board's label at the time.
    #[serde(default)]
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
}

#[derive(Serialize, Deserialize)]
struct Line<T> {
    format: u32,
    #[serde(flatten)]
    record: T,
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
        }
    }

    /// The result without who and when.
    pub fn score(&self) -> Score {
        let board = Board::new(&self.board, &self.label);
        let mut score = Score::new(board, self.outcome).assisted(self.assisted);
        score.metrics.clone_from(&self.metrics);
        score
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

/// How `player` has done on each board.
pub fn standings(
    records: &[Record],
    player: &str,
    metrics: &[Metric],
) -> BTreeMap<String, Standing> {
    let mut standings = BTreeMap::<String, Standing>::new();
    for record in records.iter().filter(|record| record.player == player) {
        standings
            .entry(record.board.clone())
            .or_default()
            .add(&record.score(), metrics);
    }
    standings
}

/// The file of one game's results, which is made when the first is recorded.
#[derive(Clone, Debug)]
pub struct Results {
    path: PathBuf,
}

impl Results {
    /// The results in a game's `folder`.
    pub fn in_folder(folder: &Path) -> Self {
        Self {
            path: folder.join("results.jsonl"),
        }
    }

    /// Reads the results, oldest first. Lines that cannot be read are counted in `problems`.
    pub fn read(&self, problems: &mut Vec<String>) -> Result<Vec<Record>, Error> {
        let text = match super::read(&self.path, u64::from(u32::MAX)) {
            Err(error) if error.is_missing() => return Ok(Vec::new()),
            // A line torn inside a character must not change how the others are decoded.
            bytes => String::from_utf8_lossy(&bytes?).replace('\u{feff}', ""),
        };
        let (mut records, mut newer, mut damaged) = (Vec::new(), 0, 0);
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            match serde_json::from_str::<Line<Record>>(line) {
                Ok(line) if line.format <= FORMAT => records.push(line.record),
                _ if serde_json::from_str(line).is_ok_and(|it: Line<()>| it.format > FORMAT) => {
                    newer += 1;
                }
                _ => damaged += 1,
            }
        }
        for (count, what) in [(newer, "from a newer Pegboard"), (damaged, "damaged")] {
            if count > 0 {
                let path = self.path.display();
                problems.push(format!(
                    "Results that are {what} are not shown: {count} in {path}."
                ));
            }
        }
        Ok(records)
    }

    /// Adds a result.
    pub fn append(&self, record: &Record) -> Result<(), Error> {
        self.try_append(record).map_err(Error::writing(&self.path))
    }

    fn try_append(&self, record: &Record) -> io::Result<()> {
        let mut line = serde_json::to_string(&Line {
            format: FORMAT,
            record,
        })? + "\n";
        folder::make(folder::of(&self.path))?;
        let mut options = File::options();
        let mut file = options
            .create(true)
            .read(true)
            .append(true)
            .open(&self.path)?;
        // Some network file systems have no locks. Appending does without.
        let is_locked = file.lock().is_ok();
        let length = file.metadata()?.len();
        if length > 0 {
            // A line that a power cut left unfinished must not swallow this one.
            let mut last = [0];
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
            if last != *b"\n" {
                line.insert(0, '\n');
            }
        }
        let written = file.write_all(line.as_bytes());
        if let Err(error) = written.and_then(|()| file.sync_data()) {
            // It will be tried again, and must not count twice.
            let _ = is_locked.then(|| file.set_len(length));
            return Err(error);
        }
        if length == 0 {
            folder::flush(folder::of(&self.path));
        }
        Ok(())
    }
}
