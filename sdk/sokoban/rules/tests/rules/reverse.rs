//! Playing backwards.

use std::sync::Arc;

use pegboard_sokoban_rules::route::{self, Fewest};
use pegboard_sokoban_rules::{Board, History, Level, Move, Obstacle, Replay};
use pegboard_sokoban_testing::{Cast, Ice, Squares, TILINGS, Torus, level, random_board, under};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

const ROOM: &str = "#######\n#@$ . #\n#     #\n#######";

#[test]
fn a_won_reverse_game_replays_as_its_forward_solution() {
    let room = level(&Squares, ROOM);
    for moves in ["[rr]LL", "[]drruLL", "[d][rru]LL"] {
        let replay = room.replay(moves).unwrap();
        assert_eq!(
            (replay.is_won(), replay.path.to_string()),
            (true, "RR".into()),
            "{moves}"
        );
    }
    let unfinished = room.replay("[rr]Ll").unwrap();
    assert_eq!((unfinished.is_won(), unfinished.scores.pushes), (false, 1));
}

#[test]
fn it_is_not_won_until_the_player_can_walk_home() {
    let level = level(&Squares, "########\n#@ .$  #\n########");
    assert!(!level.replay("[rrr]R").unwrap().is_won());
}

#[test]
fn an_impossible_pull_or_jump_says_why() {
    let error = |rows, moves| level(&Squares, rows).replay(moves).unwrap_err().to_string();
    for (moves, cause) in [
        ("[]R", "no crate behind the player"),
        ("[rr]r", "crates are pulled"),
        ("[rrr]", "does not land on free floor, but at 1,4"),
        ("[u]", "does not land on free floor, but at 0,1"),
        ("[rr]L[d]", "before the first pull"),
        ("R[d]", "before the first pull"),
        ("[rr", "never closed"),
    ] {
        assert!(
            error(ROOM, moves).contains(cause),
            "{moves}: {}",
            error(ROOM, moves)
        );
    }
    assert!(error("#######\n#$.+$ #\n#######", "[]R").contains("must jump off"));
    assert!(error("######\n#@$.@#\n######", "[]").contains("one player"));
    let icy = level(under(&Ice, &Squares), ROOM);
    assert_eq!(icy.reversed().unwrap_err(), Obstacle::Irreversible);
}

/// Pulls crates about at random, and takes where they end for a level's start.
#[test]
fn on_every_tiling_any_pulls_give_a_forward_solution() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for variant in TILINGS
        .into_iter()
        .flat_map(|it| [it.into(), under(&Torus, it)])
    {
        let mut won = 0;
        for seed in 0..60 {
            let cast = Cast {
                players: 1,
                is_numbered: seed % 2 == 0,
            };
            let board = random_board(variant, seed, cast);
            let Ok(room) = Level::compile(variant, &board) else {
                continue;
            };
            let mut history = History::new(Arc::new(room.reversed().unwrap()));
            let (graph, ways) = (history.graph().clone(), room.graph.directions());
            let landing = graph
                .cells()
                .rfind(|&it| history.position().is_free(it))
                .unwrap();
            history
                .play(&history.position().jump_to(&graph, landing))
                .unwrap();
            for _ in 0..80 {
                let letter = ways[rng.random_range(0..ways.len())].letter;
                let _ = history.play(&[Move::new(letter, rng.random_bool(0.6))]);
            }
            let (end, made) = (history.position(), history.path());
            assert_eq!(
                &Replay::of(&graph, &history.level().start, &made.to_string())
                    .unwrap()
                    .end,
                end
            );
            if made.pushes() == 0 {
                continue;
            }
            let solution = history.level().unwound(&made);
            let replay = Replay::of(&room.graph, end, &solution.to_string()).unwrap();
            assert!(replay.is_won() && replay.path == solution, "{board}{made}");

            // The same pulls win the level that starts where they end.
            let floor = graph
                .cells()
                .map(|cell| (graph.spot(cell), end.content(&room.graph, cell)));
            let rest = board.contents().filter(|it| graph.cell(it.0).is_none());
            let Ok(level) = Level::compile(variant, &Board::from_tiles(variant, rest.chain(floor)))
            else {
                continue;
            };
            if level.graph.size() == graph.size()
                && graph
                    .cells()
                    .all(|it| level.graph.spot(it) == graph.spot(it))
            {
                let jump = level.start.jump_to(&graph, room.start.player());
                if !room.graph.is_goal(room.start.player()) {
                    let replay = level.replay(&format!("{jump}{made}")).unwrap();
                    assert!(replay.is_won() && replay.scores.pushes as usize == made.pushes());
                    won += 1;
                }
            }
        }
        assert!(won >= 5, "{won} on {}", variant.tiling.name());
    }
}

#[test]
fn a_crate_is_pulled_along_a_route() {
    let Level { graph, mut start } = level(&Squares, ROOM).reversed().unwrap();
    start.move_player(graph.cells().last().unwrap());
    let route = route::haul(
        &graph,
        &start,
        start.crates()[0],
        graph.goals()[0],
        Fewest::Pushes,
    );
    assert_eq!(route.unwrap().to_string(), "lluLL");
}
