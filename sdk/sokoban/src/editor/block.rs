//! A selected part of the canvas, which floats over the rest until it is let go.

use pegboard_sdk::prelude::{Result, t};
use pegboard_sokoban_rules::{Board, Compass, Content, Extent, Spot, repeats};

use super::canvas::Canvas;
use crate::symmetry::{Orientation, Symmetry};

/// How far from where it is wanted a block may land, so that its cells keep their shapes.
const SLACK: i32 = 3;

#[derive(Clone, Default)]
pub struct Block {
    /// Its cells, empty ones included.
    cells: Vec<(Spot, Content)>,
    /// What those cover.
    covered: Vec<(Spot, Content)>,
    /// Where its middle was last asked to be. It turns about that, so that it does not drift.
    pivot: Option<Spot>,
}

impl Block {
    /// Selects some cells. Moved away, they leave nothing.
    pub fn lift(canvas: &Canvas, spots: impl Iterator<Item = Spot>) -> Self {
        let cells = Vec::from_iter(spots.map(|spot| (spot, canvas.content(spot))));
        let covered = cells.iter().map(|it| (it.0, Content::default())).collect();
        Self {
            cells,
            covered,
            pivot: None,
        }
    }

    /// A block that is not on the canvas yet.
    pub fn of(board: &Board, canvas: &Canvas) -> Self {
        let (first, _) = board.symbols().next().unwrap_or_default();
        let cells = board
            .contents()
            .filter(|it| canvas.variant.tiling.aligned(first, it.0));
        Self {
            cells: cells.collect(),
            ..Self::default()
        }
    }

    /// The same cells, to be put down elsewhere.
    pub fn copy(&self) -> Self {
        Self {
            cells: self.cells.clone(),
            ..Self::default()
        }
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        self.cells.iter().map(|it| it.0)
    }

    pub fn board(&self, canvas: &Canvas) -> Board {
        Board::from_tiles(canvas.variant, self.cells.iter().copied())
    }

    pub fn middle(&self) -> Spot {
        let Extent {
            first,
            rows,
            columns,
            ..
        } = Extent::round(self.spots());
        first.offset(rows / 2, columns / 2)
    }

    /// Takes it off the canvas.
    pub fn remove(self, canvas: &mut Canvas) {
        canvas.put(self.covered);
    }

    /// Puts its middle as near to a spot as the tiling allows.
    pub fn move_to(&mut self, middle: Spot, canvas: &mut Canvas) -> Result {
        self.land(self.cells.clone(), middle, canvas)
    }

    /// Moves it by the least that the tiling allows, the way of a key.
    pub fn nudge(&mut self, key: Compass, canvas: &mut Canvas) -> Result {
        let (rows, columns) = key.offset();
        let tiling = canvas.variant.tiling;
        let first = self.spots().next().unwrap_or_default();
        let fits = |&(rows, columns): &(i32, i32)| {
            repeats(tiling, rows, columns) && tiling.aligned(first, first.offset(rows, columns))
        };
        let mut shifts = (1..=2 * SLACK).map(|far| (far * rows, far * columns));
        let (rows, columns) = shifts.find(fits).ok_or_else(|| t!("block-wrong-way"))?;
        self.move_to(self.middle().offset(rows, columns), canvas)
    }

    /// Turns it by the least that the tiling allows, or else mirrors it.
    pub fn reorient(&mut self, mirrors: bool, canvas: &mut Canvas) -> Result<Symmetry> {
        let (tiling, first) = (
            canvas.variant.tiling,
            self.spots().next().unwrap_or_default(),
        );
        let symmetry = Symmetry::checked(tiling, Orientation::next(tiling, mirrors)?, first)?;
        let cells = self
            .cells
            .iter()
            .map(|&(spot, it)| (symmetry.spot(spot), it));
        self.land(cells.collect(), self.pivot.unwrap_or(self.middle()), canvas)?;
        Ok(symmetry)
    }

    fn land(&mut self, cells: Vec<(Spot, Content)>, middle: Spot, canvas: &mut Canvas) -> Result {
        let mut new = Self {
            cells,
            covered: Vec::new(),
            pivot: Some(middle),
        };
        let (from, first) = (new.middle(), new.spots().next().unwrap_or_default());
        let span = || -SLACK..=SLACK;
        let mut errors =
            Vec::from_iter(span().flat_map(|rows| span().map(move |columns| (rows, columns))));
        errors.sort_by_key(|(rows, columns)| (rows.abs() + columns.abs(), rows.abs()));
        let shifts = errors.into_iter().map(|it| {
            (
                middle.row - from.row + it.0,
                middle.column - from.column + it.1,
            )
        });
        let fits = |&(rows, columns): &(i32, i32)| {
            repeats(canvas.variant.tiling, rows, columns)
                && canvas.has_cell(first.offset(rows, columns))
        };
        let (rows, columns) = { shifts }.find(fits).ok_or_else(|| t!("block-no-fit"))?;
        new.cells
            .iter_mut()
            .for_each(|it| it.0 = it.0.offset(rows, columns));

        let uncovered = std::collections::BTreeMap::from_iter(self.covered.iter().copied());
        let under = |spot| {
            (
                spot,
                uncovered
                    .get(&spot)
                    .copied()
                    .unwrap_or(canvas.content(spot)),
            )
        };
        new.covered = new.spots().map(under).collect();
        if !canvas.put(self.covered.iter().chain(&new.cells).copied()) {
            return Err(t!("block-too-far").into());
        }
        *self = new;
        Ok(())
    }
}
