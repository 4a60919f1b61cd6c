//! Small pieces of the sentences that the player reads.

use std::fmt::Display;

use pegboard_sokoban_rules::Path;

/// A clause as a sentence.
pub fn sentence(clause: impl Display) -> String {
    capitalised(clause.to_string().trim_end_matches('.')) + "."
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// A number with its noun: `1 push`, `2 pushes`.
pub fn count(number: usize, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with("sh") => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}

/// `33 moves and 8 pushes`
pub fn effort(moves: usize, pushes: usize) -> String {
    format!("{} and {}", count(moves, "move"), count(pushes, "push"))
}

pub fn effort_of(path: &Path) -> String {
    effort(path.len(), path.pushes())
}

/// The parts that are not empty, with a dot between.
pub fn listed<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    let parts: Vec<&str> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(" · ")
}

/// A title as the name of a file.
pub fn file_name(title: &str, extension: &str) -> String {
    let words = title.split(|symbol: char| !symbol.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(8).collect();
    let stem = if words.is_empty() {
        "level".into()
    } else {
        words.join(" ")
    };
    format!("{stem}.{extension}")
}
