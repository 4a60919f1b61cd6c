//! The shapes that lanterns hang in.

use pegboard_sdk::geometry::{Point, Rect};
use serde::{Deserialize, Serialize};

/// A set of cells, one bit each.
pub type Cells = u128;

/// How many cells a side may have. The largest hexagon has 127 cells, which just fit in [`Cells`].
pub const SIDES: std::ops::RangeInclusive<u8> = 3..=7;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pattern {
    Squares,
    Hexagons,
    Triangles,
}

impl Pattern {
    pub const ALL: [Self; 3] = [Self::Squares, Self::Hexagons, Self::Triangles];

    pub fn name(self) -> &'static str {
        match self {
            Self::Squares => "squares",
            Self::Hexagons => "hexagons",
            Self::Triangles => "triangles",
        }
    }
}

/// A regular polygon whose centre is one unit from each neighbour's.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub center: Point,
    sides: u8,
    /// The direction of one corner, in degrees.
    turn: f32,
}

impl Cell {
    /// Its corners, with the cell shrunk to `scale`.
    pub fn corners(self, scale: f32) -> Vec<Point> {
        let step = 360.0 / f32::from(self.sides);
        let radius = 0.5 * scale / (step / 2.0).to_radians().cos();
        let corner =
            |index| self.center + Point::polar(radius, self.turn + step * f32::from(index));
        (0..self.sides).map(corner).collect()
    }
}

#[derive(Clone, Debug)]
pub struct Grid {
    pub cells: Vec<Cell>,
    /// For each cell, what touching it flips.
    pub flips: Vec<Cells>,
}

impl Grid {
    pub fn new(pattern: Pattern, side: u8) -> Self {
        let (side, rise) = (i16::from(side), 0.75_f32.sqrt());
        let cell = |x: f32, y: f32, sides, turn| Cell {
            center: Point::new(x, y),
            sides,
            turn,
        };
        let span = -side..=side;
        let places = span
            .clone()
            .flat_map(|row| span.clone().map(move |column| (row, column)));
        let cells = places.filter_map(|(row, column)| {
            let (x, y) = (f32::from(column), f32::from(row));
            match pattern {
                Pattern::Squares => [row, column]
                    .iter()
                    .all(|it| (0..side).contains(it))
                    .then(|| cell(x, y, 4, 45.0)),
                Pattern::Hexagons => {
                    let is_inside = [row, column, row + column].iter().all(|it| it.abs() < side);
                    is_inside.then(|| cell(x + y / 2.0, y * rise, 6, 30.0))
                }
                Pattern::Triangles => {
                    (column.abs() <= row && row < side).then(|| match (row + column) % 2 {
                        0 => cell(x * rise, 1.5 * y, 3, -90.0),
                        _ => cell(x * rise, 1.5 * y - 0.5, 3, 90.0),
                    })
                }
            }
        });
        let cells: Vec<Cell> = cells.collect();
        let flips = |cell: &Cell| {
            let near =
                (0..cells.len()).filter(|&other| cell.center.distance(cells[other].center) < 1.1);
            near.fold(0, |flips, other| flips | 1 << other)
        };
        Self {
            flips: cells.iter().map(flips).collect(),
            cells,
        }
    }

    pub fn bounds(&self) -> Rect {
        let corners = self.cells.iter().flat_map(|cell| cell.corners(1.0));
        let [left, top, right, bottom] =
            corners.fold([0.0_f32; 4], |[left, top, right, bottom], corner| {
                [
                    left.min(corner.x),
                    top.min(corner.y),
                    right.max(corner.x),
                    bottom.max(corner.y),
                ]
            });
        Rect::new(left, top, right - left, bottom - top)
    }

    /// The cell under `point`.
    pub fn cell_at(&self, point: Point) -> Option<usize> {
        self.cells.iter().position(|cell| {
            let corners = cell.corners(1.0);
            corners
                .iter()
                .zip(corners.iter().cycle().skip(1))
                .all(|(&from, &to)| {
                    let (edge, offset) = (to - from, point - from);
                    edge.x * offset.y >= edge.y * offset.x
                })
        })
    }

    /// The cell that an arrow key pointing in `direction` leads to, which is `from` at the rim.
    pub fn step(&self, from: usize, direction: Point) -> usize {
        let offset = |cell: usize| self.cells[cell].center - self.cells[from].center;
        let ahead = |cell| offset(cell).x * direction.x + offset(cell).y * direction.y;
        let candidates = (0..self.cells.len()).filter(|&cell| ahead(cell) > 0.6);
        let miss = |cell: &usize| offset(*cell).distance(direction);
        candidates
            .min_by(|a, b| miss(a).total_cmp(&miss(b)))
            .filter(|it| miss(it) < 1.2)
            .unwrap_or(from)
    }
}
