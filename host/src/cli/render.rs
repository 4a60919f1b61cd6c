//! `pegboard render`.

use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use pegboard_runtime::play::{self, Launch};
use pegboard_runtime::{Home, storage};
use pegboard_sdk::host::Event;

use super::window::Choice;
use super::{check_out, game_error};
use crate::console::warn;
use crate::paint::{self, Scenery};
use crate::theme::{self, Colors};
use crate::world::World;

/// How long a board may take to paint, for each 2,048 pixels of its side.
const DEADLINE: Duration = Duration::from_secs(20);

#[derive(clap::Args)]
pub struct Render {
    #[command(flatten)]
    choice: Choice,
    /// The PNG file to write
    #[arg(long, value_name = "X.png")]
    out: PathBuf,
    /// The picture's longer side, in pixels
    #[arg(long, value_name = "N", default_value_t = 1024, value_parser = clap::value_parser!(u32).range(16..=8192))]
    size: u32,
    /// Use the dark theme
    #[arg(long)]
    dark: bool,
}

impl Render {
    pub fn run(self, world: &World) -> Result<()> {
        check_out(&self.out, &["png"], self.choice.file.as_deref())?;
        let colors = if self.dark {
            &theme::DARK
        } else {
            &theme::LIGHT
        };
        let png = png(&world.home, self.choice.launch(world)?, self.size, colors)?;
        Ok(storage::write(&self.out, &png)?)
    }
}

/// Starts a game without changing anything that it has stored, and paints its board.
pub fn png(home: &Home, launch: Launch, size: u32, colors: &'static Colors) -> Result<Vec<u8>> {
    let name = launch.package.manifest.local_name().to_owned();
    let mut scenery = Scenery::default();
    for event in play::glance(home, launch).map_err(|error| game_error(&name, error))? {
        match event {
            Event::Changed(Some(patch), _) => scenery.apply(patch, None)?,
            Event::Problem(problem) => warn(problem),
            _ => {}
        }
    }

    // Not every shape can be interrupted, so a thread paints while this one watches the clock.
    let deadline = DEADLINE * size.div_ceil(2048);
    let (sender, painted) = mpsc::channel();
    thread::Builder::new().spawn(move || _ = sender.send(encode(&scenery, size, colors)))?;
    painted.recv_timeout(deadline).map_err(|_| {
        anyhow!(
            "{name}'s board takes more than {} seconds to draw at this size.",
            deadline.as_secs()
        )
    })?
}

fn encode(scenery: &Scenery, size: u32, colors: &Colors) -> Result<Vec<u8>> {
    let bounds = scenery.bounds();
    let side = |length: f32| {
        ((length / bounds.width.max(bounds.height) * size as f32) as u32).clamp(16, size)
    };
    let pixmap = paint::still(scenery, side(bounds.width), side(bounds.height), colors);
    Ok(pixmap
        .context("There is no room for the picture.")?
        .encode_png()?)
}
