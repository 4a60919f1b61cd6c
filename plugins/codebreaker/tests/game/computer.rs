//! The computer as breaker.

use std::time::Duration;

use codebreaker_search::{Clue, Code, Mark};

use super::*;

fn marking(settings: Settings) -> GameDriver {
    let mut game = GameDriver::with(settings.with("mode", "mark"), 1).unwrap();
    game.finish_jobs();
    game
}

/// The pegs in `row`, read from the digits on them.
fn guess_in(game: &GameDriver, row: usize) -> Code {
    let digit = |place| {
        let items = game
            .items()
            .into_iter()
            .filter(|item| item.pose.at == hole(game, row, place));
        items
            .flat_map(|item| game.shapes(item))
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
fn mark_truly(game: &mut GameDriver, row: usize, secret: &str) {
    let Mark { exact, near } = Clue::about(secret.parse().unwrap(), guess_in(game, row)).mark;
    click(game, ("exact", exact));
    click(game, ("near", near));
    click(game, "ok");
    game.finish_jobs();
}

/// Marks truly from `row` on, until the computer wins or is stuck. Returns the rows used.
fn mark_on(game: &mut GameDriver, mut row: usize, secret: &str) -> usize {
    while !game.message().contains("cracked") && !game.message().contains("No code fits") {
        mark_truly(game, row, secret);
        row += 1;
    }
    row
}

#[test]
fn the_computer_breaks_a_marked_code_within_five_and_no_result_is_recorded() {
    let mut game = marking(classic());
    assert_eq!(guess_in(&game, 0).to_string(), "1123");
    let strategy = game.controls().status.last().unwrap();
    assert_eq!([&strategy.value, &strategy.note], ["Optimal", "within 5"]);
    assert!(mark_on(&mut game, 0, "6652") <= 5);
    assert_says(&game, "The computer cracked your code");
    assert!(game.scores().is_empty() && !game.is_awake());
}

#[test]
fn the_limit_of_five_can_be_lifted() {
    let game = marking(classic().with("within_five", false));
    let strategy = game.controls().status.last().unwrap();
    assert_eq!([&strategy.value, &strategy.note], ["Optimal", ""]);
}

#[test]
fn a_large_game_says_which_heuristic_plays() {
    let game = marking(classic().with("pegs", 8).with("colours", 10));
    assert_eq!(
        (game.status("Strategy"), game.status("Codes left")),
        ("Entropy", "100,000,000")
    );
}

#[test]
fn a_wrong_mark_is_named_and_corrected() {
    let mut game = marking(classic());
    play(&mut game, "00");
    let rows = mark_on(&mut game, 1, "1111");
    assert_says(&game, "No code fits the marks of rows 1 and 2 together");
    let mut game = game.relaunch();
    assert!(game.item(("doubt", 0_usize)).is_some());
    game.click(hole(&game, 0, 0));
    mark_truly(&mut game, 0, "1111");
    mark_on(&mut game, rows, "1111");
    assert_says(&game, "The computer cracked your code");
}

#[test]
fn typing_the_code_finds_the_wrong_mark() {
    let mut game = marking(classic());
    play(&mut game, "01");
    mark_truly(&mut game, 1, "1455");
    game.press("K");
    enter(&mut game, "1475");
    assert_says(&game, "only 6 colours");
    game.press("K");
    enter(&mut game, "1455");
    assert_says(
        &game,
        "row 1 should have 1 in the right place and 0 in the wrong place",
    );
    game.press("Enter K");
    enter(&mut game, "1455");
    assert_says(&game, "Every mark is right");
}

#[test]
fn a_false_win_can_be_taken_back_by_keys() {
    let mut game = marking(classic());
    play(&mut game, "4");
    assert_says(&game, "cracked");
    game.press("Down");
    play(&mut game, "12");
    assert_eq!(
        (saved(&game, "clues").as_str(), game.status("Guess")),
        ("[1123=1,2]", "2 of 10")
    );
}

#[test]
fn a_mark_that_no_guess_can_earn_is_refused() {
    let mut game = marking(classic());
    play(&mut game, "31");
    assert_says(&game, "the last one cannot be in the wrong place");
    game.press("5");
    assert_says(&game, "only 4 pegs");
    assert_eq!(saved(&game, "clues"), "[]");
}

#[test]
fn the_computer_can_run_out_of_rows() {
    let mut game = marking(classic().with("rows", 1));
    play(&mut game, "00");
    assert_says(&game, "ran out of rows");
}

#[test]
fn the_player_enters_a_code_and_watches() {
    let mut game = GameDriver::start();
    game.press("W");
    play(&mut game, "1231");
    assert_says(&game, "repeats colour 1");
    play(&mut game, "6");
    assert_eq!(saved(&game, "clues"), "[]", "each guess stands a while");
    for _ in 0..6 {
        game.wait(Duration::from_millis(700));
        game.finish_jobs();
    }
    assert!(saved(&game, "clues").ends_with("1236=4,0]"));
    assert!(game.scores().is_empty() && !game.is_awake());
}

#[test]
fn a_correction_that_makes_an_earlier_win_true_ends_the_game_there() {
    let mut game = marking(classic());
    play(&mut game, "00 10");
    let second = guess_in(&game, 1).to_string();
    play(&mut game, "10");
    game.click(hole(&game, 0, 0));
    play(&mut game, "30");
    game.click(hole(&game, 1, 0));
    play(&mut game, "40");
    assert_says(&game, "No code fits");
    game.click(hole(&game, 0, 0));
    mark_truly(&mut game, 0, &second);
    assert_says(&game.relaunch(), "cracked your code in 2 guesses");
}
