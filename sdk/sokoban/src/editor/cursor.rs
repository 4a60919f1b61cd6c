//! Moving the editor's cursor, which goes through walls and by rows and columns.

use pegboard_sokoban_rules::{Compass, Spot, Tiling};

/// The next cell that way. Where the rows are staggered, up and down zigzag to stay in a column.
pub(super) fn moved(tiling: &dyn Tiling, from: Spot, key: Compass) -> Option<Spot> {
    let (rows, columns) = key.offset();
    let zigzag = if from.row % 2 == 0 { 1 } else { -1 };
    let further = if columns == 0 { zigzag } else { columns };
    let mut tries = (0..4).map(|skipped| from.offset(rows, columns + skipped * further));
    tries.find(|&to| tiling.aligned(from, to))
}
