//! The cheapest way to give each crate a column of its own (the Hungarian method).
//!
//! A search asks about one similar position after another, so the last answer is kept, and only
//! the crates that have moved since are assigned anew.

use pegboard_sokoban_rules::Cell;

use crate::cells::Cells;

/// The cost of what cannot be done.
pub const FAR: i32 = 1 << 23;
/// The low bits of a key, which hold its column, so that the least key names it.
const COLUMN_BITS: u32 = 7;

/// A crate, and where its row of costs starts in the table.
pub type Holder = (Cell, usize);

#[derive(Debug)]
pub struct Assignment {
    /// The crate that has each column.
    holders: Vec<Option<Holder>>,
    held: Cells,
    /// With these taken off its costs, every crate has its cheapest column.
    prices: Vec<i32>,
    /// For each column, what the holder of each other would lose by moving there, as keys.
    /// It is empty until it is needed.
    losses: Vec<i32>,
    lengths: Vec<i32>,
    through: Vec<Option<usize>>,
    /// `i32::MAX` for the columns that a search has finished with, and otherwise 0.
    done: Vec<i32>,
    /// As [`Region::work`](crate::region::Region::work).
    pub work: u64,
}

impl Assignment {
    /// There are at most 128 columns.
    pub fn new(cells: usize, columns: usize) -> Self {
        Self {
            holders: vec![None; columns],
            held: Cells::none(cells),
            prices: vec![0; columns],
            losses: Vec::new(),
            lengths: vec![0; columns],
            through: vec![None; columns],
            done: vec![0; columns],
            work: 0,
        }
    }

    /// Assigns as many crates as there are columns, and returns the cost.
    pub fn solve(&mut self, table: &[i32], crates: &Cells, row: impl Fn(Cell) -> usize) -> i32 {
        // Prices only fall, and must stay small beside `FAR`.
        if self.prices.iter().any(|&price| price < -FAR / 16) {
            self.prices.fill(0);
            self.holders.fill(None);
        }
        self.held.clear();
        for holder in &mut self.holders {
            *holder = holder.filter(|&(cell, old)| crates.contains(cell) && row(cell) == old);
            self.held.extend(holder.map(|(cell, _)| cell));
        }
        for cell in crates.iter() {
            if !self.held.contains(cell) {
                self.assign(table, (cell, row(cell)));
            }
        }
        self.losses.clear();
        self.work += 2 * self.prices.len() as u64;
        let holders = self.holders.iter().flatten().enumerate();
        holders.map(|(own, &(_, row))| table[row + own]).sum()
    }

    /// As [`Self::without`], if each column's holder simply moves to the lifted crate's column.
    pub fn swaps(&mut self, table: &[i32], lifted: Cell, changes: &mut [i32]) {
        let (own, row) = self.find(lifted);
        for (column, &(_, other)) in self.holders.iter().flatten().enumerate() {
            changes[column] = table[other + own] - table[other + column] - table[row + own];
        }
        self.work += self.prices.len() as u64 / 2;
    }

    /// Writes how the cost changes if one crate is left out, and the others leave each column free.
    pub fn without(&mut self, table: &[i32], lifted: Cell, changes: &mut [i32]) {
        if self.losses.is_empty() {
            self.find_losses(table);
        }
        let (own, row) = self.find(lifted);
        // Freeing a column passes crates along a chain that ends at the lifted crate's own.
        let (columns, keys) = (self.prices.len(), &mut *changes);
        keys.fill(key(FAR, 0));
        self.done.fill(0);
        let mut least = key(0, own);
        keys[own] = least;
        while least < key(FAR, 0) {
            let free = least as usize % (1 << COLUMN_BITS);
            let length = least - free as i32;
            self.done[free] = i32::MAX;
            least = i32::MAX;
            let losses = &self.losses[free * columns..][..columns];
            // No branches, so that this takes several columns at a time.
            for ((key, loss), done) in keys.iter_mut().zip(losses).zip(&self.done) {
                *key = (*key).min(length + loss);
                least = least.min(*key | done);
            }
        }
        let paid = table[row + own] - self.prices[own];
        for (change, price) in changes.iter_mut().zip(&self.prices) {
            *change = (*change >> COLUMN_BITS) - paid - price;
        }
    }

    /// The column and the row of an assigned crate.
    fn find(&self, cell: Cell) -> (usize, usize) {
        let mut holders = self.holders.iter().flatten().enumerate();
        let found = holders.find(|(_, holder)| holder.0 == cell);
        let (column, &(_, row)) = found.expect("the crate is assigned");
        (column, row)
    }

    fn find_losses(&mut self, table: &[i32]) {
        let columns = self.prices.len();
        self.losses.resize(columns * columns, 0);
        for (own, &(_, row)) in self.holders.iter().flatten().enumerate() {
            let costs = &table[row..][..columns];
            let paid = costs[own] - self.prices[own];
            let losses = self.losses[own..].iter_mut().step_by(columns);
            for ((loss, cost), price) in losses.zip(costs).zip(&self.prices) {
                *loss = key(cost - price - paid, own);
            }
        }
    }

    /// Adds a crate, along the cheapest chain of others that make room.
    fn assign(&mut self, table: &[i32], new: Holder) {
        let columns = self.prices.len();
        self.lengths.fill(i32::MAX);
        self.done.fill(0);
        let (mut row, mut last, mut base) = (new.1, None, 0);
        let mut column = loop {
            for (next, &cost) in table[row..][..columns].iter().enumerate() {
                let offer = base + cost - self.prices[next];
                if offer < self.lengths[next] {
                    (self.lengths[next], self.through[next]) = (offer, last);
                }
            }
            self.work += columns as u64;
            let open = (0..columns).filter(|&it| self.done[it] == 0);
            let nearest = open.min_by_key(|&it| (self.lengths[it], self.holders[it].is_some()));
            let column = nearest.expect("no more crates than columns");
            let Some((_, holder)) = self.holders[column] else {
                break column;
            };
            self.done[column] = i32::MAX;
            (row, last) = (holder, Some(column));
            base = self.lengths[column] - table[row + column] + self.prices[column];
        };
        for passed in (0..columns).filter(|&it| self.done[it] != 0) {
            self.prices[passed] -= self.lengths[column] - self.lengths[passed];
        }
        while let Some(previous) = self.through[column] {
            self.holders[column] = self.holders[previous];
            column = previous;
        }
        self.holders[column] = Some(new);
    }
}

#[inline]
fn key(length: i32, column: usize) -> i32 {
    length.min(FAR) << COLUMN_BITS | column as i32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Dice;

    const CELLS: usize = 12;
    const COLUMNS: usize = 5;

    /// By trying every order.
    fn cheapest(table: &[i32], crates: &[Cell], taken: usize) -> i32 {
        let Some((cell, rest)) = crates.split_first() else {
            return 0;
        };
        let free = (0..COLUMNS).filter(|column| taken >> column & 1 == 0);
        let cost = |column: usize| {
            table[cell.index() * COLUMNS + column] + cheapest(table, rest, taken | 1 << column)
        };
        free.map(cost).min().unwrap()
    }

    #[test]
    fn a_series_of_layouts_gets_the_cheapest_assignments() {
        let mut dice = Dice::new(1);
        for _ in 0..50 {
            let cost = |_| {
                if dice.chance(40) {
                    FAR
                } else {
                    (dice.roll() % 20) as i32
                }
            };
            let table: Vec<i32> = (0..CELLS * COLUMNS).map(cost).collect();
            let mut assignment = Assignment::new(CELLS, COLUMNS);
            let mut cells: Vec<Cell> = (0..CELLS).map(Cell::new).collect();
            for _ in 0..40 {
                cells.swap(dice.roll() as usize % COLUMNS, dice.roll() as usize % CELLS);
                let crates = Cells::of(CELLS, cells[..COLUMNS].iter().copied());
                let total = assignment.solve(&table, &crates, |cell| cell.index() * COLUMNS);
                assert_eq!(total, cheapest(&table, &cells[..COLUMNS], 0));
                if total >= FAR {
                    continue;
                }
                let (mut exact, mut rough) = ([0; COLUMNS], [0; COLUMNS]);
                assignment.without(&table, cells[0], &mut exact);
                assignment.swaps(&table, cells[0], &mut rough);
                for column in 0..COLUMNS {
                    let rest = cheapest(&table, &cells[1..COLUMNS], 1 << column);
                    assert_eq!((total + exact[column]).min(FAR / 2), rest.min(FAR / 2));
                    assert!(total + rough[column] >= rest);
                }
            }
        }
    }
}
