//! Where the cells and the clues go.

use pegboard_puzzle::prelude::*;

use crate::sheet::{Clues, Lane};

/// The room between the cells and the nearest number.
const GAP: f32 = 0.12;

pub struct Layout {
    /// The cells.
    pub paper: Rect,
    /// The size of a number. Like the pen, it takes more of a cell as cells get smaller.
    pub font: f32,
    /// The width of a line.
    pub pen: f32,
    /// How far the clues reach left of the cells, and above them.
    margin: Point,
}

impl Layout {
    pub fn of(clues: &Clues) -> Self {
        let (width, height) = (clues.width() as f32, clues.height() as f32);
        let side = width.max(height);
        let mut layout = Self {
            paper: Rect::new(0.0, 0.0, width, height),
            font: 0.42 + 0.014 * side,
            pen: 0.018 + 0.002 * side,
            margin: Point::ZERO,
        };
        for lane in clues.lanes() {
            let rooms = clues[lane].iter().map(|&run| layout.room(lane, run));
            let depth = rooms.sum::<f32>().max(layout.room(lane, 0)) + 2.0 * GAP;
            match lane {
                Lane::Row(_) => layout.margin.x = layout.margin.x.max(depth),
                Lane::Column(_) => layout.margin.y = layout.margin.y.max(depth),
            }
        }
        layout
    }

    /// Everything, with a rim on the right and below that has room for warnings.
    pub fn frame(&self) -> Rect {
        let (before, after) = (self.margin + Point::new(0.2, 0.2), self.rim());
        let (width, height) = (self.paper.width + after, self.paper.height + after);
        Rect::new(-before.x, -before.y, before.x + width, before.y + height)
    }

    /// A line's cells and its clue.
    pub fn lane(&self, lane: Lane) -> Rect {
        let (Point { x, y }, Rect { width, height, .. }) = (self.margin, self.paper);
        match lane {
            Lane::Row(row) => Rect::new(-x, row as f32, x + width, 1.0),
            Lane::Column(column) => Rect::new(column as f32, -y, 1.0, y + height),
        }
    }

    /// A line's clue.
    pub fn clue(&self, lane: Lane) -> Rect {
        let Rect { x, y, .. } = self.lane(lane);
        match lane {
            Lane::Row(_) => Rect::new(x, y, -x, 1.0),
            Lane::Column(_) => Rect::new(x, y, 1.0, -y),
        }
    }

    /// The middle of each number of a clue.
    pub fn numbers(&self, lane: Lane, clue: &[usize]) -> Vec<Point> {
        let mut edge = -GAP - clue.iter().map(|&run| self.room(lane, run)).sum::<f32>();
        let middle = |&run| {
            edge += self.room(lane, run);
            along(lane, edge - self.room(lane, run) / 2.0)
        };
        clue.iter().map(middle).collect()
    }

    /// The place on the rim at a line's far end.
    pub fn warning(&self, lane: Lane) -> Point {
        let length = match lane {
            Lane::Row(_) => self.paper.width,
            Lane::Column(_) => self.paper.height,
        };
        along(lane, length + self.rim() / 2.0)
    }

    fn rim(&self) -> f32 {
        1.15 * self.font
    }

    /// How much of its line a number takes.
    fn room(&self, lane: Lane, run: usize) -> f32 {
        self.font
            * match (lane, run) {
                (Lane::Row(_), ..10) => 1.15,
                (Lane::Row(_), _) => 1.7,
                (Lane::Column(_), _) => 1.1,
            }
    }
}

fn along(lane: Lane, distance: f32) -> Point {
    match lane {
        Lane::Row(row) => Point::new(distance, row as f32 + 0.5),
        Lane::Column(column) => Point::new(column as f32 + 0.5, distance),
    }
}
