//! The limits of a game's store.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::protocol::{Owner, Write};
use crate::records::STORED;
use crate::t;

const MAX_RECORD_KEY: usize = 256;
// These are for what a game has at hand, all of which is sent to it at each start.
const MAX_KEY: usize = 64;
const MAX_SIZE: usize = 256 << 20;
/// How many refusals the player is told of.
const MAX_TOLD: usize = 20;
/// What a text costs beyond its length, so that empty ones count too.
const OVERHEAD: usize = 1024;

/// Decides which of a game's changes to its store are made.
#[derive(Debug, Default)]
pub struct Quota {
    sizes: HashMap<String, usize>,
    total: usize,
    /// Whether a text in this reply has not fitted.
    has_overflowed: bool,
    /// The starts of the keys whose refusal has been told.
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

    /// Whether `write` may be made.
    pub fn admits(&mut self, Write { owner, key, text }: &Write) -> bool {
        match (owner, key.strip_prefix(STORED)) {
            (Owner::Player, Some(key)) => self.has_room(key, text.as_deref()),
            (Owner::FirstPlayer, Some(_)) if text.is_some() => {
                self.refuse(key, t!("store-inherited", key = format!("{key:.80}")))
            }
            _ => key.len() <= MAX_RECORD_KEY || self.refuse(key, too_long(key, MAX_RECORD_KEY)),
        }
    }

    /// Whether `text` may be stored under `key`, or with `None` the key removed.
    fn has_room(&mut self, key: &str, text: Option<&str>) -> bool {
        let (old, size) = (self.sizes.get(key), text.map(|it| it.len() + OVERHEAD));
        let total = self.total - old.unwrap_or(&0) + size.unwrap_or(0);
        let why = if key.len() > MAX_KEY {
            too_long(key, MAX_KEY)
        } else if self.has_overflowed && old.is_some() {
            // What did not fit may be the copy of what this would replace.
            return false;
        } else if total > MAX_SIZE.max(self.total) {
            self.has_overflowed = true;
            let limit = MAX_SIZE >> 20;
            t!("store-full", limit)
        } else {
            self.total = total;
            match size {
                Some(size) => self.sizes.insert(key.into(), size),
                None => self.sizes.remove(key),
            };
            return true;
        };
        self.refuse(key, why)
    }

    fn refuse(&mut self, key: &str, why: String) -> bool {
        let is_new = self.refused.len() < MAX_TOLD && self.refused.insert(format!("{key:.80}"));
        if is_new && !self.news.contains(&why) {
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

fn too_long(key: &str, limit: usize) -> String {
    t!("store-long-key", key = format!("{key:.80}"), limit)
}
