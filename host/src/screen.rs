//! The three screens, and what they share.

use std::path::PathBuf;

use iced::Size;
use pegboard_runtime::Package;
use pegboard_runtime::catalog::Listing;
use pegboard_runtime::preferences::Appearance;
use pegboard_runtime::session::Player;
use pegboard_runtime::storage::saved_game::SavedGame;
use pegboard_sdk::file::File;

use crate::keyboard::Layout;
use crate::theme::{self, Colors};
use crate::world::World;

pub mod action;
pub mod launcher;
pub mod notices;
pub mod play;
pub mod plugins;

use notices::Notices;

/// What a screen can see of the application, and its way to ask things of it.
pub struct Shell {
    pub world: World,
    /// The window's size in points.
    pub size: Size,
    /// Pixels to a point.
    pub density: f32,
    pub desktop_is_dark: bool,
    pub kiosk: bool,
    pub layout: Layout,
    pub notices: Notices,
    pub requests: Vec<Request>,
}

/// What only the application can do.
#[derive(Debug)]
pub enum Request {
    Play(Box<Package>),
    /// The game just launched will not start, for this reason.
    Retreat(String),
    Launcher,
    Plugins,
    Preferences,
    Choose(Purpose),
    Remove(String, PathBuf),
    /// Asks whether the package that is new in an added folder may run.
    Consent(Box<Listing>),
    FullScreen,
    Quit,
}

/// What a path is being chosen for.
#[derive(Clone, Debug)]
pub enum Purpose {
    Open,
    Install,
    PluginFolder,
    /// Saving this game, under this name by default. The player may have left it by then.
    Save(Box<SavedGame>, String),
    Export(File),
}

impl Shell {
    pub fn new(world: World, size: Size, kiosk: bool) -> Self {
        let (notices, requests) = (Notices::default(), Vec::new());
        let mut layout = Layout::default();
        layout.refresh();
        Self {
            world,
            layout,
            size,
            density: 1.0,
            desktop_is_dark: false,
            kiosk,
            notices,
            requests,
        }
    }

    pub fn player(&self) -> Player {
        self.world.player(self.kiosk)
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn colors(&self) -> &'static Colors {
        match (self.world.preferences.theme, self.desktop_is_dark) {
            (Appearance::Dark, _) | (Appearance::System, true) => &theme::DARK,
            _ => &theme::LIGHT,
        }
    }

    /// A size in points, in pixels.
    pub fn pixels(&self, size: Size) -> (u32, u32) {
        (
            (size.width * self.density) as u32,
            (size.height * self.density) as u32,
        )
    }
}
