//! Gets an autosave onto the disk without making a move wait for it.
//!
//! A move replaces the autosave with a file that is not yet flushed, which a power cut may leave
//! empty. So for as long as a game is in play, a flushed copy stands beside it.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::storage::{self, Error, folder};
use crate::system;

/// How long moves are gathered before they are flushed together.
const DELAY: Duration = Duration::from_secs(1);

/// A thread that flushes one autosave. Dropping it flushes the last move, and removes the copy.
#[derive(Debug)]
pub struct Flusher {
    moves: Option<Sender<()>>,
    thread: Option<JoinHandle<Result<(), Error>>>,
}

impl Flusher {
    /// Writes `bytes` to the autosave at `path` and to its copy, and waits until the copy is safe.
    pub fn start(path: &Path, bytes: &[u8]) -> Result<Self, Error> {
        storage::keep(&copy_of(path), bytes)?;
        storage::keep_unflushed(path, bytes)?;
        let ((moves, received), autosave) = (mpsc::channel(), path.to_owned());
        let _ = moves.send(());
        let thread = thread::Builder::new().spawn(move || run(&autosave, &received));
        Ok(Self {
            moves: Some(moves),
            thread: Some(thread.map_err(Error::writing(path))?),
        })
    }

    /// Whether it is still at work. It stops at the first flush that fails.
    pub fn is_running(&self) -> bool {
        self.thread.as_ref().is_some_and(|it| !it.is_finished())
    }

    /// Has the autosave flushed soon.
    pub fn moved(&self) {
        let _ = self.moves.as_ref().map(|moves| moves.send(()));
    }
}

impl Drop for Flusher {
    fn drop(&mut self) {
        self.moves = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// Where the flushed copy of the autosave at `path` is.
pub fn copy_of(path: &Path) -> PathBuf {
    path.with_file_name(format!(".{}.flushed", storage::file_name(path)))
}

fn run(path: &Path, moves: &Receiver<()>) -> Result<(), Error> {
    while moves.recv().is_ok() {
        let due = Instant::now() + DELAY;
        while let Some(left) = due.checked_duration_since(Instant::now())
            && moves.recv_timeout(left).is_ok()
        {}
        storage::keep(&copy_of(path), &flush(path).map_err(Error::writing(path))?)?;
    }
    fs::remove_file(copy_of(path)).map_err(Error::writing(path))
}

/// Flushes the file that is at `path` now, and returns its contents.
fn flush(path: &Path) -> std::io::Result<Vec<u8>> {
    let open = || File::options().read(true).write(true).open(path);
    let (mut file, mut bytes) = (system::patiently(open)?, Vec::new());
    file.sync_data()?;
    folder::flush(folder::of(&fs::canonicalize(path)?));
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}
