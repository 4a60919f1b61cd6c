//! `pegboard completions`.
//!
//! The script runs outside the sandbox, and some shells read parts of it twice over, so no quoting
//! is relied on. Of a plugin's words, only characters that mean nothing to any shell get in.

use std::io::{self, Write};

use anyhow::Result;
use clap::Command;
use clap_complete::Shell;
use pegboard_runtime::{Package, transport};
use pegboard_sdk::tool::Tool;

use super::tool;
use crate::world::World;

/// Prints the script for the host's own `command`, with the games and their tools.
pub fn print(shell: Shell, command: Command, world: &World) -> Result<()> {
    let games = || world.catalog.games();
    let ids: Vec<String> = games().map(|game| game.id().to_string()).collect();
    let free = games().filter(|game| command.find_subcommand(game.id().as_str()).is_none());
    let tools: Vec<Command> = free.filter_map(|game| tools_of(game, world)).collect();
    let mut command = command.subcommands(tools);
    for name in ["play", "scores", "render"] {
        command = command.mut_subcommand(name, |it| {
            it.mut_args(|argument| match argument.get_id().as_str() {
                "game" => argument.value_parser(ids.clone()),
                _ => argument,
            })
        });
    }
    // Straight to standard output, the generator would panic at a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "pegboard", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

fn tools_of(game: &Package, world: &World) -> Option<Command> {
    // The generator joins names with two underscores, and panics at a name that has them.
    let can_be_joined = |name: &str| !format!("{name}_").contains("__");
    let mut tools = transport::load(game, &world.home)
        .ok()?
        .about()
        .tools
        .clone();
    tools.retain(|tool| can_be_joined(&tool.name));
    tools.iter_mut().for_each(disarm);
    let command = tool::command(game, &tools).ok()?;
    can_be_joined(game.id().as_str()).then(|| command.about(prose(&game.manifest.description)))
}

/// Names need nothing here, since [`tool::command`] accepts only those with the form of an id.
fn disarm(tool: &mut Tool) {
    tool.help = prose(&tool.help);
    for argument in &mut tool.arguments {
        argument.help = prose(&argument.help);
        argument.placeholder.retain(is_inert);
        argument.default = None;
        let is_word = |choice: &String| !choice.is_empty() && choice.chars().all(is_inert);
        argument.choices.retain(is_word);
    }
}

fn is_inert(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '-' | '_' | '.' | '/' | '+')
}

/// A description without its punctuation, but for commas and an apostrophe that counts as a letter.
fn prose(text: &str) -> String {
    let text = text.replace(['\'', '’'], "ʼ").replace([':', ';'], ",");
    let words = text.split(|c| !is_inert(c) && c != ',');
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ")
}
