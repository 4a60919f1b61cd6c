//! Malcolm Tyrrell's floor of octagons and squares.

use std::f32::consts::SQRT_2;

use pegboard_sokoban::{Compass, Direction, Spot, Tiling};

const DIRECTIONS: &[Direction] = &[
    Direction::new('l', Compass::West),
    Direction::new('r', Compass::East),
    Direction::new('u', Compass::North),
    Direction::new('d', Compass::South),
    Direction::new('w', Compass::NorthWest),
    Direction::new('n', Compass::NorthEast),
    Direction::new('s', Compass::SouthWest),
    Direction::new('e', Compass::SouthEast),
];

/// From a square's centre to its edge, which is half of every side.
const NEAR: f32 = 1.0 - SQRT_2 / 2.0;
/// From an octagon's centre to its edge.
const FAR: f32 = 1.0 - NEAR;

const SQUARE: &[[f32; 2]] = &[[-NEAR, -NEAR], [NEAR, -NEAR], [NEAR, NEAR], [-NEAR, NEAR]];
const OCTAGON: &[[f32; 2]] = &[
    [-NEAR, -FAR],
    [NEAR, -FAR],
    [FAR, -NEAR],
    [FAR, NEAR],
    [NEAR, FAR],
    [-NEAR, FAR],
    [-FAR, NEAR],
    [-FAR, -NEAR],
];

/// Octagons where row + column is even, and squares between them. Only octagons have diagonals.
pub struct Octagons;

impl Tiling for Octagons {
    fn name(&self) -> &'static str {
        "Octoban"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["osb"]
    }

    fn directions(&self) -> &'static [Direction] {
        DIRECTIONS
    }

    fn step(&self, from: Spot, letter: char) -> Option<Spot> {
        let (rows, columns) = match (letter, from.is_even()) {
            ('l', _) => (0, -1),
            ('r', _) => (0, 1),
            ('u', _) => (-1, 0),
            ('d', _) => (1, 0),
            ('w', true) => (-1, -1),
            ('n', true) => (-1, 1),
            ('s', true) => (1, -1),
            ('e', true) => (1, 1),
            _ => return None,
        };
        Some(from.offset(rows, columns))
    }

    fn polygon(&self, cell: Spot) -> Vec<[f32; 2]> {
        let shape = if cell.is_even() { OCTAGON } else { SQUARE };
        let place = |[x, y]: &[f32; 2]| [cell.column as f32 + x, cell.row as f32 + y];
        shape.iter().map(place).collect()
    }
}
