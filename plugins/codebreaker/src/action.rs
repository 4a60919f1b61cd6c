//! What the player can ask for by a button, the menu or a shortcut.

use pegboard_sdk::prelude::*;

use crate::options::Mode;

/// The key of the one field that a form here can have.
pub const TYPED: &str = "typed";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    New,
    Submit,
    Hint,
    Hold,
    Fill,
    Clear,
    Pause,
    Reveal,
    Review,
    CheckMarks,
    Symbols,
    EnterNumber,
    CopyNumber,
    Switch(Mode),
}

impl Action {
    /// In the order of the toolbar and the menu.
    pub const ALL: [Self; 16] = [
        Self::New,
        Self::Pause,
        Self::Reveal,
        Self::Submit,
        Self::Hold,
        Self::Fill,
        Self::Clear,
        Self::Hint,
        Self::Review,
        Self::CheckMarks,
        Self::Symbols,
        Self::EnterNumber,
        Self::CopyNumber,
        Self::Switch(Mode::Break),
        Self::Switch(Mode::Mark),
        Self::Switch(Mode::Watch),
    ];

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|action| action.id() == id)
    }

    /// The id of its command, and of the form that it may open.
    pub fn id(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Submit => "submit",
            Self::Hint => "hint",
            Self::Hold => "hold",
            Self::Fill => "fill",
            Self::Clear => "clear",
            Self::Pause => "pause",
            Self::Reveal => "reveal",
            Self::Review => "review",
            Self::CheckMarks => "check_marks",
            Self::Symbols => "symbols",
            Self::EnterNumber => "enter_number",
            Self::CopyNumber => "copy_number",
            Self::Switch(mode) => mode.name(),
        }
    }

    /// What it asks before it is carried out, if anything.
    pub fn form(self) -> Option<Form> {
        let form = |title, accept, text| Form::new(self.id(), title, accept).text(text);
        let typed = |label| Field::text(TYPED, label, "");
        Some(match self {
            Self::Reveal => form(
                "Give up?",
                "Reveal the code",
                "The game is recorded as given up.",
            ),
            Self::EnterNumber => {
                let text = "A number alone is played under this game's rules. A copied one brings its own.";
                form("Play a game number", "Play", text).field(typed("Game number"))
            }
            Self::CheckMarks => {
                let text =
                    "Type your code, a digit for each peg. The computer will not use it to guess.";
                form("Check my marks", "Check", text).field(typed("Your code"))
            }
            _ => return None,
        })
    }

    pub fn command(self) -> Command {
        let command = |label, icon, shortcut, group| {
            let command = Command::new(self.id(), label).icon(icon);
            command.shortcut(shortcut).group(group)
        };
        match self {
            Self::New => command("New game", Icon::New, "N", "Game").shortcut("Ctrl+N"),
            Self::Pause => command("Pause", Icon::Pause, "P", "Game"),
            Self::Reveal => command("Reveal the code", Icon::Reveal, "R", "Game"),
            Self::Submit => command("OK", Icon::Check, "Enter", "Row").place(Place::Menu),
            Self::Hold => command("Hold the peg for the next row", Icon::Lock, "Space", "Row"),
            Self::Fill => command("Fill the row with one colour", Icon::Fill, "F", "Row"),
            Self::Clear => command("Clear the row", Icon::Erase, "C", "Row"),
            Self::Hint => command("Hint", Icon::Hint, "H", "Coach"),
            Self::Review => command("Review", Icon::Chart, "V", "Coach"),
            Self::CheckMarks => command("Check my marks…", Icon::Reveal, "K", "Coach"),
            Self::Symbols => {
                command("Change the pegs' symbols", Icon::Shapes, "S", "More").place(Place::Menu)
            }
            Self::EnterNumber => {
                command("Play a game number…", Icon::Number, "G", "More").place(Place::Menu)
            }
            Self::CopyNumber => {
                command("Copy this game's number", Icon::Copy, "Ctrl+C", "More").place(Place::Menu)
            }
            Self::Switch(mode) => {
                let (icon, shortcut) = match mode {
                    Mode::Break => (Icon::Person, "B"),
                    Mode::Mark => (Icon::Edit, "M"),
                    Mode::Watch => (Icon::Play, "W"),
                };
                command(mode.label(), icon, shortcut, "Your part").place(Place::Panel)
            }
        }
    }
}
