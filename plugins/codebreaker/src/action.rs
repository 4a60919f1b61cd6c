//! What the player can ask for by a button, the menu or a shortcut.

use pegboard_sdk::prelude::*;

use crate::level::Level;
use crate::options::Mode;

/// The key of the one field that a form here can have.
pub const TYPED: &str = "typed";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    New,
    Submit,
    Undo,
    Redo,
    Hint,
    Hold,
    Fill,
    Clear,
    Pause,
    Reveal,
    Review,
    Figures,
    CheckMarks,
    Symbols,
    EnterNumber,
    CopyNumber,
    Daily,
    Level(Level),
    Switch(Mode),
}

impl Action {
    /// In the order of the toolbar, the side panel and the menu.
    pub fn all() -> impl Iterator<Item = Self> {
        let playing = [
            Self::New,
            Self::Pause,
            Self::Reveal,
            Self::Submit,
            Self::Undo,
            Self::Redo,
            Self::Hold,
            Self::Fill,
            Self::Clear,
            Self::Hint,
            Self::Review,
            Self::Figures,
            Self::CheckMarks,
            Self::Symbols,
        ];
        playing
            .into_iter()
            .chain(Level::ALL.map(Self::Level))
            .chain([Self::Daily])
            .chain(Mode::ALL.map(Self::Switch))
            .chain([Self::EnterNumber, Self::CopyNumber])
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|action| action.id() == id)
    }

    /// The id of its command, and of the form that it may open.
    pub fn id(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Submit => "submit",
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::Hint => "hint",
            Self::Hold => "hold",
            Self::Fill => "fill",
            Self::Clear => "clear",
            Self::Pause => "pause",
            Self::Reveal => "reveal",
            Self::Review => "review",
            Self::Figures => "figures",
            Self::CheckMarks => "check_marks",
            Self::Symbols => "symbols",
            Self::EnterNumber => "enter_number",
            Self::CopyNumber => "copy_number",
            Self::Daily => "daily",
            Self::Level(level) => level.id(),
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
        let command =
            |label, icon, shortcut| Command::new(self.id(), label).icon(icon).shortcut(shortcut);
        let command = match self {
            Self::New => command("New game", Icon::New, "N").shortcut("Ctrl+N"),
            Self::Pause => command("Pause", Icon::Pause, "P"),
            Self::Reveal => command("Reveal the code", Icon::Reveal, "R"),
            Self::Submit => command("OK", Icon::Check, "Enter"),
            Self::Undo => command("Undo", Icon::Undo, "Ctrl+Z"),
            Self::Redo => command("Redo", Icon::Redo, "Ctrl+Y").shortcut("Ctrl+Shift+Z"),
            Self::Hold => command("Hold the peg", Icon::Lock, "Space"),
            Self::Fill => command("Fill with one colour", Icon::Fill, "F"),
            Self::Clear => command("Clear the row", Icon::Erase, "C"),
            Self::Hint => command("Hint", Icon::Hint, "H"),
            Self::Review => command("Review", Icon::Chart, "V"),
            Self::Figures => command("Show the figures", Icon::Number, "D"),
            Self::CheckMarks => command("Check my marks…", Icon::Reveal, "K"),
            Self::Symbols => command("Change the symbols", Icon::Shapes, "S"),
            Self::Level(level) => Command::new(self.id(), level.label()),
            Self::Daily => command("Code of the day", Icon::Calendar, "Ctrl+D"),
            Self::Switch(mode @ Mode::Break) => command(mode.label(), Icon::Person, "B"),
            Self::Switch(mode @ Mode::Mark) => command(mode.label(), Icon::Edit, "M"),
            Self::Switch(mode @ Mode::Watch) => command(mode.label(), Icon::Play, "W"),
            Self::EnterNumber => command("Play a game number…", Icon::Number, "G"),
            Self::CopyNumber => command("Copy the number", Icon::Copy, "Ctrl+C"),
        };
        command.group(self.group())
    }

    fn group(self) -> &'static str {
        match self {
            Self::New | Self::Pause | Self::Reveal => "Game",
            Self::Submit | Self::Undo | Self::Redo | Self::Hold | Self::Fill | Self::Clear => "Row",
            Self::Hint | Self::Review | Self::Figures | Self::CheckMarks => "Coach",
            Self::Symbols => "Board",
            Self::Level(_) => "Difficulty",
            Self::Daily | Self::Switch(_) => "Ways to play",
            Self::EnterNumber | Self::CopyNumber => "Game numbers",
        }
    }
}
