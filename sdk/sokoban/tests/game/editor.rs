//! Making levels.

use std::collections::BTreeSet;
use std::time::Duration;

use pegboard_sdk::prelude::*;
use pegboard_sokoban::{Driver, Sokoban};

use crate::sample::{SQUARES, Sample, SampleGame, on_every_tiling};

on_every_tiling!(
    a_level_is_drawn_solved_exported_and_opened_again,
    the_reason_is_shown_at_each_stage_and_blocks_play_and_export,
    a_stroke_is_undone_and_redone_as_one,
    a_solution_comes_back_with_the_level_that_it_wins,
    a_quick_drag_leaves_no_gap,
    a_gap_in_the_wall_is_marked,
    an_unfinished_level_survives_a_crash,
    a_level_can_be_drawn_with_keys_alone,
    the_current_level_and_the_clipboard_can_be_edited,
    an_invalid_level_is_kept_as_a_draft_until_it_is_finished,
);

pub fn start<const N: usize>(game: &mut SampleGame<N>, source: &str) {
    game.press("Ctrl+E");
    game.answer(Settings::new().with("source", source));
}

/// An editor with a corridor from 0,-2 to 0,1.
pub fn corridor<const N: usize>() -> SampleGame<N> {
    let mut game = SampleGame::new();
    start(&mut game, "nothing");
    game.drag((-2..=1).map(|cell| SampleGame::<N>::at(0, cell)));
    game
}

pub fn paint<const N: usize>(game: &mut SampleGame<N>, brush: &str, cell: i32) {
    game.command(brush);
    game.tap(0, cell);
}

/// The corridor with a player, a crate and a goal, solved by `RR`.
pub fn finished<const N: usize>() -> SampleGame<N> {
    let mut game = corridor();
    for (brush, cell) in [("player", 0), ("player", -2), ("crate", -1), ("goal", 1)] {
        paint(&mut game, brush, cell);
    }
    game
}

fn a_level_is_drawn_solved_exported_and_opened_again<const N: usize>() {
    let mut game = finished::<N>();
    game.command("name");
    game.answer(Settings::new().with("title", "#@$.#").with("author", "Ann"));
    game.press("T Right Right");
    assert!(game.message().starts_with("Solved") && game.scores().is_empty());
    game.press("Enter");
    assert_eq!(game.message(), "The level is solved in 2 pushes.");
    game.command("export-level");
    let file = game.exports()[0].clone();
    game.open(Some(file), None).unwrap();
    assert_eq!(
        (&*game.controls().title, &*game.controls().subtitle),
        ("1. #@$.#", "level · Ann")
    );
    assert_eq!(game.status("Par"), "2/2");
    game.press("Right Right");
    assert_eq!(game.scores().len(), 1);
}

fn the_reason_is_shown_at_each_stage_and_blocks_play_and_export<const N: usize>() {
    let mut game = corridor::<N>();
    for (reason, brush, cell) in [
        ("no player", "player", -2),
        ("no crate", "crate", -1),
        ("1 crate but 0 goals", "goal", 1),
    ] {
        for command in ["test", "check", "export-level"] {
            game.command(command);
            assert!(game.message().contains(reason), "{}", game.message());
        }
        paint(&mut game, brush, cell);
    }
    assert!(game.exports().is_empty());
    game.press("H");
    game.finish_jobs();
    assert_eq!(game.message(), "It can be solved, in 2 moves and 2 pushes.");
    paint(&mut game, "wall", 0);
    paint(&mut game, "goal", -2);
    game.press("H");
    game.finish_jobs();
    assert_eq!(game.message(), "This level has no solution.");
}

fn a_stroke_is_undone_and_redone_as_one<const N: usize>() {
    let mut game = finished::<N>();
    let drawn = game.drafts();
    game.press("U U U U");
    assert!(game.message().contains("no player"));
    game.press("Ctrl+Z");
    assert!(game.message().starts_with("Drag to lay floor"));
    game.press("Y Y Y Y Ctrl+Y");
    assert_eq!(game.drafts(), drawn);
}

fn a_solution_comes_back_with_the_level_that_it_wins<const N: usize>() {
    let mut game = finished::<N>();
    game.press("T Right Right Enter");
    let solved = game.drafts();
    paint(&mut game, "wall", 0);
    assert!(!game.message().contains("solved"), "{}", game.message());
    for keys in ["Ctrl+Z", "Ctrl+T Ctrl+Z", "Ctrl+Shift+T Ctrl+Z"] {
        game.press(keys);
        assert_eq!(game.message(), "The level is solved in 2 pushes.");
        assert_eq!(game.drafts(), solved);
    }
}

fn a_quick_drag_leaves_no_gap<const N: usize>() {
    let mut game = SampleGame::<N>::new();
    start(&mut game, "nothing");
    game.drag([-2, 1].map(|cell| SampleGame::<N>::at(0, cell)));
    assert_eq!(game.drafts(), corridor::<N>().drafts());
}

fn a_gap_in_the_wall_is_marked<const N: usize>() {
    let mut game = finished::<N>();
    let (gap, outside) = (SampleGame::<N>::at(0, 2), SampleGame::<N>::at(0, 3));
    for at in [gap, outside] {
        game.click_with(at, Button::Secondary, Modifiers::NONE);
    }
    assert!(game.message().contains("walk out"));
    assert!(game.item("fault").unwrap().pose.at.distance(gap) < 1.5);
}

fn an_unfinished_level_survives_a_crash<const N: usize>() {
    let mut game = corridor::<N>();
    paint(&mut game, "crate", 0);
    let mut game = SampleGame::<N>(game.relaunch());
    assert_eq!(
        (game.status("Crates"), &*game.controls().subtitle),
        ("1", "Editor")
    );
    game.press("Ctrl+E");
    let mut game = SampleGame::<N>(game.relaunch());
    start(&mut game, "draft");
    assert_eq!(game.status("Crates"), "1");
}

fn a_level_can_be_drawn_with_keys_alone<const N: usize>() {
    let mut game = SampleGame::<N>::new();
    start(&mut game, "nothing");
    game.press("Up Down Space Shift+Right Shift+Right G Enter B Shift+Left P Left Space T Right");
    assert!(game.message().starts_with("Solved in 1 move"));
}

fn the_current_level_and_the_clipboard_can_be_edited<const N: usize>() {
    let mut game = SampleGame::<N>::hall();
    game.press("Right");
    start(&mut game, "current");
    assert_eq!(game.status("Crates"), "3");
    game.press("Ctrl+E");
    assert_eq!(game.moves(), "r", "the game waits under the editor");

    game.set_clipboard("no level");
    start(&mut game, "clipboard");
    assert!(game.message().contains("no level in it"));
    game.set_clipboard(SampleGame::<N>::spread("#####\n#@$$#\n#####"));
    start(&mut game, "clipboard");
    assert_eq!(
        (game.status("Crates"), game.message()),
        ("2", "Your last draft is now in My levels.")
    );
}

fn an_invalid_level_is_kept_as_a_draft_until_it_is_finished<const N: usize>() {
    let mut game = finished::<N>();
    game.press("U K");
    assert_eq!(game.message(), "Saved to My levels, as a draft.");
    game.press("Y Ctrl+E L");
    assert!(game.entry(1, 0).error.unwrap().contains("unequal"));
    game.choose(1, 0, Some("edit"));
    game.press("K Ctrl+E L");
    assert_eq!(game.list().unwrap().sections[1].len, 1);
    game.choose(1, 0, None);
    game.press("Right Right L");
    assert_eq!(game.scores().len(), 1);
    game.choose(1, 0, Some("remove"));
    game.answer(Settings::new());
    assert_eq!(game.list().unwrap().sections.len(), 1);
}

#[test]
fn the_canvas_grows_between_strokes_and_never_during_one() {
    let mut game = corridor::<SQUARES>();
    let before = game.bounds();
    let edge = Pointer::new((before.x + 0.8, 0.5), Button::Primary, Modifiers::NONE);
    game.input(Input::Press(edge));
    assert_eq!(game.bounds(), before);
    game.input(Input::Release(edge));
    assert!(game.bounds().x < before.x);
}

#[test]
fn an_edit_that_was_not_saved_never_replaces_its_level() {
    let mut game = finished::<SQUARES>();
    game.press("K U Ctrl+E");
    start(&mut game, "nothing");
    game.press("Ctrl+E L");
    assert_eq!(game.entry(1, 0).error, None);
    assert!(game.entry(1, 1).error.is_some());
}

#[test]
fn a_removed_level_stays_away() {
    let mut game = finished::<SQUARES>();
    game.press("K Ctrl+E L");
    game.choose(1, 0, Some("remove"));
    game.answer(Settings::new());
    assert!(game.records("").is_empty() && game.shared_records("").is_empty());
}

#[test]
fn the_view_follows_the_cursor_for_keys_but_not_for_the_pointer() {
    let mut game = corridor::<SQUARES>();
    assert_eq!(game.followed(), None);
    game.press("Left");
    assert_eq!(game.followed(), Some(SampleGame::<SQUARES>::at(0, 0)));
    game.tap(0, 1);
    assert_eq!(game.followed(), None);
}

/// An editor on a level of 150 columns and 143 rows, with the wall's brush in hand.
fn large() -> SampleGame<SQUARES> {
    let row = |it: &str| format!("#{it:148}#\n");
    let crates = (row(&" $ . #".repeat(24)) + &row("")).repeat(70);
    let wall = row(&"#".repeat(148));
    let mut game = SampleGame::<SQUARES>::on(&[&*wall, &row("@"), &crates, &wall].concat());
    start(&mut game, "current");
    assert!(game.items_sent() > 3000);
    game.press("V");
    game
}

#[test]
fn strokes_leave_the_picture_that_is_drawn_from_nothing_after_a_crash() {
    let picture = |game: &Driver<Sokoban<Sample<SQUARES>>>| {
        let items = game.items().into_iter();
        Vec::from_iter(
            items.map(|it| (it.layer, it.pose, Vec::from_iter(game.shapes(it).cloned()))),
        )
    };
    let mut game = large();
    let untouched = picture(&game);
    for (brush, way) in [
        ("wall", "Right"),
        ("crate", "Down"),
        ("goal", "Left"),
        ("wall", "Up"),
    ] {
        game.command(brush);
        (0..11).for_each(|_| game.press(&format!("Shift+{way}")));
    }
    let [ours, fresh] = [&*game, &game.relaunch()].map(picture);
    // But for the cursor, which comes last.
    let end = fresh.len() - 1;
    assert!(ours.len() == fresh.len() && ours[..end] == fresh[..end]);
    assert!(untouched.len() != fresh.len());
}

#[test]
fn a_large_level_is_surveyed_only_when_the_drawing_pauses() {
    let mut game = large();
    for row in 1..5 {
        let wall = SampleGame::<SQUARES>::at(row, 0);
        game.click_with(wall, Button::Secondary, Modifiers::NONE);
        game.wait(Duration::from_millis(60));
        assert!(game.item("fault").is_none());
    }
    game.wait(Duration::from_millis(40));
    assert!(game.item("fault").is_some());
    // Leaving is a pause too.
    game.press("U U U U");
    game.input(Input::FocusLost);
    assert!(game.item("fault").is_none());
}

#[test]
fn a_stroke_on_a_large_level_sends_little_and_is_saved_at_once() {
    let mut game = large();
    let mut saves = BTreeSet::new();
    for key in ["Shift+Right", "Shift+Down"].repeat(10) {
        game.press(key);
        assert!(game.items_sent() < 120, "{}", game.items_sent());
        saves.insert(game.save().to_owned());
    }
    // A few of the cells were walls already.
    assert!(saves.len() >= 16, "{}", saves.len());
    let stored = game.drafts();
    game.wait(Duration::from_millis(100));
    assert!(game.drafts() == stored && !game.is_awake());

    game.click_with(
        SampleGame::<SQUARES>::at(1, 0),
        Button::Secondary,
        Modifiers::NONE,
    );
    game.wait(Duration::from_millis(100));
    assert!(game.message().contains("walk out") && game.item("fault").is_some());
}
