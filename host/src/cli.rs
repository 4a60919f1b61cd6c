//! The command line.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::world::World;

mod author;
mod desktop;
mod plugin;
mod render;
mod scores;
mod tool;
mod window;

/// A desktop puzzle host whose games are plugins. Without a command it opens the launcher.
#[derive(Parser)]
#[command(
    name = "pegboard",
    version,
    override_usage = "pegboard [FILE]\n       pegboard COMMAND ...\n       pegboard GAME TOOL ...",
    after_help = "FILE is a level collection, a saved game or a plugin package.\n\
                  `pegboard GAME --help` lists a game's own tools."
)]
struct Cli {
    /// Look here first for games: a package, a plugin's crate, or a folder of them
    #[arg(id = tool::PLUGIN_DIR, long, value_name = "DIR", global = true)]
    plugin_dirs: Vec<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a game; with no file, level or seed, resume the one in progress
    Play(window::Play),
    /// Print every recorded result of a game
    Scores(scores::Scores),
    /// Draw a game's board to a picture
    Render(render::Render),
    /// List, install, remove and write plugins
    #[command(subcommand)]
    Plugin(plugin::Plugin),
    /// Add or remove the menu entry, icon and file types
    #[command(subcommand)]
    Desktop(desktop::Desktop),
    /// Print shell completions
    Completions { shell: clap_complete::Shell },
    #[command(external_subcommand)]
    Other(Vec<OsString>),
}

/// A mistake in what was typed, which exits with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Usage(String);

/// A game's refusal as an error.
fn refused(reason: String, usage: bool) -> anyhow::Error {
    if usage {
        Usage(reason).into()
    } else {
        anyhow::Error::msg(reason)
    }
}

pub fn run() -> ExitCode {
    let Err(error) = dispatch(Cli::parse()) else {
        return ExitCode::SUCCESS;
    };
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    warn(format!("pegboard: {error:#}"));
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}

fn dispatch(cli: Cli) -> Result<()> {
    // A game's tool is parsed only once the game is found, so this option is picked out early.
    let mut plugin_dirs = cli.plugin_dirs;
    if let Some(Command::Other(words)) = &cli.command {
        plugin_dirs.extend(tool::plugin_dirs(words));
    }
    let mut world = World::load(plugin_dirs)?;
    let Some(command) = cli.command else {
        return window::launcher(world);
    };
    world.discover();
    match command {
        Command::Play(play) => play.run(world),
        Command::Other(words) if window::is_file(&words[0], &world) => window::open(&words, world),
        Command::Other(words) => tool::run(&words, headless(&mut world)),
        Command::Scores(scores) => scores.run(headless(&mut world)),
        Command::Render(render) => render.run(headless(&mut world)),
        Command::Plugin(plugin) => plugin.run(headless(&mut world)),
        Command::Desktop(desktop) => desktop.run(headless(&mut world)),
        Command::Completions { shell } => completions(shell, headless(&mut world)),
    }
}

/// Reports the problems that a window would have shown.
fn headless(world: &mut World) -> &mut World {
    world.problems.drain(..).for_each(warn);
    world
}

fn completions(shell: clap_complete::Shell, world: &World) -> Result<()> {
    let ids: Vec<String> = world
        .catalog
        .games()
        .map(|game| game.id().to_string())
        .collect();
    let mut command = Cli::command().subcommands(tool::commands(world));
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

/// Prints a line for people. Unlike `println!` it survives a closed pipe, and text from a file or a
/// plugin cannot give the terminal orders.
fn say(line: impl AsRef<str>) -> io::Result<()> {
    writeln!(io::stdout(), "{}", printable(line.as_ref()))
}

/// Like [`say`], on standard error.
pub fn warn(line: impl AsRef<str>) {
    let _ = writeln!(io::stderr(), "{}", printable(line.as_ref()));
}

fn printable(text: &str) -> String {
    text.replace(
        |c: char| c.is_control() && !matches!(c, '\n' | '\t'),
        "\u{fffd}",
    )
}

/// Prints rows with their columns lined up.
fn table(rows: &[Vec<String>]) -> io::Result<()> {
    let width = |column: usize| {
        rows.iter()
            .filter_map(|row| Some(row.get(column)?.chars().count()))
            .max()
    };
    let widths: Vec<usize> = (0..).map_while(width).collect();
    rows.iter().try_for_each(|row| {
        let cells: Vec<String> = row
            .iter()
            .zip(&widths)
            .map(|(cell, width)| format!("{cell:width$}"))
            .collect();
        say(cells.join("  ").trim_end())
    })
}
