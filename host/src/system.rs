//! What each operating system's desktop does its own way.
//!
//! Each has a module with the items named here, and the rest of the crate asks for no system by name.

use std::path::PathBuf;

#[cfg(not(target_os = "linux"))]
mod chooser;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(not(target_os = "linux"))]
pub mod reader;
#[cfg(windows)]
mod windows;

#[cfg(target_os = "linux")]
use linux as this;
#[cfg(target_os = "macos")]
use macos as this;
#[cfg(windows)]
use windows as this;

#[cfg(target_os = "linux")]
pub use linux::reader;
pub use this::{
    MODIFIERS, choose, desktop, find_display, find_terminal, key_caps, window_settings,
};

/// What a file chooser is opened for.
#[derive(Clone, Debug)]
pub enum Wanted {
    /// A file to read, with one of these extensions if any is given.
    File(Vec<String>),
    Folder,
    /// A place to write a file, under this name by default.
    Place(String),
}

/// How a file chooser ended.
#[derive(Clone, Debug)]
#[cfg_attr(
    not(target_os = "linux"),
    expect(dead_code, reason = "theirs is always there")
)]
pub enum Choice {
    Path(PathBuf),
    Cancelled,
    /// It ended "in some other way", which a portal says both when its window is closed and when
    /// it could not open one.
    Closed,
    /// There is none, or it broke.
    Failed,
}
