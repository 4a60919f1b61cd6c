//! Things that are too large or too many to [keep at hand](crate::Context::stored), such as
//! solutions or a library. They are read when they are wanted, by a game, its jobs and its tools.
//!
//! ```
//! # use pegboard_sdk::prelude::*;
//! # fn example(cx: &Context) {
//! let records = cx.records();
//! let key = records.add("solution/12/", "left left up");
//! assert_eq!(records.get(&key).as_deref(), Some("left left up"));
//! let shortest = records.list("solution/12/").map(|(_, moves)| moves.len()).min();
//! records.shared().put("puzzle/12", "every player sees this");
//! # }
//! ```
//!
//! Prefer adding a record to replacing one: then two windows cannot disagree, and "the best" is a
//! question to ask of them all. When another window or a command has written, the game gets
//! [`Input::News`](crate::input::Input::News).
//!
//! A game reads its own writes at once. They are on the disk before the player sees what followed,
//! and those of one input get there together or not at all.

use std::collections::BTreeMap;

use crate::link::Link;
use crate::protocol::{Owner, Query, Want, Write};
use crate::score::Standing;

/// What the keys start with of the player's records that are [`Context::stored`](crate::Context::stored).
pub const STORED: &str = "stored/";
/// What the keys start with under which the host keeps a text that a window replaced unseen.
pub const DISPLACED: &str = "displaced/";
/// The key of the player's record that the launcher shows, such as "Reached the third cave". A number
/// alone counts the levels solved, and is worded in the player's language.
pub const PROGRESS: &str = "progress";

/// The records of one player, or those that all share. A key has at most 256 bytes.
#[derive(Clone, Debug)]
pub struct Records {
    link: Link,
    owner: Owner,
}

impl Records {
    pub(crate) fn new(link: &Link) -> Self {
        Self {
            link: link.clone(),
            owner: Owner::Player,
        }
    }

    /// The records that every player of this game shares.
    pub fn shared(&self) -> Self {
        self.of(Owner::Everyone)
    }

    /// The records of the player who has what was [stored](STORED) before there were several. A
    /// game that has come to share some of that finds it here, whoever plays first.
    pub fn inherited(&self) -> Self {
        self.of(Owner::FirstPlayer)
    }

    /// The text under `key`.
    pub fn get(&self, key: &str) -> Option<String> {
        let query = Query {
            to: Some(format!("{key}\0")),
            ..Query::under(self.owner, key)
        };
        self.read(query).next().map(|(_, text)| text)
    }

    /// Each key that starts with `prefix`, in order, with its text. They are fetched as they are reached.
    pub fn list(&self, prefix: &str) -> impl Iterator<Item = (String, String)> + use<> {
        self.read(Query::under(self.owner, prefix))
    }

    /// Each key that starts with `prefix`, in order.
    pub fn keys(&self, prefix: &str) -> impl Iterator<Item = String> + use<> {
        let query = Query {
            keys_only: true,
            ..Query::under(self.owner, prefix)
        };
        self.read(query).map(|(key, _)| key)
    }

    /// Keeps `text` under a new key that starts with `prefix` and follows those added before.
    /// Returns the key.
    pub fn add(&self, prefix: &str, text: impl Into<String>) -> String {
        let key = prefix.to_owned() + &self.link.ask(Want::Stamp).stamp;
        self.put(&key, text);
        key
    }

    /// Keeps `text` under `key`.
    pub fn put(&self, key: impl Into<String>, text: impl Into<String>) {
        (self.link).write(Write::new(self.owner, key.into(), Some(text.into())));
    }

    /// Removes what is under `key`.
    pub fn remove(&self, key: impl Into<String>) {
        self.link.write(Write::new(self.owner, key.into(), None));
    }

    /// How the player has done on every board, by its id: the sum of their [results](crate::score).
    pub fn standings(&self) -> BTreeMap<String, Standing> {
        self.link.ask(Want::Standings).standings
    }

    fn of(&self, owner: Owner) -> Self {
        let link = self.link.clone();
        Self { link, owner }
    }

    fn read(&self, query: Query) -> impl Iterator<Item = (String, String)> + use<> {
        let (link, mut rest) = (self.link.clone(), Some(query));
        let pages = std::iter::from_fn(move || {
            let query = rest.take()?;
            let page = link.ask(Want::Records(query.clone())).page;
            let last = page.records.last().filter(|_| page.is_cut);
            rest = last.map(|(key, _)| Query {
                from: format!("{key}\0"),
                ..query
            });
            Some(page.records)
        });
        pages.flatten()
    }
}
