//! Small pieces of the sentences that the player reads.

pub use pegboard_sdk::words::{count, sentence};
use pegboard_sokoban_rules::Path;

/// `33 moves and 8 pushes`
pub fn effort(moves: usize, pushes: usize) -> String {
    format!("{} and {}", count(moves, "move"), count(pushes, "push"))
}

pub fn effort_of(path: &Path) -> String {
    effort(path.moves(), path.pushes())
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

/// `text`, or as many of its words as fit in `most` characters.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..text[..end].rfind(' ').unwrap_or(end)]),
        None => text.into(),
    }
}

/// What puts titles in order whatever their case, with `Set 2` before `Set 10`.
pub fn sorting_key(title: &str) -> Vec<u8> {
    let (title, mut key) = (title.to_lowercase(), Vec::new());
    for run in title
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
    {
        if run[0].is_ascii_digit() {
            key.extend([b'0', run.len() as u8]);
        }
        key.extend(run);
    }
    key
}
