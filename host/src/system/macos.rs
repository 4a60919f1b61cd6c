//! macOS. Linux's module says what each item is for.

use std::collections::BTreeMap;

use anyhow::Result;
use iced::window;

pub mod subclass;

pub use super::chooser::choose;

pub const MODIFIERS: [&str; 2] = ["Cmd", "Option"];

/// The window is shown once a screen reader can reach it.
pub fn window_settings() -> window::Settings {
    window::Settings {
        visible: false,
        ..window::Settings::default()
    }
}

pub fn find_terminal() {}

pub fn find_display() -> Result<()> {
    Ok(())
}

/// The layout is learnt from the keys that are pressed.
pub fn key_caps() -> Option<BTreeMap<char, char>> {
    None
}

/// An application is installed by moving it.
pub mod desktop {
    use std::collections::BTreeSet;
    use std::path::{Path, PathBuf};

    use anyhow::{Result, bail};

    pub fn install(_share: Option<&Path>, _extensions: BTreeSet<&str>) -> Result<PathBuf> {
        bail!("On macOS, move Pegboard.app to the Applications folder instead.")
    }

    pub fn remove() -> Result<()> {
        bail!("On macOS, move Pegboard.app to the Trash instead.")
    }
}
