//! Compiling, moving and scoring.

use pegboard_sokoban_rules::{Level, Scores, Spot, Unplayable};
use pegboard_sokoban_testing::{Hexagons, Squares, TILINGS, Triangles, level, random_room};

#[test]
fn unplayable_boards_give_their_reason() {
    let reason = |rows: &str| Level::compile(&Squares, &rows.parse().unwrap()).unwrap_err();
    let at = Spot::new;
    assert_eq!(reason("####\n#$.#\n####"), Unplayable::NoPlayer);
    assert_eq!(
        reason("#####\n#@$.\n#####"),
        Unplayable::NotEnclosed(at(1, 4))
    );
    assert_eq!(reason("####\n#@.#$\n####"), Unplayable::NoCrates);
    assert_eq!(
        reason("######\n#@$$.#\n######"),
        Unplayable::Unequal {
            crates: 2,
            goals: 1
        }
    );
}

#[test]
fn a_symbol_between_hexagons_is_refused() {
    let board = " # # # #\n# @ $. #\n # # # #".parse().unwrap();
    let reason = Level::compile(&Hexagons, &board).unwrap_err();
    assert_eq!(reason, Unplayable::BetweenCells(Spot::new(1, 5)));
}

#[test]
fn what_the_player_cannot_reach_is_decoration() {
    let level = level(&Squares, "####### $\n#@$.#$#\n#######");
    assert_eq!(level.start.crates().len(), 1);
    assert!(level.replay("R").unwrap().is_won());
}

#[test]
fn a_run_survives_a_walk_and_ends_with_its_crate_or_direction() {
    let level = level(
        &Squares,
        "########\n#      #\n#@$   .#\n#  $  .#\n#      #\n########",
    );
    let Scores {
        moves,
        pushes,
        runs,
        focus,
    } = level.replay("RlrRldRuRurD").unwrap().scores;
    assert_eq!((moves, pushes, runs, focus), (12, 5, 4, 3));
}

#[test]
fn an_illegal_move_is_named() {
    let level = level(&Squares, "######\n#@ $.#\n######");
    let refusal = |letters| level.replay(letters).unwrap_err().to_string();
    assert_eq!(
        refusal("ru"),
        "move 2 ('u') is illegal: a wall is in the way"
    );
    assert_eq!(
        refusal("rrr"),
        "move 3 ('r') is illegal: the crate has a wall behind it"
    );
    assert_eq!(
        refusal("n"),
        "move 1 ('n') is illegal: no direction has that letter"
    );
    assert!(refusal("Rr").contains("no crate to push"));
}

#[test]
fn a_level_that_starts_solved_needs_a_push() {
    let level = level(&Squares, "#######\n#     #\n#@*   #\n#######");
    assert!(!level.replay("").unwrap().is_won());
    assert!(level.replay("RurrdL").unwrap().is_won());
}

#[test]
fn a_crate_leaves_a_triangle_by_either_far_edge() {
    let level = level(&Triangles, "#####\n#@$.#\n## ##\n#####");
    let end = |letters| {
        level
            .graph
            .spot(level.replay(letters).unwrap().end.crates()[0])
    };
    assert_eq!(end("R"), Spot::new(1, 3));
    assert_eq!(end("D"), Spot::new(2, 2));
}

#[test]
fn a_position_written_as_a_board_compiles_to_the_same_graph() {
    for (tiling, seed) in TILINGS
        .into_iter()
        .flat_map(|t| (0..50).map(move |seed| (t, seed)))
    {
        let room = random_room(tiling, seed, 20, 3);
        let again = Level::compile(tiling, &room.start.to_board(&room.graph)).unwrap();
        assert_eq!(again.graph.size(), 20);
        for cell in room.graph.cells() {
            assert_eq!(room.graph.pushes_from(cell), again.graph.pushes_from(cell));
            assert_eq!(
                room.start.content(&room.graph, cell),
                again.start.content(&again.graph, cell)
            );
        }
    }
}
