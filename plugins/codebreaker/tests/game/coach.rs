//! Counts, warnings and hints, and what they do to the result.

use super::*;

/// Takes one step of a hint.
fn step(game: &mut GameDriver) {
    game.press("H");
    game.finish_jobs();
}

/// Takes a hint as far as its guess.
fn hint(game: &mut GameDriver) {
    step(game);
    step(game);
}

#[test]
fn counting_the_codes_left_is_help_even_if_switched_off_again() {
    let mut game = hiding("1112", classic().with("remaining", true));
    assert_eq!(game.status("Codes left"), "1,296");
    play(&mut game, "1111");
    assert_eq!(game.status("Codes left"), "20");
    game.configure(Settings::new().with("remaining", false))
        .unwrap();
    let mut game = game.relaunch();
    play(&mut game, "1112");
    assert!(game.scores()[0].assisted);
}

#[test]
fn a_warning_names_the_row_and_does_not_forbid_the_guess() {
    let mut game = hiding("1123", classic().with("warnings", true));
    play(&mut game, "4444 5555");
    type_digits(&mut game, "1235");
    assert_says(&game, "contradicts row 2");
    assert!(game.item(("doubt", 1_usize)).is_some());
    game.press("Enter");
    assert_eq!(
        (game.status("Guess"), game.status("Result")),
        ("4 of 10", "Assisted")
    );
}

#[test]
fn a_game_won_by_hints_is_not_ranked() {
    let mut game = hiding("6543", classic());
    hint(&mut game);
    assert_says(&game, "at most 276 of the 1,296 possible codes");
    game.press("Enter");
    while game.scores().is_empty() {
        hint(&mut game);
        game.press("Enter");
    }
    assert_eq!(
        (game.scores()[0].outcome, game.scores()[0].assisted),
        (Outcome::Won, true)
    );
}

#[test]
fn a_hint_that_cannot_be_the_code_says_why_it_is_better() {
    let mut game = hiding("1116", classic());
    play(&mut game, "1112 1113");
    hint(&mut game);
    assert_says(&game, "cannot be the code, but it is a good test");
    assert_says(&game, "at most 2 of the 4 possible codes");
    assert_says(&game, "could win may leave 3");
}

#[test]
fn a_hint_overtaken_by_a_guess_is_dropped() {
    let mut game = hiding("1116", classic());
    game.press("2 2 2 2 H Enter");
    game.finish_jobs();
    assert_eq!(
        [saved(&game, "draft"), saved(&game, "assisted")],
        ["....", "false"]
    );
}

#[test]
fn a_hint_tells_what_the_marks_prove_and_only_then_gives_a_guess() {
    let mut game = hiding("1123", classic());
    play(&mut game, "4444");
    game.press("5");
    step(&mut game);
    assert_says(&game, "Row 1 shows that green is not in the code");
    assert!(game.item(("cited", 0_usize)).is_some() && game.item(("named", '4')).is_some());
    assert_eq!(
        [saved(&game, "draft"), saved(&game, "assisted")],
        ["5...", "true"]
    );
    game.press("6");
    assert_says(&game, "green is not in the code");
    step(&mut game);
    assert!(!saved(&game, "draft").contains('.'));
    assert!(game.item(("cited", 0_usize)).is_none());
    game.press("Ctrl+Z");
    assert_eq!(
        [saved(&game, "draft"), saved(&game, "assisted")],
        ["56..", "true"]
    );
}

#[test]
fn a_hint_tells_something_new_or_something_that_the_last_guess_overlooked() {
    let mut game = hiding("1123", classic());
    play(&mut game, "4455 4123");
    step(&mut game);
    assert_says(
        &game,
        "Row 1 shows that green and purple are not in the code",
    );
    play(&mut game, "4666");
    step(&mut game);
    assert_says(&game, "Row 3 shows that");
    assert_says(&game, "white");
    let before = game.message().to_owned();
    play(&mut game, "4666");
    step(&mut game);
    assert!(!game.message().contains("white is not") && game.message() != before);
}

#[test]
fn a_fact_overtaken_by_a_guess_is_dropped() {
    let mut game = hiding("1116", classic());
    play(&mut game, "3333");
    game.press("2 2 2 2 H Enter");
    game.finish_jobs();
    assert_says(&game, "Row 2 has 0");
    assert_eq!(saved(&game, "assisted"), "false");
}

#[test]
fn hints_and_the_review_can_be_switched_off() {
    let game = GameDriver::with(classic().with("hints", false).with("review", false), 1).unwrap();
    assert!(game.controls().find("hint").is_none() && game.controls().find("review").is_none());
}

#[test]
fn a_hint_between_two_codes_leaves_the_other_if_it_misses() {
    let two = classic()
        .with("pegs", 3)
        .with("colours", 3)
        .with("remaining", true);
    let mut game = hiding("112", two);
    play(&mut game, "111 211");
    assert_eq!(game.status("Codes left"), "2");
    hint(&mut game);
    assert_says(&game, "at most 1 of the 2 possible codes");
}
