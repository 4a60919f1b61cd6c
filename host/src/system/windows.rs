//! Windows. Linux's module says what each item is for.

use std::collections::BTreeMap;

use anyhow::Result;
use iced::window;

pub mod desktop;
mod shell;
pub mod subclass;

pub use shell::find_terminal;

pub use super::chooser::choose;

pub const MODIFIERS: [&str; 2] = ["Ctrl", "Alt"];

/// The window is shown once a screen reader can reach it.
pub fn window_settings() -> window::Settings {
    window::Settings {
        visible: false,
        ..window::Settings::default()
    }
}

pub fn find_display() -> Result<()> {
    Ok(())
}

/// The layout is learnt from the keys that are pressed.
pub fn key_caps() -> Option<BTreeMap<char, char>> {
    None
}
