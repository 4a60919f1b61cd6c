//! Putting a row together, by keys and by the pointer.

use super::*;

#[track_caller]
fn assert_draft(table: &Table, row: &str) {
    assert_eq!(saved(table, "draft"), row);
}

#[test]
fn keys_type_move_turn_and_erase() {
    let mut table = Table::start();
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
        table.press(keys);
        assert_draft(&table, row);
    }
}

#[test]
fn arrows_alone_fill_a_row() {
    let mut table = hiding("1234", Settings::new());
    table.press("Down Right Down Down Right Down Down Right Down Down Enter");
    assert_eq!(table.scores()[0].outcome, Outcome::Won);
}

#[test]
fn pegs_are_dragged_from_the_tray_from_earlier_rows_and_within_the_row() {
    let mut table = hiding("6666", classic());
    play(&mut table, "1234");
    table.drag([place_of(&table, ("tray", '5')), hole(&table, 1, 0)]);
    table.drag([hole(&table, 0, 2), hole(&table, 1, 3)]);
    assert_draft(&table, "5..3");
    table.drag([hole(&table, 1, 0), hole(&table, 1, 3)]);
    assert_draft(&table, "3..5");
    table.drag([hole(&table, 1, 0), hole(&table, 5, 0)]);
    assert_draft(&table, "...5");
    table.drag([hole(&table, 1, 3), hole(&table, 0, 0)]);
    assert_eq!(
        saved(&table, "clues"),
        "[1234=0,0]",
        "a played row never changes"
    );
}

#[test]
fn a_broken_drag_changes_nothing() {
    let mut table = Table::start();
    table.press("3");
    let at = |point| Pointer::new(point, Button::Primary, Modifiers::NONE);
    table.input(Input::Press(at(hole(&table, 0, 0))));
    table.input(Input::Drag(at(hole(&table, 4, 0))));
    assert!(table.item("carried").is_some());
    table.input(Input::Cancel);
    assert!(table.item("carried").is_none());
    assert_draft(&table, "3...");
}

#[test]
fn a_click_replaces_a_peg() {
    let mut table = Table::start();
    table.press("3");
    click(&mut table, ("tray", '5'));
    table.click(hole(&table, 0, 0));
    assert_draft(&table, "5...");
}

#[test]
fn held_pegs_stay_for_the_next_row_and_typing_skips_them() {
    let mut table = hiding("6666", classic());
    table.press("1 2 3 4 Space");
    table.click_with(hole(&table, 0, 1), Button::Secondary, Modifiers::NONE);
    table.press("Enter");
    assert_draft(&table, ".2.4");
    table.press("5 6");
    assert_draft(&table, "5264");
}
