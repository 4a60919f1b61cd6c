//! Small random levels.

use pegboard_sokoban::{Cell, Graph, Level, Position, Spot, Tiling};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};

/// A connected room of `cells` cells with `crates` crates and goals, all placed at random.
/// It may be unsolvable or start solved. The same seed gives the same room.
pub fn random_room(tiling: &dyn Tiling, seed: u64, cells: usize, crates: usize) -> Level {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut floor = vec![Spot::default()];
    while floor.len() < cells {
        let from = floor.choose(&mut rng).expect("the floor is not empty");
        let direction = tiling.directions().choose(&mut rng).expect("a direction");
        let to = tiling.step(*from, direction.letter);
        floor.extend(to.filter(|to| !floor.contains(to)));
    }
    floor.shuffle(&mut rng);
    let graph = Graph::new(tiling, floor.iter().copied(), &floor[..crates]);
    let mut places: Vec<Cell> = graph.cells().collect();
    places.shuffle(&mut rng);
    let start = Position::new(&graph, places[0], places[1..=crates].iter().copied());
    Level { graph, start }
}
