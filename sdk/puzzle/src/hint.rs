use pegboard_sdk::prelude::{Color, Path, Role, Shape, t};

use crate::Grid;

/// A move that the player is shown, with its reason, before it is played.
#[derive(Clone, Debug)]
pub struct Hint<Move> {
    pub(crate) step: Move,
    pub(crate) reason: String,
    pub(crate) marks: Vec<Shape>,
    /// The cells that a screen reader lists, under their titles.
    pub(crate) named: Vec<(String, Vec<usize>)>,
}

impl<Move> Hint<Move> {
    /// A hint whose `reason` is a sentence or two in plain words. About 100 characters fit.
    pub fn new(step: Move, reason: impl Into<String>) -> Self {
        Self {
            step,
            reason: reason.into(),
            marks: Vec::new(),
            named: Vec::new(),
        }
    }

    /// Rings the cells that the move is about.
    pub fn at(self, grid: &Grid, cells: impl IntoIterator<Item = usize>) -> Self {
        let cells = Vec::from_iter(cells);
        let rings = Self::outlines(grid, &cells, 0.84);
        // A pale edge keeps the ring apart from a cell of any colour.
        self.mark(rings.clone().stroke(Role::OnAccent, 0.14))
            .mark(rings.stroke(Role::Accent, 0.08))
            .name(t!("cells-marked"), cells)
    }

    /// Tints the cells that the reason comes from.
    pub fn because(self, grid: &Grid, cells: impl IntoIterator<Item = usize>) -> Self {
        // Amber shows on pale cells and dark ones alike, and is not taken for a selection.
        let amber = Color::hex(0xFFB400);
        let cells = Vec::from_iter(cells);
        let tint = Self::outlines(grid, &cells, 0.92).fill(amber.alpha(0.3));
        self.mark(tint.stroke(amber, 0.025))
            .name(t!("cells-tinted"), cells)
    }

    /// Draws `shape` over the board for as long as the hint is shown.
    pub fn mark(mut self, shape: Shape) -> Self {
        self.marks.push(shape);
        self
    }

    /// Has a screen reader list the cells that have a [`mark`](Self::mark), under `title`. It lists
    /// those of [`at`](Self::at) and [`because`](Self::because) unasked.
    pub fn name(
        mut self,
        title: impl Into<String>,
        cells: impl IntoIterator<Item = usize>,
    ) -> Self {
        self.named.push((title.into(), Vec::from_iter(cells)));
        self
    }

    /// The move, for a test to follow.
    pub fn step(&self) -> &Move {
        &self.step
    }

    /// The reason.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    fn outlines(grid: &Grid, cells: &[usize], scale: f32) -> Shape {
        let outline = |path: Path, cell| path.rounded_polygon(&grid.corners(cell, scale), 0.1);
        Shape::path(cells.iter().copied().fold(Path::new(), outline))
    }
}
