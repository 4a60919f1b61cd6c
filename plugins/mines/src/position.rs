//! A field in play, and the moves on it.

use std::collections::VecDeque;
use std::rc::Rc;

use pegboard_puzzle::prelude::*;
use serde::{Deserialize, Serialize};

use crate::deal::Deal;

/// What a player does. Cells are numbered from 0, row by row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// Opens the start of this field, which takes the place of the one dealt.
    Begin(Deal),
    /// Opens covered cells.
    Open(Vec<usize>),
    /// Opens the unflagged cells round a number that has as many flags.
    Chord(usize),
    /// Puts a flag on each of these covered cells, or takes off the one that it has.
    Flag(Vec<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Covered,
    Flagged,
    /// Safe and open. Its opening took `ripple` steps to spread to it.
    Open {
        ripple: u16,
    },
    /// The mine that lost the game.
    Hit,
}

/// A position.
#[derive(Clone)]
pub struct Mines {
    pub(crate) deal: Rc<Deal>,
    pub(crate) grid: Grid,
    pub(crate) mines: Rc<[bool]>,
    pub(crate) cells: Vec<Cell>,
}

impl Mines {
    pub(crate) fn new(deal: &Deal) -> Result<Self> {
        deal.plan.check()?;
        let grid = deal.plan.grid();
        Ok(Self {
            deal: Rc::new(deal.clone()),
            mines: deal.mines(&grid)?.into(),
            cells: vec![Cell::Covered; grid.cells().len()],
            grid,
        })
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.is_open(self.deal.start())
    }

    pub(crate) fn is_open(&self, cell: usize) -> bool {
        matches!(self.cells[cell], Cell::Open { .. })
    }

    /// How many safe cells are still to be opened.
    pub(crate) fn safe_left(&self) -> usize {
        let is_left = |&cell: &usize| !self.mines[cell] && !self.is_open(cell);
        self.grid.cells().filter(is_left).count()
    }

    pub(crate) fn number(&self, cell: usize) -> usize {
        let near = self.grid.touching(cell).iter();
        near.filter(|&&it| self.mines[it]).count()
    }

    /// Whether a number touches too many flags.
    pub(crate) fn is_crowded(&self, cell: usize) -> bool {
        self.round(cell, Cell::Flagged).count() > self.number(cell)
    }

    /// The cells in `state` that touch `cell`.
    pub(crate) fn round(&self, cell: usize, state: Cell) -> impl Iterator<Item = usize> {
        let near = self.grid.touching(cell).iter().copied();
        near.filter(move |&it| self.cells[it] == state)
    }

    pub(crate) fn make(&mut self, step: &Move) -> Result {
        match step {
            Move::Begin(deal) => self.begin(deal),
            Move::Open(cells) => self.open(cells),
            Move::Chord(cell) => self.chord(*cell),
            Move::Flag(cells) => self.flag(cells),
        }
    }

    fn begin(&mut self, deal: &Deal) -> Result {
        if self.has_begun() {
            return Err(t!("already-begun").into());
        } else if deal.plan != self.deal.plan {
            return Err(t!("other-kind").into());
        }
        *self = Self::new(deal)?;
        self.open(&[deal.start()])
    }

    fn open(&mut self, cells: &[usize]) -> Result {
        for &cell in cells {
            match self.cell(cell)? {
                Cell::Covered => {}
                Cell::Flagged => return Err(t!("has-flag").into()),
                Cell::Open { .. } | Cell::Hit => return Err(t!("already-open").into()),
            }
        }
        if !self.has_begun() && cells != [self.deal.start()] {
            return Err(t!("not-at-start").into());
        }
        match cells.iter().find(|&&it| self.mines[it]) {
            Some(&mine) => self.cells[mine] = Cell::Hit,
            None => self.spread(cells),
        }
        Ok(())
    }

    /// Opens safe cells, and everything round each that touches no mine. A win flags the rest.
    fn spread(&mut self, cells: &[usize]) {
        let mut queue = VecDeque::from_iter(cells.iter().map(|&cell| (cell, 0)));
        while let Some((cell, ripple)) = queue.pop_front() {
            if !self.is_open(cell) {
                self.cells[cell] = Cell::Open { ripple };
                if self.number(cell) == 0 {
                    queue.extend(self.grid.touching(cell).iter().map(|&it| (it, ripple + 1)));
                }
            }
        }
        if self.safe_left() == 0 {
            let covered = self.cells.iter_mut().filter(|it| **it == Cell::Covered);
            covered.for_each(|it| *it = Cell::Flagged);
        }
    }

    fn chord(&mut self, cell: usize) -> Result {
        let Cell::Open { .. } = self.cell(cell)? else {
            return Err(t!("no-number").into());
        };
        let (number, flags) = (self.number(cell), self.round(cell, Cell::Flagged).count());
        if flags != number {
            return Err(t!("wrong-flag-count", number, flags).into());
        }
        self.open(&Vec::from_iter(self.round(cell, Cell::Covered)))
    }

    fn flag(&mut self, cells: &[usize]) -> Result {
        if !self.has_begun() {
            return Err(t!("open-first").into());
        }
        for &cell in cells {
            self.cells[cell] = match self.cell(cell)? {
                Cell::Covered => Cell::Flagged,
                Cell::Flagged => Cell::Covered,
                Cell::Open { .. } | Cell::Hit => return Err(t!("open-takes-no-flag").into()),
            };
        }
        Ok(())
    }

    fn cell(&self, cell: usize) -> Result<Cell> {
        let state = self.cells.get(cell).copied();
        state.ok_or_else(|| t!("no-such-cell", cell = cell.to_string()).into())
    }
}
