//! Boards of squares that look like boards of hexagons.

use super::Entry;
use super::games::{CLASSIC, is_dense, is_staggered};
use crate::board::Board;
use crate::survey::Survey;
use crate::tiling::{Compass, Direction, Spot, Tiling};

/// Marks the boards that are staggered only because all their walls run diagonally. Such a board
/// is as good on squares, so it goes with the rest of its file if most of that is dense.
pub(super) fn mark(levels: &mut [Entry]) {
    fn unnamed(entry: &Entry) -> Option<&Board> {
        entry.board.as_ref().ok().filter(|_| entry.game.is_empty())
    }
    let staggered = |&at: &usize| unnamed(&levels[at]).is_some_and(is_staggered);
    let holds =
        |&at: &usize| unnamed(&levels[at]).is_some_and(|it| Survey::of(&Squares, it).is_ok());
    let (diamonds, hexagons): (Vec<_>, Vec<_>) =
        (0..levels.len()).filter(staggered).partition(holds);
    let mut dense = levels.iter().filter_map(unnamed).filter(|it| is_dense(it));
    if !diamonds.is_empty() && dense.nth(hexagons.len()).is_some() {
        diamonds.iter().for_each(|&at| levels[at].is_diamond = true);
    }
}

/// As much of the classic floor as a survey needs.
struct Squares;

impl Tiling for Squares {
    fn name(&self) -> &'static str {
        CLASSIC
    }

    fn extensions(&self) -> &'static [&'static str] {
        &[]
    }

    fn directions(&self) -> &'static [Direction] {
        const {
            &[
                Direction::new('l', Compass::West),
                Direction::new('u', Compass::North),
                Direction::new('r', Compass::East),
                Direction::new('d', Compass::South),
            ]
        }
    }

    fn step(&self, from: Spot, letter: char) -> Option<Spot> {
        let way = self.directions().iter().find(|way| way.letter == letter)?;
        let (rows, columns) = way.key.offset();
        Some(from.offset(rows, columns))
    }

    fn polygon(&self, cell: Spot) -> Vec<[f32; 2]> {
        let (x, y) = (cell.column as f32, cell.row as f32);
        vec![[x, y], [x + 1.0, y], [x + 1.0, y + 1.0], [x, y + 1.0]]
    }
}
