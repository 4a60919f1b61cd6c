//! `pegboard scores`.

use anyhow::{Error, Result};
use pegboard_runtime::storage::results::{Record, Results};
use pegboard_runtime::{Id, scoreboard};

use super::Usage;
use crate::console::{self, say, table, warn};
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
        let mut problems = Vec::new();
        let records = Results::in_folder(&folder).read(&mut problems)?;
        problems.into_iter().for_each(warn);

        if self.csv {
            console::contents(&String::from_utf8(scoreboard::to_bare_csv(&records)?)?)?;
        } else if self.json {
            for record in &records {
                console::json(&serde_json::to_string(record)?)?;
            }
        } else if records.is_empty() {
            say("No results yet.")?;
        } else {
            let headings = ["Board", "Player", "Outcome", "Figures"]
                .map(String::from)
                .into();
            table(
                &[headings]
                    .into_iter()
                    .chain(records.iter().map(row))
                    .collect::<Vec<_>>(),
            )?;
        }
        Ok(())
    }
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
