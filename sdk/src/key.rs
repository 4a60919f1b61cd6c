//! Keys, and how shortcuts are written.
//!
//! A shortcut is any of `Ctrl+`, `Alt+` and `Shift+`, then a character or the name of a [`Key`]:
//! `H`, `Ctrl+Shift+Z`, `PageDown`, `F5`. `Keypad4` is the 4 on the keypad.
//!
//! A letter means the key that has it, wherever the player's keyboard puts that, but for
//! [keys that go by their place](crate::About::keys_by_place). The digit row always does: `3` and
//! `Shift+3` are its third key. A keyboard in another script works as a US one.
//!
//! The host keeps these for itself, and will never take another: Tab, F1, F2, F9 to F12, and Ctrl
//! with an arrow or any of `O S Q W , . / + = - 0`.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
#[non_exhaustive]
pub enum Key {
    /// A key that types a character; letters are in lower case. The keypad's digits come as
    /// digits whether or not Num Lock is on.
    Char(char),
    /// A function key, from 1.
    Function(u8),
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// Enter or Return.
    Enter,
    /// The space bar.
    Space,
    /// Escape.
    Escape,
    /// Backspace.
    Backspace,
    /// Delete.
    Delete,
    /// Home.
    Home,
    /// End.
    End,
    /// Page Up.
    PageUp,
    /// Page Down.
    PageDown,
    /// A key from a newer host.
    #[default]
    Unknown,
}

/// The modifier keys that are held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Modifiers {
    /// Shift.
    pub shift: bool,
    /// Ctrl, or Command on a Mac.
    pub ctrl: bool,
    /// Alt.
    pub alt: bool,
}

impl Modifiers {
    /// No modifier.
    pub const NONE: Self = Self::new(false, false, false);
    /// Shift alone.
    pub const SHIFT: Self = Self::new(true, false, false);
    /// Ctrl alone.
    pub const CTRL: Self = Self::new(false, true, false);
    /// Alt alone.
    pub const ALT: Self = Self::new(false, false, true);

    /// Any combination.
    pub const fn new(shift: bool, ctrl: bool, alt: bool) -> Self {
        Self { shift, ctrl, alt }
    }

    /// Whether any is held.
    pub fn any(self) -> bool {
        self != Self::NONE
    }
}

/// A key going down, or repeating while held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct KeyPress {
    /// The key.
    pub key: Key,
    /// Whether it is on the keypad.
    pub keypad: bool,
    /// The modifiers held with it.
    pub modifiers: Modifiers,
    /// What else the key answers to: `3` for the `#` that Shift+3 types on a US keyboard, and what
    /// a key types when [`key`](Self::key) gives its place instead.
    pub alias: Option<char>,
}

impl KeyPress {
    /// A press of `key`.
    pub fn new(key: Key, keypad: bool, modifiers: Modifiers) -> Self {
        Self {
            key,
            keypad,
            modifiers,
            alias: None,
        }
    }

    /// The press that a US keyboard gives for this shortcut, where Shift+3 types `#`.
    pub(crate) fn typed(self) -> Self {
        let digit = match self.key {
            Key::Char(digit) if self.modifiers.shift && !self.keypad => digit,
            _ => return self,
        };
        let sign = digit
            .to_digit(10)
            .map(|number| b")!@#$%^&*("[number as usize]);
        sign.map_or(self, |sign| Self {
            key: Key::Char(sign.into()),
            alias: Some(digit),
            ..self
        })
    }

    /// Whether the host keeps this press for itself, now or for later, so that no game may bind it.
    pub fn is_reserved(self) -> bool {
        match self.key {
            Key::Function(number) => matches!(number, 1 | 2 | 9..=12),
            Key::Left | Key::Right | Key::Up | Key::Down => self.modifiers.ctrl,
            Key::Char(character) => self.modifiers.ctrl && "osqw,./+=-0".contains(character),
            _ => false,
        }
    }

    /// Whether this press is `shortcut`. One that does not name the keypad matches there too.
    pub fn is(self, shortcut: &str) -> bool {
        self.fit(shortcut).is_some()
    }

    /// How well this press fits `shortcut`, if it does at all.
    pub(crate) fn fit(self, shortcut: &str) -> Option<Fit> {
        let wanted: Self = shortcut.parse().ok()?;
        let with_shift = Modifiers {
            shift: true,
            ..wanted.modifiers
        };
        // Which digits and signs need Shift depends on the keyboard's layout.
        let any_shift = matches!(self.key, Key::Char(character) if !character.is_alphabetic());
        let is_held = self.modifiers == wanted.modifiers;
        match wanted.key {
            _ if wanted.keypad && !self.keypad => None,
            key if key == self.key && is_held => Some(Fit::Exact),
            Key::Char(alias) if Some(alias) == self.alias && is_held => Some(Fit::Alias),
            key if key == self.key && any_shift && self.modifiers == with_shift => {
                Some(Fit::Shifted)
            }
            _ => None,
        }
    }
}

/// The ways that a press can be a shortcut, from the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    Exact,
    Alias,
    Shifted,
}

impl FromStr for KeyPress {
    type Err = crate::Error;

    fn from_str(shortcut: &str) -> crate::Result<Self> {
        let mut rest = shortcut;
        let mut take = |prefix| {
            rest.strip_prefix(prefix)
                .map(|after| rest = after)
                .is_some()
        };
        let (ctrl, alt, shift) = (take("Ctrl+"), take("Alt+"), take("Shift+"));
        let keypad = take("Keypad");
        let key = named(rest).ok_or_else(|| format!("`{shortcut}` is not a shortcut."))?;
        Ok(Self::new(key, keypad, Modifiers::new(shift, ctrl, alt)))
    }
}

const NAMES: [(&str, Key); 13] = [
    ("Left", Key::Left),
    ("Right", Key::Right),
    ("Up", Key::Up),
    ("Down", Key::Down),
    ("Enter", Key::Enter),
    ("Space", Key::Space),
    ("Escape", Key::Escape),
    ("Backspace", Key::Backspace),
    ("Delete", Key::Delete),
    ("Home", Key::Home),
    ("End", Key::End),
    ("PageUp", Key::PageUp),
    ("PageDown", Key::PageDown),
];

fn named(name: &str) -> Option<Key> {
    let listed = NAMES.iter().find(|(listed, _)| *listed == name);
    listed
        .map(|&(_, key)| key)
        .or_else(|| name.to_lowercase().parse().ok().map(Key::Char))
        .or_else(|| name.strip_prefix('F')?.parse().ok().map(Key::Function))
}

impl From<String> for Key {
    fn from(name: String) -> Self {
        named(&name).unwrap_or_default()
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        match key {
            Key::Char(character) => character.into(),
            Key::Function(number) => format!("F{number}"),
            _ => {
                let listed = NAMES.iter().find(|(_, listed)| *listed == key);
                listed.map_or("Unknown", |(name, _)| name).into()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(shortcut: &str) -> KeyPress {
        shortcut.parse().unwrap()
    }

    #[test]
    fn shortcuts_match_their_modifiers_exactly() {
        assert!(press("Ctrl+Z").is("Ctrl+z"));
        assert!(!press("Ctrl+Shift+Z").is("Ctrl+Z"));
        assert!(!press("Z").is("Ctrl+Z"));
        assert!(press("Shift+?").is("?"));
    }

    #[test]
    fn a_shifted_digit_is_both_its_sign_and_itself() {
        let typed = press("Shift+3").typed();
        assert_eq!(typed.key, Key::Char('#'));
        assert_eq!(
            ["Shift+3", "#", "3"].map(|it| typed.is(it)),
            [true, true, false]
        );
    }

    #[test]
    fn the_keypad_matters_only_where_it_is_named() {
        assert!(press("KeypadEnter").is("Enter"));
        assert!(!press("4").is("Keypad4"));
    }

    #[test]
    fn function_keys_differ_from_the_letter() {
        assert_eq!(press("F").key, Key::Char('f'));
        assert_eq!(press("F5").key, Key::Function(5));
        assert!("Fish".parse::<KeyPress>().is_err());
    }
}
