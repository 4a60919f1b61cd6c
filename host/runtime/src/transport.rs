//! The way to a plugin: a runner's process, which confines itself and then loads the library.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use pegboard_sdk::host::{Clock, Failure, Plugin, Transport};
use pegboard_sdk::t;

use crate::package::{MAX_LIBRARY, Runs};
use crate::storage::{self, Scratch};
use crate::{Home, Id, Package, system};

mod child;
pub mod runner;

pub use child::Child;
use runner::Task;

/// How long the host's own decoder may take.
const DECODING: Duration = Duration::from_secs(5);

/// Starts a runner on the package's library, and exchanges hellos.
///
/// The process ends when the plugin is dropped, and on Linux also with the thread that loaded it.
pub fn load(package: &Package, home: &Home) -> Result<Plugin<Child>, Failure> {
    (package.restore()).map_err(|error| Failure::Unloadable(error.to_string()))?;
    let is_locked = system::LOCKS_LIBRARIES && package.runs() == Runs::Native;
    let copy = is_locked.then(|| copy(&package.library)).transpose();
    let (folder, copy) = (copy.map_err(|error| Failure::Unloadable(error.to_string()))?).unzip();
    let task = Task::Serve(
        copy.as_ref().unwrap_or(&package.library),
        package.pinned.as_ref(),
    );
    let mut child = Child::spawn(task, Some(log_file(home, package.id())))
        .map_err(|error| Failure::Unloadable(t!("game-no-process", cause = error.to_string())))?;
    child.folder = folder;
    Plugin::greet(child, package.id().as_str(), Clock::Running(Instant::now()))
        .map_err(runner::reworded)
}

/// A copy of `library` in a folder of its own, so that an upgrade or a build can replace the
/// original while the game is open.
fn copy(library: &Path) -> Result<(Scratch, PathBuf), storage::Error> {
    let folder = Scratch::temporary()?;
    let copy = folder.path().join(storage::file_name(library));
    fs::write(&copy, storage::read(library, MAX_LIBRARY)?)
        .map_err(storage::Error::writing(&copy))?;
    Ok((folder, copy))
}

/// Has a runner call the host's [`Decoder`](runner::Decoder), so that bytes which crash or hang it
/// cost no more than the result. That is empty if the decoder gives none.
pub fn decode_apart(bytes: Vec<u8>) -> Option<Vec<u8>> {
    let mut child = Child::spawn(Task::Decode, None).ok()?;
    child.exchange(bytes, DECODING).ok()
}

/// Where the last of what a plugin printed is written when it fails.
pub fn log_file(home: &Home, id: &Id) -> PathBuf {
    home.cache("logs").join(format!("{id}.log"))
}
