//! A whole board: its rows and columns, their clues and their marks.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::cells::{each, runs};
use crate::line::{Line, Mark, Marks};

/// A row or a column, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lane {
    Row(usize),
    Column(usize),
}

/// Something for each row and each column.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lanes<T> {
    pub rows: Vec<T>,
    pub columns: Vec<T>,
}

pub type Clues = Lanes<Vec<usize>>;
/// Each mark is held twice, by its row and by its column.
pub type Sheet = Lanes<Marks>;

/// A move, which gives some cells one mark.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub mark: Mark,
    pub cells: Vec<usize>,
}

impl Lane {
    /// Its kind and its number from 1, as a message takes them.
    pub fn name(self) -> (&'static str, usize) {
        match self {
            Self::Row(row) => ("row", row + 1),
            Self::Column(column) => ("column", column + 1),
        }
    }
}

impl<T> Lanes<T> {
    pub fn width(&self) -> usize {
        self.columns.len()
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn lanes(&self) -> impl Iterator<Item = Lane> + use<T> {
        let rows = (0..self.height()).map(Lane::Row);
        rows.chain((0..self.width()).map(Lane::Column))
    }

    pub fn length(&self, lane: Lane) -> usize {
        match lane {
            Lane::Row(_) => self.width(),
            Lane::Column(_) => self.height(),
        }
    }

    /// The number of the cell at `place` along `lane`. Cells are counted row by row.
    pub fn cell(&self, lane: Lane, place: usize) -> usize {
        match lane {
            Lane::Row(row) => row * self.width() + place,
            Lane::Column(column) => place * self.width() + column,
        }
    }

    /// A cell's row and column.
    pub fn locate(&self, cell: usize) -> (usize, usize) {
        (cell / self.width(), cell % self.width())
    }

    fn map<U>(&self, convert: impl Fn(&T) -> U) -> Lanes<U> {
        Lanes {
            rows: self.rows.iter().map(&convert).collect(),
            columns: self.columns.iter().map(&convert).collect(),
        }
    }
}

impl<T> Index<Lane> for Lanes<T> {
    type Output = T;

    fn index(&self, lane: Lane) -> &T {
        match lane {
            Lane::Row(row) => &self.rows[row],
            Lane::Column(column) => &self.columns[column],
        }
    }
}

impl<T> IndexMut<Lane> for Lanes<T> {
    fn index_mut(&mut self, lane: Lane) -> &mut T {
        match lane {
            Lane::Row(row) => &mut self.rows[row],
            Lane::Column(column) => &mut self.columns[column],
        }
    }
}

impl Sheet {
    pub fn blank(width: usize, height: usize) -> Self {
        Self {
            rows: vec![Marks::default(); height],
            columns: vec![Marks::default(); width],
        }
    }

    /// A sheet with every cell marked, from whether each is filled.
    pub fn painted(width: usize, height: usize, cells: impl Iterator<Item = bool>) -> Self {
        let mut sheet = Self::blank(width, height);
        for (cell, is_filled) in cells.enumerate() {
            sheet.set(
                cell,
                if is_filled {
                    Mark::Filled
                } else {
                    Mark::Crossed
                },
            );
        }
        sheet
    }

    pub fn cells(&self) -> std::ops::Range<usize> {
        0..self.width() * self.height()
    }

    pub fn get(&self, cell: usize) -> Mark {
        let (row, column) = self.locate(cell);
        self.rows[row].get(column)
    }

    pub fn set(&mut self, cell: usize, mark: Mark) {
        let (row, column) = self.locate(cell);
        self.rows[row].set(column, mark);
        self.columns[column].set(row, mark);
    }

    pub fn make(&mut self, step: &Step) {
        step.cells.iter().for_each(|&it| self.set(it, step.mark));
    }

    /// How many cells are filled.
    pub fn filled(&self) -> u32 {
        self.rows.iter().map(|row| row.filled.count_ones()).sum()
    }

    pub fn clues(&self) -> Clues {
        self.map(|marks| runs(marks.filled).collect())
    }
}

impl Clues {
    pub fn line(&self, sheet: &Sheet, lane: Lane) -> Line<'_> {
        Line {
            clue: &self[lane],
            length: self.length(lane),
            marks: sheet[lane],
        }
    }

    /// Whether reasoning about one line at a time marks every cell. Then there is just one solution.
    pub fn need_no_guess(&self) -> bool {
        let mut sheet = Sheet::blank(self.width(), self.height());
        let mut weighed = self.map(|_| None);
        while self.lanes().any(|it| weighed[it] != Some(sheet[it])) {
            for lane in self.lanes() {
                let line = self.line(&sheet, lane);
                if weighed[lane] == Some(line.marks) {
                    continue;
                }
                let Some(fit) = line.fit() else { return false };
                for place in each((fit.certain.filled | fit.certain.crossed) & line.blank()) {
                    sheet.set(self.cell(lane, place), fit.certain.get(place));
                }
                weighed[lane] = Some(fit.certain);
            }
        }
        self.lanes().all(|it| self.line(&sheet, it).blank() == 0)
    }
}
