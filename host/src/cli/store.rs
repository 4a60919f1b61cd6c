//! `pegboard plugin store`.

use std::io;

use anyhow::{Error, Result, bail};
use pegboard_runtime::Id;
use pegboard_runtime::storage::store::Records;
use pegboard_runtime::terminal::one_line;
use pegboard_sdk::protocol::{Owner, Query};

use super::Usage;
use crate::console::{self, say, warn};
use crate::world::World;

#[derive(clap::Args)]
pub struct Store {
    /// The game's id; its records outlast its removal
    game: String,
    /// Print only the records whose keys start with this
    prefix: Option<String>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

impl Store {
    pub fn run(self, world: &World) -> Result<()> {
        let folder = world.home.game(&self.game.parse::<Id>().map_err(Usage)?);
        if !folder.exists() && world.catalog.listing(&self.game).is_none() {
            world.catalog.game(&self.game).map_err(Error::msg)?;
        }
        let mut records = Records::in_folder(&folder, world.member.number);
        for owner in [Owner::Player, Owner::Everyone] {
            let mut rest = Some(Query::under(owner, self.prefix.as_deref().unwrap_or("")));
            while let Some(mut query) = rest.take() {
                let page = records.read(&query);
                if records.has_failed() {
                    bail!(records.problems().join(" "));
                }
                records.problems().into_iter().for_each(warn);
                for (key, text) in &page.records {
                    self.print(owner == Owner::Everyone, key, text)?;
                    query.from = format!("{key}\0");
                }
                rest = page.is_cut.then_some(query);
            }
        }
        Ok(())
    }

    fn print(&self, is_shared: bool, key: &str, text: &str) -> io::Result<()> {
        if self.json {
            let object = serde_json::json!({ "shared": is_shared, "key": key, "text": text });
            return console::json(&object.to_string());
        }
        let whose = if is_shared { " (shared)" } else { "" };
        say(format!("==> {}{whose} <==", one_line(key)))?;
        console::contents(text)?;
        say("")
    }
}
