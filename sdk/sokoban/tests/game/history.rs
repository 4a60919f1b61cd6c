//! Undo, redo and playback.

use std::time::Duration;

use pegboard_sdk::prelude::*;

use crate::sample::{SQUARES, SampleGame, TRIANGLES, on_every_tiling};

on_every_tiling!(
    undo_and_redo_go_by_moves,
    redo_lasts_until_a_different_move,
    undo_push_takes_a_run_or_a_walk_and_redo_push_mirrors_it,
    stepping_back_is_an_undo_and_stepping_on_a_redo,
    pasted_moves_are_taken_as_written,
    the_slider_jumps_unless_it_animates,
    playback_stops_in_four_ways,
);

/// The hall after `rrRRR`.
fn played<const N: usize>() -> SampleGame<N> {
    let mut game = SampleGame::hall();
    game.press("Right Right Right Right Right");
    game
}

fn undo_and_redo_go_by_moves<const N: usize>() {
    let mut game = played::<N>();
    game.press("Ctrl+Z U");
    assert_eq!(
        (game.moves(), game.figures()),
        ("rrR*RR", ["3", "1", "1", "1"])
    );
    assert!(game.has_piece(2, 6) && !game.has_piece(2, 8));
    game.press("Ctrl+Y Y Y");
    assert_eq!(
        (game.moves(), game.message()),
        ("rrRRR", "There is no move to redo.")
    );
}

fn redo_lasts_until_a_different_move<const N: usize>() {
    let mut game = played::<N>();
    game.press("Home Right");
    assert_eq!(game.moves(), "r*rRRR");
    game.press("U Left");
    assert_eq!(game.moves(), "l");
}

fn undo_push_takes_a_run_or_a_walk_and_redo_push_mirrors_it<const N: usize>() {
    let mut game = played::<N>();
    game.press("Left Left");
    let steps = [
        "rrRRR*ll", "rr*RRRll", "*rrRRRll", "rr*RRRll", "rrRRR*ll", "rrRRRll",
    ];
    for (index, moves) in steps.into_iter().enumerate() {
        game.command(if index < 3 { "undo-push" } else { "redo-push" });
        assert_eq!(game.moves(), moves);
    }
}

fn stepping_back_is_an_undo_and_stepping_on_a_redo<const N: usize>() {
    let mut game = SampleGame::<N>::hall();
    game.press("Right Right Left Left");
    assert_eq!(game.moves(), "*rr");
    game.press("Right Right Right Left");
    assert_eq!(game.moves(), "rrRl", "a push is never undone by walking");
}

fn pasted_moves_are_taken_as_written<const N: usize>() {
    let mut game = SampleGame::<N>::hall();
    game.paste("2(rl)\n3r");
    assert_eq!(game.moves(), "rlrlrrR");
    game.paste("rrrrrrrr");
    assert_eq!(game.moves(), "rlrlrrR");
    assert_eq!(
        game.message(),
        "Move 4 ('r') is illegal: the crate has another crate behind it."
    );
    game.press("Ctrl+Shift+C");
    assert_eq!(game.clipboard(), "rlrlrrR");
}

fn the_slider_jumps_unless_it_animates<const N: usize>() {
    let mut game = played::<N>();
    game.input(Input::Seek { step: 1 });
    assert_eq!(
        game.controls().timeline.map(|it| (it.step, it.steps)),
        Some((1, 5))
    );
    game.command("animate");
    game.input(Input::Seek { step: 99 });
    assert_eq!(game.status("Moves"), "2");
    game.wait(Duration::from_millis(100));
    assert_eq!(game.status("Moves"), "3");
    game.wait(Duration::from_secs(5));
    assert_eq!((game.status("Moves"), game.is_awake()), ("5", false));
}

fn playback_stops_in_four_ways<const N: usize>() {
    let stops: [fn(&mut SampleGame<N>); 4] = [
        |game| game.command("stop"),
        |game| game.press("Escape"),
        |game| game.tap(5, 1),
        |game| game.input(Input::FocusLost),
    ];
    for stop in stops {
        let mut game = played::<N>();
        game.set("animate", true);
        game.input(Input::Seek { step: 0 });
        game.wait(Duration::from_millis(100));
        stop(&mut game);
        game.wait(Duration::from_secs(5));
        assert_eq!(game.moves(), "rrR*RR");
    }
}

#[test]
fn three_left_one_up_one_down_three_right_leaves_no_moves() {
    let mut game = SampleGame::<SQUARES>::on("#######\n#   $.#\n#   @ #\n#######");
    game.press("Left Left Left Up Down Right Right Right");
    assert_eq!((game.status("Moves"), game.moves()), ("0", "*lllu"));
}

#[test]
fn on_triangles_undo_and_redo_compare_cells_not_letters() {
    let mut game = SampleGame::<TRIANGLES>::hall();
    game.press("C Left");
    assert_eq!(game.moves(), "*d");
    game.press("Right");
    assert_eq!(game.moves(), "d");
}

#[test]
fn undo_push_stops_where_the_direction_changes() {
    let mut game = SampleGame::<TRIANGLES>::hall();
    game.paste("rrRRDD");
    game.command("undo-push");
    assert_eq!(game.moves(), "rrRR*DD");
}

#[test]
fn moves_past_the_limit_are_refused_and_the_longest_game_resumes() {
    let mut game = SampleGame::<SQUARES>::on("#########\n#@    $.#\n#########");
    game.paste("4999999(rl)r");
    let refused = |game: &SampleGame<SQUARES>, place| {
        assert!(game.message().contains("10000000"), "{}", game.message());
        assert_eq!(game.controls().timeline.unwrap().step, place);
    };
    game.paste("rr");
    refused(&game, 9_999_999);
    game.tap(1, 4);
    refused(&game, 9_999_999);
    game.command("solve");
    game.finish_jobs();
    refused(&game, 9_999_999);
    game.press("Right Right");
    refused(&game, 10_000_000);
    game.press("Left");
    let timeline = game.relaunch().controls().timeline.unwrap();
    assert_eq!((timeline.step, timeline.steps), (9_999_999, 10_000_000));
}
