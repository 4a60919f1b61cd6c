//! Crates that block a way round.
//!
//! A crate in a doorway often leaves the floor connected, by a longer way. It still takes away a
//! side from which other crates could be pushed. Whether the ways past a cell join up again at
//! once is judged by the floor's shortest cycles: on squares, the two-by-two blocks.

use pegboard_sokoban_rules::Cell;

use crate::cells::{Cells, Lists};
use crate::floor::Floor;

/// The cycle round a corner of six triangles, the longest that a tiling is likely to have.
const LONGEST: usize = 6;

#[derive(Debug)]
pub struct Loops {
    /// The other cells of each shortest cycle through a cell, laid end to end.
    cycles: Lists<Cell>,
    others: usize,
}

impl Loops {
    pub fn new(floor: &Floor) -> Self {
        let mut path = Vec::new();
        let mut of_length = |length: usize| Self {
            cycles: Lists::new(floor.size(), 4 * floor.directions(), |cell, found| {
                path.clear();
                path.push(cell);
                close(floor, &mut path, length, found);
            }),
            others: length - 1,
        };
        (3..LONGEST)
            .map(&mut of_length)
            .find(|loops| !loops.cycles.is_empty())
            .unwrap_or_else(|| of_length(LONGEST))
    }

    /// How many ways round a crate on `cell` would block, given that it cuts the floor into `pieces`.
    #[inline]
    pub fn blocked(&self, floor: &Floor, others: &Cells, cell: Cell, pieces: u32) -> u32 {
        // No branches: where the crates are cannot be predicted.
        let is_free = |next: Cell| (next != cell) & !others.contains(next);
        let ways: u32 = floor
            .around(cell)
            .iter()
            .map(|&next| u32::from(is_free(next)))
            .sum();
        let (mut cycles, mut joined) = (self.cycles.of(cell), 0);
        while let Some((cycle, rest)) = cycles.split_at_checked(self.others) {
            joined += u32::from(
                cycle
                    .iter()
                    .fold(true, |all, &next| all & !others.contains(next)),
            );
            cycles = rest;
        }
        ways.saturating_sub(joined + pieces)
    }
}

/// Finds the cycles of `length` cells that begin with `path`, each in one direction only.
fn close(floor: &Floor, path: &mut Vec<Cell>, length: usize, found: &mut Vec<Cell>) {
    let last = path[path.len() - 1];
    for next in floor.neighbours(last) {
        if path.len() == length {
            if next == path[0] && path[1] < last {
                found.extend_from_slice(&path[1..]);
            }
        } else if !path.contains(&next) {
            path.push(next);
            close(floor, path, length, found);
            path.pop();
        }
    }
}
