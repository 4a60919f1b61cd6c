//! Sokoban on a floor where everything moves like a chess king. Change it into your own tiling.

#![forbid(unsafe_code)]

use pegboard_sokoban::{Compass, Direction, Edition, Sokoban, Spot, Tiling, export};

/// Each direction's letter in a solution, and its key.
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

struct Floor;

impl Tiling for Floor {
    /// As a level file's `Game:` line spells it.
    fn name(&self) -> &'static str {
        "Kingoban"
    }

    /// List these in plugin.toml too.
    fn extensions(&self) -> &'static [&'static str] {
        &["ksb"]
    }

    fn directions(&self) -> &'static [Direction] {
        DIRECTIONS
    }

    /// Return `None` for a direction that a cell lacks.
    fn step(&self, from: Spot, letter: char) -> Option<Spot> {
        let direction = DIRECTIONS
            .iter()
            .find(|direction| direction.letter == letter)?;
        let (rows, columns) = direction.key.offset();
        Some(from.offset(rows, columns))
    }

    /// The whole board is drawn from these.
    fn polygon(&self, cell: Spot) -> Vec<[f32; 2]> {
        let (x, y) = (cell.column as f32, cell.row as f32);
        vec![[x, y], [x + 1.0, y], [x + 1.0, y + 1.0], [x, y + 1.0]]
    }
}

impl Edition for Floor {
    const TILING: &dyn Tiling = &Floor;
    const COLLECTIONS: &[&str] = &[include_str!("../levels.sok")];
}

export!(Sokoban<Floor>);

#[test]
fn the_tiling_and_its_levels_are_sound() {
    pegboard_sokoban::check::<Floor>();
}
