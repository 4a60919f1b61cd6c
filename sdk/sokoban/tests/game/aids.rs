//! Warnings, hints, the solver and the optimiser.

use std::time::Duration;

use pegboard_sdk::prelude::*;

use crate::table::{SQUARES, Table, on_every_tiling};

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

fn room<const N: usize>() -> Table<N> {
    Table::on(&Table::<N>::spread(ROOM))
}

fn hints_alone_win_and_the_win_is_assisted<const N: usize>() {
    let mut table = room::<N>();
    for _ in 0..10 {
        if table.scores().is_empty() {
            table.press("H");
            table.finish_jobs();
            assert!(table.message().contains("solvable") && table.item("hint-to").is_some());
            table.press("Enter");
        }
    }
    assert!(table.scores()[0].assisted && table.message().ends_with("with help."));
}

fn solve_puts_the_rest_on_the_slider<const N: usize>() {
    let mut table = room::<N>();
    table.press("Right");
    table.command("solve");
    assert!(table.controls().progress.is_some());
    table.finish_jobs();
    assert!(table.moves().starts_with("R*") && table.message().contains("on the slider"));
    table.press("Space");
    table.wait(Duration::from_secs(60));
    assert!(table.scores()[0].assisted);
}

fn the_optimiser_shortens_the_players_solution<const N: usize>() {
    let mut table = Table::<N>::new();
    table.command("optimize-moves");
    assert!(table.message().contains("solve the level first"));
    table.paste("RlrR");
    table.command("optimize-moves");
    table.finish_jobs();
    assert_eq!(table.moves(), "*RR");
    table.press("End");
    assert_eq!(
        Vec::from_iter(table.scores().iter().map(|score| score.assisted)),
        [false, true]
    );
    table.command("optimize-pushes");
    table.finish_jobs();
    assert!(table.message().starts_with("Nothing better"));
}

fn a_deadlock_is_marked_and_can_be_undone<const N: usize>() {
    let rows = Table::<N>::spread("#########\n#@ $ .  #\n#########");
    let mut table = Table::<N>::on(&rows);
    let before = table.items().len();
    table.paste("rRRRRll");
    assert_eq!(
        table.message(),
        "The marked crate can never reach a goal from there."
    );
    assert_eq!(table.items().len(), before + 1);
    table.set("warnings", false);
    assert_eq!(
        (table.items().len(), table.message()),
        (before, "Push every crate onto a goal.")
    );
    table.set("warnings", true);
    table.command("retreat");
    assert_eq!(table.moves(), "rRR*RRll");
}

fn dead_cells_are_shown_on_request<const N: usize>() {
    let mut table = Table::<N>::on(&Table::<N>::spread("########\n#@ $ . #\n########"));
    let before = table.items().len();
    table.command("dead-cells");
    assert_eq!(table.items().len(), before + 2, "the two ends");
}

#[test]
fn a_hint_says_when_a_position_is_lost_even_without_warnings() {
    let mut table = Table::<SQUARES>::on(CORRIDOR);
    table.set("warnings", false);
    table.paste("rRRRl");
    table.press("H");
    table.finish_jobs();
    assert!(table.message().starts_with("This position is lost"));
    table.press("B");
    assert_eq!(table.moves(), "rRR*Rl");
}

#[test]
fn a_level_without_a_solution_says_so() {
    let table = Table::<SQUARES>::on("#####\n#$@.#\n#####");
    assert_eq!(table.message(), "This level has no solution.");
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
    let mut table = Table::<SQUARES>::on(&rows);
    table.press("H Escape");
    table.finish_jobs();
    assert!(
        table.message().contains("not yet known"),
        "{}",
        table.message()
    );
    table.press("H Right");
    assert!(table.controls().progress.is_none() && table.save().contains("assisted = false"));
}

#[test]
fn help_is_remembered_in_a_save_and_forgotten_by_a_restart() {
    let mut table = Table::<SQUARES>::new();
    table.press("H");
    let mut table = Table::<SQUARES>(table.relaunch());
    table.press("Right Right R Right Right");
    assert_eq!(
        Vec::from_iter(table.scores().iter().map(|score| score.assisted)),
        [true, false]
    );
    table.press("R H R");
    assert!(table.item("hint-to").is_none());
}

#[test]
fn hints_and_the_solver_can_be_switched_off() {
    let mut table = Table::<SQUARES>::new();
    table
        .configure(Settings::new().with("hints", false).with("solver", false))
        .unwrap();
    for id in ["hint", "solve", "optimize-moves", "optimize-pushes"] {
        assert!(table.controls().find(id).is_none(), "{id}");
    }
}

#[test]
fn a_large_floor_is_checked_in_the_background() {
    let mut table = Table::<SQUARES>::on("50#|#48-#|#-$@.44-#|40(#48-#|)50#");
    table.press("Left");
    table.finish_jobs();
    assert!(table.message().contains("never reach a goal") && !table.is_awake());

    // From then on, so plain a deadlock needs no job.
    table.press("U");
    table.finish_jobs();
    assert!(!table.message().contains("never"));
    table.press("Left");
    assert!(table.message().contains("never reach a goal") && !table.is_awake());
}

/// Five moves and a hint that is not played, in a corridor that `Right Right` then wins.
fn helped() -> Table<SQUARES> {
    let mut table = Table::on("###########\n#@     $ .#\n###########");
    table.press("Right Right Right Right Right H");
    table.finish_jobs();
    table
}

#[test]
fn a_restart_keeps_the_moves_and_they_bring_the_help_back() {
    for (before, after) in [("R", "End"), ("R U", ""), ("R R U", ""), ("R Right", "End")] {
        let mut table = helped();
        table.press(before);
        let mut table = Table::<SQUARES>(table.relaunch());
        table.press(after);
        assert_eq!(table.moves(), "rrrrr", "{before} {after}");
        table.press("Right Right");
        assert!(table.scores()[0].assisted, "{before} {after}");
    }
}

#[test]
fn moves_made_again_after_a_restart_are_the_players_own() {
    let mut table = helped();
    table.press("R Right Right U U");
    assert_eq!(table.moves(), "*rrrrr");
    table.press("U");
    assert_eq!(table.message(), "There is no move to undo.");
    table.press("Y Y Right Right Right U Y Right Right");
    assert!(!table.scores()[0].assisted);

    let mut table = helped();
    table.press("R");
    table.paste("rrrrrRR");
    assert!(!table.scores()[0].assisted);
}

#[test]
fn a_refusal_leaves_the_button_that_stops_the_work() {
    let actions = |table: &Table<SQUARES>| table.controls().message.clone().unwrap().actions;
    let mut table = Table::<SQUARES>::new();
    table.paste("RlrR");
    table.command("optimize-moves");
    table.press("End");
    assert_eq!(table.message(), "There is no move to redo.");
    assert_eq!(actions(&table), ["cancel"]);
    table.press("Ctrl+C");
    assert_eq!(actions(&table), ["cancel"]);

    let mut table = Table::<SQUARES>::new();
    table.paste("RlrR");
    table.press("Space P");
    assert_eq!(table.message(), "There is no level before this one.");
    assert_eq!(actions(&table), ["stop"]);
}
