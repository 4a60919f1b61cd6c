//! A game loads while the window is still opening.

use std::cell::RefCell;

use iced::futures::channel::mpsc;
use iced::futures::{SinkExt, executor};
use pegboard_runtime::session::{Ending, Event, Launch, Session};
use pegboard_runtime::{Home, Package};

/// How many events may wait. Past that the session waits too, so a game that draws faster than the
/// window can paint cannot fill the memory.
const BACKLOG: usize = 64;

/// A session that has started, whose events wait for a screen.
pub struct Starting {
    pub(super) package: Package,
    pub(super) session: Session,
    pub(super) events: mpsc::Receiver<Event>,
}

impl Starting {
    /// Starts a session. `overhear` sees each event too, on the session's thread.
    pub fn new(
        home: Home,
        launch: Launch,
        earlier: Option<Ending>,
        overhear: impl Fn(&Event) + Send + 'static,
    ) -> Self {
        let (sender, events) = mpsc::channel(BACKLOG);
        let sender = RefCell::new(sender);
        let package = launch.package.clone();
        let session = Session::start(home, launch, earlier, move |event| {
            overhear(&event);
            let _ = executor::block_on(sender.borrow_mut().send(event));
        });
        Self {
            package,
            session,
            events,
        }
    }
}
