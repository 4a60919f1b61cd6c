//! One game being played, on a thread of its own, so that no plugin can hold up the window.
//!
//! The window gives a [`Session`] [orders](Order) and hears [events](Event). Whatever an event
//! shows has already been saved.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use pegboard_sdk::About;
use pegboard_sdk::controls::Controls;
use pegboard_sdk::dialog::{Entry, Form, Position};
use pegboard_sdk::input::Input;
use pegboard_sdk::protocol::Effect;
use pegboard_sdk::scene::Patch;
use pegboard_sdk::settings::Settings;

use crate::claim::Opened;
use crate::plugin::Failure;
use crate::storage::results::Record;
use crate::storage::saved_game::SavedGame;
use crate::{Home, Package};

mod configure;
mod keeper;
mod leave;
mod start;
mod table;
mod worker;

/// What to play, and how.
#[derive(Clone, Debug)]
pub struct Launch {
    /// The game.
    pub package: Package,
    /// A file to open.
    pub file: Option<Opened>,
    /// A level to go to, from 1.
    pub level: Option<usize>,
    /// A seed to deal a new game from.
    pub seed: Option<u64>,
    /// Settings for this run only, as they were typed.
    pub overrides: Vec<(String, String)>,
    /// Who is playing.
    pub player: Player,
    /// What the game may touch.
    pub mode: Mode,
    /// Whether to load the library again when it is rebuilt, and show what it prints.
    pub watch: bool,
}

impl Launch {
    /// Resumes `package` for `player`.
    pub fn new(package: Package, player: Player) -> Self {
        Self {
            package,
            file: None,
            level: None,
            seed: None,
            overrides: Vec::new(),
            player,
            mode: Mode::Normal,
            watch: false,
        }
    }
}

/// Who is playing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Player {
    /// The name that results are recorded under.
    pub name: String,
    /// Whether they asked for less motion.
    pub reduce_motion: bool,
}

/// What a game may touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Everything.
    Normal,
    /// No files, clipboard or stored settings.
    Kiosk,
    /// Nothing is written: the game is only being drawn.
    Picture,
}

/// What the window asks of a session.
#[derive(Clone, Debug)]
pub enum Order {
    /// Pass on an input.
    Input(Input),
    /// Open a file.
    Open(Opened),
    /// Write the game to a file.
    Save(PathBuf),
    /// Hand the game over as it is now, with [`Event::ToSave`].
    SaveAs,
    /// Do what the last [`Event::Leaving`] asked about.
    Leave,
    /// See whether the plugin is still there.
    Examine,
    /// Say, with [`Event::Checked`], whether these settings would be refused.
    Check(Settings),
    /// Change the settings.
    Configure {
        /// The new settings.
        settings: Settings,
        /// Whether later runs get them too.
        keep: bool,
    },
    /// Change the player.
    Player(Player),
    /// Fetch this many entries of a list.
    Entries(Position, usize),
    /// Read the results again, since another window may have added to them.
    Results,
    /// Load the plugin again after a failure.
    Restart {
        /// Whether to set the game in progress aside, instead of going on from its last move.
        afresh: bool,
    },
}

/// What a session tells the window.
#[derive(Clone, Debug)]
pub enum Event {
    /// The plugin is loaded, and its board is empty until the next event.
    Loaded(Box<About>),
    /// The launch is complete.
    Started,
    /// The launch asked for something impossible. Nothing has changed, and the session is over.
    Refused {
        /// Why.
        reason: String,
        /// Whether the fault is in what was typed.
        usage: bool,
    },
    /// The plugin failed. Input is ignored until [`Order::Restart`] or [`Order::Open`].
    Failed(Failure),
    /// The board or the controls changed.
    Changed(Option<Patch>, Option<Box<Controls>>),
    /// The game asks for something that only the window can do.
    Effect(Effect),
    /// The game asks for the clipboard, though the player did not press the paste shortcut.
    WantsClipboard,
    /// What was asked for would lose the game in progress, and waits for [`Order::Leave`].
    Leaving(Form),
    /// The game, for the player to choose a file for.
    ToSave(SavedGame),
    /// The settings of the game in progress.
    Settings(Settings),
    /// Why the settings last checked would be refused, if they would.
    Checked(Option<String>),
    /// Entries of a list, from this position on.
    Entries(Position, Vec<Entry>),
    /// Every result of the game.
    Results(Vec<Record>),
    /// The file that the game was last opened from or saved to, if any.
    Named(Option<PathBuf>),
    /// Something went well that the player should hear of.
    Done(String),
    /// Something went wrong that did not end the game.
    Problem(String),
}

/// A game being played. Dropping it ends the game once the orders already given are carried out.
#[derive(Debug)]
pub struct Session {
    orders: Arc<Sender<Order>>,
    thread: JoinHandle<()>,
}

impl Session {
    /// Starts a game, once any `earlier` session of it has ended. `tell` is called on its thread.
    pub fn start(
        home: Home,
        launch: Launch,
        earlier: Option<Ending>,
        tell: impl Fn(Event) + Send + 'static,
    ) -> Self {
        let (orders, received) = mpsc::channel();
        let orders = Arc::new(orders);
        // Weak, since the session ends when nobody can give it orders.
        let own = Arc::downgrade(&orders);
        let alarm = move || _ = own.upgrade().map(|own| own.send(Order::Examine));
        let thread = thread::spawn(move || {
            earlier.into_iter().for_each(Ending::wait);
            worker::run(home, launch, &received, alarm, &tell);
        });
        Self { orders, thread }
    }

    /// Queues an order.
    pub fn order(&self, order: Order) {
        // A session that was refused has already said so.
        let _ = self.orders.send(order);
    }

    /// Ends the game.
    pub fn end(self) -> Ending {
        Ending(self.thread)
    }
}

/// A session that is carrying out its last orders.
#[derive(Debug)]
pub struct Ending(JoinHandle<()>);

impl Ending {
    /// Waits until its last move is saved.
    pub fn wait(self) {
        let _ = self.0.join();
    }
}
