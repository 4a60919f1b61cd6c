//! What passes between the window and a game's thread.

use std::path::PathBuf;

use pegboard_sdk::About;
use pegboard_sdk::dialog::{Entry, Position};
use pegboard_sdk::host::{Error, Event, Failure};
use pegboard_sdk::input::Input;
use pegboard_sdk::settings::Settings;

use super::launch::Player;
use crate::claim::Opened;
use crate::scoreboard::{Log, Shown, Wanted};
use crate::storage::results::Record;
use crate::storage::saved_game::SavedGame;

/// What the window asks of a game.
#[derive(Clone, Debug)]
pub enum Order {
    /// Pass on an input.
    Input(Input),
    /// Go so many steps along the timeline, from wherever the game is by then.
    Step(isize),
    /// Open a file.
    Open(Opened),
    /// Write the game to a file.
    Save(PathBuf),
    /// Hand the game over as it is now, with [`Report::ToSave`].
    SaveAs,
    /// Do what the last [`Event::Leaving`] asked about.
    Leave,
    /// See whether the plugin is still there, and whether another window has written.
    Examine,
    /// Say, with [`Report::Checked`], whether these settings would be refused.
    Check(Settings),
    /// Change the settings.
    Configure {
        /// The new settings.
        settings: Settings,
        /// Whether later runs get them too.
        keep: bool,
    },
    /// Tell the game whether the player asks for less motion.
    ReduceMotion(bool),
    /// Tell the game whether a screen reader is running.
    ScreenReader(bool),
    /// Go on in the language that has just been chosen.
    Reword,
    /// Save the game, and start it again on another player's data, under the same settings.
    HandOver(Player),
    /// Fetch this many entries of a list.
    Entries(Position, usize),
    /// Send a scoreboard, with [`Report::Scoreboard`].
    Scoreboard(Box<Wanted>),
    /// List the results, with [`Report::Results`].
    Results,
    /// Delete one of those.
    Delete(Box<Record>),
    /// Say, with [`Report::UnderWay`], whether leaving now would give a game up.
    Inquire,
    /// Load the plugin again after a failure.
    Restart {
        /// Whether to set the game in progress aside, instead of going on from its last move.
        afresh: bool,
    },
}

/// What a game's thread tells the window.
#[derive(Clone, Debug)]
pub enum Report {
    /// The plugin is loaded, and its board is empty until the next event.
    Loaded(Box<About>),
    /// What the plugin declares, in the new language.
    Reworded(Box<About>),
    /// The launch is complete.
    Started,
    /// The launch asked for something impossible. Nothing has changed, and the thread has ended.
    Refused(Error),
    /// The plugin failed. Input is ignored until [`Order::Restart`] or [`Order::Open`].
    Failed(Failure),
    /// What the session says.
    Event(Event),
    /// Why the settings last checked would be refused, if they would.
    Checked(Option<String>),
    /// Entries of a list, from this position on.
    Entries(Position, Vec<Entry>),
    /// The scoreboard that was asked for.
    Scoreboard(Box<Shown>),
    /// The results that were asked for.
    Results(Box<Log>),
    /// Whether a game has been begun, and has no result yet.
    UnderWay(bool),
    /// The game, for the player to choose a file for.
    ToSave(SavedGame),
    /// The game was written to this file.
    Saved(PathBuf),
    /// Something went well that the player should hear of.
    Done(String),
}
