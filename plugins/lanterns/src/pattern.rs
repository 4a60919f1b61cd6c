//! The shapes that lanterns hang in.

use pegboard_puzzle::Grid;
use pegboard_puzzle::sdk::t;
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

    pub fn label(self) -> String {
        match self {
            Self::Squares => t!("squares"),
            Self::Hexagons => t!("hexagons"),
            Self::Triangles => t!("triangles"),
        }
    }

    /// A square of squares, a hexagon of hexagons or a triangle of triangles.
    pub fn grid(self, side: u8) -> Grid {
        let (side, rise) = (i16::from(side), 0.75_f32.sqrt());
        let places = (-side..=side).flat_map(|row| (-side..=side).map(move |column| (row, column)));
        Grid::new(places.filter_map(|(row, column)| {
            let (x, y) = (f32::from(column), f32::from(row));
            match self {
                Self::Squares => ([row, column].iter().all(|it| (0..side).contains(it)))
                    .then(|| Grid::polygon((x, y), 4, 45.0)),
                Self::Hexagons => ([row, column, row + column].iter().all(|it| it.abs() < side))
                    .then(|| Grid::polygon((x + y / 2.0, y * rise), 6, 30.0)),
                Self::Triangles => {
                    (column.abs() <= row && row < side).then(|| match (row + column) % 2 {
                        0 => Grid::polygon((x * rise, 1.5 * y), 3, -90.0),
                        _ => Grid::polygon((x * rise, 1.5 * y - 0.5), 3, 90.0),
                    })
                }
            }
        }))
    }
}

/// What touching `cell` flips.
pub fn flips(grid: &Grid, cell: usize) -> Cells {
    grid.adjacent(cell)
        .iter()
        .fold(1 << cell, |flips, other| flips | 1 << other)
}
