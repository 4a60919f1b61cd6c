//! Turns the pointer and the keys into straight strokes.

use pegboard_puzzle::prelude::*;

use crate::line::Mark;
use crate::sheet::{Lane, Sheet, Step};

#[derive(Default)]
pub struct Brush {
    cursor: GridCursor,
}

impl Brush {
    /// Follows an input, and returns the move that it completes.
    pub fn follow(&mut self, input: &Input, grid: &Grid, sheet: &Sheet) -> Option<Step> {
        let chosen = self.span(sheet);
        let step = match self.cursor.gesture(input, grid)? {
            Gesture::Stroke(stroke) => paint(&stroke, sheet)?,
            Gesture::Key(cell, Key::Delete | Key::Backspace) => {
                clearing(chosen.unwrap_or(vec![cell]), sheet)
            }
            _ => return None,
        };
        (!step.cells.is_empty()).then_some(step)
    }

    /// The cell that was last clicked, or reached by keys.
    pub fn cell(&self) -> usize {
        self.cursor.cell()
    }

    /// The cell that a key would act on, while the keyboard is in use.
    pub fn ring(&self) -> Option<usize> {
        self.cursor.ring()
    }

    /// The cell whose row and column are highlighted.
    pub fn focus(&self, sheet: &Sheet) -> Option<usize> {
        self.span(sheet)
            .map_or(self.cursor.pointed(), |mut cells| cells.pop())
    }

    /// The cells of the stroke that is under way, from where it began.
    pub fn span(&self, sheet: &Sheet) -> Option<Vec<usize>> {
        Some(straight(self.cursor.stroke()?, sheet))
    }

    /// What letting go would do.
    pub fn pending(&self, sheet: &Sheet) -> Option<Step> {
        paint(self.cursor.stroke()?, sheet)
    }
}

/// The row or the column that a stroke has gone further along.
fn straight(stroke: &Stroke, sheet: &Sheet) -> Vec<usize> {
    let ((row, column), (to_row, to_column)) =
        (sheet.locate(stroke.from()), sheet.locate(stroke.to()));
    let (lane, from, to) = match column.abs_diff(to_column) >= row.abs_diff(to_row) {
        true => (Lane::Row(row), column, to_column),
        false => (Lane::Column(column), row, to_row),
    };
    let mut cells = Vec::from_iter((from.min(to)..=from.max(to)).map(|it| sheet.cell(lane, it)));
    if to < from {
        cells.reverse();
    }
    cells
}

/// A stroke from a blank cell marks the blank ones, so that it can sweep over finished work.
fn paint(stroke: &Stroke, sheet: &Sheet) -> Option<Step> {
    let mark = match stroke.button {
        Button::Primary => Mark::Filled,
        Button::Secondary => Mark::Crossed,
        _ => return None,
    };
    let mut cells = straight(stroke, sheet);
    if sheet.get(stroke.from()) != Mark::Blank {
        return Some(clearing(cells, sheet));
    }
    cells.retain(|&cell| sheet.get(cell) == Mark::Blank);
    Some(Step { mark, cells })
}

fn clearing(mut cells: Vec<usize>, sheet: &Sheet) -> Step {
    cells.retain(|&cell| sheet.get(cell) != Mark::Blank);
    let mark = Mark::Blank;
    Step { mark, cells }
}
