//! Seeded random rooms on every tiling, against exhaustive search.

use std::collections::HashSet;

use pegboard_sokoban_rules::{Level, Path, Position, Tiling};
use pegboard_sokoban_solver::{Deadlocks, Metric, optimize, solve, solve_exactly};
use pegboard_sokoban_testing::{Hexagons, Octagons, Squares, Triangles, random_room};

use crate::exhaustive::Space;
use crate::{checked, on_threads};

const ROOMS: u64 = 120;
/// How many solvable and how many lost positions are solved in each room.
const SAMPLES: usize = 3;

/// A room with its goals moved to where the crates can be brought, since few random rooms are solvable.
pub fn room(tiling: &'static dyn Tiling, seed: u64) -> (Level, Space) {
    let mut level = random_room(tiling, seed, 16 + seed as usize % 11, 2 + seed as usize % 3);
    let space = Space::of(&level);
    let end = &space.positions[(space.positions.len() - 1) * (seed as usize % 5) / 4];
    level.graph.set_goals(end.crates());
    (level, space)
}

/// The count that matters, and then the other.
fn cost(metric: Metric, path: Path) -> (usize, usize) {
    match metric {
        Metric::Pushes => (path.pushes(), path.len()),
        Metric::Moves => (path.len(), path.pushes()),
    }
}

fn agrees_with_exhaustive_search(tiling: &'static dyn Tiling) {
    let (mut solved, mut refuted, mut causes) = (0, 0, HashSet::new());
    for seed in 0..ROOMS {
        let (Level { graph, start }, space) = room(tiling, seed);
        let by_pushes = space.optima(&graph, Metric::Pushes);
        let by_moves = space.optima(&graph, Metric::Moves);
        let show = |position: &Position| format!("seed {seed}:\n{}", position.to_board(&graph));

        let mut deadlocks = Deadlocks::new(&graph, &start);
        let (mut solvable, mut quietly_lost) = (Vec::new(), Vec::new());
        for (number, position) in space.positions.iter().enumerate() {
            match (deadlocks.check(position), by_pushes[number]) {
                (None, Some(_)) => solvable.push(number),
                (None, None) => quietly_lost.push(number),
                (Some(deadlock), optimum) => {
                    assert!(
                        optimum.is_none() && !position.is_solved(&graph),
                        "{deadlock:?}, {}",
                        show(position)
                    );
                    assert!(!deadlock.crates.is_empty(), "{}", show(position));
                    assert!(deadlock.crates.iter().all(|&cell| position.has_crate(cell)));
                    causes.insert(format!("{:?}", deadlock.cause));
                }
            }
        }

        let spread = |all: Vec<usize>| all.clone().into_iter().step_by(all.len() / SAMPLES + 1);
        for number in spread(solvable).chain(spread(quietly_lost)) {
            let position = &space.positions[number];
            let limits = on_threads(1 + number % 3);
            let any = checked(&graph, position, solve(&graph, position, &limits).outcome);
            // In so small a room, the brief shortening gets to the fewest pushes. On more threads,
            // what it starts from is a matter of chance.
            let told = |pushes: usize| (number % 3 == 0).then_some(pushes);
            assert_eq!(
                any.as_ref().map(Path::pushes).map(told),
                by_pushes[number].map(|cost| told(cost.0)),
                "{}",
                show(position)
            );
            *if any.is_some() {
                &mut solved
            } else {
                &mut refuted
            } += 1;
            for (metric, optimum) in [
                (Metric::Pushes, by_pushes[number]),
                (Metric::Moves, by_moves[number]),
            ] {
                let cost = |path| cost(metric, path);
                let exact = solve_exactly(&graph, position, metric, &limits).outcome;
                let fewest = checked(&graph, position, exact).map(|path| cost(path).0);
                assert_eq!(
                    fewest,
                    optimum.map(|cost| cost.0),
                    "{metric:?}, {}",
                    show(position)
                );
                // With no limit, the optimiser ends by searching everything.
                let shortened = any
                    .as_ref()
                    .map(|path| optimize(&graph, position, path, metric, &limits).unwrap());
                let shortened = shortened
                    .and_then(|path| checked(&graph, position, crate::Outcome::Solved(path)));
                assert_eq!(
                    shortened.map(cost),
                    optimum,
                    "{metric:?}, {}",
                    show(position)
                );
            }
        }
    }
    assert!(
        solved >= 100 && refuted >= 50,
        "{solved} solved, {refuted} refuted"
    );
    assert_eq!(causes.len(), 5, "{causes:?}");
}

#[test]
fn squares() {
    agrees_with_exhaustive_search(&Squares);
}

#[test]
fn hexagons() {
    agrees_with_exhaustive_search(&Hexagons);
}

#[test]
fn triangles() {
    agrees_with_exhaustive_search(&Triangles);
}

#[test]
fn octagons() {
    agrees_with_exhaustive_search(&Octagons);
}

/// Random rooms are seldom symmetric, and the exact search treats those that are specially.
#[test]
fn symmetric_levels() {
    let squares = "#######\n#  .  #\n#  $  #\n#.$@$.#\n#  $  #\n#  .  #\n#######";
    let mirrored = "#########\n#   #   #\n# $. .$ #\n#  #*#  #\n#   @   #\n#########";
    let hexagons = "  # # # # #\n #   . .   #\n#   $ @ $   #\n #         #\n  # # # # #";
    let levels: [(&'static dyn Tiling, &str); 3] = [
        (&Squares, squares),
        (&Squares, mirrored),
        (&Hexagons, hexagons),
    ];
    for (tiling, rows) in levels {
        let level = pegboard_sokoban_testing::level(tiling, rows);
        let (Level { graph, start }, space) = (&level, Space::of(&level));
        for metric in [Metric::Pushes, Metric::Moves] {
            let outcome = solve_exactly(graph, start, metric, &on_threads(1)).outcome;
            let path = checked(graph, start, outcome).expect(rows);
            assert_eq!(
                Some(cost(metric, path).0),
                space.optima(graph, metric)[0].map(|cost| cost.0),
                "{rows}"
            );
        }
    }
}
