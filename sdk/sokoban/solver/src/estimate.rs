//! A lower bound on the steps left: the cheapest way to give each crate a target of its own,
//! each moving as if it were alone. One step lowers it by at most one.

use std::collections::VecDeque;

use pegboard_sokoban_rules::Cell;

use crate::assignment::{Assignment, FAR};
use crate::cells::Cells;
use crate::floor::{Floor, Way};
use crate::maze::{Haul, State};
use crate::reach;
use crate::sides::{Side, Sides};

#[derive(Debug)]
pub struct Estimate {
    sides: Sides,
    /// One for each target; on a huge level just one, for the nearest target.
    columns: usize,
    /// The steps from each side of each cell to each column.
    table: Vec<i32>,
    assignment: Assignment,
    /// The bound for the position last assessed, and its player.
    total: i32,
    player: Cell,
    /// What the crates other than the lifted one cost, if they leave each column free.
    rest: Vec<i32>,
}

impl Estimate {
    pub fn new(floor: &Floor, way: Way, targets: &Cells, player: Cell) -> Self {
        let mut sides = Sides::new(floor);
        sides.survey(floor, &floor.set([]), player);
        sides.shrink();
        let apart = reach::tells_apart(floor.size(), targets.len());
        let columns = if apart { targets.len().max(1) } else { 1 };
        let mut table = vec![FAR; 2 * floor.size() * columns];
        let mut queue = VecDeque::new();
        for (number, target) in targets.iter().enumerate() {
            for side in sides.all(floor, target).chain([2 * target.index()]) {
                table[side * columns + number % columns] = 0;
                queue.push_back((side, number % columns));
            }
        }
        let steps = floor.steps(way.opposite());
        while let Some((side, column)) = queue.pop_front() {
            let distance = table[side * columns + column] + 1;
            let cell = sides.cell(side);
            for (next, _) in sides
                .onward(side, steps.of(cell))
                .filter(|_| sides.contains(cell))
            {
                if distance < table[next * columns + column] {
                    table[next * columns + column] = distance;
                    queue.push_back((next, column));
                }
            }
        }
        Self {
            sides,
            columns,
            table,
            assignment: Assignment::new(floor.size(), columns),
            total: 0,
            player,
            rest: vec![0; columns],
        }
    }

    /// As [`Region::work`](crate::region::Region::work), since this was last asked.
    pub fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.assignment.work)
    }

    /// The bound for a position, or `None` if it is lost.
    pub fn assess(&mut self, state: &State) -> Option<u32> {
        let row = |cell| side(&self.sides, cell, state.player) * self.columns;
        self.player = state.player;
        self.total = if self.columns == 1 {
            let mut nearest = state.crates.iter().map(|cell| self.table[row(cell)]);
            let add = |total: i32, steps: i32| (steps < FAR).then(|| (total + steps).min(FAR / 4));
            nearest.try_fold(0, add).unwrap_or(FAR)
        } else {
            self.assignment.solve(&self.table, &state.crates, row)
        };
        finite(self.total)
    }

    /// Prepares [`Self::after`] for hauls of one crate of the position last assessed.
    pub fn lift(&mut self, cell: Cell) {
        if self.columns == 1 {
            self.rest[0] = -self.table[side(&self.sides, cell, self.player)];
        } else {
            self.assignment.without(&self.table, cell, &mut self.rest);
        }
        self.rest.iter_mut().for_each(|rest| *rest += self.total);
    }

    /// As [`Self::lift`] in a fraction of the time, but what follows may be too high to be a bound.
    pub fn lift_roughly(&mut self, cell: Cell) {
        if self.columns == 1 {
            return self.lift(cell);
        }
        self.assignment.swaps(&self.table, cell, &mut self.rest);
        self.rest.iter_mut().for_each(|rest| *rest += self.total);
    }

    /// The bound after a haul of the lifted crate.
    #[inline]
    pub fn after(&self, haul: Haul) -> Option<u32> {
        let side = side(&self.sides, haul.to, haul.player);
        let row = &self.table[side * self.columns..][..self.columns];
        let totals = row.iter().zip(&self.rest).map(|(own, rest)| own + rest);
        finite(totals.fold(FAR, i32::min))
    }
}

#[inline]
fn side(sides: &Sides, cell: Cell, player: Cell) -> Side {
    if sides.contains(cell) && sides.pieces(cell) > 1 {
        sides.facing(cell, player)
    } else {
        sides.only(cell)
    }
}

/// A sum that holds [`FAR`] may have had prices taken off, but not half as much.
fn finite(total: i32) -> Option<u32> {
    (total < FAR / 2).then_some(total as u32)
}
