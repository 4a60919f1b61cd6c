//! Crates that block a way round.
//!
//! A crate in a doorway often leaves the floor connected, by a longer way. It still takes away a
//! side from which other crates could be pushed. Whether the ways past a cell join up again at
//! once is judged by the floor's shortest cycles: on squares, the two-by-two blocks.

use pegboard_sokoban_rules::Cell;

use crate::cells::{Cells, PerCell};
use crate::floor::Floor;

/// The cycle round a corner of six triangles, the longest that a tiling is likely to have.
const LONGEST: usize = 6;

#[derive(Debug)]
pub struct Loops {
    /// The other cells of each shortest cycle through a cell, laid end to end.
    cycles: PerCell<Vec<Cell>>,
    others: usize,
}

impl Loops {
    pub fn new(floor: &Floor) -> Self {
        let of_length = |length: usize| Self {
            cycles: floor
                .cells()
                .map(|cell| {
                    let mut found = Vec::new();
                    close(floor, &mut vec![cell], length, &mut found);
                    found
                })
                .collect(),
            others: length - 1,
        };
        let has_any = |loops: &Self| floor.cells().any(|cell| !loops.cycles[cell].is_empty());
        (3..LONGEST)
            .map(of_length)
            .find(has_any)
            .unwrap_or_else(|| of_length(LONGEST))
    }

    /// How many ways round a crate on `cell` would block, given that it cuts the floor into `pieces`.
    #[inline]
    pub fn blocked(&self, floor: &Floor, others: &Cells, cell: Cell, pieces: u32) -> u32 {
        let is_free = |next: &Cell| !others.contains(*next);
        let ways = floor.neighbours(cell).filter(is_free).count();
        let cycles = self.cycles[cell].chunks_exact(self.others);
        let joined = cycles.filter(|cycle| cycle.iter().all(is_free)).count();
        (ways.saturating_sub(joined) as u32).saturating_sub(pieces)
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
