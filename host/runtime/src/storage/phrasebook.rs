//! A save's title and a result's label are stored in English, and only their game can word them. So
//! what it last showed for each is noted in the cache. Whatever is not there stays English.

use std::path::PathBuf;

use indexmap::IndexMap;
use pegboard_sdk::controls::Controls;
use pegboard_sdk::language::Language;

use crate::{Home, Id};

/// How many phrases are kept, and the most bytes in either form of one.
const MAX_PHRASES: usize = 2000;
const MAX_LENGTH: usize = 400;
const MAX_SIZE: u64 = 2 << 20;

/// One game's captions, in whichever language is current.
#[derive(Debug)]
pub struct Phrasebook {
    folder: PathBuf,
    id: Id,
    /// The language of the phrases. English has none, so nothing is read for it.
    language: Language,
    /// By their English, the oldest first.
    phrases: IndexMap<String, String>,
}

impl Phrasebook {
    /// That of the game `id`. Nothing is read until it is needed.
    pub fn of(home: &Home, id: &Id) -> Self {
        Self {
            folder: home.cache("phrases-1"),
            id: id.clone(),
            language: Language::default(),
            phrases: IndexMap::new(),
        }
    }

    /// Puts a stored `caption` as it was last shown.
    pub fn translate(&mut self, caption: &mut String) {
        self.follow_language();
        if let Some(shown) = self.phrases.get(caption) {
            caption.clone_from(shown);
        }
    }

    /// Notes the captions of `controls`.
    pub fn learn(&mut self, controls: &Controls) {
        self.follow_language();
        if self.language == Language::default() {
            return;
        }
        let shown = controls.captions();
        let english = controls.english.as_ref().unwrap_or(&shown);
        if self.note(&english.title, &shown.title) | self.note(&english.board, &shown.board)
            && let Ok(bytes) = rmp_serde::to_vec(&Vec::from_iter(&self.phrases))
        {
            // Without the file a later run only shows English, so a failure is no news.
            let _ = super::keep_unflushed(&self.path(), &bytes);
        }
    }

    /// Says whether the phrase is news.
    fn note(&mut self, english: &str, shown: &str) -> bool {
        let fits = |text: &str| (1..=MAX_LENGTH).contains(&text.len());
        if english == shown || !fits(english) || !fits(shown) {
            return self.phrases.shift_remove(english).is_some();
        }
        let old = self.phrases.insert(english.into(), shown.into());
        let excess = self.phrases.len().saturating_sub(MAX_PHRASES);
        self.phrases.drain(..excess);
        old.as_deref() != Some(shown)
    }

    fn follow_language(&mut self) {
        let current = Language::current();
        if std::mem::replace(&mut self.language, current) != current {
            let bytes = super::read(&self.path(), MAX_SIZE).unwrap_or_default();
            let phrases: Vec<(String, String)> = rmp_serde::from_slice(&bytes).unwrap_or_default();
            self.phrases = phrases.into_iter().collect();
        }
    }

    fn path(&self) -> PathBuf {
        self.folder.join(format!("{}.{}", self.id, self.language))
    }
}
