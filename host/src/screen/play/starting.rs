//! A game loads while the window is still opening.

use std::cell::RefCell;

use iced::futures::channel::mpsc;
use iced::futures::{SinkExt, executor};
use pegboard_runtime::play::{Ending, GameThread, Launch, Report};
use pegboard_runtime::{Home, Package};

/// How many reports may wait. Past that the game waits too, so a game that draws faster than the
/// window can paint cannot fill the memory.
const BACKLOG: usize = 64;

/// A game that has started, whose reports wait for a screen.
pub struct Starting {
    pub(super) package: Package,
    pub(super) game: GameThread,
    pub(super) reports: mpsc::Receiver<Report>,
}

impl Starting {
    /// Starts a game. `overhear` sees each report too, on its thread.
    pub fn new(
        home: Home,
        launch: Launch,
        earlier: Option<Ending>,
        overhear: impl Fn(&Report) + Send + 'static,
    ) -> Self {
        let (sender, reports) = mpsc::channel(BACKLOG);
        let sender = RefCell::new(sender);
        let package = launch.package.clone();
        let game = GameThread::start(home, launch, earlier, move |report| {
            overhear(&report);
            let _ = executor::block_on(sender.borrow_mut().send(report));
        });
        Self {
            package,
            game,
            reports,
        }
    }
}
