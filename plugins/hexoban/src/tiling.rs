//! David W. Skinner's floor of hexagons.

use pegboard_sokoban::{Compass, Direction, Spot, Tiling};

const DIRECTIONS: &[Direction] = &[
    Direction::new('l', Compass::West),
    Direction::new('r', Compass::East),
    Direction::new('u', Compass::NorthWest),
    Direction::new('n', Compass::NorthEast),
    Direction::new('s', Compass::SouthWest),
    Direction::new('d', Compass::SouthEast),
];

/// The side of a hexagon that is one unit wide: 1 / √3.
const SIDE: f32 = 0.577_350_26;

/// Hexagons with a corner at the top, written in every other column, with the rows staggered.
pub struct Hexagons;

impl Tiling for Hexagons {
    fn name(&self) -> &'static str {
        "Hexoban"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["hsb", "sokohex"]
    }

    fn directions(&self) -> &'static [Direction] {
        DIRECTIONS
    }

    fn step(&self, from: Spot, letter: char) -> Option<Spot> {
        Some(match letter {
            'l' => from.offset(0, -2),
            'r' => from.offset(0, 2),
            'u' => from.offset(-1, -1),
            'n' => from.offset(-1, 1),
            's' => from.offset(1, -1),
            'd' => from.offset(1, 1),
            _ => return None,
        })
    }

    fn polygon(&self, cell: Spot) -> Vec<[f32; 2]> {
        // In half widths across and half sides down, every corner is a whole number.
        let corner = |(across, down): (i32, i32)| {
            [
                (cell.column + across) as f32 / 2.0,
                (3 * cell.row + down) as f32 * SIDE / 2.0,
            ]
        };
        [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)]
            .map(corner)
            .to_vec()
    }

    fn aligned(&self, cell: Spot, other: Spot) -> bool {
        cell.is_even() == other.is_even()
    }
}
