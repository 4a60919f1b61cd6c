//! A field as it is printed and saved.

use pegboard_puzzle::prelude::*;
use pegboard_puzzle::sdk::rand::SeedableRng;
use pegboard_puzzle::sdk::rand::rngs::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::deduce::Knowledge;
use crate::lay::lay;
use crate::plan::Plan;

const MINE: char = '*';
const SAFE: char = '.';

/// A whole field, with a start from which it clears by deduction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    #[serde(flatten)]
    pub(crate) plan: Plan,
    /// The column and the row, from 0.
    start: [usize; 2],
    rows: Vec<String>,
}

impl Deal {
    pub(crate) fn new(plan: Plan, grid: &Grid, start: usize, rng: &mut impl Rng) -> Self {
        let mines = lay(grid, plan.mines, start, rng);
        let letter = |&is_mine: &bool| if is_mine { MINE } else { SAFE };
        let rows = mines.chunks(plan.width);
        Self {
            plan,
            start: [start % plan.width, start / plan.width],
            rows: rows.map(|row| row.iter().map(letter).collect()).collect(),
        }
    }

    /// The field for a player who starts elsewhere. It depends on nothing but this one and `start`.
    pub(crate) fn restarted(&self, grid: &Grid, start: usize) -> Self {
        let mut seed = [0; 32];
        for (cell, letter) in self.letters().enumerate() {
            seed[cell / 8 % 32] ^= u8::from(letter == MINE) << (cell % 8);
        }
        let mut rng = ChaCha8Rng::from_seed(seed);
        rng.set_stream(start as u64);
        Self::new(self.plan, grid, start, &mut rng)
    }

    pub(crate) fn start(&self) -> usize {
        self.start[1] * self.plan.width + self.start[0]
    }

    /// Whether each cell of the plan's `grid` has a mine, if this is a fair field.
    pub(crate) fn mines(&self, grid: &Grid) -> Result<Vec<bool>> {
        let Plan { width, height, .. } = self.plan;
        if let Some(letter) = self.letters().find(|it| ![MINE, SAFE].contains(it)) {
            return Err(t!("bad-letter", letter = format!("{letter:?}")).into());
        } else if self.rows.len() != height || self.rows.iter().any(|row| row.len() != width) {
            return Err(t!("bad-rows", width, height).into());
        } else if self.start[0] >= width || self.start[1] >= height {
            return Err(t!("start-outside").into());
        }
        let mines = Vec::from_iter(self.letters().map(|it| it == MINE));
        let laid = mines.iter().filter(|&&it| it).count();
        if laid != self.plan.mines {
            Err(t!("bad-mine-count", laid, mines = self.plan.mines).into())
        } else if mines[self.start()] {
            Err(t!("start-on-mine").into())
        } else if !Knowledge::new(grid, mines.clone(), [self.start()]).clears() {
            Err(t!("needs-guess").into())
        } else {
            Ok(mines)
        }
    }

    fn letters(&self) -> impl Iterator<Item = char> {
        self.rows.iter().flat_map(|row| row.chars())
    }
}
