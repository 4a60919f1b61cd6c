//! The editor's lines, rectangles and blocks.

use pegboard_sdk::prelude::*;
use pegboard_sokoban_rules::files;
use pegboard_sokoban_testing::TILINGS;

use crate::sample::{SQUARES, SampleGame, on_every_tiling};

on_every_tiling!(
    a_level_is_turned_and_mirrored_whole,
    a_rectangle_of_walls_is_closed,
    a_block_is_cut_and_pasted,
    a_block_comes_back_after_whole_turns
);

const ROOM: &str = "#########\n#@$ .   #\n#       #\n#       #\n#       #\n#########";

fn editing<const N: usize>() -> SampleGame<N> {
    let mut game = SampleGame::<N>::on(&SampleGame::<N>::spread(ROOM));
    game.press("Ctrl+E");
    game.answer(Settings::new().with("source", "current"));
    game
}

fn drag<const N: usize>(game: &mut SampleGame<N>, cells: &[(i32, i32)]) {
    game.drag(
        cells
            .iter()
            .map(|&(row, cell)| SampleGame::<N>::at(row, cell)),
    );
}

/// The level as Ctrl+C copies it.
fn copied<const N: usize>(game: &mut SampleGame<N>) -> files::Entry {
    game.press("Escape Ctrl+C");
    files::read_text(game.clipboard(), "", TILINGS[N])
        .unwrap()
        .levels
        .remove(0)
}

fn rows(game: &mut SampleGame<SQUARES>) -> Vec<String> {
    copied(game).board.unwrap().lines().collect()
}

fn a_level_is_turned_and_mirrored_whole<const N: usize>() {
    let mut game = editing::<N>();
    let survey = |game: &mut SampleGame<N>| copied(game).survey(TILINGS[N]).unwrap();
    let before = survey(&mut game);
    for keys in ["Ctrl+T", "Ctrl+Shift+T"] {
        game.press(keys);
        let after = survey(&mut game);
        assert!(after.id() != before.id() && after.floor.len() == before.floor.len());
    }
    game.press("Ctrl+T Ctrl+Shift+T");
    assert_eq!(survey(&mut game).id(), before.id());
}

fn a_rectangle_of_walls_is_closed<const N: usize>() {
    let mut game = editing::<N>();
    game.press("Delete R");
    drag(&mut game, &[(0, 0), (5, 8)]);
    assert_eq!(game.status("Crates"), "0");
    game.press("V");
    drag(&mut game, &[(0, 0), (1, 1), (5, 8)]);
    game.press("R");
    for (key, cell) in [("P", 3), ("B", 4), ("G", 5)] {
        game.press(key);
        game.tap(2, cell);
    }
    assert_eq!(game.message(), "The level is ready to try.");
}

fn a_block_is_cut_and_pasted<const N: usize>() {
    let mut game = editing::<N>();
    game.press("M");
    drag(&mut game, &[(1, 2), (1, 4)]);
    game.press("Ctrl+X");
    assert_eq!((game.status("Crates"), game.status("Goals")), ("0", "0"));
    for row in [2, 4] {
        game.press("Escape");
        game.tap(row, 4);
        game.press("Ctrl+V");
    }
    assert_eq!((game.status("Crates"), game.status("Goals")), ("2", "2"));
}

#[test]
fn a_block_floats_over_what_it_passes_and_each_move_is_one_undo() {
    let mut game = editing::<SQUARES>();
    game.press("M");
    drag(&mut game, &[(1, 2), (1, 4)]);
    drag(&mut game, &[(1, 3), (0, 3), (1, 1), (3, 3)]);
    game.press("Shift+Right Ctrl+T");
    assert_eq!(
        rows(&mut game),
        [
            "#########",
            "#@      #",
            "#   $   #",
            "#       #",
            "#   .   #",
            "#########"
        ]
    );
    game.press("U U U");
    assert_eq!(rows(&mut game).join("\n"), ROOM);
}

#[test]
fn a_line_follows_its_end_by_mouse_and_by_keys() {
    let mut game = editing::<SQUARES>();
    game.press("V L");
    drag(&mut game, &[(2, 1), (4, 1), (2, 3)]);
    game.press("Down Space Right Right Right Left Space");
    game.press("Down Space Right Escape");
    assert_eq!(
        rows(&mut game)[2..5],
        ["####    #", "#  ###  #", "#       #"]
    );
}

#[test]
fn rows_from_elsewhere_are_pasted_and_other_text_is_refused() {
    let mut game = editing::<SQUARES>();
    game.press("M");
    game.tap(3, 4);
    game.paste("$$\r\n..");
    assert_eq!(game.status("Crates"), "3");
    game.paste("Hello");
    assert_eq!(
        game.message(),
        "The clipboard holds no level and no rows of one."
    );
}

#[test]
fn a_level_keeps_its_solution_when_it_is_turned() {
    let mut game = editing::<SQUARES>();
    game.press("T Right Right T Ctrl+T");
    assert_eq!(game.message(), "The level is solved in 2 pushes.");
    assert_eq!(copied(&mut game).records[0].moves, "DD");
}

fn a_block_comes_back_after_whole_turns<const N: usize>() {
    let mut game = editing::<N>();
    let before = copied(&mut game).board;
    game.press("M");
    drag(&mut game, &[(1, 2), (2, 4)]);
    game.press(&["Ctrl+T"; 12].join(" "));
    assert_eq!(copied(&mut game).board, before);
}
