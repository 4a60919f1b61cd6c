//! A portable plugin: the game and its jobs take turns on one stack.
//!
//! A job starts once the game has returned. Whenever it looks up from its work, any request that
//! has come is answered from inside that call, and any job that this starts runs there too. So the
//! game's own code never runs inside itself, and the newest job goes first.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, RecvTimeoutError, TryRecvError};
use std::time::Duration;

use pegboard_portable::{Stopwatch, host};

use super::{Ending, Work};
use crate::codec;
use crate::job::Worker;
use crate::link::{Link, Outbox, Way};
use crate::protocol::{Reply, Supply, Want};
use crate::server::Serve;

thread_local! {
    static SERVER: RefCell<Option<Box<dyn Serve>>> = const { RefCell::new(None) };
    static CALL: Cell<Call> = const { Cell::new(Call::None) };
    /// The jobs that are yet to start.
    static JOBS: RefCell<VecDeque<(Work, Ending)>> = const { RefCell::new(VecDeque::new()) };
    static OUTBOX: Outbox = Outbox::default();
}

/// What the host waits for an answer to.
#[derive(Default)]
enum Call {
    #[default]
    None,
    /// A request that a job took in order to ask for something, and that the game has not seen.
    Unread(Vec<u8>),
    /// A request that the game is carrying out, or whose reply waits for a job.
    Open,
}

/// Starts a job, when the game has returned.
pub fn start(work: Work, end: Ending) {
    JOBS.with_borrow_mut(|jobs| jobs.push_back((work, end)));
}

/// Gives the game its turn, and then any newer job.
pub fn give_way(worker: &Worker) {
    sleep(worker, Duration::ZERO);
}

/// Waits for the host to fetch a tool's output.
pub fn hand_over() {
    attend(None);
}

/// Gives way for as long as a job rests.
pub fn sleep(worker: &Worker, time: Duration) {
    // The game itself is calling, on a worker of its own making.
    if SERVER.with(|server| server.try_borrow_mut().is_err()) {
        return;
    }
    let rested = (!time.is_zero()).then(Stopwatch::start);
    loop {
        let left = rested.map_or(time, |rested| time.saturating_sub(rested.elapsed()));
        attend(Some(left));
        // One that is cancelled ends first, or jobs that replace each other would pile up.
        if worker.is_stopping() {
            return;
        }
        run_jobs();
        if left.is_zero() {
            return;
        }
    }
}

/// What a job has sent. It can send no more while the game waits.
pub fn receive<T>(from: &Receiver<T>, _: Duration) -> Result<T, RecvTimeoutError> {
    from.try_recv().map_err(|error| match error {
        TryRecvError::Empty => RecvTimeoutError::Timeout,
        TryRecvError::Disconnected => RecvTimeoutError::Disconnected,
    })
}

fn run_jobs() {
    while let Some((work, end)) = JOBS.with_borrow_mut(VecDeque::pop_front) {
        work();
        end(Ok(()));
        attend(Some(Duration::ZERO));
    }
}

/// Deals with the host's request, if there is one within `patience`.
fn attend(patience: Option<Duration>) {
    let request = match CALL.take() {
        Call::None => match host::receive(patience) {
            None => return,
            request => request,
        },
        Call::Unread(request) => Some(request),
        Call::Open => None,
    };
    CALL.set(Call::Open);
    SERVER.with_borrow_mut(|server| {
        let Some(server) = server else { return };
        if let Some(Err(what)) = request.map(|request| server.accept(&request)) {
            host::fail(&what);
        }
        if server.awaited().is_none() {
            send(server.conclude());
            CALL.set(Call::None);
        }
    });
}

fn send(reply: Reply) {
    host::reply(&OUTBOX.with(|outbox| outbox.seal(reply)));
}

/// The way to the host through the module's imports.
#[derive(Debug)]
struct Imports;

impl Way for Imports {
    fn ask(&self, want: Want) -> Supply {
        let next = || host::receive(None).unwrap_or_default();
        // The game gets no turn here, since a job may well read a record while it holds a lock.
        CALL.set(match CALL.take() {
            Call::None => Call::Unread(next()),
            call => call,
        });
        send(Reply::wanting(want));
        codec::decode(&next()).unwrap_or_else(|what| host::fail(&what))
    }
}

/// What [`export!`](crate::export) expands to. It is no part of the SDK's interface.
pub mod entry {
    use super::*;
    use crate::server::Server;
    use crate::{Game, export};

    /// Is the plugin that `manifest` describes, for good.
    pub fn serve<G: Game>(manifest: &str) -> ! {
        std::panic::set_hook(Box::new(|panic| {
            host::print(&format!("{panic}\n"));
            host::fail(&export::panicked(
                panic.payload_as_str().unwrap_or("no message"),
            ))
        }));
        let id = export::id_in(manifest).unwrap_or_else(|what| host::fail(&what));
        let link = Link::new(Imports, OUTBOX.with(Outbox::clone));
        SERVER.set(Some(Box::new(Server::<G>::new(id, link))));
        loop {
            attend(None);
            run_jobs();
        }
    }
}
