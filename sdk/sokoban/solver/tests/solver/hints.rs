//! Following hints always reaches the end.

use pegboard_sokoban_rules::{Graph, Level, Position, Replay};
use pegboard_sokoban_solver::{Hints, Limits, Metric, NotASolution, Outcome, optimize};
use pegboard_sokoban_testing::{Squares, TILINGS, level};

use crate::on_threads;
use crate::properties::room;

/// Follows hints to the end. After the first, none may need a search.
fn follow(hints: &mut Hints, graph: &Graph, start: &Position) {
    hints.solve(graph, start, &on_threads(1));
    let mut hint = hints
        .known(graph, start)
        .expect("no hint for a solvable position");
    let mut position = start.clone();
    for _ in 0..200 {
        let replay = Replay::of(graph, &position, &hint.path.to_string()).unwrap();
        assert_eq!(replay.scores.focus, 1, "a hint moves one crate");
        assert_eq!(position.crate_at(hint.from), replay.end.crate_at(hint.to));
        if replay.is_won() {
            return;
        }
        position = replay.end;
        hint = hints
            .known(graph, &position)
            .expect("the kept solution goes on");
    }
    panic!("the hints go round in circles");
}

#[test]
fn hints_win_from_wherever_the_player_strays() {
    for tiling in TILINGS {
        let mut won = 0;
        for seed in 0..20 {
            let (Level { graph, .. }, space) = room(tiling, seed);
            let optima = space.optima(&graph, Metric::Pushes);
            let mut hints = Hints::default();
            for (position, optimum) in space.positions.iter().zip(optima).take(200).step_by(23) {
                if optimum.is_some() {
                    follow(&mut hints, &graph, position);
                    won += 1;
                } else {
                    assert_eq!(
                        hints.solve(&graph, position, &on_threads(1)),
                        Outcome::Unsolvable
                    );
                }
            }
        }
        assert!(won >= 20);
    }
}

#[test]
fn a_learnt_solution_needs_no_search() {
    let level = level(&Squares, "#######\n#     #\n#@$  .#\n#######");
    let Level { graph, start } = &level;
    let none = Limits {
        positions: Some(0),
        ..Limits::default()
    };
    let mut hints = Hints::default();

    hints.learn(graph, start, &level.replay("RR").unwrap().path);
    assert_eq!(hints.solve(graph, start, &none), Outcome::Timeout);

    hints.learn(graph, start, &level.replay("RRR").unwrap().path);
    let strolled = level.replay("Rur").unwrap().end;
    let Outcome::Solved(rest) = hints.solve(graph, &strolled, &none) else {
        panic!("the solution was forgotten");
    };
    assert_eq!(rest.to_string(), "ldRR");
}

#[test]
fn the_optimiser_refuses_moves_that_do_not_win() {
    let level = level(&Squares, "######\n#@$ .#\n######");
    let path = level.replay("R").unwrap().path;
    let result = optimize(
        &level.graph,
        &level.start,
        &path,
        Metric::Moves,
        &Limits::default(),
    );
    assert_eq!(result, Err(NotASolution));
}
