//! The host's own commands, with their labels, icons and shortcuts.

use pegboard_sdk::key::KeyPress;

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

    fn describe(self) -> (&'static str, Glyph, &'static [&'static str]) {
        match self {
            Self::Launcher => ("All games", Glyph::House, &["Ctrl+W"]),
            Self::Open => ("Open…", Glyph::FolderOpen, &["Ctrl+O"]),
            Self::Save => ("Save", Glyph::Save, &["Ctrl+S"]),
            Self::SaveAs => ("Save as…", Glyph::SaveAll, &["Ctrl+Shift+S"]),
            Self::ZoomIn => ("Zoom in", Glyph::ZoomIn, &["Ctrl++", "Ctrl+="]),
            Self::ZoomOut => ("Zoom out", Glyph::ZoomOut, &["Ctrl+-"]),
            Self::ZoomFit => ("Zoom to 100%", Glyph::Scan, &["Ctrl+0"]),
            Self::FullScreen => ("Full screen", Glyph::Maximize2, &["F11"]),
            Self::Scoreboard => ("Scoreboard", Glyph::Trophy, &["F2"]),
            Self::Results => ("Results", Glyph::ClipboardList, &["F12"]),
            Self::Settings => ("Game settings", Glyph::SlidersHorizontal, &["Ctrl+,"]),
            Self::Players => ("Players", Glyph::Users, &["F9"]),
            Self::NextPlayer => ("Next player", Glyph::Users, &["F9"]),
            Self::Preferences => ("Preferences", Glyph::Settings, &["Ctrl+."]),
            Self::Plugins => ("Plugins", Glyph::Puzzle, &["Ctrl+P"]),
            Self::Help => ("How to play", Glyph::CircleQuestionMark, &["F1"]),
            Self::Shortcuts => ("Shortcuts", Glyph::Keyboard, &["Ctrl+/"]),
            Self::Menu => ("Menu", Glyph::Menu, &["F10"]),
            Self::Quit => ("Quit", Glyph::Power, &["Ctrl+Q"]),
        }
    }

    /// Its group in a game's menu.
    pub fn group(self) -> &'static str {
        match self {
            Self::Open | Self::Save | Self::SaveAs => "File",
            Self::ZoomIn | Self::ZoomOut | Self::ZoomFit | Self::FullScreen => "View",
            Self::Scoreboard | Self::Results => "View",
            _ => "Pegboard",
        }
    }

    pub fn glyph(self) -> Glyph {
        self.describe().1
    }

    pub fn label(self) -> &'static str {
        self.describe().0
    }

    pub fn shortcut(self) -> &'static str {
        self.describe().2[0]
    }

    /// The one of `actions` whose shortcut `press` is.
    pub fn of_key(press: KeyPress, actions: impl IntoIterator<Item = Self>) -> Option<Self> {
        actions
            .into_iter()
            .find(|action| action.describe().2.iter().any(|it| press.is(it)))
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
            for shortcut in action.describe().2 {
                assert!(
                    shortcut.parse::<KeyPress>().unwrap().is_reserved(),
                    "{shortcut}"
                );
            }
        }
    }
}
