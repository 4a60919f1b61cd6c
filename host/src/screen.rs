//! The screens, and what they can see of the application.
//!
//! Each has a `Message`, an `Event`, `update` and `view`. `update` reads the [`Context`], changes
//! only its own screen, and returns an [`Update`]: whatever else is to happen is an event, which
//! the application carries out.

use iced::{Size, Task};
use pegboard_runtime::preferences::Appearance;

use crate::keyboard::Layout;
use crate::theme::{self, Colors};
use crate::world::World;

pub mod action;
pub mod browse;
pub mod class;
pub mod launcher;
pub mod play;
pub mod plugins;
pub mod purpose;

/// Work for iced that gives messages, and something for the owner to do.
pub type Update<M, E> = (Task<M>, Option<E>);

pub fn nothing<M, E>() -> Update<M, E> {
    (Task::none(), None)
}

pub fn emit<M, E>(event: E) -> Update<M, E> {
    (Task::none(), Some(event))
}

/// What a screen can see of the application.
pub struct Context {
    pub world: World,
    /// The window's size in points.
    pub size: Size,
    /// Pixels to a point.
    pub density: f32,
    pub desktop_is_dark: bool,
    pub kiosk: bool,
    pub layout: Layout,
}

impl Context {
    pub fn new(world: World, size: Size, kiosk: bool) -> Self {
        let mut layout = Layout::default();
        layout.refresh();
        Self {
            world,
            size,
            density: 1.0,
            desktop_is_dark: false,
            kiosk,
            layout,
        }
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
