//! Sets of the cells of one line.

use std::iter::from_fn;
use std::ops::Range;

/// One bit a cell, with the left or top one lowest.
pub type Cells = u64;

pub fn span(range: Range<usize>) -> Cells {
    ((1 << range.len()) - 1) << range.start
}

/// From the first of `cells` to the last. There must be some.
pub fn extent(cells: Cells) -> Range<usize> {
    cells.trailing_zeros() as usize..cells.ilog2() as usize + 1
}

/// Each stretch of neighbouring cells, in order.
pub fn blocks(mut cells: Cells) -> impl Iterator<Item = Range<usize>> {
    from_fn(move || {
        let start = (cells != 0).then_some(cells.trailing_zeros() as usize)?;
        let block = start..start + (cells >> start).trailing_ones() as usize;
        cells &= !span(block.clone());
        Some(block)
    })
}

pub fn each(cells: Cells) -> impl Iterator<Item = usize> {
    blocks(cells).flatten()
}

/// The lengths of the [`blocks`].
pub fn runs(cells: Cells) -> impl Iterator<Item = usize> {
    blocks(cells).map(|block| block.len())
}
