//! Numbers, teams and games' own rules, against every position of small rooms.

use std::collections::VecDeque;
use std::time::Duration;

use pegboard_sokoban_rules::{Level, Move, Position};
use pegboard_sokoban_solver::{
    Deadlocks, Hints, Limits, Metric, Outcome, optimize, solve, solve_exactly,
};
use pegboard_sokoban_testing::{Squares, TILINGS, corpus, random_board, variants};
use rustc_hash::FxHashMap;

use crate::{checked, on_threads};

const SEEDS: u64 = 40;

/// Every position that single steps and changes of player lead to, the start first. Each has the
/// fewest pushes and the fewest moves that win from it.
fn exhaust(Level { graph, start }: &Level) -> Vec<(Position, Option<[usize; 2]>)> {
    let mut numbers = FxHashMap::from_iter([(start.clone(), 0)]);
    let (mut positions, mut arrivals) = (vec![start.clone()], vec![Vec::new()]);
    let mut done = 0;
    while let Some(here) = positions.get(done).cloned() {
        let steps = graph.directions().iter().filter_map(|way| {
            let mut next = here.clone();
            let push = next.step(graph, way.letter).ok()?;
            Some((next, [usize::from(push.is_some()), 1]))
        });
        let turns = (0..here.players().count()).map(|player| {
            let mut next = here.clone();
            next.give_turn(player);
            (next, [0, 0])
        });
        for (next, costs) in steps.chain(turns) {
            let number = *numbers.entry(next.clone()).or_insert_with(|| {
                positions.push(next);
                arrivals.push(Vec::new());
                positions.len() - 1
            });
            arrivals[number].push((done, costs));
        }
        done += 1;
    }
    let [pushes, moves] = [0, 1].map(|metric| {
        let solved = (0..positions.len()).filter(|&it| positions[it].is_solved(graph));
        let mut open = VecDeque::from_iter(solved.map(|number| (number, 0)));
        let mut least = vec![None; positions.len()];
        while let Some((number, cost)) = open.pop_front() {
            if least[number].is_none() {
                least[number] = Some(cost);
                for &(before, costs) in &arrivals[number] {
                    match costs[metric] {
                        0 => open.push_front((before, cost)),
                        _ => open.push_back((before, cost + 1)),
                    }
                }
            }
        }
        least
    });
    let optima = pushes.into_iter().zip(moves).map(|(a, b)| Some([a?, b?]));
    positions.into_iter().zip(optima).collect()
}

#[test]
fn verdicts_optima_warnings_and_hints_agree_with_exhaustive_search() {
    let limits = on_threads(1);
    for kind in 0..variants(&Squares).len() {
        let (mut won, mut lost, mut warned) = (0, 0, 0);
        for (tiling, seed) in TILINGS
            .into_iter()
            .flat_map(|it| (0..SEEDS).map(move |seed| (it, seed)))
        {
            let (variant, cast) = variants(tiling)[kind];
            // The largest spaces are sampled.
            if cast.players > 1 && seed >= SEEDS / 2 {
                continue;
            }
            let board = random_board(variant, seed, cast);
            let Ok(level) = Level::compile(variant, &board) else {
                continue;
            };
            let (graph, space) = (&level.graph, exhaust(&level));
            let mut deadlocks = Deadlocks::new(graph, &level.start);
            for (position, optima) in &space {
                let is_warned = deadlocks.check(position).is_some();
                let is_on_dead_cell = position
                    .crates()
                    .iter()
                    .any(|&it| deadlocks.is_dead_cell(it));
                assert!(
                    optima.is_none() || !is_warned && !is_on_dead_cell,
                    "{board}{position:?}"
                );
                warned += usize::from(is_warned);
            }
            let open = space.iter().filter(|it| !it.0.is_solved(graph));
            let kinds: [Vec<_>; 2] = open.partition(|it| it.1.is_some()).into();
            for (position, optima) in kinds
                .iter()
                .flat_map(|it| it.iter().step_by(it.len() / 4 + 1))
            {
                let any = checked(graph, position, solve(graph, position, &limits).outcome);
                assert_eq!(any.is_some(), optima.is_some(), "{board}{position:?}");
                let exact = |metric| {
                    checked(
                        graph,
                        position,
                        solve_exactly(graph, position, metric, &limits).outcome,
                    )
                };
                let found = exact(Metric::Pushes).zip(exact(Metric::Moves));
                assert_eq!(
                    found.map(|(a, b)| [a.pushes(), b.moves()]),
                    *optima,
                    "{board}{position:?}"
                );
                let Some((path, [_, moves])) = any.zip(*optima) else {
                    lost += 1;
                    continue;
                };
                won += 1;
                let shorter = optimize(graph, position, &path, Metric::Moves, &limits).unwrap();
                assert!((moves..=path.moves()).contains(&shorter.moves()));
                follow_hints(&level, position.clone());
            }
        }
        assert!(
            won >= 10 && lost >= 10,
            "kind {kind}: {won} won and {lost} lost"
        );
        let has_own_steps = [2, 4, 5].contains(&kind);
        assert_eq!(warned == 0, has_own_steps, "kind {kind}");
    }
}

fn follow_hints(Level { graph, .. }: &Level, mut position: Position) {
    let mut hints = Hints::default();
    let Outcome::Solved(path) = hints.solve(graph, &position, &on_threads(1)) else {
        panic!("no hint for {position:?}");
    };
    for _ in 0..path.len() {
        if position.is_solved(graph) {
            break;
        }
        for moves in Move::wholes(&hints.known(graph, &position).unwrap().path) {
            position.make(graph, moves, &mut Vec::new()).unwrap();
        }
    }
    assert!(position.is_solved(graph));
}

#[test]
fn the_general_search_keeps_to_its_limits() {
    let rows = [
        "#########",
        "#@     @#",
        "# $$$$$ #",
        "#       #",
        "#  ***  #",
        "#       #",
        "#.......#",
        "#  $ $  #",
        "#       #",
        "#########",
    ];
    let Level { graph, start } = pegboard_sokoban_testing::level(&Squares, &rows.join("\n"));
    let tight = [
        Limits {
            memory: 200_000,
            ..on_threads(1)
        },
        Limits {
            time: Some(Duration::ZERO),
            ..on_threads(1)
        },
        Limits {
            cancel: Some(&|| true),
            ..on_threads(1)
        },
    ];
    for limits in tight {
        assert_eq!(
            solve_exactly(&graph, &start, Metric::Moves, &limits).outcome,
            Outcome::Timeout
        );
    }
}

#[test]
#[ignore = "needs PEGBOARD_CORPUS"]
fn corpus_variants_of_up_to_five_crates_are_solved() {
    let limits = Limits {
        positions: Some(5_000_000),
        ..on_threads(1)
    };
    for (file, count) in [
        ("variants/svenplus.txt", 162),
        ("variants/svenmult.txt", 17),
    ] {
        let levels = corpus::levels(file);
        assert_eq!(levels.len(), count);
        for Level { graph, start } in levels.iter().filter(|it| it.start.crates().len() <= 5) {
            assert!(!start.is_plain(graph));
            assert!(checked(graph, start, solve(graph, start, &limits).outcome).is_some());
        }
    }
}
