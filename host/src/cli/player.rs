//! `pegboard player`.

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use anyhow::{Result, bail};
use pegboard_runtime::players::{self, Players};
use pegboard_runtime::terminal::one_line;

use super::Usage;
use crate::console::{self, say, table, warn};
use crate::world::World;

pub const COMMAND: &str = "player";

#[derive(clap::Subcommand)]
pub enum Player {
    /// Print the players, and who is current
    List {
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
    },
    /// Add a player
    Add { name: String },
    /// Make a player the current one, for later windows and commands
    Choose { name: String },
    /// Give a player another name; they keep everything
    Rename { old: String, new: String },
    /// Remove a player, with their results, records and games in progress
    Remove {
        name: String,
        /// Do not ask first
        #[arg(long)]
        yes: bool,
    },
    #[command(external_subcommand)]
    Tool(Vec<OsString>),
}

impl Player {
    pub fn run(self, world: &World) -> Result<()> {
        let mut players = Players::of(&world.home);
        let done = self.carry_out(&mut players);
        players.problems.into_iter().for_each(warn);
        done.map_err(|error| match error.downcast_ref() {
            Some(players::Error::Unfit(why)) => Usage(why.to_string()).into(),
            _ => error,
        })
    }

    fn carry_out(self, players: &mut Players) -> Result<()> {
        let news = match self {
            Self::List { json } => return list(players, json),
            Self::Add { name } => format!("Added {}.", players.add(&name)?.name),
            Self::Choose { name } => format!("{} is now current.", players.choose(&name)?.name),
            Self::Rename { old, new } => {
                format!("Renamed {old} to {}.", players.rename(&old, &new)?)
            }
            Self::Remove { name, yes } => remove(players, &name, yes)?,
            Self::Tool(_) => bail!(Usage("That is no command of `pegboard player`.".into())),
        };
        Ok(say(one_line(&news))?)
    }
}

fn list(players: &mut Players, json: bool) -> Result<()> {
    let roster = players.list()?;
    let current = players.current_in(&roster);
    let listed = (roster.members().iter()).map(|it| (&it.name, Some(it) == current));
    if json {
        for (name, current) in listed {
            console::json(&serde_json::json!({ "name": name, "current": current }).to_string())?;
        }
        return Ok(());
    }
    let row = |(name, is_current): (&String, bool)| {
        vec![name.clone(), if is_current { "current" } else { "" }.into()]
    };
    Ok(table(&listed.map(row).collect::<Vec<_>>())?)
}

/// Returns what there is to say of it.
fn remove(players: &mut Players, name: &str, yes: bool) -> Result<String> {
    let member = players.find(name)?;
    let name = one_line(&member.name);
    if !yes {
        warn(players::what_goes());
        if !io::stdin().is_terminal() {
            bail!("{name} was not removed. There is no terminal to ask on, so add --yes.");
        } else if !console::agrees(&format!("Remove {name}?"))? {
            bail!("{name} was not removed.");
        }
    }
    let was_current = players.current()? == member;
    players.remove(&member)?;
    Ok(match was_current {
        true => format!(
            "Removed {name}. {} is now current.",
            players.current()?.name
        ),
        false => format!("Removed {name}."),
    })
}
