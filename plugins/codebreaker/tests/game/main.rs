//! Plays the code-breaker through the SDK's driver.

mod breaking;
mod coach;
mod computer;
mod editing;
mod saves;
mod tools;

use pegboard_codebreaker::Codebreaker;
use pegboard_sdk::Driver;
use pegboard_sdk::prelude::*;

type Table = Driver<Codebreaker>;

/// The classic rules.
fn classic() -> Settings {
    Settings::new().with("repeats", "yes")
}

/// A game under `settings` whose secret is `secret`.
fn hiding(secret: &str, settings: Settings) -> Table {
    let mut table = Table::with(settings, 1).unwrap();
    let dealt = format!("secret = \"{}\"", saved(&table, "secret"));
    let save = table
        .save()
        .replace(&dealt, &format!("secret = \"{secret}\""));
    table.restore(&save).unwrap();
    table
}

/// What the save holds under `key`, without quotes.
fn saved(table: &Table, key: &str) -> String {
    let prefix = format!("{key} = ");
    let value = table
        .save()
        .lines()
        .find_map(|line| line.strip_prefix(&prefix));
    value.unwrap().replace('"', "")
}

/// Types each of `digits`.
fn type_digits(table: &mut Table, digits: &str) {
    for digit in digits.chars() {
        table.press(&digit.to_string());
    }
}

/// Types each of `rows`, with Enter after it.
fn play(table: &mut Table, rows: &str) {
    for row in rows.split(' ') {
        type_digits(table, row);
        table.press("Enter");
        table.finish_jobs();
    }
}

fn place_of(table: &Table, key: impl std::hash::Hash) -> Point {
    table.item(key).expect("it is not on the board").pose.at
}

fn hole(table: &Table, row: usize, place: usize) -> Point {
    place_of(table, ("hole", row, place))
}

/// Clicks the item with `key`.
fn click(table: &mut Table, key: impl std::hash::Hash) {
    table.click(place_of(table, key));
}

/// Accepts the open form with `text` in its field.
fn enter(table: &mut Table, text: &str) {
    table.answer(Settings::new().with("typed", text));
}

#[track_caller]
fn assert_says(table: &Table, words: &str) {
    assert!(table.message().contains(words), "{:?}", table.message());
}
