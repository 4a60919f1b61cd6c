//! Plays the code-breaker through the SDK's driver.

mod breaking;
mod choosing;
mod coach;
mod computer;
mod editing;
mod languages;
mod review;
mod saves;
mod speech;
mod tools;

use pegboard_codebreaker::Codebreaker;
use pegboard_sdk::Driver;
use pegboard_sdk::prelude::*;

type GameDriver = Driver<Codebreaker>;

/// The classic rules.
fn classic() -> Settings {
    Settings::new().with("repeats", "yes")
}

/// A game under `settings` whose secret is `secret`.
fn hiding(secret: &str, settings: Settings) -> GameDriver {
    let mut game = GameDriver::with(settings, 1).unwrap();
    let dealt = format!("secret = \"{}\"", saved(&game, "secret"));
    let save = game
        .save()
        .replace(&dealt, &format!("secret = \"{secret}\""));
    game.restore(&save).unwrap();
    game
}

/// What the save holds under `key`, without quotes.
fn saved(game: &GameDriver, key: &str) -> String {
    let prefix = format!("{key} = ");
    let value = game
        .save()
        .lines()
        .find_map(|line| line.strip_prefix(&prefix));
    value.unwrap().replace('"', "")
}

/// Types each of `digits`.
fn type_digits(game: &mut GameDriver, digits: &str) {
    for digit in digits.chars() {
        game.press(&digit.to_string());
    }
}

/// Types each of `rows`, with Enter after it.
fn play(game: &mut GameDriver, rows: &str) {
    for row in rows.split(' ') {
        type_digits(game, row);
        game.press("Enter");
        game.finish_jobs();
    }
}

fn place_of(game: &GameDriver, key: impl std::hash::Hash) -> Point {
    game.item(key).expect("it is not on the board").pose.at
}

fn hole(game: &GameDriver, row: usize, place: usize) -> Point {
    place_of(game, ("hole", row, place))
}

/// Clicks the item with `key`.
fn click(game: &mut GameDriver, key: impl std::hash::Hash) {
    game.click(place_of(game, key));
}

/// Accepts the open form with `text` in its field.
fn enter(game: &mut GameDriver, text: &str) {
    game.answer(Settings::new().with("typed", text));
}

#[track_caller]
fn assert_says(game: &GameDriver, words: &str) {
    assert!(game.message().contains(words), "{:?}", game.message());
}
