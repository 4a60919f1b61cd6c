//! The computer as breaker.

use std::time::Duration;

use codebreaker_search::{Clue, Code, Mark};

use super::*;

fn marking(settings: Settings) -> Table {
    let mut table = Table::with(settings.with("mode", "mark"), 1).unwrap();
    table.finish_jobs();
    table
}

/// The pegs in `row`, read from the digits on them.
fn guess_in(table: &Table, row: usize) -> Code {
    let digit = |place| {
        let items = table
            .items()
            .into_iter()
            .filter(|item| item.pose.at == hole(table, row, place));
        items
            .flat_map(|item| table.shapes(item))
            .find_map(|shape| match &shape.outline {
                pegboard_sdk::shape::Outline::Text(text) => Some(text.content.clone()),
                _ => None,
            })
    };
    (0..4)
        .filter_map(digit)
        .collect::<String>()
        .parse()
        .unwrap()
}

/// Gives `row` its true mark by mouse.
fn mark_truly(table: &mut Table, row: usize, secret: &str) {
    let Mark { exact, near } = Clue::about(secret.parse().unwrap(), guess_in(table, row)).mark;
    click(table, ("right", exact));
    click(table, ("wrong", near));
    click(table, "ok");
    table.finish_jobs();
}

/// Marks truly from `row` on, until the computer wins or is stuck. Returns the rows used.
fn mark_on(table: &mut Table, mut row: usize, secret: &str) -> usize {
    while !table.message().contains("cracked") && !table.message().contains("No code fits") {
        mark_truly(table, row, secret);
        row += 1;
    }
    row
}

#[test]
fn the_computer_breaks_a_marked_code_within_five_and_no_result_is_recorded() {
    let mut table = marking(classic());
    assert_eq!(guess_in(&table, 0).to_string(), "1123");
    let strategy = table.controls().status.last().unwrap();
    assert_eq!([&strategy.value, &strategy.note], ["Optimal", "within 5"]);
    assert!(mark_on(&mut table, 0, "6652") <= 5);
    assert_says(&table, "The computer cracked your code");
    assert!(table.scores().is_empty() && !table.is_awake());
}

#[test]
fn the_limit_of_five_can_be_lifted() {
    let table = marking(classic().with("within_five", false));
    let strategy = table.controls().status.last().unwrap();
    assert_eq!([&strategy.value, &strategy.note], ["Optimal", ""]);
}

#[test]
fn a_large_game_says_which_heuristic_plays() {
    let table = marking(classic().with("pegs", 8).with("colours", 10));
    assert_eq!(
        (table.status("Strategy"), table.status("Codes left")),
        ("Entropy", "100,000,000")
    );
}

#[test]
fn a_wrong_mark_is_named_and_corrected() {
    let mut table = marking(classic());
    play(&mut table, "00");
    let rows = mark_on(&mut table, 1, "1111");
    assert_says(&table, "No code fits the marks of rows 1 and 2 together");
    let mut table = table.relaunch();
    assert!(table.item(("doubt", 0_usize)).is_some());
    table.click(hole(&table, 0, 0));
    mark_truly(&mut table, 0, "1111");
    mark_on(&mut table, rows, "1111");
    assert_says(&table, "The computer cracked your code");
}

#[test]
fn typing_the_code_finds_the_wrong_mark() {
    let mut table = marking(classic());
    play(&mut table, "01");
    mark_truly(&mut table, 1, "1455");
    table.press("K");
    enter(&mut table, "1475");
    assert_says(&table, "only 6 colours");
    table.press("K");
    enter(&mut table, "1455");
    assert_says(
        &table,
        "row 1 should have 1 in the right place and 0 in the wrong place",
    );
    table.press("Enter K");
    enter(&mut table, "1455");
    assert_says(&table, "Every mark is right");
}

#[test]
fn a_false_win_can_be_taken_back_by_keys() {
    let mut table = marking(classic());
    play(&mut table, "4");
    assert_says(&table, "cracked");
    table.press("Down");
    play(&mut table, "12");
    assert_eq!(
        (saved(&table, "clues").as_str(), table.status("Guess")),
        ("[1123=1,2]", "2 of 10")
    );
}

#[test]
fn a_mark_that_no_guess_can_earn_is_refused() {
    let mut table = marking(classic());
    play(&mut table, "31");
    assert_says(&table, "the last one cannot be in the wrong place");
    table.press("5");
    assert_says(&table, "only 4 pegs");
    assert_eq!(saved(&table, "clues"), "[]");
}

#[test]
fn the_computer_can_run_out_of_rows() {
    let mut table = marking(classic().with("rows", 1));
    play(&mut table, "00");
    assert_says(&table, "ran out of rows");
}

#[test]
fn the_player_enters_a_code_and_watches() {
    let mut table = Table::start();
    table.press("W");
    play(&mut table, "1231");
    assert_says(&table, "repeats colour 1");
    play(&mut table, "6");
    assert_eq!(saved(&table, "clues"), "[]", "each guess stands a while");
    for _ in 0..6 {
        table.wait(Duration::from_millis(700));
        table.finish_jobs();
    }
    assert!(saved(&table, "clues").ends_with("1236=4,0]"));
    assert!(table.scores().is_empty() && !table.is_awake());
}

#[test]
fn a_correction_that_makes_an_earlier_win_true_ends_the_game_there() {
    let mut table = marking(classic());
    play(&mut table, "00 10");
    let second = guess_in(&table, 1).to_string();
    play(&mut table, "10");
    table.click(hole(&table, 0, 0));
    play(&mut table, "30");
    table.click(hole(&table, 1, 0));
    play(&mut table, "40");
    assert_says(&table, "No code fits");
    table.click(hole(&table, 0, 0));
    mark_truly(&mut table, 0, &second);
    assert_says(&table.relaunch(), "cracked your code in 2 guesses");
}
