//! Every result of a game, read from its file whenever it is wanted, and never all held at once.

use std::collections::{BTreeSet, HashMap};
use std::io::{self, Write};
use std::path::Path;

use crate::players::Signatures;
use crate::storage::results::{Record, Results};
use crate::storage::{self, Error};

const FIXED_COLUMNS: [&str; 6] = ["board", "player", "outcome", "assisted", "label", "time"];
/// How many rows of CSV are given at a time.
const BATCH: usize = 512;

/// A game's results, under the names that their players have now.
#[derive(Clone, Debug)]
pub struct History {
    /// The file.
    pub results: Results,
    /// The results that the disk has refused so far.
    pub unwritten: Vec<Record>,
    /// Whose each is.
    pub signatures: Signatures,
}

impl History {
    /// Gives `take` each result, oldest first. Returns what is wrong with the file's other lines.
    pub fn each<E: From<Error>>(
        &self,
        mut take: impl FnMut(Record) -> Result<(), E>,
    ) -> Result<Vec<String>, E> {
        let mut owners = HashMap::new();
        let mut take = |record: Record| {
            let owner = (owners.entry(record.player))
                .or_insert_with_key(|written| self.signatures.owner(written).map(String::from));
            (owner.clone()).map_or(Ok(()), |player| take(Record { player, ..record }))
        };
        let problems = self.results.each(&mut take)?;
        self.unwritten.iter().cloned().try_for_each(take)?;
        Ok(problems)
    }

    /// Writes the CSV to `path`, with the byte-order mark by which a spreadsheet knows UTF-8.
    pub fn export(&self, path: &Path) -> Result<(), Error> {
        storage::write_with(path, |file| {
            file.write_all("\u{feff}".as_bytes())?;
            self.csv(|rows| file.write_all(rows.as_bytes())).map(drop)
        })
    }

    /// Gives `print` every result as CSV by RFC 4180, some rows at a time, with a column for each
    /// metric that any has. Returns what [`Self::each`] does.
    pub fn csv<E: From<Error> + From<io::Error>>(
        &self,
        mut print: impl FnMut(&str) -> Result<(), E>,
    ) -> Result<Vec<String>, E> {
        let mut keys = BTreeSet::new();
        self.each::<E>(|record| {
            keys.extend(record.metrics.into_keys());
            Ok(())
        })?;
        let metrics = keys
            .iter()
            .map(|key| match FIXED_COLUMNS.contains(&key.as_str()) {
                true => format!("metrics.{key}"),
                false => as_text(key),
            });
        let headings = FIXED_COLUMNS.map(String::from).into_iter().chain(metrics);
        let mut rows = vec![headings.collect()];
        let problems = self.each(|record| {
            if rows.len() == BATCH {
                print(&to_csv(std::mem::take(&mut rows))?)?;
            }
            rows.push(row(&record, &keys));
            Ok::<_, E>(())
        })?;
        print(&to_csv(rows)?).map(|()| problems)
    }
}

fn row(record: &Record, keys: &BTreeSet<String>) -> Vec<String> {
    let figure = |key| (record.metrics.get(key)).map_or(String::new(), f64::to_string);
    let mut row = vec![as_text(&record.board), as_text(&record.player)];
    row.extend([record.outcome_name().into(), record.assisted.to_string()]);
    row.extend([as_text(&record.label), record.time.to_string()]);
    row.extend(keys.iter().map(figure));
    row
}

fn to_csv(rows: Vec<Vec<String>>) -> io::Result<String> {
    let mut csv = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::Always)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::new());
    rows.into_iter().try_for_each(|row| csv.write_record(row))?;
    let bytes = csv.into_inner().map_err(csv::IntoInnerError::into_error)?;
    String::from_utf8(bytes).map_err(io::Error::other)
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
