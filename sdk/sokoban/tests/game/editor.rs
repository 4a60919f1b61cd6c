//! Making levels.

use pegboard_sdk::prelude::*;

use crate::table::{SQUARES, Table, on_every_tiling};

on_every_tiling!(
    a_level_is_drawn_solved_exported_and_opened_again,
    the_reason_is_shown_at_each_stage_and_blocks_play_and_export,
    a_stroke_is_undone_and_redone_as_one,
    a_quick_drag_leaves_no_gap,
    a_gap_in_the_wall_is_marked,
    an_unfinished_level_survives_a_crash,
    a_level_can_be_drawn_with_keys_alone,
    the_current_level_and_the_clipboard_can_be_edited,
    an_invalid_level_is_kept_as_a_draft_until_it_is_finished,
);

pub fn start<const N: usize>(table: &mut Table<N>, source: &str) {
    table.press("Ctrl+E");
    table.answer(Settings::new().with("source", source));
}

/// An editor with a corridor from 0,-2 to 0,1.
pub fn corridor<const N: usize>() -> Table<N> {
    let mut table = Table::new();
    start(&mut table, "nothing");
    table.drag((-2..=1).map(|cell| Table::<N>::at(0, cell)));
    table
}

pub fn paint<const N: usize>(table: &mut Table<N>, brush: &str, cell: i32) {
    table.command(brush);
    table.tap(0, cell);
}

/// The corridor with a player, a crate and a goal, solved by `RR`.
pub fn finished<const N: usize>() -> Table<N> {
    let mut table = corridor();
    for (brush, cell) in [("player", 0), ("player", -2), ("crate", -1), ("goal", 1)] {
        paint(&mut table, brush, cell);
    }
    table
}

fn a_level_is_drawn_solved_exported_and_opened_again<const N: usize>() {
    let mut table = finished::<N>();
    table.command("name");
    table.answer(Settings::new().with("title", "#@$.#").with("author", "Ann"));
    table.press("T Right Right");
    assert!(table.message().starts_with("Solved") && table.scores().is_empty());
    table.press("Enter");
    assert_eq!(table.message(), "The level is solved in 2 pushes.");
    table.command("export-level");
    let file = table.exports()[0].clone();
    table.open(Some(file), None).unwrap();
    assert_eq!(
        (&*table.controls().title, &*table.controls().subtitle),
        ("1. #@$.#", "level · Ann")
    );
    assert_eq!(table.status("Par"), "2");
    table.press("Right Right");
    assert_eq!(table.scores().len(), 1);
}

fn the_reason_is_shown_at_each_stage_and_blocks_play_and_export<const N: usize>() {
    let mut table = corridor::<N>();
    for (reason, brush, cell) in [
        ("no player", "player", -2),
        ("no crate", "crate", -1),
        ("1 crate but 0 goals", "goal", 1),
    ] {
        for command in ["test", "check", "export-level"] {
            table.command(command);
            assert!(table.message().contains(reason), "{}", table.message());
        }
        paint(&mut table, brush, cell);
    }
    assert!(table.exports().is_empty());
    table.press("H");
    table.finish_jobs();
    assert_eq!(
        table.message(),
        "It can be solved, in 2 moves and 2 pushes."
    );
    paint(&mut table, "wall", 0);
    paint(&mut table, "goal", -2);
    table.press("H");
    table.finish_jobs();
    assert_eq!(table.message(), "This level has no solution.");
}

fn a_stroke_is_undone_and_redone_as_one<const N: usize>() {
    let mut table = finished::<N>();
    let drawn = table.setup().store["draft"].clone();
    table.press("U U U U");
    assert!(table.message().contains("no player"));
    table.press("Ctrl+Z");
    assert!(table.message().starts_with("Drag to lay floor"));
    table.press("Y Y Y Y Ctrl+Y");
    assert_eq!(table.setup().store["draft"], drawn);
}

fn a_quick_drag_leaves_no_gap<const N: usize>() {
    let mut table = Table::<N>::new();
    start(&mut table, "nothing");
    table.drag([-2, 1].map(|cell| Table::<N>::at(0, cell)));
    assert_eq!(
        table.setup().store["draft"],
        corridor::<N>().setup().store["draft"]
    );
}

fn a_gap_in_the_wall_is_marked<const N: usize>() {
    let mut table = finished::<N>();
    let (gap, outside) = (Table::<N>::at(0, 2), Table::<N>::at(0, 3));
    for at in [gap, outside] {
        table.click_with(at, Button::Secondary, Modifiers::NONE);
    }
    assert!(table.message().contains("walk out"));
    assert!(table.item("fault").unwrap().pose.at.distance(gap) < 1.5);
}

fn an_unfinished_level_survives_a_crash<const N: usize>() {
    let mut table = corridor::<N>();
    paint(&mut table, "crate", 0);
    let mut table = Table::<N>(table.relaunch());
    assert_eq!(
        (table.status("Crates"), &*table.controls().subtitle),
        ("1", "Editor")
    );
    table.press("Ctrl+E");
    let mut table = Table::<N>(table.relaunch());
    start(&mut table, "draft");
    assert_eq!(table.status("Crates"), "1");
}

fn a_level_can_be_drawn_with_keys_alone<const N: usize>() {
    let mut table = Table::<N>::new();
    start(&mut table, "nothing");
    table.press("Up Down Space Shift+Right Shift+Right G Enter B Shift+Left P Left Space T Right");
    assert!(table.message().starts_with("Solved in 1 move"));
}

fn the_current_level_and_the_clipboard_can_be_edited<const N: usize>() {
    let mut table = Table::<N>::hall();
    table.press("Right");
    start(&mut table, "current");
    assert_eq!(table.status("Crates"), "3");
    table.press("Ctrl+E");
    assert_eq!(table.moves(), "r", "the game waits under the editor");

    table.set_clipboard("no level");
    start(&mut table, "clipboard");
    assert!(table.message().contains("no level in it"));
    table.set_clipboard(Table::<N>::spread("#####\n#@$$#\n#####"));
    start(&mut table, "clipboard");
    assert_eq!(
        (table.status("Crates"), table.message()),
        ("2", "Your last draft is now in My levels.")
    );
}

fn an_invalid_level_is_kept_as_a_draft_until_it_is_finished<const N: usize>() {
    let mut table = finished::<N>();
    table.press("U K");
    assert_eq!(table.message(), "Saved to My levels, as a draft.");
    table.press("Y Ctrl+E L");
    assert!(table.entry(1, 0).error.unwrap().contains("unequal"));
    table.choose(1, 0, Some("edit"));
    table.press("K Ctrl+E L");
    assert_eq!(table.list().unwrap().sections[1].len, 1);
    table.choose(1, 0, None);
    table.press("Right Right L");
    assert_eq!(table.scores().len(), 1);
    table.choose(1, 0, Some("remove"));
    table.answer(Settings::new());
    assert_eq!(table.list().unwrap().sections.len(), 1);
}

#[test]
fn the_canvas_grows_between_strokes_and_never_during_one() {
    let mut table = corridor::<SQUARES>();
    let before = table.bounds();
    let edge = Pointer::new((before.x + 0.8, 0.5), Button::Primary, Modifiers::NONE);
    table.input(Input::Press(edge));
    assert_eq!(table.bounds(), before);
    table.input(Input::Release(edge));
    assert!(table.bounds().x < before.x);
}

#[test]
fn an_edit_that_was_not_saved_never_replaces_its_level() {
    let mut table = finished::<SQUARES>();
    table.press("K U Ctrl+E");
    start(&mut table, "nothing");
    table.press("Ctrl+E L");
    assert_eq!(table.entry(1, 0).error, None);
    assert!(table.entry(1, 1).error.is_some());
}

#[test]
fn a_removed_level_stays_away() {
    let mut table = finished::<SQUARES>();
    table.press("K Ctrl+E L");
    table.choose(1, 0, Some("remove"));
    table.answer(Settings::new());
    assert!(table.setup().store.is_empty());
}

#[test]
fn the_view_follows_the_cursor_for_keys_but_not_for_the_pointer() {
    let mut table = corridor::<SQUARES>();
    assert_eq!(table.followed(), None);
    table.press("Left");
    assert_eq!(table.followed(), Some(Table::<SQUARES>::at(0, 0)));
    table.tap(0, 1);
    assert_eq!(table.followed(), None);
}
