//! Windows. Linux's module says what each item is for.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use super::Folders;
use crate::transport::runner::Confinement;

pub mod files;
mod process;

pub use process::{take_pipes, tether};

pub const LOCKS_LIBRARIES: bool = true;

pub fn usual_folders() -> Option<Folders> {
    Folders::conventional()
}

/// Not under ProgramData, where any user can make a folder.
pub fn shared_plugins() -> Vec<PathBuf> {
    let programs = env::var_os("ProgramFiles").map(PathBuf::from);
    Vec::from_iter(programs.map(|it| it.join("Pegboard").join("plugins")))
}

pub fn runner() -> Command {
    let mut command = Command::new(env::current_exe().unwrap_or_default());
    let root = env::var_os("SystemRoot").map(|root| ("SystemRoot", root));
    command.env_clear().envs(root);
    command
}

pub fn confine(_library: Option<&Path>) -> Confinement {
    Confinement::default()
}

/// It is a copy that the host made for this runner alone.
pub fn hold(library: &Path) -> io::Result<PathBuf> {
    Ok(library.into())
}
