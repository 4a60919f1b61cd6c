//! `pegboard GAME TOOL`: a command line built from what the game declares.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow, bail};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use pegboard_runtime::play::{Keeper, Launch, Mode};
use pegboard_runtime::storage::GameFolder;
use pegboard_runtime::terminal::one_line;
use pegboard_runtime::{Package, storage, transport};
use pegboard_sdk::host::{Failure, Session, Store, check};
use pegboard_sdk::protocol::Offer;
use pegboard_sdk::tool::{Argument, Invocation, Output, Style, Tool};

use super::{Usage, game_error, headless, sign_in};
use crate::console::{self, say, warn};
use crate::world::World;

const JSON: &str = "json";
pub const PLUGIN_DIR: &str = "plugin-dir";
const PLAYER: &str = "player";
const BAR_STEPS: f32 = 1000.0;

/// The values of `--plugin-dir` among a tool's arguments.
pub fn plugin_dirs(words: &[OsString]) -> Vec<PathBuf> {
    let flag = format!("--{PLUGIN_DIR}");
    let apart = words
        .windows(2)
        .filter(|pair| pair[0] == *flag)
        .map(|pair| PathBuf::from(&pair[1]));
    let joined = words
        .iter()
        .filter_map(|word| word.to_str()?.strip_prefix(&flag)?.strip_prefix('='));
    apart.chain(joined.map(PathBuf::from)).collect()
}

pub fn run(words: &[OsString], world: &mut World, player: Option<&str>) -> Result<()> {
    let id = words[0].to_string_lossy();
    let package =
        &world
            .catalog
            .game(&id)
            .cloned()
            .map_err(|reason| match world.catalog.listing(&id) {
                Some(_) => Error::msg(reason),
                None => Usage(format!("`{id}` is no command and no file. {reason}")).into(),
            })?;
    let name = &package.manifest.name;
    let stopped = |failure: Failure| game_error(name, failure.into());
    let plugin = transport::load(package, &world.home).map_err(stopped)?;
    let tools = plugin.about().tools.clone();
    let matches = command(package, &tools)?.try_get_matches_from(words)?;
    let chosen = matches
        .subcommand()
        .and_then(|(name, it)| Some((tools.iter().find(|it| it.name == name)?, it)));
    let Some((tool, own)) = chosen else {
        bail!(Usage("Name a tool.".into()))
    };
    let given = [(!has_own_player(tool)).then_some(own), Some(&matches)]
        .into_iter()
        .flatten();
    let named = given
        .filter_map(|it| it.get_one::<String>(PLAYER))
        .map(String::as_str);
    sign_in(world, named.chain(player).next())?;
    let (world, matches) = (headless(world), own);

    let mut printer = Printer {
        json: matches.get_flag(JSON),
        bar: None,
    };
    let launch = Launch {
        mode: Mode::Tool,
        ..world.launch(package)
    };
    let mut keeper = Keeper::new(&world.home, &launch);
    let mut session = Session::new(plugin, &mut keeper);
    let extensions = &package.manifest.extensions;
    let mut invocation = invocation(tool, matches, extensions, |folder| {
        session.offer(folder.name, folder.files)
    })?;
    invocation.seed = RandomState::new().hash_one(());
    let ran = session.run_tool(invocation, |output| printer.print(output));
    drop(printer);
    session.store.problems().into_iter().for_each(warn);
    ran.map_err(|error| {
        error
            .downcast()
            .map_or_else(|other| other, |it| game_error(name, it))
    })
}

/// The command line of a game with these `tools`.
pub fn command(package: &Package, tools: &[Tool]) -> Result<Command> {
    let id = package.id();
    if tools.is_empty() {
        bail!(Usage(format!(
            "{} has no tools. To play it: pegboard play {id}",
            package.manifest.name
        )));
    }
    check::tools(tools).map_err(|mistake| {
        anyhow!(
            "{}'s tools are declared wrongly. {mistake}",
            package.manifest.name
        )
    })?;
    let json = Arg::new(JSON)
        .long(JSON)
        .action(ArgAction::SetTrue)
        .help("Print one JSON object a line");
    let plugin_dir = Arg::new(PLUGIN_DIR)
        .long(PLUGIN_DIR)
        .action(ArgAction::Append)
        .value_parser(value_parser!(PathBuf))
        .hide(true);
    let player = Arg::new(PLAYER)
        .long(PLAYER)
        .value_name("NAME")
        .help("Act as this player, who is added if they are new");
    let subcommands = tools.iter().map(|tool| {
        Command::new(tool.name.clone())
            .about(tool.help.clone())
            .args(tool.arguments.iter().map(argument))
            .args((!has_own_player(tool)).then_some(&player))
    });
    Ok(Command::new(id.to_string())
        .bin_name(format!("pegboard {id}"))
        .about(package.manifest.description.clone())
        .after_help(format!("To play it: pegboard play {id}"))
        .subcommand_help_heading("Tools")
        .subcommand_value_name("TOOL")
        .arg_required_else_help(true)
        .args([json.global(true), plugin_dir.global(true), player.clone()])
        .subcommands(subcommands))
}

/// Such an argument keeps its meaning, and the host's `--player` then goes before the tool's name.
fn has_own_player(tool: &Tool) -> bool {
    tool.arguments.iter().any(|it| it.name == PLAYER)
}

fn argument(declared: &Argument) -> Arg {
    let default = declared
        .default
        .as_ref()
        .map(|default| format!(" [default: {default}]"));
    let help = format!("{}{}", declared.help, default.unwrap_or_default());
    let mut argument = Arg::new(declared.name.clone()).help(help);
    if declared.style != Style::Positional {
        argument = argument.long(declared.name.clone());
    }
    if declared.style == Style::Flag {
        return argument.action(ArgAction::SetTrue);
    }
    let action = if declared.many {
        ArgAction::Append
    } else {
        ArgAction::Set
    };
    let argument = argument
        .action(action)
        .required(declared.required)
        .allow_negative_numbers(true);
    let argument = argument.value_name(declared.placeholder.clone());
    match (declared.file, declared.choices.as_slice()) {
        (true, _) => argument.value_parser(value_parser!(PathBuf)),
        (false, []) => argument,
        (false, choices) => argument.value_parser(choices.to_vec()),
    }
}

/// What was typed, with its files read. Those in folders that have one of `extensions` go on `offer`.
fn invocation(
    tool: &Tool,
    matches: &ArgMatches,
    extensions: &[String],
    mut offer: impl FnMut(GameFolder) -> Offer,
) -> Result<Invocation> {
    let mut invocation = Invocation::new(&tool.name);
    for argument in &tool.arguments {
        let name = &argument.name;
        if argument.style == Style::Flag {
            if matches.get_flag(name) {
                invocation = invocation.flag(name);
            }
            continue;
        }
        let mut folders = Vec::new();
        for value in matches.get_raw(name).into_iter().flatten() {
            let path = Path::new(value);
            if argument.folder && path.is_dir() {
                folders.push(GameFolder::find(path, extensions)?);
            } else if argument.file {
                invocation = invocation.file(name, storage::read_for_game(path)?);
            } else {
                invocation = invocation.value(name, value.display());
            }
        }
        let joined = folders.into_iter().reduce(|mut all, next| {
            all.files.extend(next.files);
            all
        });
        if let Some(folder) = joined {
            invocation = invocation.folder(name, offer(folder));
        }
    }
    Ok(invocation)
}

struct Printer {
    json: bool,
    bar: Option<ProgressBar>,
}

impl Printer {
    fn print(&mut self, output: Output) -> Result<()> {
        if let Output::Progress(progress) = output {
            // The bar draws only on a terminal, and clears itself when dropped.
            let bar = self.bar.get_or_insert_with(|| {
                let style = ProgressStyle::with_template("{bar:30} {percent:>3}% {wide_msg}");
                ProgressBar::new(BAR_STEPS as u64)
                    .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
            });
            bar.set_position((progress.fraction * BAR_STEPS) as u64);
            bar.set_message(one_line(&progress.label));
            return Ok(());
        }
        match &self.bar {
            Some(bar) => bar.suspend(|| self.write(output)),
            None => self.write(output),
        }
    }

    fn write(&self, output: Output) -> Result<()> {
        match output {
            Output::Record { json, .. } if self.json => {
                let object: serde_json::Map<_, _> = serde_json::from_str(&json)
                    .map_err(|error| anyhow!("The tool's result is not a JSON object: {error}."))?;
                console::json(&serde_json::to_string(&object)?)?;
            }
            Output::Record { text, .. } => say(text)?,
            Output::Text { text, .. } => console::contents(&text)?,
            _ => {}
        }
        Ok(())
    }
}
