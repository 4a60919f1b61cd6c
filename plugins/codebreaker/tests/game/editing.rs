//! Putting a row together, by keys and by the pointer.

use super::*;

#[track_caller]
fn assert_draft(game: &GameDriver, row: &str) {
    assert_eq!(saved(game, "draft"), row);
}

#[test]
fn keys_type_move_turn_and_erase() {
    let mut game = GameDriver::start();
    for (keys, row) in [
        ("1 2 3", "123."),
        ("Backspace", "12.."),
        ("3 4 Backspace Backspace", "12.."),
        ("Left Left Left Up", "62.."),
        ("Right Down Down", "64.."),
        ("Left Delete", ".4.."),
        ("5 F", "5555"),
        ("C", "...."),
    ] {
        game.press(keys);
        assert_draft(&game, row);
    }
}

#[test]
fn arrows_alone_fill_a_row() {
    let mut game = hiding("1234", Settings::new());
    game.press("Down Right Down Down Right Down Down Right Down Down Enter");
    assert_eq!(game.scores()[0].outcome, Outcome::Won);
}

#[test]
fn pegs_are_dragged_from_the_tray_from_earlier_rows_and_within_the_row() {
    let mut game = hiding("6666", classic());
    play(&mut game, "1234");
    game.drag([place_of(&game, ("tray", '5')), hole(&game, 1, 0)]);
    game.drag([hole(&game, 0, 2), hole(&game, 1, 3)]);
    assert_draft(&game, "5..3");
    game.drag([hole(&game, 1, 0), hole(&game, 1, 3)]);
    assert_draft(&game, "3..5");
    game.drag([hole(&game, 1, 0), hole(&game, 5, 0)]);
    assert_draft(&game, "...5");
    game.drag([hole(&game, 1, 3), hole(&game, 0, 0)]);
    assert_eq!(
        saved(&game, "clues"),
        "[1234=0,0]",
        "a played row never changes"
    );
}

#[test]
fn a_broken_drag_changes_nothing() {
    let mut game = GameDriver::start();
    game.press("3");
    let at = |point| Pointer::new(point, Button::Primary, Modifiers::NONE);
    game.input(Input::Press(at(hole(&game, 0, 0))));
    game.input(Input::Drag(at(hole(&game, 4, 0))));
    assert!(game.item("carried").is_some());
    game.input(Input::Cancel);
    assert!(game.item("carried").is_none());
    assert_draft(&game, "3...");
}

#[test]
fn a_click_replaces_a_peg() {
    let mut game = GameDriver::start();
    game.press("3");
    click(&mut game, ("tray", '5'));
    game.click(hole(&game, 0, 0));
    assert_draft(&game, "5...");
}

#[test]
fn held_pegs_stay_for_the_next_row_and_typing_skips_them() {
    let mut game = hiding("6666", classic());
    game.press("1 2 3 4 Space");
    game.click_with(hole(&game, 0, 1), Button::Secondary, Modifiers::NONE);
    game.press("Enter");
    assert_draft(&game, ".2.4");
    game.press("5 6");
    assert_draft(&game, "5264");
}

#[test]
fn each_edit_is_undone_and_redone_whatever_made_it() {
    let mut game = GameDriver::start();
    game.press("1 2 Left Space");
    game.drag([hole(&game, 0, 0), hole(&game, 0, 3)]);
    game.press("F");
    for row in [".2.1", "12..", "12..", "1...", "...."] {
        game.press("Ctrl+Z");
        assert_draft(&game, row);
    }
    game.press("Ctrl+Y Ctrl+Y Ctrl+Y");
    assert_eq!(saved(&game, "held"), "[2]");
    game.press("Ctrl+Z Ctrl+Z 5 Ctrl+Y");
    assert_draft(&game, "15..");
    assert_says(&game, "nothing to redo");
}

#[test]
fn undo_stops_at_a_marked_row_and_outlasts_the_window() {
    let mut game = hiding("6666", classic());
    game.press("1 2 3 4 Enter Ctrl+Z");
    assert_says(&game, "a marked row cannot be taken back");
    assert_eq!(saved(&game, "clues"), "[1234=0,0]");
    game.press("5 6 1 Ctrl+Z");
    let mut game = game.relaunch();
    game.press("Ctrl+Y");
    assert_draft(&game, "561.");
    game.press("Ctrl+Z Ctrl+Z 2");
    assert_draft(&game, "52..");
}
