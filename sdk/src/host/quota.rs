//! The limits of a game's store.

use std::collections::{BTreeMap, HashMap, HashSet};

/// With every byte escaped, a key still fits in a file's name.
const MAX_KEY: usize = 64;
const MAX_SIZE: usize = 256 << 20;
/// What a text costs beyond its length, so that empty ones count too.
const OVERHEAD: usize = 1024;

/// Decides which of a game's changes to its store are made.
#[derive(Debug, Default)]
pub struct Quota {
    sizes: HashMap<String, usize>,
    total: usize,
    /// Whether a text in this reply has not fitted.
    has_overflowed: bool,
    /// The keys whose refusal has been told.
    refused: HashSet<String>,
    news: Vec<String>,
}

impl Quota {
    /// Starts counting from a store that holds `texts`.
    pub fn count(&mut self, texts: &BTreeMap<String, String>) {
        let size = |(key, text): (&String, &String)| (key.clone(), text.len() + OVERHEAD);
        self.sizes = texts.iter().map(size).collect();
        self.total = self.sizes.values().sum();
    }

    /// Whether `text` may be put under `key`, or with `None` the key removed.
    pub fn admits(&mut self, key: &str, text: Option<&str>) -> bool {
        let (old, size) = (self.sizes.get(key), text.map(|it| it.len() + OVERHEAD));
        let total = self.total - old.unwrap_or(&0) + size.unwrap_or(0);
        let why = if key.len() > MAX_KEY {
            format!("Not saved: The game's key `{key:.80}` is longer than {MAX_KEY} bytes.")
        } else if self.has_overflowed && old.is_some() {
            // What did not fit may be the copy of what this would replace.
            return false;
        } else if total > MAX_SIZE.max(self.total) {
            self.has_overflowed = true;
            let limit = MAX_SIZE >> 20;
            format!("Not saved: The game's store is full: it holds {limit} MB.")
        } else {
            self.total = total;
            match size {
                Some(size) => self.sizes.insert(key.into(), size),
                None => self.sizes.remove(key),
            };
            return true;
        };
        if self.refused.insert(key.into()) && !self.news.contains(&why) {
            self.news.push(why);
        }
        false
    }

    /// Ends a reply, and returns the refusals in it that the player has not yet been told.
    pub fn settle(&mut self) -> Vec<String> {
        self.has_overflowed = false;
        std::mem::take(&mut self.news)
    }
}
