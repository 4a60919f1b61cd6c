//! Small random levels.

use pegboard_sokoban::{
    Board, Cell, Content, Graph, Level, Position, Spot, Tile, Tiling, Variant, touching,
};
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

/// A connected room of `cells` cells with `crates` crates and goals, all placed at random.
/// It may be unsolvable or start solved. The same seed gives the same room.
pub fn random_room(tiling: &'static dyn Tiling, seed: u64, cells: usize, crates: usize) -> Level {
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

/// What a [`random_board`] has on it.
#[derive(Debug, Clone, Copy)]
pub struct Cast {
    /// How many players.
    pub players: usize,
    /// Whether its crates and goals have numbers.
    pub is_numbered: bool,
}

/// A board of about a dozen cells with two goals, and with the game's grounds here and there. Under
/// rules that wrap it has no outer wall. It may be unsolvable, or even unplayable.
pub fn random_board(variant: Variant, seed: u64, cast: Cast) -> Board {
    let (mut rng, tiling) = (ChaCha8Rng::seed_from_u64(seed), variant.tiling);
    let has_gaps = !tiling.aligned(Spot::default(), Spot::new(0, 1));
    let columns = if has_gaps { 8 } else { 4 };
    let spots = (0..4 * columns).map(|at| Spot::new(at / columns, at % columns));
    let mut spots = Vec::from_iter(spots.filter(|&it| tiling.aligned(Spot::default(), it)));
    let wraps = variant.ground('-').is_some();
    let rim = spots.iter().flat_map(|&spot| touching(tiling, spot));
    let rim = Vec::from_iter(rim.filter(|it| !wraps && !spots.contains(it)));
    spots.shuffle(&mut rng);
    let walls = spots.split_off(rng.random_range(11..15));
    let mut cells = vec![Content::default(); spots.len()];
    let spare = usize::from(variant.rules.is_some_and(|it| it.allows_spare_crates()));
    let number = |at: usize| if cast.is_numbered { at as u32 + 1 } else { 0 };
    for (at, cell) in cells.iter_mut().enumerate() {
        match at.checked_sub(cast.players) {
            None => cell.tile = Tile::Player,
            Some(at) if at < 2 + spare => {
                (cell.tile, cell.crate_number) = (Tile::Crate, number(at));
            }
            Some(_) => {}
        }
        let ground = variant
            .grounds()
            .first()
            .filter(|_| wraps || rng.random_ratio(1, 3));
        cell.ground = ground.map(|it| it.symbol());
    }
    cells.shuffle(&mut rng);
    for (at, cell) in cells.iter_mut().enumerate().take(2) {
        (cell.tile, cell.goal_number) = (cell.tile.on_goal(), number(at));
    }
    let walls = rim
        .into_iter()
        .chain(walls)
        .map(|spot| (spot, Tile::Wall.into()));
    Board::from_tiles(variant, walls.chain(spots.into_iter().zip(cells)))
}
