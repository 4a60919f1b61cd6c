//! Typing digits into cells, from the keys or from a pad under the board.

use pegboard_sdk::prelude::*;

use crate::{Grid, GridCursor};

/// What the ids of the pad's commands start with.
const DIGIT: &str = "digit-";

/// The buttons and keys for 1 to `most`, which is at most 9, and for erasing. Add them to the
/// [controls](crate::Puzzle::controls), and read them with [`GridCursor::digit`].
pub fn digit_pad(most: usize) -> impl Iterator<Item = Command> {
    (0..=most.min(9) as u8).map(|digit| {
        let (id, key) = (format!("{DIGIT}{digit}"), digit.to_string());
        let command = match digit {
            0 => Command::new(id, t!("erase"))
                .icon(Icon::Erase)
                .shortcut("Backspace")
                .shortcut("Delete"),
            _ => Command::new(id, &key),
        };
        command.shortcut(key).place(Place::Pad {
            row: 0,
            column: 2 * digit,
        })
    })
}

impl GridCursor {
    /// Follows an input, and returns the cell and the digit if it is one of the [`digit_pad`]'s.
    /// Erasing is 0. The ring is always shown, since digits go there.
    pub fn digit(&mut self, input: &Input, grid: &Grid) -> Option<(usize, usize)> {
        self.gesture(input, grid);
        self.show();
        let Input::Command { id } = input else {
            return None;
        };
        Some((self.cell(), id.strip_prefix(DIGIT)?.parse().ok()?))
    }
}
