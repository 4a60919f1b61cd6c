//! François Marques's floor of triangles.

use pegboard_sokoban::{Compass, Direction, Spot, Tiling};

const DIRECTIONS: &[Direction] = &[
    Direction::new('l', Compass::West),
    Direction::new('r', Compass::East),
    Direction::new('u', Compass::NorthWest),
    Direction::new('n', Compass::NorthEast),
    Direction::new('s', Compass::SouthWest),
    Direction::new('d', Compass::SouthEast),
];

const HALF_SIDE: f32 = 0.75;
const HEIGHT: f32 = HALF_SIDE * 1.732_050_8;

/// Triangles, one character each, which point down where row + column is even.
///
/// A triangle has three neighbours and six directions: each direction runs along a strip of
/// triangles, and two strips cross every edge.
pub struct Triangles;

impl Tiling for Triangles {
    fn name(&self) -> &'static str {
        "Trioban"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["tsb", "sokotri"]
    }

    fn directions(&self) -> &'static [Direction] {
        DIRECTIONS
    }

    fn step(&self, from: Spot, letter: char) -> Option<Spot> {
        let points_down = from.is_even();
        Some(match letter {
            'u' | 'n' if points_down => from.offset(-1, 0),
            's' | 'd' if !points_down => from.offset(1, 0),
            'l' | 'u' | 's' => from.offset(0, -1),
            'r' | 'n' | 'd' => from.offset(0, 1),
            _ => return None,
        })
    }

    fn polygon(&self, cell: Spot) -> Vec<[f32; 2]> {
        let (base, tip) = if cell.is_even() { (0, 1) } else { (1, 0) };
        let corner = |(across, down): (i32, i32)| {
            [
                (cell.column + across) as f32 * HALF_SIDE,
                (cell.row + down) as f32 * HEIGHT,
            ]
        };
        [(-1, base), (1, base), (0, tip)].map(corner).to_vec()
    }
}
