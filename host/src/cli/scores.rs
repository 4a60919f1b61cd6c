//! `pegboard scores`.

use std::io::{self, BufWriter, Write};

use anyhow::{Error, Result};
use pegboard_runtime::Id;
use pegboard_runtime::players::Players;
use pegboard_runtime::scoreboard::History;
use pegboard_runtime::storage::results::{Record, Results};
use pegboard_runtime::terminal::printable_json;

use super::Usage;
use crate::console::{self, Columns, warn};
use crate::world::World;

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
            history.csv(|rows| console::contents(rows).map_err(Error::from))?
        } else if self.json {
            history.each::<Error>(|record| {
                let json = printable_json(&serde_json::to_string(&record)?);
                Ok(writeln!(out, "{json}")?)
            })?
        } else {
            table(&history, &mut out)?
        };
        out.flush()?;
        problems.into_iter().for_each(warn);
        Ok(())
    }
}

/// Reads the results once for the columns' widths, and again to print them. Returns their problems.
fn table(history: &History, out: &mut impl Write) -> Result<Vec<String>> {
    let headings = ["Board", "Player", "Outcome", "Figures"].map(String::from);
    let (mut columns, mut is_empty) = (Columns::default(), true);
    columns.fit(&headings);
    history.each::<Error>(|record| {
        columns.fit(&row(&record));
        is_empty = false;
        Ok(())
    })?;
    match is_empty {
        true => writeln!(out, "No results yet.")?,
        false => writeln!(out, "{}", columns.line(&headings))?,
    }
    history.each(|record| Ok(writeln!(out, "{}", columns.line(&row(&record)))?))
}

fn row(record: &Record) -> Vec<String> {
    let board = if record.label.is_empty() {
        &record.board
    } else {
        &record.label
    };
    let help = if record.assisted { ", with help" } else { "" };
    let figures: Vec<String> = record
        .metrics
        .iter()
        .map(|(key, value)| format!("{key} {value}"))
        .collect();
    let outcome = format!("{}{help}", record.outcome_name().replace('_', " "));
    vec![
        board.clone(),
        record.player.clone(),
        outcome,
        figures.join(", "),
    ]
}
