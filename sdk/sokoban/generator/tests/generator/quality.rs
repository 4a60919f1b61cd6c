//! What makes a generated level worth playing, checked without the generator's own search.

use std::collections::HashSet;

use pegboard_sokoban_generator::{Difficulty, Rating, Watch, generate};
use pegboard_sokoban_rules::{Cell, Level, Path, Position};
use pegboard_sokoban_testing::{Squares, TILINGS, level};

use crate::exhaustive::fewest_pushes;

/// The first way in which a level and its solution fall short.
pub fn fault(level: &Level, solution: &Path) -> Option<&'static str> {
    let Level { graph, start } = level;
    let mut position = start.clone();
    let mut trodden = HashSet::from([start.player()]);
    let mut pushed = HashSet::new();
    for step in solution.iter() {
        let push = position.step(graph, step.letter()).expect("a legal move");
        trodden.insert(position.player());
        trodden.extend(push.map(|push| push.to));
        pushed.extend(push.and_then(|push| position.crate_at(push.to)));
    }
    let spare: Vec<Cell> = graph
        .cells()
        .filter(|cell| !trodden.contains(cell))
        .collect();
    let is_remote = |&cell: &Cell| {
        let beside = graph.neighbours(cell);
        beside.len() < 2 || !beside.iter().any(|cell| trodden.contains(cell))
    };
    let is_entangled = |&one: &Cell| {
        let mut apart = graph
            .goals()
            .iter()
            .filter_map(|&goal| pushes_apart(level, one, goal));
        apart.any(|pushes| pushes < solution.pushes())
    };
    if !position.is_solved(graph) {
        Some("the solution does not win")
    } else if fewest_pushes(level) != Some(solution.pushes()) {
        Some("fewer pushes would do")
    } else if pushed.len() < start.crates().len() {
        Some("a crate never moves")
    } else if !start.crates().iter().all(is_entangled) {
        Some("a crate is in no other's way")
    } else if spare.len() * 8 > graph.size() || spare.iter().any(is_remote) {
        Some("floor is wasted")
    } else {
        None
    }
}

/// The fewest pushes when one crate and one goal are a level, and the others another.
fn pushes_apart(level: &Level, one: Cell, goal: Cell) -> Option<usize> {
    let half = |is_alone: bool| {
        let part = |cells: &[Cell], single: Cell| -> Vec<Cell> {
            cells
                .iter()
                .copied()
                .filter(|&cell| (cell == single) == is_alone)
                .collect()
        };
        let mut graph = level.graph.clone();
        graph.set_goals(&part(level.graph.goals(), goal));
        let start = Position::new(
            &graph,
            level.start.player(),
            part(level.start.crates(), one),
        );
        fewest_pushes(&Level { graph, start })
    };
    Some(half(true)? + half(false)?)
}

#[test]
fn poor_levels_are_caught() {
    let cases = [
        ("#####\n#@$.#\n#####", "", "the solution does not win"),
        (
            "#######\n#     #\n#@$.  #\n#######",
            "RRurrdL",
            "fewer pushes would do",
        ),
        ("######\n#*@$.#\n######", "R", "a crate never moves"),
        (
            "#######\n#.$@$.#\n#######",
            "LrR",
            "a crate is in no other's way",
        ),
        (
            "#######\n#     #\n#     #\n#@$$..#\n#     #\n#     #\n#######",
            "drrUdlluRRRuulDldR",
            "floor is wasted",
        ),
    ];
    for (rows, moves, expected) in cases {
        let level = level(&Squares, rows);
        let path = level.replay(moves).unwrap().path;
        assert_eq!(fault(&level, &path), Some(expected));
    }
}

#[test]
fn generated_levels_have_no_fault_and_keep_to_their_grade() {
    for tiling in TILINGS {
        for (difficulty, seeds) in Difficulty::ALL.into_iter().zip([8, 2, 1]) {
            for seed in 0..seeds {
                let made = generate(tiling, difficulty, seed, Watch::default()).unwrap();
                let level = Level::compile(tiling, &made.board).unwrap();
                let recipe = difficulty.recipe();
                assert_eq!(fault(&level, &made.solution), None, "\n{}", made.board);
                assert_eq!(Rating::of(&level, &made.solution), Some(made.rating));
                assert!(recipe.rating.contains(&made.rating));
                assert!(recipe.crates.contains(&level.start.crates().len()));
            }
        }
    }
}
