//! A lower bound on the steps left: the cheapest way to give each crate a target of its own,
//! each moving as if it were alone. One step lowers it by at most one.

use std::collections::VecDeque;

use pegboard_sokoban_rules::Cell;

use crate::cells::Cells;
use crate::floor::{Floor, Way};
use crate::maze::{Haul, State};
use crate::reach;
use crate::sides::Sides;

/// No way at all.
const FAR: i32 = 1 << 23;
const NOBODY: usize = usize::MAX;

#[derive(Debug)]
pub struct Estimate {
    sides: Sides,
    /// One for each target; on a huge level just one, for the nearest target.
    columns: usize,
    /// The steps from each side of each cell to each column.
    table: Vec<i32>,
    /// Each crate, and where its row of the table starts.
    rows: Vec<(Cell, usize)>,
    total: i32,
    /// The Hungarian method's matching and potentials.
    owners: Vec<usize>,
    row_prices: Vec<i32>,
    column_prices: Vec<i32>,
    /// What the crates other than the lifted one cost, if they leave each column free.
    rest: Vec<i32>,
    through: Vec<usize>,
    done: Vec<bool>,
    /// As [`Region::work`](crate::region::Region::work).
    pub work: u64,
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
            rows: Vec::new(),
            total: 0,
            owners: vec![NOBODY; columns],
            row_prices: vec![0; columns],
            column_prices: vec![0; columns],
            rest: vec![0; columns],
            through: vec![NOBODY; columns],
            done: vec![false; columns],
            work: 0,
        }
    }

    /// The bound for a position, or `None` if it is lost.
    pub fn assess(&mut self, state: &State) -> Option<u32> {
        self.rows.clear();
        for cell in state.crates.iter() {
            self.rows.push((cell, self.row(cell, state.player)));
        }
        if self.columns == 1 {
            let nearest = self.rows.iter().map(|&(_, row)| self.table[row]);
            let add = |total: i32, steps: i32| (steps < FAR).then(|| (total + steps).min(FAR / 2));
            self.total = nearest.into_iter().try_fold(0, add).unwrap_or(FAR);
        } else {
            self.owners.fill(NOBODY);
            self.row_prices.fill(0);
            self.column_prices.fill(0);
            (0..self.rows.len()).for_each(|row| self.assign(row));
            self.total = self.row_prices.iter().chain(&self.column_prices).sum();
        }
        finite(self.total)
    }

    /// Prepares [`Self::after`] for hauls of one crate of the position last assessed.
    pub fn lift(&mut self, cell: Cell) {
        let lifted = self.rows.partition_point(|&(other, _)| other < cell);
        if self.columns == 1 {
            self.rest[0] = self.total - self.table[self.rows[lifted].1];
            return;
        }
        // Freeing a column passes crates along a chain that ends at the lifted crate's own.
        for (rest, &owner) in self.rest.iter_mut().zip(&self.owners) {
            *rest = if owner == lifted { 0 } else { 2 * FAR };
        }
        self.done.fill(false);
        while let Some(free) = self.take_cheapest() {
            let base = self.rest[free] - self.column_prices[free];
            for (rest, &owner) in self.rest.iter_mut().zip(&self.owners) {
                let moved = self.table[self.rows[owner].1 + free] - self.row_prices[owner];
                *rest = (*rest).min(base + moved);
            }
        }
        for (rest, price) in self.rest.iter_mut().zip(&self.column_prices) {
            *rest += self.total - self.row_prices[lifted] - price;
        }
    }

    /// The bound after a haul of the lifted crate.
    #[inline]
    pub fn after(&self, haul: Haul) -> Option<u32> {
        let row = &self.table[self.row(haul.to, haul.player)..][..self.columns];
        let totals = row.iter().zip(&self.rest).map(|(own, rest)| own + rest);
        finite(totals.fold(FAR, i32::min))
    }

    #[inline]
    fn row(&self, cell: Cell, player: Cell) -> usize {
        let matters = self.sides.contains(cell) && self.sides.pieces(cell) > 1;
        let side = if matters {
            self.sides.facing(cell, player)
        } else {
            self.sides.only(cell)
        };
        side * self.columns
    }

    /// Adds a row to the matching, along the cheapest augmenting path.
    fn assign(&mut self, new: usize) {
        self.rest.fill(i32::MAX);
        self.done.fill(false);
        let (mut row, mut column, mut length) = (new, NOBODY, 0);
        while row != NOBODY {
            let costs = &self.table[self.rows[row].1..][..self.columns];
            for (next, &cost) in costs.iter().enumerate() {
                let offer = length + cost - self.row_prices[row] - self.column_prices[next];
                if offer < self.rest[next] {
                    (self.rest[next], self.through[next]) = (offer, column);
                }
            }
            column = self.take_cheapest().expect("no more crates than targets");
            (row, length) = (self.owners[column], self.rest[column]);
        }
        self.row_prices[new] += length;
        for passed in (0..self.columns).filter(|&passed| self.done[passed] && passed != column) {
            self.row_prices[self.owners[passed]] += length - self.rest[passed];
            self.column_prices[passed] -= length - self.rest[passed];
        }
        while column != NOBODY {
            let previous = self.through[column];
            self.owners[column] = *self.owners.get(previous).unwrap_or(&new);
            column = previous;
        }
    }

    fn take_cheapest(&mut self) -> Option<usize> {
        let open = (0..self.columns).filter(|&column| !self.done[column]);
        let column = open.min_by_key(|&column| self.rest[column])?;
        self.done[column] = true;
        self.work += self.columns as u64 / 2;
        Some(column)
    }
}

fn finite(total: i32) -> Option<u32> {
    (total < FAR).then_some(total as u32)
}
