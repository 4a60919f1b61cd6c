//! The command line.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use pegboard_runtime::storage;
use pegboard_sdk::host;

use crate::console::{say, warn};
use crate::world::World;

mod author;
mod completions;
mod desktop;
mod index;
mod player;
mod plugin;
mod render;
mod scores;
mod store;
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
    /// Act as this player, who is added if they are new
    #[arg(long, value_name = "NAME", global = true)]
    player: Option<String>,
    #[command(subcommand)]
    command: Option<Command>,
}

/// `pegboard FILE`, for what clap does not take as a command: a name that is not UTF-8, and options
/// that follow it.
#[derive(Parser)]
#[command(name = "pegboard")]
struct OneFile {
    #[arg(id = tool::PLUGIN_DIR, long, value_name = "DIR")]
    plugin_dirs: Vec<PathBuf>,
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    file: OsString,
}

impl Cli {
    fn read() -> Result<Self, clap::Error> {
        Self::try_parse().or_else(|error| match (error.kind(), OneFile::try_parse()) {
            (ErrorKind::InvalidUtf8, Ok(one)) => Ok(Self {
                plugin_dirs: one.plugin_dirs,
                player: one.player,
                command: Some(Command::Other(vec![one.file])),
            }),
            _ => Err(error),
        })
    }
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a game; with no file, level or seed, resume the one in progress
    Play(window::Play),
    /// Print every recorded result of a game
    Scores(scores::Scores),
    /// Draw a game's board to a picture
    Render(render::Render),
    /// List, add, choose, rename and remove players
    #[command(subcommand)]
    Player(player::Player),
    /// List, find, install, update, remove and write plugins
    #[command(subcommand)]
    Plugin(plugin::Plugin),
    /// Add, remove and publish indexes of plugins
    #[command(subcommand)]
    Index(index::Index),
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
/// Why `game` did not do what the command asked.
fn game_error(game: &str, error: host::Error) -> anyhow::Error {
    match error {
        host::Error::Failed(failure) => anyhow::anyhow!("{game} stopped. {failure}"),
        host::Error::Refused(refusal) if refusal.usage => Usage(refusal.reason).into(),
        refusal => refusal.into(),
    }
}

/// Refuses an `--out` that is the command's `input`, or is not named as one of `extensions`, since
/// what it would replace is then some other kind of file. A pipe or a device may have any name.
fn check_out(out: &Path, extensions: &[&str], input: Option<&Path>) -> Result<(), Usage> {
    let real = out.canonicalize().ok();
    let is_stream = out.metadata().is_ok_and(|it| !it.is_file());
    let is_named = |path: &Path| extensions.iter().any(|it| storage::has_extension(path, it));
    let shown = out.display();
    if real.is_some() && real == input.and_then(|input| input.canonicalize().ok()) {
        Err(Usage(format!(
            "--out would overwrite {shown}, which is being read."
        )))
    } else if !is_stream && !is_named(real.as_deref().unwrap_or(out)) {
        let extension = extensions.join(" or .");
        Err(Usage(format!(
            "--out must name a .{extension} file, and {shown} is not one."
        )))
    } else {
        Ok(())
    }
}

pub fn run() -> ExitCode {
    let Err(error) = dispatch(Cli::read().unwrap_or_else(|error| error.exit())) else {
        return ExitCode::SUCCESS;
    };
    // A game's help, or a mistake in its tool's arguments. Either may quote the game.
    if let Some(error) = error.downcast_ref::<clap::Error>() {
        let text = error.to_string();
        match error.use_stderr() {
            true => warn(text.trim_end()),
            false => _ = say(text.trim_end()),
        }
        return ExitCode::from(error.exit_code() as u8);
    }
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
    // A game whose id is `player` or `index` keeps its tools, behind the commands of that name.
    let command = cli.command.map(|command| match command {
        Command::Player(player::Player::Tool(words)) => {
            Command::Other([vec![player::COMMAND.into()], words].concat())
        }
        Command::Index(index::Index::Tool(words)) => {
            Command::Other([vec![index::COMMAND.into()], words].concat())
        }
        command => command,
    });
    // A game's tool is parsed only once the game is found, so this option is picked out early.
    let mut plugin_dirs = cli.plugin_dirs;
    if let Some(Command::Other(words)) = &command {
        plugin_dirs.extend(tool::plugin_dirs(words));
    }
    let (mut world, player) = (World::load(plugin_dirs)?, cli.player.as_deref());
    if matches!(command, None | Some(Command::Play(_) | Command::Render(_))) {
        world.speak();
    }
    let Some(command) = command else {
        sign_in(&mut world, player)?;
        return window::launcher(world);
    };
    world.discover();
    if !matches!(&command, Command::Plugin(plugin) if !plugin.runs_a_game()) {
        world.require_plugin_dirs()?;
    }
    match (&command, player) {
        // These have more to go by, and sign in themselves.
        (Command::Play(_) | Command::Other(_), _) => {}
        (_, Some(_)) => sign_in(&mut world, player)?,
        (Command::Render(_) | Command::Plugin(plugin::Plugin::Store(_)), None) => world.look_in(),
        (_, None) => {}
    }
    match command {
        Command::Play(play) => play.run(world, player),
        Command::Other(words) if window::is_file(&words[0], &world) => {
            let one = OneFile::try_parse().map_err(|_| {
                Usage("Give one file to open, and nothing but options with it.".into())
            })?;
            world.speak();
            world.discover();
            sign_in(&mut world, one.player.as_deref())?;
            window::open(one.file.into(), world)
        }
        Command::Other(words) => tool::run(&words, headless(&mut world), player),
        Command::Scores(scores) => scores.run(headless(&mut world)),
        Command::Render(render) => render.run(headless(&mut world)),
        Command::Player(command) => command.run(headless(&mut world)),
        Command::Plugin(plugin) => plugin.run(headless(&mut world)),
        Command::Index(index) => index.run(headless(&mut world)),
        Command::Desktop(desktop) => desktop.run(headless(&mut world)),
        Command::Completions { shell } => {
            completions::print(shell, Cli::command(), headless(&mut world))
        }
    }
}

/// Acts as `player`, or else as the current one.
fn sign_in(world: &mut World, player: Option<&str>) -> Result<(), Usage> {
    world.sign_in(player).map_err(|why| Usage(why.to_string()))
}

/// Reports the problems that a window would have shown.
fn headless(world: &mut World) -> &mut World {
    world.problems.drain(..).for_each(warn);
    world
}
