//! A level of any size.

use pegboard_sokoban_rules::Level;
use pegboard_sokoban_testing::{Squares, level};

/// A hall of this many cells a side, with a crate and a goal on every sixth.
pub fn hall(side: usize) -> Level {
    let symbol = |row: usize, column: usize| match (row % 2, column % 3) {
        _ if row.min(column) == 0 || row.max(column) == side - 1 => '#',
        _ if (row, column) == (1, 1) => '@',
        _ if row.min(column) < 3 || row.max(column) > side - 4 || column / 3 == (side - 3) / 3 => {
            ' '
        }
        (0, 0) => '$',
        (0, 1) => '.',
        _ => ' ',
    };
    let line = |row| {
        (0..side)
            .map(|column| symbol(row, column))
            .collect::<String>()
            + "\n"
    };
    level(&Squares, &(0..side).map(line).collect::<String>())
}
