//! The classic floor.

use crate::files::CLASSIC;
use crate::tiling::{Compass, Direction, Spot, Tiling};

const DIRECTIONS: &[Direction] = &[
    Direction::new('l', Compass::West),
    Direction::new('r', Compass::East),
    Direction::new('u', Compass::North),
    Direction::new('d', Compass::South),
];

/// The classic floor: squares, one character each, with the directions `l`, `r`, `u` and `d`.
pub struct Squares;

impl Tiling for Squares {
    fn name(&self) -> &'static str {
        CLASSIC
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["xsb", "sokomaze"]
    }

    fn directions(&self) -> &'static [Direction] {
        DIRECTIONS
    }

    fn step(&self, from: Spot, letter: char) -> Option<Spot> {
        Some(match letter {
            'l' => from.offset(0, -1),
            'r' => from.offset(0, 1),
            'u' => from.offset(-1, 0),
            'd' => from.offset(1, 0),
            _ => return None,
        })
    }

    fn polygon(&self, cell: Spot) -> Vec<[f32; 2]> {
        let (x, y) = (cell.column as f32, cell.row as f32);
        vec![[x, y], [x + 1.0, y], [x + 1.0, y + 1.0], [x, y + 1.0]]
    }
}
