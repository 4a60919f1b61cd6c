//! macOS. Linux's module says what each item is for.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use super::Folders;
pub use super::unix::take_pipes;
use crate::transport::runner::Confinement;

pub const LOCKS_LIBRARIES: bool = false;

/// Those in ~/Library, unless the player's data is already where the first release put it.
pub fn usual_folders() -> Option<Folders> {
    let library = choose_native_strategy().ok()?;
    let data = library.data_dir().join("Pegboard");
    let is_used = |it: &Folders| it.data.is_dir() || it.config.is_dir();
    let earlier = Folders::conventional().filter(|it| is_used(it) && !data.is_dir());
    Some(earlier.unwrap_or_else(|| Folders {
        config: data.clone(),
        data,
        cache: library.cache_dir().join("Pegboard"),
    }))
}

pub fn shared_plugins() -> Vec<PathBuf> {
    vec![
        "/Library/Application Support/Pegboard/plugins".into(),
        "/usr/local/lib/pegboard/plugins".into(),
    ]
}

pub fn runner() -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap_or_default());
    command.env_clear();
    command
}

/// There are no such limits. A runner ends when it finds its pipe closed.
pub fn tether(_runner: &Child) -> io::Result<()> {
    Ok(())
}

pub fn confine(_library: Option<&Path>) -> Confinement {
    Confinement::default()
}

pub fn hold(library: &Path) -> io::Result<PathBuf> {
    Ok(library.into())
}
