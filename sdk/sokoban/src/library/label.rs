//! What is known of a collection without reading it.

use pegboard_sdk::language::english;
use pegboard_sdk::t;
use pegboard_sokoban_rules::Variant;
use pegboard_sokoban_rules::files::{self, Collection};
use serde::{Deserialize, Serialize};

use super::Index;
use crate::words::{listed, sentence, shortened};

/// The characters that are kept of a collection's title or author, and of its notes.
const NAME: usize = 200;
const NOTES: usize = 300;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Label {
    /// The name of the file.
    pub name: String,
    /// Where on the disk that was, if the host said.
    pub source: Option<u64>,
    pub flipped: bool,
    /// Whether the end of the text was lost.
    pub is_cut: bool,
    /// What the records of this text, read this way, are filed under.
    pub edition: String,
    /// The digest of the text, and its length.
    pub digest: String,
    pub bytes: usize,
    pub title: String,
    pub author: String,
    pub notes: String,
    pub levels: usize,
    /// How many solutions and saved games come with the levels.
    pub records: usize,
}

impl Label {
    pub const PREFIX: &str = "collection/";
    /// What the names of pasted levels start with. They are on no disk, so nothing may replace them.
    pub const PASTED: &str = "Pasted";

    pub fn named(name: &str) -> Self {
        let name = name.replace(char::is_control, " ");
        Self {
            name,
            ..Self::default()
        }
    }

    /// What is shown of a label that this version cannot read.
    pub(super) fn unreadable() -> Self {
        Self::default().of(&unreadable(t!("label-unreadable")))
    }

    /// The collection in `text`, as this label says to read it.
    pub fn read(&self, text: &str, variant: Variant) -> Collection {
        let read = files::read_text(text, &self.name, variant);
        // The reason may be stored, among the notes of a label.
        let mut collection = read.unwrap_or_else(|error| unreadable(english(|| sentence(error))));
        if self.flipped {
            collection.shift();
        }
        collection
    }

    /// This label, with what it has to say of `collection`.
    pub fn of(self, collection: &Collection) -> Self {
        let stem = self
            .name
            .rsplit_once('.')
            .map_or(&*self.name, |(stem, _)| stem);
        let title = Some(&*collection.title).filter(|title| !title.is_empty());
        let notes = collection.notes.iter().take(NOTES).map(String::as_str);
        Self {
            title: shortened(title.unwrap_or(stem), NAME),
            author: shortened(&collection.author, NAME),
            notes: shortened(&listed(notes), NOTES),
            levels: collection.levels.len(),
            records: collection.levels.iter().map(|it| it.records.len()).sum(),
            ..self
        }
    }

    /// What to tell the player, if levels are missing. Those that are left can be played.
    pub fn damage(&self) -> Option<String> {
        let name = &self.name;
        (self.is_cut).then(|| t!("copy-cut-short", name))
    }

    pub(super) fn text_key(&self) -> String {
        format!("text/{}", self.edition)
    }

    pub(super) fn index_key(&self) -> String {
        format!("{}{}", Index::PREFIX, self.edition)
    }

    pub(super) fn page_prefix(&self) -> String {
        format!("page/{}/", self.edition)
    }
}

fn unreadable(reason: String) -> Collection {
    Collection {
        title: "Unreadable collection".into(),
        notes: vec![reason],
        ..Collection::default()
    }
}
