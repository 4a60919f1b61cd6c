//! Boards of squares that look like boards of hexagons.

use super::Entry;
use super::games::{is_dense, is_staggered};
use crate::board::Board;
use crate::squares::Squares;
use crate::survey::Survey;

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
