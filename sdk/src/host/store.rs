//! What outlasts a session.

use crate::protocol::{Page, Player, Query, Refusal, Write};
use crate::score::{Metric, Score};
use crate::settings::{Field, Settings, Value};

/// Where one game's data is kept. Reads see every change, flushed or not.
///
/// Nothing here fails: a store does what it can, and gives the rest as [problems](Self::problems).
pub trait Store {
    /// The settings that were saved, each within the bounds of its field.
    fn settings(&mut self, fields: &[Field]) -> Settings;

    /// The first records of a range.
    fn read(&mut self, query: &Query) -> Page;

    /// The end of a key, which no window has been given and which sorts after those that were.
    fn stamp(&mut self) -> String;

    /// Whether another window has changed a record since the game last caught up.
    fn has_news(&mut self) -> bool;

    /// Notes that the game is about to learn of all that other windows have written. Replacing
    /// what they write after this displaces it.
    fn catch_up(&mut self);

    /// Who is playing, and how they have done by these metrics.
    fn player(&mut self, metrics: &[Metric]) -> Player;

    /// The game in progress.
    fn game(&mut self) -> Option<Saved>;

    /// Gives up the game in progress, which the plugin refused, without overwriting it.
    fn give_up_game(&mut self, refusal: &Refusal);

    /// Takes a change. Changes reach the disk in the order that they came.
    fn keep(&mut self, change: Change);

    /// Writes the changes taken so far, and says whether the disk took them all.
    fn flush(&mut self) -> bool {
        true
    }

    /// Whether a read may have missed records, or a change was dropped. A problem says why.
    fn has_failed(&self) -> bool {
        false
    }

    /// What the player has yet to be told.
    fn problems(&mut self) -> Vec<String> {
        Vec::new()
    }
}

/// Something to keep.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// A result.
    Finished(Score),
    /// A change to a record.
    Record(Write),
    /// A setting that the game changed.
    Setting(String, Value),
    /// The settings that the player saved.
    Settings(Settings),
    /// The game in progress.
    Game(Saved),
}

/// A game's save, with what the host notes beside it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saved {
    /// What was being played.
    pub title: String,
    /// The game's own text.
    pub text: String,
    /// The settings that it was dealt under.
    pub dealt: Settings,
}
