//! Counts, warnings, hints and the review, and what they do to the result.

use super::*;

fn hint(game: &mut GameDriver) {
    game.press("H");
    game.finish_jobs();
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
    assert_says(&game, "at most 276 of 1,296 codes, and 185 on average");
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
    assert_says(
        &game,
        "cannot be the code, but it leaves at most 2 of 4 codes",
    );
    assert_says(&game, "that can be may leave 3");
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
fn the_review_comes_after_the_game_and_is_no_help() {
    let mut game = hiding("1112", classic());
    play(&mut game, "1111");
    game.press("V");
    assert_says(&game, "when the game is over");
    play(&mut game, "1112");
    game.press("V");
    game.finish_jobs();
    for figure in ["20", "512 expected, lucky ×24", "185 expected", "won"] {
        assert!(
            game.texts().contains(&figure),
            "{figure} in {:?}",
            game.texts()
        );
    }
    assert!(game.scores()[0].is_ranked());
    game.press("Escape");
    assert_says(&game, "You cracked it");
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
    assert_says(&game, "at most 1 of 2 codes, and 1 on average");
}
