//! The child process: Pegboard's own binary, which confines itself and then loads one library.
//!
//! In the host's process a plugin's stack overflow, `exit` or abort would close the window. Here
//! they end only the runner.

use std::ffi::{OsStr, OsString};
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{self, Command, Stdio};
use std::sync::mpsc;

use pegboard_sdk::host::Failure;
use pegboard_sdk::{language, t};

mod confinement;
pub(crate) mod frame;
mod library;
mod module;

pub use confinement::{Confinement, Guard};
use frame::Frame;
use library::Library;

use crate::package::Digest;
use crate::system;

/// The most memory that a runner may have: room for a search that keeps to 1 GB, with its tables
/// growing and its threads' stacks.
pub const MAX_MEMORY: u64 = 4 << 30;

/// The first argument of a runner. Those after it are its [`Task`].
const FLAG: &str = "--pegboard-runner";
const DECODE: &str = "--decode";

/// What a runner is started for.
#[derive(Clone, Copy)]
pub(crate) enum Task<'a> {
    /// To report its confinement.
    Probe,
    /// To serve the host's [`Decoder`].
    Decode,
    /// To serve a library, which must have this digest if one is given.
    Serve(&'a Path, Option<&'a Digest>),
}

/// The host's own code for reading something that a plugin supplies, such as its icon.
pub type Decoder = fn(&[u8]) -> Option<Vec<u8>>;

/// Becomes a runner and never returns, if this process was started as one. Call it first in `main`.
pub fn enter_if_asked(decoder: Decoder) {
    let mut arguments = std::env::args_os().skip(1);
    if arguments.next() == Some(OsString::from(FLAG)) {
        let (task, pinned) = (arguments.next(), arguments.next());
        if let Err(error) = run(task.as_deref(), pinned.as_deref(), decoder) {
            eprintln!("{error}");
            process::exit(1);
        }
        process::exit(0);
    }
}

/// A runner speaks English. Of its refusals, one is for the player and not for the plugin's author.
pub(crate) fn reworded(failure: Failure) -> Failure {
    let changed = || Failure::Unloadable(t!("game-changed"));
    if failure == language::english(changed) {
        changed()
    } else {
        failure
    }
}

/// The command that starts a runner.
pub(crate) fn command(task: Task) -> Command {
    let mut command = system::runner();
    command.arg(FLAG);
    match task {
        Task::Probe => &mut command,
        Task::Decode => command.arg(DECODE),
        Task::Serve(library, pinned) => command.arg(library).args(pinned.map(Digest::to_string)),
    };
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn run(task: Option<&OsStr>, pinned: Option<&OsStr>, decoder: Decoder) -> io::Result<()> {
    // On standard output, a plugin's `println!` would corrupt the replies.
    let (requests, mut replies) = system::take_pipes()?;
    let path = task.filter(|&task| task != DECODE).map(Path::new);
    let library = path.map(|path| Library::read(path, pinned));
    // Before any other thread exists, and before the library's constructors run.
    let confinement = system::confine(path);
    if task.is_none() {
        return replies.write_all(&pegboard_sdk::protocol::encode(&confinement));
    }

    // The host writes only once it has this process tethered.
    let mut requests = BufReader::new(requests);
    if requests.fill_buf()?.is_empty() {
        return Ok(());
    }

    // A thread that only reads notices the host's end even while the plugin hangs.
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        while let Ok(Frame::Message(request)) = Frame::read(&mut requests, usize::MAX) {
            let _ = sender.send(request);
        }
        process::exit(0);
    });

    match library {
        None => answer(receiver, replies, |request| {
            Frame::Message(decoder(request).unwrap_or_default())
        }),
        Some(Ok(Library::Portable(bytes))) => module::serve(bytes, receiver, replies),
        Some(Ok(Library::Native(path))) => match library::load(&path) {
            Ok(connection) => answer(receiver, replies, |request| {
                (connection.call(request)).map_or_else(Frame::Fault, Frame::Message)
            }),
            Err(reason) => Frame::Unloadable(reason).write(&mut replies),
        },
        Some(Err(reason)) => Frame::Unloadable(reason).write(&mut replies),
    }
}

fn answer(
    requests: mpsc::Receiver<Vec<u8>>,
    mut replies: impl Write,
    frame: impl Fn(&[u8]) -> Frame,
) -> io::Result<()> {
    (requests.iter()).try_for_each(|request| frame(&request).write(&mut replies))
}
