//! Pieces of messages. [`grouped`] and [`count`] are for a game that is in English only.

use std::fmt::Display;

use crate::t;

/// `text` with a capital first letter.
///
/// ```
/// assert_eq!(pegboard_sdk::words::capitalised("écart"), "Écart");
/// ```
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    capital.chain(letters).collect()
}

/// A clause, such as an error, with a capital and the full stop of the player's language.
///
/// ```
/// assert_eq!(pegboard_sdk::words::sentence("a wall is in the way"), "A wall is in the way.");
/// ```
pub fn sentence(clause: impl Display) -> String {
    let (clause, stop) = (clause.to_string(), t!("full-stop"));
    capitalised(clause.trim_end_matches(|it| it == '.' || stop.contains(it))) + &stop
}

/// A number with commas between its thousands.
///
/// ```
/// assert_eq!(pegboard_sdk::words::grouped(1_000_005), "1,000,005");
/// ```
pub fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A number with a noun whose plural adds `s` or `es`.
///
/// ```
/// use pegboard_sdk::words::count;
///
/// assert_eq!([count(1, "move"), count(2, "push")], ["1 move", "2 pushes"]);
/// ```
pub fn count(number: usize, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if ["s", "x", "ch", "sh"].iter().any(|it| noun.ends_with(it)) => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", grouped(number))
}
