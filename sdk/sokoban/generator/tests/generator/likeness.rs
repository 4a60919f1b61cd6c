//! Levels that are the same but for rotation or mirroring.

use std::collections::HashSet;

use pegboard_sokoban_generator::{Difficulty, Fingerprint, Watch, generate};
use pegboard_sokoban_rules::{Board, Cell, Level, Spot, Tiling};
use pegboard_sokoban_testing::{Hexagons, Octagons, Squares, TILINGS, Triangles, level};

/// The distance between each two cells as drawn, with what stands on them, in order. No rotation
/// or mirroring changes that, and it owes nothing to [`Fingerprint`].
pub fn shape(
    tiling: &'static dyn Tiling,
    Level { graph, start }: &Level,
) -> Vec<(u32, [(bool, bool); 2])> {
    let place = |cell: Cell| {
        let corners = tiling.polygon(graph.spot(cell));
        let mean =
            |axis: usize| corners.iter().map(|at| at[axis]).sum::<f32>() / corners.len() as f32;
        (
            mean(0),
            mean(1),
            (graph.is_goal(cell), start.has_crate(cell)),
        )
    };
    let places: Vec<_> = graph.cells().map(place).collect();
    let mut pairs = Vec::new();
    for (x, y, here) in &places {
        for (other_x, other_y, there) in &places {
            let square = (x - other_x).powi(2) + (y - other_y).powi(2);
            pairs.push(((square * 4.0).round() as u32, [*here, *there]));
        }
    }
    pairs.sort_unstable();
    pairs
}

fn easy(tiling: &'static dyn Tiling, seed: u64) -> Board {
    generate(tiling, Difficulty::Easy, seed, Watch::default())
        .unwrap()
        .board
}

fn assert_alike(tiling: &'static dyn Tiling, moved: fn(Spot) -> Spot) {
    let board = easy(tiling, 1);
    let image = Board::from_tiles(
        tiling,
        board.symbols().map(|(spot, tile)| (moved(spot), tile)),
    );
    assert_ne!(board, image);
    let [one, other] = [board, image].map(|board| Level::compile(tiling, &board).unwrap());
    assert_eq!(Fingerprint::of(&one), Fingerprint::of(&other));
    assert_eq!(shape(tiling, &one), shape(tiling, &other));
}

#[test]
fn turned_and_mirrored_levels_are_recognised() {
    for tiling in TILINGS {
        assert_alike(tiling, |spot| Spot::new(spot.row, -spot.column));
    }
    assert_alike(&Triangles, |spot| Spot::new(-spot.row, 1 - spot.column));
    assert_alike(&Octagons, |spot| Spot::new(spot.column, -spot.row));
    assert_alike(&Squares, |spot| Spot::new(spot.column, -spot.row));
    assert_alike(&Hexagons, |Spot { row, column }| {
        let column = column + (row + column).rem_euclid(2);
        Spot::new((column + row) / 2, (column - 3 * row) / 2)
    });
}

#[test]
fn the_players_start_counts_only_across_a_crate() {
    let print =
        |row: &str| Fingerprint::of(&level(&Squares, &format!("########\n{row}\n########")));
    assert_eq!(print("#@ $ . #"), print("# @$ . #"));
    assert_ne!(print("#@ $ . #"), print("#  $@. #"));
}

#[test]
fn seeds_give_unlike_levels() {
    for tiling in TILINGS {
        let compiled = |seed| Level::compile(tiling, &easy(tiling, seed)).unwrap();
        let levels: Vec<Level> = (100..125).map(compiled).collect();
        let shapes: HashSet<_> = levels.iter().map(|level| shape(tiling, level)).collect();
        let prints: HashSet<_> = levels.iter().map(Fingerprint::of).collect();
        assert_eq!((shapes.len(), prints.len()), (25, 25), "{}", tiling.name());
    }
}
