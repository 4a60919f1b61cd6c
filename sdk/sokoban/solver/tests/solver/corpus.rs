//! Other people's levels, with answers from other programs.

use pegboard_sokoban_rules::files::Notation;
use pegboard_sokoban_rules::{Level, Position};
use pegboard_sokoban_solver::{Deadlocks, Limits, Metric, Outcome, solve, solve_exactly};
use pegboard_sokoban_testing::corpus;

use crate::{checked, on_threads};

fn within(positions: u64) -> Limits<'static> {
    Limits {
        positions: Some(positions),
        ..on_threads(1)
    }
}

/// The position after each push of a solution but the last.
fn along(level: &Level, moves: &str) -> Vec<Position> {
    let notation: Notation = moves.parse().unwrap();
    let mut position = level.start.clone();
    let mut positions = Vec::new();
    for step in level.replay(&notation.letters).unwrap().path.iter() {
        if position
            .step(&level.graph, step.letter())
            .unwrap()
            .is_some()
        {
            positions.push(position.clone());
        }
    }
    assert!(positions.pop().unwrap().is_solved(&level.graph));
    positions
}

#[test]
#[ignore = "needs PEGBOARD_CORPUS"]
fn no_position_along_a_solution_is_called_dead() {
    let mut rows = corpus::expected("solutions.tsv");
    let levels = corpus::levels("square/XSokoban.txt");
    for row in corpus::table("peers/festival_xsokoban_solutions.tsv") {
        let level = levels[row["level"].parse::<usize>().unwrap() - 1].clone();
        rows.push((row, level));
    }
    assert!(!rows.is_empty());
    for (row, level) in rows {
        let name = format!("{:?} {}", row.get("file"), row["level"]);
        let mut deadlocks = Deadlocks::new(&level.graph, &level.start);
        let positions = along(&level, &row["path"]);
        for position in &positions {
            assert_eq!(deadlocks.check(position), None, "{name}");
        }
        // The searches prune backwards too.
        for position in positions.iter().rev().step_by(positions.len() / 4 + 1) {
            let any = solve(&level.graph, position, &within(300));
            let exact = solve_exactly(&level.graph, position, Metric::Pushes, &within(300));
            assert_ne!(any.outcome, Outcome::Unsolvable, "{name}");
            assert_ne!(exact.outcome, Outcome::Unsolvable, "{name}");
        }
    }
}

#[test]
#[ignore = "needs PEGBOARD_CORPUS"]
fn optima_are_the_known_ones() {
    for (row, Level { graph, start }) in corpus::expected("optima.tsv") {
        for (metric, column) in [
            (Metric::Pushes, "fewest_pushes"),
            (Metric::Moves, "fewest_moves"),
        ] {
            if let Some(expected) = row.get(column).filter(|value| !value.is_empty()) {
                let outcome = solve_exactly(&graph, &start, metric, &on_threads(1)).outcome;
                let found = checked(&graph, &start, outcome).map(|path| match metric {
                    Metric::Pushes => path.pushes().to_string(),
                    Metric::Moves => path.len().to_string(),
                });
                assert_eq!(found.as_deref().unwrap_or("none"), expected, "{row:?}");
            }
        }
    }
}

#[test]
#[ignore = "needs PEGBOARD_CORPUS"]
fn all_of_microban_is_solved() {
    for Level { graph, start } in corpus::levels("square/Microban.txt") {
        let outcome = solve(&graph, &start, &within(500_000)).outcome;
        assert!(checked(&graph, &start, outcome).is_some());
    }
}

#[test]
#[ignore = "needs PEGBOARD_CORPUS"]
fn solutions_of_microban_are_within_three_percent_of_the_fewest_pushes() {
    let (mut pushes, mut fewest) = (0, 0);
    for (row, Level { graph, start }) in corpus::expected("optima.tsv") {
        if let ("square/Microban.txt", Ok(optimum)) =
            (&*row["file"], row["fewest_pushes"].parse::<usize>())
        {
            let outcome = solve(&graph, &start, &on_threads(1)).outcome;
            pushes += checked(&graph, &start, outcome).unwrap().pushes();
            fewest += optimum;
        }
    }
    assert!(
        fewest > 0 && 100 * pushes <= 103 * fewest,
        "{pushes} for {fewest}"
    );
}
