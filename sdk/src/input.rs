//! What happens to a game.

use serde::{Deserialize, Serialize};

use crate::dialog::{Answer, Choice, Position, Search};
use crate::file::File;
use crate::geometry::Point;
use crate::key::{KeyPress, Modifiers};

/// Something that the player did, or the passing of time. Ignore what you have no use for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Input {
    /// A pointer button went down over the board.
    Press(Pointer),
    /// The pointer moved with a button down.
    Drag(Pointer),
    /// That button came up, perhaps outside the board.
    Release(Pointer),
    /// The pointer moved with no button down.
    Hover(Pointer),
    /// The pointer left the board, or its drag was broken off and no release will come.
    Cancel,
    /// A key went down that is no command's shortcut.
    Key(KeyPress),
    /// The player chose an enabled [`Command`](crate::command::Command), by any means.
    Command {
        /// The command's id.
        id: String,
    },
    /// The player moved the [`Timeline`](crate::controls::Timeline).
    Seek {
        /// The step chosen. It may be out of date, so clamp it.
        step: usize,
    },
    /// The player accepted a [`Form`](crate::dialog::Form).
    Answer(Answer),
    /// The player chose from a [`List`](crate::dialog::List).
    Choice(Choice),
    /// The player changed what a list is [searched](crate::dialog::List::searched) for. Answer with
    /// [`Context::relist`](crate::Context::relist).
    Search {
        /// What they want now.
        search: Search,
        /// The entry that was selected.
        at: Position,
    },
    /// The player chose one of the [`Rows`](crate::controls::Rows) in the side panel.
    Row {
        /// The row's id. It may be out of date.
        id: String,
        /// The id of the button pressed, or `None` if the row itself was chosen.
        action: Option<String>,
    },
    /// Another window or a command has changed the game's [records](crate::records), or what is
    /// [stored](crate::Context::stored). It comes before any input that was given since.
    News,
    /// The clipboard's text, after [`Context::paste`](crate::Context::paste).
    Paste {
        /// The text, which is empty if there was none.
        text: String,
    },
    /// The file that the player chose, after [`Context::pick_file`](crate::Context::pick_file).
    File(File),
    /// The player changed settings, none of which starts a new game.
    Settings,
    /// The player left the window or the game, or a dialog covered the board.
    FocusLost,
    /// The player is back at the board. A game starts with the player at it.
    FocusGained,
    /// A time given to [`Context::wake_in`](crate::Context::wake_in) came, or a job is running.
    Tick,
    /// An input from a newer host. It never reaches a game.
    #[serde(other)]
    Unknown,
}

impl Input {
    /// The input that choosing the command `id` gives.
    pub fn command(id: impl Into<String>) -> Self {
        Self::Command { id: id.into() }
    }

    /// Whether the player did this on purpose. Only such input lets a game reach files or the
    /// clipboard.
    pub fn is_deliberate(&self) -> bool {
        matches!(
            self,
            Self::Press(_)
                | Self::Release(_)
                | Self::Key(_)
                | Self::Command { .. }
                | Self::Seek { .. }
                | Self::Answer(_)
                | Self::Choice(_)
                | Self::Row { .. }
        )
    }
}

/// The mouse, or a finger.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Pointer {
    /// Where it is, in board units. That may be outside the scene's bounds.
    pub at: Point,
    /// The button concerned.
    pub button: Button,
    /// The modifier keys held.
    pub modifiers: Modifiers,
}

impl Pointer {
    /// The pointer at `at`.
    pub fn new(at: impl Into<Point>, button: Button, modifiers: Modifiers) -> Self {
        Self {
            at: at.into(),
            button,
            modifiers,
        }
    }
}

/// A pointer button. The host pans with the middle one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Button {
    /// Usually the left.
    Primary,
    /// Usually the right.
    Secondary,
    /// No button, or one that this SDK does not know.
    #[default]
    #[serde(other)]
    None,
}
