//! Things that the player can ask a game to do. The host draws them as buttons and menu items.

use serde::{Deserialize, Serialize};

/// A button, a menu item and a shortcut in one. Choosing it sends
/// [`Input::Command`](crate::input::Input::Command).
///
/// The host adds its own: open, save, settings, scoreboard, zoom and help.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Command {
    /// What the game knows it by.
    pub id: String,
    /// What the player knows it by.
    pub label: String,
    /// Its picture. Without one, a button shows the label.
    pub icon: Option<Icon>,
    /// How far the picture is turned clockwise, in degrees. Only [`Icon::Arrow`] turns.
    pub angle: f32,
    /// Its heading in the menu. Elsewhere, neighbouring commands of one group sit together.
    pub group: String,
    /// Its [shortcuts](crate::key). The first is the one shown.
    pub shortcuts: Vec<String>,
    /// Why it cannot be chosen now, if it cannot.
    pub disabled: Option<String>,
    /// Whether it is on, if it is a switch.
    pub checked: Option<bool>,
    /// Where its button is.
    pub place: Place,
    /// Whether it [leaves](Self::leaves) the game in progress.
    pub leaves: bool,
}

/// Where a command's button is. The menu lists all commands but those on the pad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Place {
    /// Above the board, where about eight icons fit in the smallest window.
    #[default]
    Toolbar,
    /// In the side panel, with its label, under the name of its group.
    Panel,
    /// Beside the timeline.
    Timeline,
    /// On the pad of small buttons under the board.
    Pad {
        /// The row, from 0 to 2.
        row: u8,
        /// How many half buttons from the left it is, so that rows can be staggered.
        column: u8,
    },
    /// It has no button.
    #[serde(other)]
    Menu,
}

/// A picture from the host's icon set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Icon {
    /// An arrow that points right until it is [turned](Command::arrow).
    Arrow,
    /// Something new.
    New,
    /// Start again.
    Restart,
    /// One step back.
    Undo,
    /// One step forward.
    Redo,
    /// Several steps back.
    Rewind,
    /// Several steps forward.
    Forward,
    /// The one before.
    Previous,
    /// The one after.
    Next,
    /// Play or resume.
    Play,
    /// Pause.
    Pause,
    /// Stop.
    Stop,
    /// A grid of things to choose from.
    Browse,
    /// A hint.
    Hint,
    /// Let the computer do it.
    Solve,
    /// Make it better.
    Improve,
    /// Show what is hidden.
    Reveal,
    /// Give up.
    Flag,
    /// Accept.
    Check,
    /// Cancel or close.
    Close,
    /// Edit.
    Edit,
    /// Fill.
    Fill,
    /// Erase.
    Erase,
    /// Delete.
    Delete,
    /// Copy.
    Copy,
    /// Paste.
    Paste,
    /// Open a file.
    Open,
    /// Keep.
    Save,
    /// Write a file.
    Export,
    /// Something random.
    Dice,
    /// Today's.
    Calendar,
    /// A chart.
    Chart,
    /// Hold in place.
    Lock,
    /// Exchange or flip.
    Swap,
    /// Motion.
    Animate,
    /// A number.
    Number,
    /// Shapes.
    Shapes,
    /// A person.
    Person,
    /// A wall.
    Wall,
    /// A box.
    Box,
    /// A target.
    Target,
    /// A warning.
    Warning,
    /// An icon from a newer SDK. The label is shown instead.
    #[serde(other)]
    Unknown,
}

impl Command {
    /// An enabled command in the toolbar.
    pub fn new(id: impl Into<String>, label: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            label: label.into(),
            ..Self::default()
        }
    }

    /// Gives it a picture.
    pub fn icon(mut self, icon: Icon) -> Self {
        self.icon = Some(icon);
        self
    }

    /// Gives it an arrow that points `degrees` clockwise from the right.
    pub fn arrow(mut self, degrees: f32) -> Self {
        self.angle = degrees;
        self.icon(Icon::Arrow)
    }

    /// Puts it in a group. The menu shows one at a time, and about twelve commands fit. The host's own
    /// are `File`, `View` and `Pegboard`, which a game can add to.
    pub fn group(mut self, group: impl Into<String>) -> Self {
        self.group = group.into();
        self
    }

    /// Adds a [shortcut](crate::key), such as `"Ctrl+Z"`.
    pub fn shortcut(mut self, shortcut: impl Into<String>) -> Self {
        self.shortcuts.push(shortcut.into());
        self
    }

    /// Disables it unless `enabled`. A player who tries it anyway is told `otherwise`.
    pub fn enabled(mut self, enabled: bool, otherwise: impl Into<String>) -> Self {
        if !enabled && self.disabled.is_none() {
            self.disabled = Some(otherwise.into());
        }
        self
    }

    /// Makes it a switch that is on or off.
    pub fn checked(mut self, checked: bool) -> Self {
        self.checked = Some(checked);
        self
    }

    /// Says that it puts another game in this one's place, so that the player is asked first
    /// whenever something is [at stake](crate::controls::Controls::at_stake).
    pub fn leaves(mut self) -> Self {
        self.leaves = true;
        self
    }

    /// Moves its button.
    pub fn place(mut self, place: Place) -> Self {
        self.place = place;
        self
    }
}
