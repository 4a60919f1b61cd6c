//! What each operating system does its own way, behind the same two functions.

use std::path::PathBuf;

#[cfg_attr(target_os = "linux", path = "system/linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "system/other.rs")]
mod this;

pub use this::{choose, key_caps};

/// What a file chooser is opened for.
#[derive(Clone, Debug)]
pub enum Wanted {
    /// A file to read, with this extension if one is given.
    File(Option<&'static str>),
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
