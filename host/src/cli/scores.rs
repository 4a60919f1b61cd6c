//! `pegboard scores`.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};

use anyhow::{Error, Result};
use pegboard_runtime::Id;
use pegboard_runtime::players::Players;
use pegboard_runtime::scoreboard::{History, Sheet};
use pegboard_runtime::storage::results::{Record, Results};
use pegboard_runtime::terminal::printable_json;

use super::Usage;
use crate::console::{self, Columns, warn};
use crate::world::World;

const NONE: &str = "No results yet.";

#[derive(clap::Args)]
pub struct Scores {
    /// The game's id; its results outlast its removal
    game: String,
    /// Print one JSON object a line
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print CSV
    #[arg(long)]
    csv: bool,
    /// Print a line for each player on each board, instead of each result
    #[arg(long)]
    summary: bool,
}

impl Scores {
    pub fn run(self, world: &World) -> Result<()> {
        let folder = world.home.game(&self.game.parse::<Id>().map_err(Usage)?);
        if !folder.exists() && world.catalog.listing(&self.game).is_none() {
            world.catalog.game(&self.game).map_err(Error::msg)?;
        }
        let roster = Players::of(&world.home).roster();
        let roster = roster.inspect_err(|error| warn(error.to_string()));
        let history = History {
            results: Results::in_folder(&folder),
            unwritten: Vec::new(),
            signatures: roster.map(|it| it.signatures()).unwrap_or_default(),
        };

        let mut out = BufWriter::new(io::stdout());
        let problems = if self.csv {
            let sheet = if self.summary {
                Sheet::Summary
            } else {
                Sheet::Results
            };
            history.csv(sheet, |rows| console::contents(rows).map_err(Error::from))?
        } else if self.summary {
            summary(&history, self.json)?
        } else if self.json {
            history.each::<Error>(|record| {
                let mut json = serde_json::to_value(&record)?;
                json["number"] = record.number.clone().into();
                json["date"] = record.date().into();
                Ok(writeln!(out, "{}", printable_json(&json.to_string()))?)
            })?
        } else {
            table(&history, &mut out)?
        };
        out.flush()?;
        problems.into_iter().for_each(warn);
        Ok(())
    }
}

/// Prints everyone's totals. Returns the results' problems.
fn summary(history: &History, as_json: bool) -> Result<Vec<String>> {
    let (summary, problems) = history.summary()?;
    let headings = [
        "Player",
        "Board",
        "Games",
        "Wins",
        "With help",
        "Lost",
        "Gave up",
        "Last played",
        "Averages",
    ];
    let mut rows = vec![Vec::from(headings.map(String::from))];
    for it in &summary {
        if as_json {
            console::json(&serde_json::to_string(it)?)?;
            continue;
        }
        let counts = [it.games, it.wins, it.assisted_wins, it.lost, it.gave_up];
        let mut row = vec![it.player.clone(), it.label.clone()];
        row.extend(counts.map(|count| count.to_string()));
        row.extend([it.last_played.clone(), figures(&it.averages)]);
        rows.push(row);
    }
    match (as_json, summary.is_empty()) {
        (true, _) => {}
        (false, true) => console::say(NONE)?,
        (false, false) => console::table(&rows)?,
    }
    Ok(problems)
}

/// Reads the results once for the columns' widths, and again to print them. Returns their problems.
fn table(history: &History, out: &mut impl Write) -> Result<Vec<String>> {
    let headings = ["Board", "Player", "Outcome", "Figures", "Date", "Number"].map(String::from);
    let (mut columns, mut is_empty) = (Columns::default(), true);
    columns.fit(&headings);
    history.each::<Error>(|record| {
        columns.fit(&row(&record));
        is_empty = false;
        Ok(())
    })?;
    match is_empty {
        true => writeln!(out, "{NONE}")?,
        false => writeln!(out, "{}", columns.line(&headings))?,
    }
    history.each(|record| Ok(writeln!(out, "{}", columns.line(&row(&record)))?))
}

fn row(record: &Record) -> Vec<String> {
    let help = if record.assisted { ", with help" } else { "" };
    vec![
        record.board_name().into(),
        record.player.clone(),
        format!("{}{help}", record.outcome_name().replace('_', " ")),
        figures(&record.metrics),
        record.date(),
        record.number.clone().unwrap_or_default(),
    ]
}

fn figures(metrics: &BTreeMap<String, f64>) -> String {
    let each = metrics.iter().map(|(key, value)| format!("{key} {value}"));
    Vec::from_iter(each).join(", ")
}
