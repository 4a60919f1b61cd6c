//! Warnings, hints, the solver and the optimiser.

use std::time::Duration;

use pegboard_sdk::prelude::*;

use crate::sample::{SQUARES, SampleGame, on_every_tiling};

on_every_tiling!(
    hints_alone_win_and_the_win_is_assisted,
    solve_puts_the_rest_on_the_slider,
    the_optimiser_shortens_the_players_solution,
    a_deadlock_is_marked_and_can_be_undone,
    dead_cells_are_shown_on_request,
);

const ROOM: &str = "#########\n#       #\n# @$  . #\n#  $  . #\n#       #\n#########";
/// A corridor whose goal is one cell short of its end.
const CORRIDOR: &str = "########\n#@ $ . #\n# ######\n########";

fn room<const N: usize>() -> SampleGame<N> {
    SampleGame::on(&SampleGame::<N>::spread(ROOM))
}

fn hints_alone_win_and_the_win_is_assisted<const N: usize>() {
    let mut game = room::<N>();
    for _ in 0..10 {
        if game.scores().is_empty() {
            game.press("H");
            game.finish_jobs();
            assert!(game.message().contains("solvable") && game.item("hint-to").is_some());
            game.press("Enter");
        }
    }
    assert!(game.scores()[0].assisted && game.message().ends_with("with help."));
}

fn solve_puts_the_rest_on_the_slider<const N: usize>() {
    let mut game = room::<N>();
    game.press("Right");
    game.command("solve");
    assert!(game.controls().progress.is_some());
    game.finish_jobs();
    assert!(game.moves().starts_with("R*") && game.message().contains("on the slider"));
    game.press("Space");
    game.wait(Duration::from_secs(60));
    assert!(game.scores()[0].assisted);
}

fn the_optimiser_shortens_the_players_solution<const N: usize>() {
    let mut game = SampleGame::<N>::new();
    game.command("optimize-moves");
    assert!(game.message().contains("solve the level first"));
    game.paste("RlrR");
    game.command("optimize-moves");
    game.finish_jobs();
    assert_eq!(game.moves(), "*RR");
    game.press("End");
    assert_eq!(
        Vec::from_iter(game.scores().iter().map(|score| score.assisted)),
        [false, true]
    );
    game.command("optimize-pushes");
    game.finish_jobs();
    assert!(game.message().starts_with("Nothing better"));
}

fn a_deadlock_is_marked_and_can_be_undone<const N: usize>() {
    let rows = SampleGame::<N>::spread("#########\n#@ $ .  #\n#########");
    let mut game = SampleGame::<N>::on(&rows);
    let before = game.items().len();
    game.paste("rRRRRll");
    assert_eq!(
        game.message(),
        "The marked crate can never reach a goal from there."
    );
    assert_eq!(game.items().len(), before + 1);
    game.set("warnings", false);
    assert_eq!(
        (game.items().len(), game.message()),
        (before, "Push every crate onto a goal.")
    );
    game.set("warnings", true);
    game.command("retreat");
    assert_eq!(game.moves(), "rRR*RRll");
}

fn dead_cells_are_shown_on_request<const N: usize>() {
    let mut game = SampleGame::<N>::on(&SampleGame::<N>::spread("########\n#@ $ . #\n########"));
    let before = game.items().len();
    game.command("dead-cells");
    assert_eq!(game.items().len(), before + 2, "the two ends");
}

#[test]
fn a_hint_says_when_a_position_is_lost_even_without_warnings() {
    let mut game = SampleGame::<SQUARES>::on(CORRIDOR);
    game.set("warnings", false);
    game.paste("rRRRl");
    game.press("H");
    game.finish_jobs();
    assert!(game.message().starts_with("This position is lost"));
    game.press("B");
    assert_eq!(game.moves(), "rRR*Rl");
}

#[test]
fn a_level_without_a_solution_says_so() {
    let game = SampleGame::<SQUARES>::on("#####\n#$@.#\n#####");
    assert_eq!(game.message(), "This level has no solution.");
}

#[test]
fn a_search_can_be_stopped_and_a_move_ends_it() {
    let row = |symbols: &str| format!("#  {}  #\n", symbols.repeat(12));
    let (wall, rows) = (
        "#".repeat(42) + "\n",
        (row("$. ") + &row(" $.") + &row(". $")).repeat(12),
    );
    let rows = format!(
        "{wall}{}{rows}{}{wall}",
        row("   ").replacen(' ', "@", 1),
        row("   ")
    );
    let mut game = SampleGame::<SQUARES>::on(&rows);
    game.press("H Escape");
    game.finish_jobs();
    assert!(
        game.message().contains("not yet known"),
        "{}",
        game.message()
    );
    game.press("H Right");
    assert!(game.controls().progress.is_none() && game.save().contains("assisted = false"));
}

#[test]
fn help_is_remembered_in_a_save_and_forgotten_by_a_restart() {
    let mut game = SampleGame::<SQUARES>::new();
    game.press("H");
    let mut game = SampleGame::<SQUARES>(game.relaunch());
    game.press("Right Right R Right Right");
    assert_eq!(
        Vec::from_iter(game.scores().iter().map(|score| score.assisted)),
        [true, false]
    );
    game.press("R H R");
    assert!(game.item("hint-to").is_none());
}

#[test]
fn hints_and_the_solver_can_be_switched_off() {
    let mut game = SampleGame::<SQUARES>::new();
    game.configure(Settings::new().with("hints", false).with("solver", false))
        .unwrap();
    for id in ["hint", "solve", "optimize-moves", "optimize-pushes"] {
        assert!(game.controls().find(id).is_none(), "{id}");
    }
}

#[test]
fn a_large_floor_is_checked_in_the_background() {
    let mut game = SampleGame::<SQUARES>::on("50#|#48-#|#-$@.44-#|40(#48-#|)50#");
    game.press("Left");
    game.finish_jobs();
    assert!(game.message().contains("never reach a goal") && !game.is_awake());

    // From then on, so plain a deadlock needs no job.
    game.press("U");
    game.finish_jobs();
    assert!(!game.message().contains("never"));
    game.press("Left");
    assert!(game.message().contains("never reach a goal") && !game.is_awake());
}

/// Five moves and a hint that is not played, in a corridor that `Right Right` then wins.
fn helped() -> SampleGame<SQUARES> {
    let mut game = SampleGame::on("###########\n#@     $ .#\n###########");
    game.press("Right Right Right Right Right H");
    game.finish_jobs();
    game
}

#[test]
fn a_restart_keeps_the_moves_and_they_bring_the_help_back() {
    for (before, after) in [("R", "End"), ("R U", ""), ("R R U", ""), ("R Right", "End")] {
        let mut game = helped();
        game.press(before);
        let mut game = SampleGame::<SQUARES>(game.relaunch());
        game.press(after);
        assert_eq!(game.moves(), "rrrrr", "{before} {after}");
        game.press("Right Right");
        assert!(game.scores()[0].assisted, "{before} {after}");
    }
}

#[test]
fn moves_made_again_after_a_restart_are_the_players_own() {
    let mut game = helped();
    game.press("R Right Right U U");
    assert_eq!(game.moves(), "*rrrrr");
    game.press("U");
    assert_eq!(game.message(), "There is no move to undo.");
    game.press("Y Y Right Right Right U Y Right Right");
    assert!(!game.scores()[0].assisted);

    let mut game = helped();
    game.press("R");
    game.paste("rrrrrRR");
    assert!(!game.scores()[0].assisted);
}

#[test]
fn a_refusal_leaves_the_button_that_stops_the_work() {
    let actions = |game: &SampleGame<SQUARES>| game.controls().message.clone().unwrap().actions;
    let mut game = SampleGame::<SQUARES>::new();
    game.paste("RlrR");
    game.command("optimize-moves");
    game.press("End");
    assert_eq!(game.message(), "There is no move to redo.");
    assert_eq!(actions(&game), ["cancel"]);
    game.press("Ctrl+C");
    assert_eq!(actions(&game), ["cancel"]);

    let mut game = SampleGame::<SQUARES>::new();
    game.paste("RlrR");
    game.press("Space P");
    assert_eq!(game.message(), "There is no level before this one.");
    assert_eq!(actions(&game), ["stop"]);
}
