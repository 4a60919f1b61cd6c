//! All that counting and searching need of a collection: a line of text for each level.

use std::sync::OnceLock;

use pegboard_sokoban_rules::Variant;
use pegboard_sokoban_rules::files::Entry;

pub struct Index {
    pub(super) text: String,
    /// The text in small letters.
    folded: OnceLock<String>,
}

/// One level.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// What its results are filed under, if it is playable.
    pub id: Option<&'a str>,
    pub title: &'a str,
    /// Empty if it is the collection's.
    pub author: &'a str,
    /// Its id without its numbers, if it has some.
    pub plain_id: Option<&'a str>,
}

impl Index {
    pub(super) const PREFIX: &str = "index/";

    pub(super) fn new(text: String) -> Self {
        Self {
            text,
            folded: OnceLock::new(),
        }
    }

    /// The index of the levels of a collection by `author`.
    pub(super) fn of<'a>(
        levels: impl Iterator<Item = &'a Entry>,
        author: &str,
        variant: Variant,
    ) -> Self {
        let line = |entry: &Entry| {
            let id = |entry: &Entry| Some(entry.survey(variant).ok()?.id().to_string());
            let plain = entry
                .is_numbered()
                .then(|| id(&entry.clone().plain()))
                .flatten();
            let own = if entry.author == author {
                ""
            } else {
                &entry.author
            };
            let fields = [
                &*id(entry).unwrap_or_default(),
                &entry.title,
                own,
                &plain.unwrap_or_default(),
            ];
            fields
                .map(|it| it.replace(char::is_control, " "))
                .join("\t")
                + "\n"
        };
        Self::new(levels.map(line).collect())
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        rows(&self.text)
    }

    /// The rows in small letters.
    pub fn folded_rows(&self) -> impl Iterator<Item = Row<'_>> {
        rows(self.folded.get_or_init(|| self.text.to_lowercase()))
    }
}

fn rows(text: &str) -> impl Iterator<Item = Row<'_>> {
    text.lines().map(|line| {
        let mut fields = line.split('\t');
        let [id, title, author, plain] = [(); 4].map(|()| fields.next().unwrap_or_default());
        let [id, plain_id] = [id, plain].map(|id| Some(id).filter(|id| !id.is_empty()));
        Row {
            id,
            title,
            author,
            plain_id,
        }
    })
}
