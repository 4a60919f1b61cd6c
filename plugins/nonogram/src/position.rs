//! A puzzle with the player's marks on it.

use std::rc::Rc;

use pegboard_puzzle::Grid;

use crate::line::Line;
use crate::sheet::{Clues, Lane, Sheet};

#[derive(Clone)]
pub struct Nonogram {
    pub grid: Grid,
    pub clues: Rc<Clues>,
    /// Only a hint may look at its cells.
    pub solution: Rc<Sheet>,
    pub sheet: Sheet,
}

impl Nonogram {
    pub fn new(clues: Clues, solution: Sheet) -> Self {
        Self {
            grid: Grid::squares(clues.width(), clues.height()),
            sheet: Sheet::blank(clues.width(), clues.height()),
            clues: clues.into(),
            solution: solution.into(),
        }
    }

    pub fn line(&self, lane: Lane) -> Line<'_> {
        self.clues.line(&self.sheet, lane)
    }

    pub fn is_solved(&self) -> bool {
        self.sheet.lanes().all(|lane| self.line(lane).is_met())
    }
}
