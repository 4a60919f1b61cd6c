//! The look back at a finished game.

use super::*;

/// The review of a classic game of `rows` rows in which `guesses` were played against `secret`.
fn reviewed(secret: &str, rows: i64, guesses: &str) -> GameDriver {
    let mut game = hiding(secret, classic().with("rows", rows));
    play(&mut game, guesses);
    if game.scores().is_empty() {
        game.press("R");
        game.answer(Settings::new());
    }
    game.press("V");
    game.finish_jobs();
    game
}

#[track_caller]
fn assert_shows(game: &GameDriver, texts: &[&str]) {
    for text in texts {
        assert!(game.texts().contains(text), "{text} in {:?}", game.texts());
    }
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
    assert_shows(&game, &["20", "won"]);
    assert!(game.scores()[0].is_ranked());
    game.press("Escape");
    assert_says(&game, "You cracked it");
}

#[test]
fn the_figures_are_for_those_who_ask() {
    let mut game = reviewed("1112", 10, "1111 1112");
    assert_shows(
        &game,
        &["weak guess, lucky marks", "1 chance in 20", "Better guess"],
    );
    assert!(!game.texts().concat().contains("expected"));
    game.command("figures");
    assert_shows(&game, &["512 expected, lucky ×24", "185 expected"]);
    assert_says(&game, "Sharpest on 0 of 2 rows; in all, lucky");
}

#[test]
fn the_review_says_where_the_game_was_won_or_lost() {
    for (rows, guesses, row, story) in [
        (
            10,
            "1123",
            Some(0),
            "The game was decided on row 1: a lucky pick from 1,296 possible codes.",
        ),
        (
            10,
            "1132 1213 3121 1123",
            Some(2),
            "The game was decided on row 3: its marks left only one possible code.",
        ),
        (
            10,
            "4455 4455 1123",
            Some(2),
            "Row 2 cost the most: it told nothing new.",
        ),
        (
            4,
            "1132 1213 3121 2113",
            Some(3),
            "The game was lost on row 4: the marks already left only one possible code",
        ),
        (
            2,
            "4455 4444",
            Some(1),
            "Most ground was lost on row 2: it told nothing new. The rows ran out with 256 possible codes left.",
        ),
        (
            10,
            "6666",
            Some(0),
            "row 1: it ruled out too few codes. You gave up with 625 possible codes left.",
        ),
        (
            1,
            "4455",
            None,
            "No guess was wasted, but the marks were unlucky. The rows ran out with 256",
        ),
    ] {
        let game = reviewed("1123", rows, guesses);
        assert_says(&game, story);
        let outlined = (0..4_usize).find(|&row| game.item(("cited", row)).is_some());
        assert_eq!(outlined, row, "{guesses}");
    }
}
