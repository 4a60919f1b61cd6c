//! Undo, redo and playback.

use std::time::Duration;

use pegboard_sdk::prelude::*;

use crate::table::{SQUARES, TRIANGLES, Table, on_every_tiling};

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
fn played<const N: usize>() -> Table<N> {
    let mut table = Table::hall();
    table.press("Right Right Right Right Right");
    table
}

fn undo_and_redo_go_by_moves<const N: usize>() {
    let mut table = played::<N>();
    table.press("Ctrl+Z U");
    assert_eq!(
        (table.moves(), table.figures()),
        ("rrR*RR", ["3", "1", "1", "1"])
    );
    assert!(table.has_piece(2, 6) && !table.has_piece(2, 8));
    table.press("Ctrl+Y Y Y");
    assert_eq!(
        (table.moves(), table.message()),
        ("rrRRR", "There is no move to redo.")
    );
}

fn redo_lasts_until_a_different_move<const N: usize>() {
    let mut table = played::<N>();
    table.press("Home Right");
    assert_eq!(table.moves(), "r*rRRR");
    table.press("U Left");
    assert_eq!(table.moves(), "l");
}

fn undo_push_takes_a_run_or_a_walk_and_redo_push_mirrors_it<const N: usize>() {
    let mut table = played::<N>();
    table.press("Left Left");
    let steps = [
        "rrRRR*ll", "rr*RRRll", "*rrRRRll", "rr*RRRll", "rrRRR*ll", "rrRRRll",
    ];
    for (index, moves) in steps.into_iter().enumerate() {
        table.command(if index < 3 { "undo-push" } else { "redo-push" });
        assert_eq!(table.moves(), moves);
    }
}

fn stepping_back_is_an_undo_and_stepping_on_a_redo<const N: usize>() {
    let mut table = Table::<N>::hall();
    table.press("Right Right Left Left");
    assert_eq!(table.moves(), "*rr");
    table.press("Right Right Right Left");
    assert_eq!(table.moves(), "rrRl", "a push is never undone by walking");
}

fn pasted_moves_are_taken_as_written<const N: usize>() {
    let mut table = Table::<N>::hall();
    table.paste("2(rl)\n3r");
    assert_eq!(table.moves(), "rlrlrrR");
    table.paste("rrrrrrrr");
    assert_eq!(table.moves(), "rlrlrrR");
    assert_eq!(
        table.message(),
        "Move 4 ('r') is illegal: the crate has another crate behind it."
    );
    table.press("Ctrl+Shift+C");
    assert_eq!(table.clipboard(), "rlrlrrR");
}

fn the_slider_jumps_unless_it_animates<const N: usize>() {
    let mut table = played::<N>();
    table.input(Input::Seek { step: 1 });
    assert_eq!(
        table.controls().timeline.map(|it| (it.step, it.steps)),
        Some((1, 5))
    );
    table.command("animate");
    table.input(Input::Seek { step: 99 });
    assert_eq!(table.status("Moves"), "2");
    table.wait(Duration::from_millis(100));
    assert_eq!(table.status("Moves"), "3");
    table.wait(Duration::from_secs(5));
    assert_eq!((table.status("Moves"), table.is_awake()), ("5", false));
}

fn playback_stops_in_four_ways<const N: usize>() {
    let stops: [fn(&mut Table<N>); 4] = [
        |table| table.command("stop"),
        |table| table.press("Escape"),
        |table| table.tap(5, 1),
        |table| table.input(Input::FocusLost),
    ];
    for stop in stops {
        let mut table = played::<N>();
        table.set("animate", true);
        table.input(Input::Seek { step: 0 });
        table.wait(Duration::from_millis(100));
        stop(&mut table);
        table.wait(Duration::from_secs(5));
        assert_eq!(table.moves(), "rrR*RR");
    }
}

#[test]
fn three_left_one_up_one_down_three_right_leaves_no_moves() {
    let mut table = Table::<SQUARES>::on("#######\n#   $.#\n#   @ #\n#######");
    table.press("Left Left Left Up Down Right Right Right");
    assert_eq!((table.status("Moves"), table.moves()), ("0", "*lllu"));
}

#[test]
fn on_triangles_undo_and_redo_compare_cells_not_letters() {
    let mut table = Table::<TRIANGLES>::hall();
    table.press("C Left");
    assert_eq!(table.moves(), "*d");
    table.press("Right");
    assert_eq!(table.moves(), "d");
}

#[test]
fn undo_push_stops_where_the_direction_changes() {
    let mut table = Table::<TRIANGLES>::hall();
    table.paste("rrRRDD");
    table.command("undo-push");
    assert_eq!(table.moves(), "rrRR*DD");
}

#[test]
fn moves_past_the_limit_are_refused_and_the_longest_game_resumes() {
    let mut table = Table::<SQUARES>::on("#########\n#@    $.#\n#########");
    table.paste("4999999(rl)r");
    let refused = |table: &Table<SQUARES>, place| {
        assert!(table.message().contains("10000000"), "{}", table.message());
        assert_eq!(table.controls().timeline.unwrap().step, place);
    };
    table.paste("rr");
    refused(&table, 9_999_999);
    table.tap(1, 4);
    refused(&table, 9_999_999);
    table.command("solve");
    table.finish_jobs();
    refused(&table, 9_999_999);
    table.press("Right Right");
    refused(&table, 10_000_000);
    table.press("Left");
    let timeline = table.relaunch().controls().timeline.unwrap();
    assert_eq!((timeline.step, timeline.steps), (9_999_999, 10_000_000));
}
