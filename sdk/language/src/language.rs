//! Which language is spoken.

use std::cell::Cell;
use std::fmt;
use std::sync::{PoisonError, RwLock};

use unic_langid::{LanguageIdentifier, subtags};

/// The process's language, which is English until it is set.
static CHOSEN: RwLock<Option<Language>> = RwLock::new(None);

thread_local! {
    /// The language that has taken its place on this thread.
    static SPOKEN: Cell<Option<Language>> = const { Cell::new(None) };
}

/// A language, and perhaps its region. The default is English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    language: subtags::Language,
    region: Option<subtags::Region>,
}

impl Language {
    /// The language of a tag such as `de`, `pt-BR` or `zh_CN`.
    pub fn parse(tag: &str) -> Option<Self> {
        let LanguageIdentifier {
            language, region, ..
        } = tag.parse().ok()?;
        (!language.is_empty()).then_some(Self { language, region })
    }

    /// `en-XA`: English with accents and 40% longer, which shows what is clipped or untranslated.
    pub fn pseudo() -> Self {
        Self::parse("en-XA").expect("a well-formed tag")
    }

    /// The language that messages now come in.
    pub fn current() -> Self {
        let chosen = || *CHOSEN.read().unwrap_or_else(PoisonError::into_inner);
        SPOKEN.get().or_else(chosen).unwrap_or_default()
    }

    /// Makes this the whole process's language. A game has no need to.
    pub fn choose(self) {
        *CHOSEN.write().unwrap_or_else(PoisonError::into_inner) = Some(self);
    }

    /// Does `work` with this as the thread's language.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Option<Language>);
        impl Drop for Restore {
            fn drop(&mut self) {
                SPOKEN.set(self.0);
            }
        }
        let _restore = Restore(SPOKEN.replace(Some(self)));
        work()
    }

    /// Of `offers`, the one in this language and region, or else the first in this language.
    pub fn pick<T>(self, offers: impl IntoIterator<Item = (Self, T)>) -> Option<T> {
        let related = (offers.into_iter()).filter(|(it, _)| it.language == self.language);
        Some(related.min_by_key(|&(it, _)| it != self)?.1)
    }

    pub(crate) fn without_region(self) -> Self {
        Self {
            region: None,
            ..self
        }
    }

    pub(crate) fn identifier(self) -> LanguageIdentifier {
        LanguageIdentifier::from_parts(self.language, None, self.region, &[])
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::parse("en").expect("a well-formed tag")
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.identifier().fmt(f)
    }
}

/// Does `work` in English, for text that is to be stored or exported.
pub fn english<T>(work: impl FnOnce() -> T) -> T {
    Language::default().speak(work)
}
