//! The three commands that open a window.

use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Error, Result, bail};
use pegboard_runtime::claim::{Opened, claim};
use pegboard_runtime::play::{Launch, Mode, Report, glance};
use pegboard_runtime::players::class;
use pegboard_runtime::{package, preferences};

use super::{Usage, game_error, sign_in};
use crate::app::{self, Opening};
use crate::screen::class::Class;
use crate::screen::play::Starting;
use crate::system;
use crate::world::World;

/// How long the window waits to learn whether what was asked for is possible. After that it opens,
/// and reports any refusal itself.
const PATIENCE: Duration = Duration::from_secs(3);

/// Which game to start, and on what.
#[derive(clap::Args)]
pub struct Choice {
    /// The game's id, as `pegboard plugin list` shows it
    game: String,
    /// A file of the game's, a folder of them, or a saved game
    pub file: Option<PathBuf>,
    /// The level to go to, counted from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    level: Option<u32>,
    /// Deal a new game from this number
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Change a setting for this run
    #[arg(long, value_name = "KEY=VALUE", value_parser = key_and_value)]
    set: Vec<(String, String)>,
}

#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    choice: Choice,
    /// Full screen and locked down: no files, plugins, settings or change of rules
    #[arg(long)]
    kiosk: bool,
    /// Let the players in this file, a name a line, take turns at the kiosk
    #[arg(long, value_name = "FILE", requires = "kiosk")]
    players: Option<PathBuf>,
}

fn key_and_value(typed: &str) -> Result<(String, String), &'static str> {
    let (key, value) = typed.split_once('=').ok_or("write it as KEY=VALUE")?;
    Ok((key.trim().into(), value.into()))
}

impl Choice {
    pub fn launch(self, world: &World) -> Result<Launch> {
        let package = world.catalog.game(&self.game).map_err(Error::msg)?;
        let file = self.file.map(|it| Opened::read(&it, package)).transpose()?;
        if matches!(file, Some(Opened::Save(..))) && self.level.is_some() {
            bail!(Usage(
                "A saved game has no levels to choose with --level.".into()
            ));
        }
        Ok(Launch {
            file,
            level: self.level.map(|level| level as usize),
            seed: self.seed,
            overrides: self.set,
            ..world.launch(package)
        })
    }
}

impl Play {
    pub fn run(self, mut world: World, player: Option<&str>) -> Result<()> {
        if let Some(list) = &self.players {
            if player.is_some() {
                bail!(Usage(
                    "Give either --player or --players, and not both.".into()
                ));
            }
            let class = Class::new(class::read(list)?, rehearsed(&world, self.choice)?);
            return show(world, Opening::Class(Box::new(class)), true);
        }
        let login = self.kiosk.then(preferences::login_name);
        sign_in(&mut world, player.or(login.as_deref()))?;
        let mut launch = self.choice.launch(&world)?;
        if self.kiosk {
            launch.mode = Mode::Kiosk;
        }
        let starting = start(&world, launch)?;
        show(world, Opening::Play(Box::new(starting)), self.kiosk)
    }
}

/// The launch of each turn of a class. What the game refuses is for the teacher to hear, and not the
/// first pupil, so it is tried now.
fn rehearsed(world: &World, choice: Choice) -> Result<Launch> {
    let launch = choice.launch(world)?;
    if can_be_refused(&launch) {
        let name = launch.package.manifest.local_name();
        glance(&world.home, launch.clone()).map_err(|error| game_error(name, error))?;
    }
    Ok(launch)
}

fn can_be_refused(launch: &Launch) -> bool {
    launch.file.is_some() || launch.level.is_some() || !launch.overrides.is_empty()
}

pub fn launcher(world: World) -> Result<()> {
    show(world, Opening::Launcher, false)
}

/// Whether the word after `pegboard` is meant as a file rather than as a game.
pub fn is_file(word: &OsStr, world: &World) -> bool {
    let is_game = word
        .to_str()
        .and_then(|id| world.catalog.listing(id))
        .is_some();
    let path = Path::new(word);
    !is_game && (path.exists() || path.extension().is_some() || path.components().count() > 1)
}

pub fn open(path: PathBuf, world: World) -> Result<()> {
    if package::looks_like_one(&path) {
        return show(world, Opening::Install(path), false);
    }
    let starting = claimed(&path, &world).and_then(|launch| start(&world, launch));
    match starting {
        Ok(starting) => show(world, Opening::Play(Box::new(starting)), false),
        // A file manager shows nothing of what a program prints.
        Err(error) if !io::stderr().is_terminal() && system::find_display().is_ok() => {
            show(world, Opening::Refusal(format!("{error:#}")), false)?;
            Err(error)
        }
        Err(error) => Err(error),
    }
}

/// The launch that opens `path` in the game that claims it.
fn claimed(path: &Path, world: &World) -> Result<Launch> {
    let (package, opened) = claim(path, &world.catalog, &world.home, None).map_err(Error::msg)?;
    Ok(Launch {
        file: Some(opened),
        ..world.launch(&package)
    })
}

/// Starts the game, and fails if it soon refuses what was asked for.
fn start(world: &World, launch: Launch) -> Result<Starting> {
    system::find_display()?;
    let can_be_refused = can_be_refused(&launch);
    let name = launch.package.manifest.local_name().to_owned();
    let (sender, verdict) = mpsc::channel();
    let starting = Starting::new(
        world.home.clone(),
        launch,
        None,
        move |report| match report {
            Report::Refused(error) => _ = sender.send(Err(game_error(&name, error.clone()))),
            Report::Started | Report::Failed(_) => _ = sender.send(Ok(())),
            _ => {}
        },
    );
    if can_be_refused {
        verdict.recv_timeout(PATIENCE).unwrap_or(Ok(()))?;
    }
    Ok(starting)
}

fn show(world: World, start: Opening, kiosk: bool) -> Result<()> {
    system::find_display()?;
    Ok(app::run(world, start, kiosk)?)
}
