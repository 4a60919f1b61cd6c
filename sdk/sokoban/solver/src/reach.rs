//! Which targets a lone crate can get to.
//!
//! Other crates only ever hinder, so what a lone crate cannot do is impossible.

use std::collections::VecDeque;

use pegboard_sokoban_rules::Cell;

use crate::cells::{Cells, PerCell};
use crate::floor::{Floor, Way};
use crate::sides::Sides;

/// A set of targets, by their order.
pub type Targets = u128;

/// Whether each target gets a bit of its own. If not, all share the first.
pub fn tells_apart(cells: usize, targets: usize) -> bool {
    targets <= Targets::BITS as usize && targets * cells <= 1 << 18
}

/// The targets that a lone crate can reach from each cell and side.
#[derive(Debug, Clone)]
pub struct Reach {
    sides: Sides,
    by_side: Vec<Targets>,
    by_cell: PerCell<Targets>,
}

impl Reach {
    /// `walls` are further cells that nothing enters.
    pub fn new(floor: &Floor, way: Way, targets: &Cells, walls: &Cells, player: Cell) -> Self {
        let apart = tells_apart(floor.size(), targets.len());
        Self::spread(floor, way, targets, walls, player, apart)
    }

    /// As [`Self::new`] with all targets sharing one bit, which is much quicker.
    pub fn of_any(floor: &Floor, way: Way, targets: &Cells, walls: &Cells, player: Cell) -> Self {
        Self::spread(floor, way, targets, walls, player, false)
    }

    fn spread(
        floor: &Floor,
        way: Way,
        targets: &Cells,
        walls: &Cells,
        player: Cell,
        apart: bool,
    ) -> Self {
        let mut sides = Sides::new(floor);
        sides.survey(floor, walls, player);
        sides.shrink();
        let mut by_side = vec![0; 2 * floor.size()];
        let mut by_cell = PerCell::new(floor.size(), 0);
        let mut queued = vec![false; by_side.len()];
        let mut queue = VecDeque::new();
        for (number, target) in targets.iter().enumerate() {
            by_cell[target] = if apart { 1 << number } else { 1 };
            for side in sides.all(floor, target) {
                by_side[side] = by_cell[target];
                queue.push_back(side);
            }
        }
        let steps = floor.steps(way.opposite());
        while let Some(side) = queue.pop_front() {
            queued[side] = false;
            let (cell, found) = (sides.cell(side), by_side[side]);
            by_cell[cell] |= found;
            for (next, _) in sides.onward(side, steps.of(cell)) {
                if found & !by_side[next] != 0 && !std::mem::replace(&mut queued[next], true) {
                    queue.push_back(next);
                }
                by_side[next] |= found;
            }
        }
        Self {
            sides,
            by_side,
            by_cell,
        }
    }

    /// Whether this was worked out for a player who can get to this cell.
    pub fn covers(&self, player: Cell) -> bool {
        self.sides.contains(player)
    }

    /// The targets of a crate on `cell`.
    #[inline]
    pub fn of(&self, cell: Cell, player: Cell) -> Targets {
        if self.sides.contains(cell) && self.sides.pieces(cell) > 1 {
            self.by_side[self.sides.facing(cell, player)]
        } else {
            self.by_cell[cell]
        }
    }

    /// The targets of a crate on `cell` if the player may be on any side of it.
    pub fn at_best(&self, cell: Cell) -> Targets {
        self.by_cell[cell]
    }

    /// About how much memory one takes.
    pub fn bytes(floor: &Floor) -> usize {
        floor.size() * (3 * size_of::<Targets>() + 32)
    }
}
