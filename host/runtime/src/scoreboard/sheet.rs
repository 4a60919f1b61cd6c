//! Results as CSV, for a spreadsheet.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;

use super::{History, Totals};
use crate::storage::results::Record;
use crate::storage::{self, Error};

const FIRST_COLUMNS: [&str; 6] = ["board", "player", "outcome", "assisted", "label", "time"];
/// Scripts know the metrics' columns by place and by name, so these follow them and give way to them.
const LAST_COLUMNS: [&str; 2] = ["date", "number"];
const SUMMARY_COLUMNS: [&str; 9] = [
    "player",
    "board",
    "label",
    "games",
    "wins",
    "assisted_wins",
    "lost",
    "gave_up",
    "last_played",
];
/// How many rows of CSV are given at a time.
const BATCH: usize = 512;

/// What a CSV has a row for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    /// Each result.
    Results,
    /// Each player, on each board that they have played.
    Summary,
}

impl History {
    /// Writes the CSV to `path`, with the byte-order mark by which a spreadsheet knows UTF-8.
    pub fn export(&self, sheet: Sheet, path: &Path) -> Result<(), Error> {
        storage::write_with(path, |file| {
            file.write_all("\u{feff}".as_bytes())?;
            self.csv(sheet, |rows| file.write_all(rows.as_bytes()))
                .map(drop)
        })
    }

    /// Gives `print` the CSV by RFC 4180, some rows at a time, with a column for each metric that
    /// any row has. Returns what [`Self::each`] does.
    pub fn csv<E: From<Error> + From<io::Error>>(
        &self,
        sheet: Sheet,
        mut print: impl FnMut(&str) -> Result<(), E>,
    ) -> Result<Vec<String>, E> {
        if sheet == Sheet::Summary {
            let (summary, problems) = self.summary()?;
            return print(&to_csv(summary_rows(&summary))?).map(|()| problems);
        }
        let mut keys = BTreeSet::new();
        self.each::<E>(|record| {
            keys.extend(record.metrics.into_keys());
            Ok(())
        })?;
        let mut rows = vec![headings(&keys)];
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

fn headings(keys: &BTreeSet<String>) -> Vec<String> {
    let mut row = Vec::from(FIRST_COLUMNS.map(String::from));
    row.extend(
        keys.iter()
            .map(|key| match FIRST_COLUMNS.contains(&key.as_str()) {
                true => format!("metrics.{key}"),
                false => as_text(key),
            }),
    );
    row.extend(LAST_COLUMNS.map(|name| match keys.contains(name) {
        true => format!("result.{name}"),
        false => name.into(),
    }));
    row
}

fn row(record: &Record, keys: &BTreeSet<String>) -> Vec<String> {
    let figure = |key| (record.metrics.get(key)).map_or(String::new(), f64::to_string);
    let mut row = vec![as_text(&record.board), as_text(&record.player)];
    row.extend([record.outcome_name().into(), record.assisted.to_string()]);
    row.extend([as_text(&record.label), record.time.to_string()]);
    row.extend(keys.iter().map(figure));
    row.extend([
        record.date(),
        as_text(record.number.as_deref().unwrap_or_default()),
    ]);
    row
}

fn summary_rows(summary: &[Totals]) -> Vec<Vec<String>> {
    let keys = BTreeSet::from_iter(summary.iter().flat_map(|it| it.averages.keys()));
    let averages = keys.iter().map(|key| format!("averages.{key}"));
    let headings = SUMMARY_COLUMNS
        .map(String::from)
        .into_iter()
        .chain(averages);
    let rows = summary.iter().map(|it| {
        let average = |key: &&String| (it.averages.get(*key)).map_or(String::new(), f64::to_string);
        let counts = [it.games, it.wins, it.assisted_wins, it.lost, it.gave_up];
        let mut row = Vec::from([&it.player, &it.board, &it.label].map(|text| as_text(text)));
        row.extend(counts.map(|count| count.to_string()));
        row.push(it.last_played.clone());
        row.extend(keys.iter().map(average));
        row
    });
    [headings.collect()].into_iter().chain(rows).collect()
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
