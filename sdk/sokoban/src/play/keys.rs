//! The eight direction keys, and the buttons that do the same.

use pegboard_sdk::prelude::{Command, Context, Key, KeyPress, Place};
use pegboard_sokoban_rules::{Compass, Tiling};

use super::Play;
use crate::art::geometry::heading;
use crate::words::sentence;

/// For each of [`Compass::ALL`]: the id of its command, its label and its shortcuts.
const KEYS: [(&str, &str, &[&str]); 8] = [
    ("up", "Up", &["Up", "Keypad8", "W"]),
    ("up-right", "Up and right", &["E", "Keypad9"]),
    ("right", "Right", &["Right", "Keypad6", "D"]),
    ("down-right", "Down and right", &["C", "Keypad3"]),
    ("down", "Down", &["Down", "Keypad2", "X", "S"]),
    ("down-left", "Down and left", &["Z", "Keypad1"]),
    ("left", "Left", &["Left", "Keypad4", "A"]),
    ("up-left", "Up and left", &["Q", "Keypad7"]),
];

/// The direction key that a press is.
pub fn compass(press: KeyPress) -> Option<Compass> {
    let is_pressed = |key: &Compass| {
        KEYS[*key as usize]
            .2
            .iter()
            .any(|shortcut| press.is(shortcut))
    };
    Compass::ALL.into_iter().find(is_pressed)
}

/// The direction key that a button of the pad stands for.
pub(super) fn button(id: &str) -> Option<Compass> {
    Compass::ALL
        .into_iter()
        .find(|&key| KEYS[key as usize].0 == id)
}

/// A button for each of the tiling's directions. With nothing between them, diagonals close up.
pub(super) fn pad(tiling: &dyn Tiling) -> impl Iterator<Item = Command> {
    let has = |offset| {
        tiling
            .directions()
            .iter()
            .any(|way| way.key.offset() == offset)
    };
    tiling.directions().iter().map(move |way| {
        let (id, label, shortcuts) = KEYS[way.key as usize];
        let (rows, columns) = way.key.offset();
        let spread = if rows == 0 || has((rows, 0)) { 2 } else { 1 };
        let place = Place::Pad {
            row: (1 + rows) as u8,
            column: (2 + columns * spread) as u8,
        };
        let command = Command::new(id, label)
            .arrow(heading(tiling, way.letter))
            .place(place);
        shortcuts
            .iter()
            .fold(command, |command, &shortcut| command.shortcut(shortcut))
    })
}

impl Play {
    pub(super) fn key(&mut self, press: KeyPress, cx: &mut Context) {
        match compass(press) {
            Some(key) => self.steer(key, cx),
            None if press.key == Key::Escape => {
                self.rest();
                self.gesture = None;
            }
            None => {}
        }
    }

    pub(super) fn steer(&mut self, key: Compass, cx: &mut Context) {
        match self
            .steering
            .moves(self.puzzle.tiling, self.graph(), self.position(), key)
        {
            Ok(path) => self.make(&path, cx),
            Err(_) if self.history.is_won() => {}
            Err(obstacle) => {
                self.rest();
                cx.refuse(sentence(obstacle));
            }
        }
    }
}
