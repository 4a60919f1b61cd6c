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
            Self::Reveal => form(t!("give-up-title"), t!("reveal"), t!("give-up-text")),
            Self::EnterNumber => form(t!("number-title"), t!("number-accept"), t!("number-text"))
                .field(typed(t!("number-field"))),
            Self::CheckMarks => form(t!("check-title"), t!("check-accept"), t!("check-text"))
                .field(typed(t!("your-code"))),
            _ => return None,
        })
    }

    pub fn command(self) -> Command {
        let command =
            |label, icon, shortcut| Command::new(self.id(), label).icon(icon).shortcut(shortcut);
        let command = match self {
            Self::New => command(t!("new"), Icon::New, "N").shortcut("Ctrl+N"),
            Self::Pause => command(t!("pause"), Icon::Pause, "P"),
            Self::Reveal => command(t!("reveal"), Icon::Reveal, "R"),
            Self::Submit => command(t!("ok"), Icon::Check, "Enter"),
            Self::Undo => command(t!("undo"), Icon::Undo, "Ctrl+Z"),
            Self::Redo => command(t!("redo"), Icon::Redo, "Ctrl+Y").shortcut("Ctrl+Shift+Z"),
            Self::Hold => command(t!("hold"), Icon::Lock, "Space"),
            Self::Fill => command(t!("fill"), Icon::Fill, "F"),
            Self::Clear => command(t!("clear"), Icon::Erase, "C"),
            Self::Hint => command(t!("hint"), Icon::Hint, "H"),
            Self::Review => command(t!("review"), Icon::Chart, "V"),
            Self::Figures => command(t!("figures"), Icon::Number, "D"),
            Self::CheckMarks => command(t!("check-marks"), Icon::Reveal, "K"),
            Self::Symbols => command(t!("change-symbols"), Icon::Shapes, "S"),
            Self::Level(level) => Command::new(self.id(), level.label()),
            Self::Daily => command(t!("daily"), Icon::Calendar, "Ctrl+D"),
            Self::Switch(mode @ Mode::Break) => command(mode.label(), Icon::Person, "B"),
            Self::Switch(mode @ Mode::Mark) => command(mode.label(), Icon::Edit, "M"),
            Self::Switch(mode @ Mode::Watch) => command(mode.label(), Icon::Play, "W"),
            Self::EnterNumber => command(t!("enter-number"), Icon::Number, "G"),
            Self::CopyNumber => command(t!("copy-number"), Icon::Copy, "Ctrl+C"),
        };
        command.group(self.group())
    }

    fn group(self) -> String {
        match self {
            Self::New | Self::Pause | Self::Reveal => t!("group-game"),
            Self::Submit | Self::Undo | Self::Redo | Self::Hold | Self::Fill | Self::Clear => {
                t!("group-row")
            }
            Self::Hint | Self::Review | Self::Figures | Self::CheckMarks => t!("group-coach"),
            Self::Symbols => t!("group-board"),
            Self::Level(_) => t!("group-difficulty"),
            Self::Daily | Self::Switch(_) => t!("group-ways"),
            Self::EnterNumber | Self::CopyNumber => t!("group-numbers"),
        }
    }
}
