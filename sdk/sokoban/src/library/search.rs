//! Finding levels by their title, author or collection.

use std::sync::Arc;

use super::Shelf;

/// A level, by its shelf's place in some list and its own place on that shelf.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Hit {
    pub shelf: usize,
    pub index: usize,
}

/// The levels that have `text`, or if none has it whole, each of its words. Case does not count.
/// Only those with an id that `is_wanted` are looked at, on the shelves that have their index.
pub fn search(
    shelves: &[Arc<Shelf>],
    text: &str,
    is_wanted: impl Fn(Option<&str>) -> bool,
) -> Vec<Hit> {
    let text = text.to_lowercase();
    let words: Vec<&str> = text.split_whitespace().collect();
    let whole = having(shelves, &[text.trim()], &is_wanted);
    if whole.is_empty() && words.len() > 1 {
        return having(shelves, &words, &is_wanted);
    }
    whole
}

fn having(
    shelves: &[Arc<Shelf>],
    words: &[&str],
    is_wanted: &impl Fn(Option<&str>) -> bool,
) -> Vec<Hit> {
    let mut hits = Vec::new();
    for (at, shelf) in shelves
        .iter()
        .enumerate()
        .filter(|(_, it)| it.has_index_at_hand())
    {
        let label = &shelf.label;
        let (title, author) = (shelf.title().to_lowercase(), label.author.to_lowercase());
        // Each word that the collection's title lacks, and whether its author has that.
        let words = words.iter().filter(|&word| !title.contains(word));
        let words: Vec<_> = words.map(|&word| (word, author.contains(word))).collect();
        let rows = shelf
            .index()
            .into_iter()
            .flat_map(|index| index.folded_rows());
        for (index, row) in rows.enumerate() {
            let level = shelf.is_bundled().then(|| shelf.level(index)).flatten();
            let shown = level.map(|it| shelf.worded(&it.title).to_lowercase());
            let title = shown.as_deref().unwrap_or(row.title);
            let has = |&(word, is_credited): &(&str, bool)| match row.author {
                "" => is_credited || title.contains(word),
                own => own.contains(word) || title.contains(word),
            };
            if words.iter().all(has) && is_wanted(row.id) {
                hits.push(Hit { shelf: at, index });
            }
        }
    }
    hits
}
