//! What each operating system does its own way.
//!
//! Each has a module with the items named here, and the rest of the crate asks for no system by name.

use std::path::PathBuf;

use etcetera::BaseStrategy;

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(target_os = "linux")]
use {linux as this, unix as files};
#[cfg(target_os = "macos")]
use {macos as this, unix as files};
#[cfg(windows)]
use {windows as this, windows::files};

pub use files::{
    SQLITE_VFS, change_time, identity, is_replaceable, occupy, occupy_folder, patiently,
    private_file, private_folder, seize, sqlite_path,
};
pub use this::{
    LOCKS_LIBRARIES, confine, hold, runner, shared_plugins, take_pipes, tether, usual_folders,
};

/// The folders for one user's settings, data and caches.
#[derive(Clone, Debug)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
    pub cache: PathBuf,
}

impl Folders {
    /// Those of XDG, or on Windows those in AppData.
    fn conventional() -> Option<Self> {
        let usual = etcetera::choose_base_strategy().ok()?;
        Some(Self {
            config: usual.config_dir().join("pegboard"),
            data: usual.data_dir().join("pegboard"),
            cache: usual.cache_dir().join("pegboard"),
        })
    }
}
