//! The commands that every puzzle has.

use pegboard_sdk::prelude::{Command, Icon, Place};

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
}

impl Action {
    const ALL: [Self; 9] = [
        Self::New,
        Self::Restart,
        Self::Undo,
        Self::Redo,
        Self::Hint,
        Self::Daily,
        Self::Number,
        Self::CopyNumber,
        Self::Stop,
    ];

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|action| action.id() == id)
    }

    pub fn id(self) -> &'static str {
        self.row().0
    }

    pub fn command(self) -> Command {
        let (id, label, icon, place, shortcuts) = self.row();
        let group = match self {
            Self::Restart | Self::Undo | Self::Redo | Self::Hint => "Moves",
            _ => "Game",
        };
        let command = Command::new(id, label).icon(icon).place(place).group(group);
        let command = shortcuts.iter().copied().fold(command, Command::shortcut);
        match self {
            Self::New | Self::Daily => command.leaves(),
            _ => command,
        }
    }

    /// Letters are left to the puzzle, but for the hint's.
    fn row(
        self,
    ) -> (
        &'static str,
        &'static str,
        Icon,
        Place,
        &'static [&'static str],
    ) {
        use Place::{Menu, Panel, Toolbar};
        match self {
            Self::New => ("new", "New game", Icon::New, Toolbar, &["Ctrl+N"]),
            Self::Restart => ("restart", "Restart", Icon::Restart, Toolbar, &["Ctrl+R"]),
            Self::Undo => ("undo", "Undo", Icon::Undo, Toolbar, &["Ctrl+Z"]),
            Self::Redo => (
                "redo",
                "Redo",
                Icon::Redo,
                Toolbar,
                &["Ctrl+Y", "Ctrl+Shift+Z"],
            ),
            Self::Hint => ("hint", "Hint", Icon::Hint, Toolbar, &["H"]),
            Self::Daily => (
                "daily",
                "Puzzle of the day",
                Icon::Calendar,
                Panel,
                &["Ctrl+D"],
            ),
            Self::Number => (
                "number",
                "Game by number…",
                Icon::Number,
                Panel,
                &["Ctrl+G"],
            ),
            Self::CopyNumber => (
                "copy-number",
                "Copy the game number",
                Icon::Copy,
                Menu,
                &["Ctrl+C"],
            ),
            Self::Stop => ("stop", "Stop dealing", Icon::Stop, Menu, &["Escape"]),
        }
    }
}
