//! One deal, the touches made on it, and its save.

use pegboard_sdk::prelude::*;
use pegboard_sdk::rand::Rng;
use serde::{Deserialize, Serialize};

use crate::grid::{Cells, Grid, Pattern, SIDES};
use crate::solve::solve;

const SAVE_VERSION: u32 = 1;

/// What is saved.
#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    pub pattern: Pattern,
    pub side: u8,
    /// The cells that were dark at the start.
    dark: Vec<u8>,
    pub touches: Vec<u8>,
    pub hinted: bool,
}

pub struct Puzzle {
    pub record: Record,
    pub grid: Grid,
    /// The fewest touches that solve the deal.
    pub par: u32,
}

impl Puzzle {
    pub fn deal(pattern: Pattern, side: u8, rng: &mut impl Rng) -> Self {
        let grid = Grid::new(pattern, side);
        loop {
            let dark = grid
                .flips
                .iter()
                .filter(|_| rng.random_ratio(1, 3))
                .fold(0, |dark, flips| dark ^ flips);
            if let Some(par @ 3..) = solve(&grid, dark).map(Cells::count_ones) {
                let dark = (0..Cells::BITS as u8)
                    .filter(|cell| dark >> cell & 1 == 1)
                    .collect();
                let record = Record {
                    pattern,
                    side,
                    dark,
                    touches: Vec::new(),
                    hinted: false,
                };
                return Self { record, grid, par };
            }
        }
    }

    pub fn save(&self) -> Result<String> {
        save::encode(SAVE_VERSION, &self.record)
    }

    pub fn restore(text: &str) -> Result<Self> {
        let record: Record = save::decode(SAVE_VERSION, text)?;
        if !SIDES.contains(&record.side) {
            return Err(format!("No board has {} lanterns to a side.", record.side).into());
        }
        let grid = Grid::new(record.pattern, record.side);
        if let Some(cell) = record
            .dark
            .iter()
            .chain(&record.touches)
            .find(|&&it| usize::from(it) >= grid.cells.len())
        {
            return Err(format!("Its board has no lantern {cell}.").into());
        }
        let solution = solve(&grid, set(&record.dark)).ok_or("Its lanterns cannot all be lit.")?;
        Ok(Self {
            record,
            grid,
            par: solution.count_ones(),
        })
    }

    /// The cells that are dark now.
    pub fn dark(&self) -> Cells {
        let flips = self
            .record
            .touches
            .iter()
            .map(|&cell| self.grid.flips[usize::from(cell)]);
        flips.fold(set(&self.record.dark), |dark, flips| dark ^ flips)
    }

    /// A cell that a shortest solution from here touches.
    pub fn hint(&self) -> Option<usize> {
        let solution = solve(&self.grid, self.dark()).filter(|&touches| touches != 0)?;
        Some(solution.trailing_zeros() as usize)
    }
}

fn set(cells: &[u8]) -> Cells {
    cells.iter().fold(0, |set, &cell| set | 1 << cell)
}
