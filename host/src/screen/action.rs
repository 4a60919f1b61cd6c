//! The host's own commands, with their labels, icons and shortcuts.

use pegboard_sdk::key::KeyPress;
use pegboard_sdk::t;

use crate::icon::Glyph;
use crate::widget::Button;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Launcher,
    Open,
    Save,
    SaveAs,
    ZoomIn,
    ZoomOut,
    ZoomFit,
    FullScreen,
    Scoreboard,
    Results,
    Settings,
    Players,
    NextPlayer,
    Preferences,
    Plugins,
    Help,
    Shortcuts,
    Menu,
    Quit,
}

impl Action {
    /// Those that a game's menu lists, in order.
    pub const IN_GAME: [Self; 17] = [
        Self::Open,
        Self::Save,
        Self::SaveAs,
        Self::ZoomIn,
        Self::ZoomOut,
        Self::ZoomFit,
        Self::FullScreen,
        Self::Scoreboard,
        Self::Results,
        Self::Settings,
        Self::Players,
        Self::NextPlayer,
        Self::Preferences,
        Self::Help,
        Self::Shortcuts,
        Self::Launcher,
        Self::Quit,
    ];

    fn describe(self) -> (Glyph, &'static [&'static str]) {
        match self {
            Self::Launcher => (Glyph::House, &["Ctrl+W"]),
            Self::Open => (Glyph::FolderOpen, &["Ctrl+O"]),
            Self::Save => (Glyph::Save, &["Ctrl+S"]),
            Self::SaveAs => (Glyph::SaveAll, &["Ctrl+Shift+S"]),
            Self::ZoomIn => (Glyph::ZoomIn, &["Ctrl++", "Ctrl+="]),
            Self::ZoomOut => (Glyph::ZoomOut, &["Ctrl+-"]),
            Self::ZoomFit => (Glyph::Scan, &["Ctrl+0"]),
            Self::FullScreen => (Glyph::Maximize2, &["F11"]),
            Self::Scoreboard => (Glyph::Trophy, &["F2"]),
            Self::Results => (Glyph::ClipboardList, &["F12"]),
            Self::Settings => (Glyph::SlidersHorizontal, &["Ctrl+,"]),
            Self::Players => (Glyph::Users, &["F9"]),
            Self::NextPlayer => (Glyph::Users, &["F9"]),
            Self::Preferences => (Glyph::Settings, &["Ctrl+."]),
            Self::Plugins => (Glyph::Puzzle, &["Ctrl+P"]),
            Self::Help => (Glyph::CircleQuestionMark, &["F1"]),
            Self::Shortcuts => (Glyph::Keyboard, &["Ctrl+/"]),
            Self::Menu => (Glyph::Menu, &["F10"]),
            Self::Quit => (Glyph::Power, &["Ctrl+Q"]),
        }
    }

    /// Its group in a game's menu.
    pub fn group(self) -> String {
        match self {
            Self::Open | Self::Save | Self::SaveAs => t!("group-file"),
            Self::ZoomIn | Self::ZoomOut | Self::ZoomFit | Self::FullScreen => t!("group-view"),
            Self::Scoreboard | Self::Results => t!("group-view"),
            _ => "Pegboard".into(),
        }
    }

    pub fn glyph(self) -> Glyph {
        self.describe().0
    }

    pub fn label(self) -> String {
        match self {
            Self::Launcher => t!("action-launcher"),
            Self::Open => t!("action-open"),
            Self::Save => t!("save"),
            Self::SaveAs => t!("action-save-as"),
            Self::ZoomIn => t!("action-zoom-in"),
            Self::ZoomOut => t!("action-zoom-out"),
            Self::ZoomFit => t!("action-zoom-fit"),
            Self::FullScreen => t!("action-full-screen"),
            Self::Scoreboard => t!("action-scoreboard"),
            Self::Results => t!("action-results"),
            Self::Settings => t!("action-settings"),
            Self::Players => t!("action-players"),
            Self::NextPlayer => t!("action-next-player"),
            Self::Preferences => t!("action-preferences"),
            Self::Plugins => t!("action-plugins"),
            Self::Help => t!("action-help"),
            Self::Shortcuts => t!("action-shortcuts"),
            Self::Menu => t!("action-menu"),
            Self::Quit => t!("action-quit"),
        }
    }

    pub fn shortcut(self) -> &'static str {
        self.describe().1[0]
    }

    /// The one of `actions` whose shortcut `press` is.
    pub fn of_key(press: KeyPress, actions: impl IntoIterator<Item = Self>) -> Option<Self> {
        actions
            .into_iter()
            .find(|action| action.describe().1.iter().any(|it| press.is(it)))
    }

    pub fn button<'a, M: Clone + 'a>(self, message: impl FnOnce(Self) -> M) -> Button<'a, M> {
        Button::new(self.label(), message(self))
            .glyph(self.glyph())
            .shortcut(self.shortcut())
    }

    /// Whether a locked-down Pegboard leaves it out.
    pub fn is_off_in_kiosk(self) -> bool {
        use Action::{
            FullScreen, Launcher, Open, Players, Plugins, Preferences, Save, SaveAs, Settings,
        };
        matches!(
            self,
            Launcher
                | Open
                | Save
                | SaveAs
                | FullScreen
                | Settings
                | Players
                | Preferences
                | Plugins
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_shortcut_is_taken_from_the_games() {
        for action in Action::IN_GAME.into_iter().chain([Action::Menu]) {
            for shortcut in action.describe().1 {
                assert!(
                    shortcut.parse::<KeyPress>().unwrap().is_reserved(),
                    "{shortcut}"
                );
            }
        }
    }
}
