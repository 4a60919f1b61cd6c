//! A native plugin: the game has a thread, and so has each job.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pegboard_abi::panic_message;

use super::{Ending, Work};
use crate::job::Worker;
use crate::settings::Misread;

/// Searches recurse deeply, and only the part of a stack that is used takes memory.
const STACK_SIZE: usize = 64 << 20;

/// Starts a job.
pub fn start(work: Work, end: Ending) {
    let (end, misread) = (Arc::new(end), Misread::current());
    let started = thread::Builder::new().stack_size(STACK_SIZE).spawn({
        let end = Arc::clone(&end);
        move || {
            misread.adopt();
            let outcome = panic::catch_unwind(AssertUnwindSafe(work));
            end(outcome.map_err(|payload| {
                format!("The game's work failed: {}", panic_message(&*payload)).into()
            }));
        }
    });
    if let Err(error) = started {
        end(Err(
            format!("The game could not start a thread: {error}.").into()
        ));
    }
}

/// Lets the game run beside this job, as it does anyway.
pub fn give_way(_: &Worker) {}

/// Lets the host fetch a tool's output, as it does anyway.
pub fn hand_over() {}

/// Rests a job.
pub fn sleep(_: &Worker, time: Duration) {
    thread::sleep(time);
}

/// What a job sends within `patience`.
pub fn receive<T>(from: &Receiver<T>, patience: Duration) -> Result<T, RecvTimeoutError> {
    from.recv_timeout(patience)
}

/// What [`export!`](crate::export) expands to. It is no part of the SDK's interface.
pub mod entry {
    use std::cell::RefCell;
    use std::sync::mpsc;

    pub use pegboard_abi::{Endpoint, Header};

    use super::*;
    use crate::link::{Line, Relay};
    use crate::server::Server;
    use crate::{Game, export};

    /// An encoded reply, or why there is none.
    pub type Answer = Result<Vec<u8>, String>;

    /// Holds the way to the library's one game.
    pub struct Slot(Result<RefCell<Relay>, String>);

    impl Slot {
        /// The slot of the plugin that `manifest` describes.
        pub fn new<G: Game>(manifest: &str) -> Self {
            Self((export::id_in(manifest).and_then(spawn::<G>)).map(RefCell::new))
        }

        /// Answers one request.
        pub fn call(&self, request: &[u8]) -> Answer {
            self.0.as_ref()?.borrow_mut().call(request.into())
        }
    }

    /// Starts a plugin on a thread of its own, and returns the way to it.
    pub(crate) fn spawn<G: Game>(id: String) -> Result<Relay, String> {
        let ((mut relay, line), (sender, requests)) = (Relay::new(), mpsc::channel());
        let serve = move |line: Line| {
            let served = || line.serve(&mut Server::<G>::new(id, line.link()), requests);
            if let Err(payload) = panic::catch_unwind(AssertUnwindSafe(served)) {
                line.reply(Err(export::panicked(panic_message(&*payload))));
            }
        };
        let thread = thread::Builder::new().stack_size(STACK_SIZE);
        let started = thread.spawn(|| serve(line));
        started.map_err(|error| format!("could not start a thread: {error}."))?;
        relay.requests = Some(sender);
        Ok(relay)
    }
}
