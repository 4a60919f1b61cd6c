//! Counts, warnings, hints and the review, and what they do to the result.

use super::*;

fn hint(table: &mut Table) {
    table.press("H");
    table.finish_jobs();
}

#[test]
fn counting_the_codes_left_is_help_even_if_switched_off_again() {
    let mut table = hiding("1112", classic().with("remaining", true));
    assert_eq!(table.status("Codes left"), "1,296");
    play(&mut table, "1111");
    assert_eq!(table.status("Codes left"), "20");
    table
        .configure(Settings::new().with("remaining", false))
        .unwrap();
    let mut table = table.relaunch();
    play(&mut table, "1112");
    assert!(table.scores()[0].assisted);
}

#[test]
fn a_warning_names_the_row_and_does_not_forbid_the_guess() {
    let mut table = hiding("1123", classic().with("warnings", true));
    play(&mut table, "4444 5555");
    type_digits(&mut table, "1235");
    assert_says(&table, "contradicts row 2");
    assert!(table.item(("doubt", 1_usize)).is_some());
    table.press("Enter");
    assert_eq!(
        (table.status("Guess"), table.status("Result")),
        ("4 of 10", "Assisted")
    );
}

#[test]
fn a_game_won_by_hints_is_not_ranked() {
    let mut table = hiding("6543", classic());
    hint(&mut table);
    assert_says(&table, "at most 276 of 1,296 codes, and 185 on average");
    table.press("Enter");
    while table.scores().is_empty() {
        hint(&mut table);
        table.press("Enter");
    }
    assert_eq!(
        (table.scores()[0].outcome, table.scores()[0].assisted),
        (Outcome::Won, true)
    );
}

#[test]
fn a_hint_that_cannot_be_the_code_says_why_it_is_better() {
    let mut table = hiding("1116", classic());
    play(&mut table, "1112 1113");
    hint(&mut table);
    assert_says(
        &table,
        "cannot be the code, but it leaves at most 2 of 4 codes",
    );
    assert_says(&table, "that can be may leave 3");
}

#[test]
fn a_hint_overtaken_by_a_guess_is_dropped() {
    let mut table = hiding("1116", classic());
    table.press("2 2 2 2 H Enter");
    table.finish_jobs();
    assert_eq!(
        [saved(&table, "draft"), saved(&table, "assisted")],
        ["....", "false"]
    );
}

#[test]
fn the_review_comes_after_the_game_and_is_no_help() {
    let mut table = hiding("1112", classic());
    play(&mut table, "1111");
    table.press("V");
    assert_says(&table, "when the game is over");
    play(&mut table, "1112");
    table.press("V");
    table.finish_jobs();
    for figure in ["20", "512 expected, lucky ×24", "185 expected", "won"] {
        assert!(
            table.texts().contains(&figure),
            "{figure} in {:?}",
            table.texts()
        );
    }
    assert!(table.scores()[0].is_ranked());
    table.press("Escape");
    assert_says(&table, "You cracked it");
}

#[test]
fn hints_and_the_review_can_be_switched_off() {
    let table = Table::with(classic().with("hints", false).with("review", false), 1).unwrap();
    assert!(table.controls().find("hint").is_none() && table.controls().find("review").is_none());
}

#[test]
fn a_hint_between_two_codes_leaves_the_other_if_it_misses() {
    let two = classic()
        .with("pegs", 3)
        .with("colours", 3)
        .with("remaining", true);
    let mut table = hiding("112", two);
    play(&mut table, "111 211");
    assert_eq!(table.status("Codes left"), "2");
    hint(&mut table);
    assert_says(&table, "at most 1 of 2 codes, and 1 on average");
}
