//! Improving a solution by hand, and moving solutions in and out.

use crate::sample::{SQUARES, SampleGame, on_every_tiling};

on_every_tiling!(
    a_detour_meets_a_solution_and_takes_its_rest,
    one_action_of_the_mouse_is_one_undo
);

const ROOM: &str = "##########\n#@ $   . #\n#        #\n##########";

fn a_detour_meets_a_solution_and_takes_its_rest<const N: usize>() {
    let mut game = SampleGame::<N>::on(&SampleGame::<N>::spread(ROOM));
    game.paste("rlrRRRR");
    game.press("Home Y Y Y Y");
    assert!(!game.message().contains("met"));
    game.press("R Right Right");
    assert_eq!(
        game.message(),
        "You have met “Solution”, with 2 moves saved."
    );
    game.press("J");
    assert_eq!((game.moves(), game.scores().len()), ("rRRRR", 2));
    assert!(!game.scores()[1].assisted);
    game.press("U");
    assert_eq!(game.moves(), "rR*RRR");
    game.press("Home");
    game.paste("rlrlrR");
    assert_eq!(
        game.message(),
        "You have met “Solution”, with 4 moves lost."
    );
}

#[test]
fn the_rest_of_a_files_solution_is_help_and_a_bundled_one_is_never_given_away() {
    let mut game = SampleGame::<SQUARES>::new();
    game.paste("R");
    assert!(!game.message().contains("met"));
    let mut game = SampleGame::<SQUARES>::on(&format!("{ROOM}\nSolution\ndruRRRR"));
    game.press("Right Right J");
    assert!(game.scores()[0].assisted);
}

fn one_action_of_the_mouse_is_one_undo<const N: usize>() {
    let mut game = SampleGame::<N>::on(&SampleGame::<N>::spread(ROOM));
    game.tap(1, 3);
    game.tap(1, 5);
    game.drag([4, 5].map(|cell| SampleGame::<N>::at(1, cell)));
    assert_eq!(game.moves(), "rRRR");
    let mut places = Vec::new();
    for key in ["U", "U", "Y", ",", "U", "."] {
        game.press(key);
        places.push(game.moves().to_owned());
    }
    assert_eq!(
        places,
        ["rRR*R", "*rRRR", "rRR*R", "rR*RR", "r*RRR", "rR*RR"]
    );
}

#[test]
fn a_drag_of_the_player_is_one_action() {
    let mut game = SampleGame::<SQUARES>::on(ROOM);
    game.drag([1, 2, 3, 4].map(|cell| SampleGame::<SQUARES>::at(1, cell)));
    game.press("U");
    assert_eq!(game.moves(), "*rRR");
}

#[test]
fn a_whole_solution_pasted_in_mid_game_is_offered_from_the_start() {
    let mut game = SampleGame::<SQUARES>::on(ROOM);
    game.press("Down");
    game.paste("rRRRR");
    assert!(game.moves() == "d" && game.message().contains("from its start"));
    game.press("Enter");
    assert_eq!((game.moves(), game.scores().len()), ("rRRRR", 1));
}

#[test]
fn the_optimisers_result_is_copied_alone_or_with_its_level() {
    let mut game = SampleGame::<SQUARES>::on(ROOM);
    game.paste("druRRRR");
    game.command("optimize-moves");
    game.finish_jobs();
    game.press("Ctrl+Shift+C");
    assert_eq!(game.clipboard(), "rRRRR");
    game.command("copy-solved");
    assert!(game.clipboard().contains(ROOM) && game.clipboard().contains("\nrRRRR\n"));
}

#[test]
fn a_click_back_along_a_walk_is_undone_too() {
    let mut game = SampleGame::<SQUARES>::on(ROOM);
    game.tap(2, 1);
    game.tap(2, 6);
    game.tap(2, 3);
    game.press("U");
    assert_eq!(game.moves(), "drrrrr");
    game.press("U");
    assert_eq!(game.moves(), "d*rrrrr");
}
