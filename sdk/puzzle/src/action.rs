//! The commands that every puzzle has.

use pegboard_sdk::prelude::{Command, Icon, Place, t};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    New,
    Restart,
    Undo,
    Redo,
    Hint,
    Daily,
    Number,
    CopyNumber,
    Stop,
    Look,
}

impl Action {
    const ALL: [Self; 10] = [
        Self::New,
        Self::Restart,
        Self::Undo,
        Self::Redo,
        Self::Hint,
        Self::Daily,
        Self::Number,
        Self::CopyNumber,
        Self::Stop,
        Self::Look,
    ];

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|action| action.id() == id)
    }

    pub fn id(self) -> &'static str {
        self.row().0
    }

    pub fn command(self) -> Command {
        let (id, icon, place, shortcuts) = self.row();
        let group = match self {
            Self::Restart | Self::Undo | Self::Redo | Self::Hint | Self::Look => t!("group-moves"),
            _ => t!("group-game"),
        };
        let command = Command::new(id, self.label())
            .icon(icon)
            .place(place)
            .group(group);
        let command = shortcuts.iter().copied().fold(command, Command::shortcut);
        match self {
            Self::New | Self::Daily => command.leaves(),
            _ => command,
        }
    }

    fn label(self) -> String {
        match self {
            Self::New => t!("new-game"),
            Self::Restart => t!("restart"),
            Self::Undo => t!("undo"),
            Self::Redo => t!("redo"),
            Self::Hint => t!("hint"),
            Self::Daily => t!("daily"),
            Self::Number => t!("by-number"),
            Self::CopyNumber => t!("copy-number"),
            Self::Stop => t!("stop-dealing"),
            Self::Look => t!("look"),
        }
    }

    /// Letters are left to the puzzle, but for the hint's.
    fn row(self) -> (&'static str, Icon, Place, &'static [&'static str]) {
        use Place::{Menu, Panel, Toolbar};
        match self {
            Self::New => ("new", Icon::New, Toolbar, &["Ctrl+N"]),
            Self::Restart => ("restart", Icon::Restart, Toolbar, &["Ctrl+R"]),
            Self::Undo => ("undo", Icon::Undo, Toolbar, &["Ctrl+Z"]),
            Self::Redo => ("redo", Icon::Redo, Toolbar, &["Ctrl+Y", "Ctrl+Shift+Z"]),
            Self::Hint => ("hint", Icon::Hint, Toolbar, &["H"]),
            Self::Daily => ("daily", Icon::Calendar, Panel, &["Ctrl+D"]),
            Self::Number => ("number", Icon::Number, Panel, &["Ctrl+G"]),
            Self::CopyNumber => ("copy-number", Icon::Copy, Menu, &["Ctrl+C"]),
            Self::Stop => ("stop", Icon::Stop, Menu, &["Escape"]),
            Self::Look => ("look", Icon::Reveal, Menu, &["Ctrl+L"]),
        }
    }
}
