//! One collection of the library.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use pegboard_sdk::prelude::{Records, Result, t};
use pegboard_sokoban_rules::files::{Collection, Entry};
use pegboard_sokoban_rules::{Board, Variant};

use super::draft::{Draft, Pile};
use super::index::Index;
use super::label::Label;
use super::puzzle::{Origin, Puzzle};
use crate::record::{self, digest};
use crate::words::shown;

/// The longest text that is read whole for one of its levels, and the levels on a page of a longer.
const UNPAGED: usize = 64 << 10;
const PAGE: usize = 64;
/// The most tiles in a board that is surveyed in passing.
const VAST: usize = 250_000;

pub struct Shelf {
    pub key: String,
    pub label: Label,
    pub variant: Variant,
    kind: Kind,
    /// Every level, once they have had to be read.
    whole: OnceLock<Vec<Entry>>,
    /// The page last read, with its number.
    page: Mutex<Option<(usize, Arc<Vec<Entry>>)>>,
    index: OnceLock<Index>,
    /// Whether it has been removed, perhaps while it was being catalogued.
    is_discarded: AtomicBool,
}

enum Kind {
    Bundled,
    Pile(Pile, Vec<Draft>),
    /// With the shared records.
    Opened(Records),
}

impl Shelf {
    fn new(variant: Variant, key: String, label: Label, kind: Kind) -> Self {
        Self {
            key,
            label,
            variant,
            kind,
            whole: OnceLock::new(),
            page: Mutex::default(),
            index: OnceLock::new(),
            is_discarded: AtomicBool::new(false),
        }
    }

    fn holding(self, collection: Collection) -> Self {
        Self {
            label: self.label.of(&collection),
            whole: collection.levels.into(),
            ..self
        }
    }

    pub(super) fn bundled(variant: Variant, key: String, text: &str) -> Self {
        let extension = variant.extensions().first().unwrap_or(&"sok");
        let label = Label::named(&format!("{}.{extension}", variant.name()));
        let collection = label.read(text, variant);
        Self::new(variant, key, label, Kind::Bundled).holding(collection)
    }

    /// The levels of a pile, if there are any.
    pub(super) fn of_pile(variant: Variant, pile: Pile, records: &Records) -> Option<Self> {
        let read: Vec<Option<Draft>> = pile.read(records).collect();
        let unreadable = read.iter().filter(|draft| draft.is_none()).count();
        let note = (unreadable > 0).then(|| t!("levels-not-shown", levels = unreadable));
        let drafts: Vec<Draft> = read.into_iter().flatten().collect();
        let entry = |it: &Draft| {
            it.entry(variant)
                .unwrap_or_else(|_| Entry::new(Board::default()))
        };
        let collection = (!drafts.is_empty() || note.is_some()).then(|| Collection {
            title: pile.title().into(),
            notes: note.into_iter().collect(),
            levels: drafts.iter().map(entry).collect(),
            ..Collection::default()
        })?;
        let (key, kind) = (pile.shelf_key().into(), Kind::Pile(pile, drafts));
        Some(Self::new(variant, key, Label::default(), kind).holding(collection))
    }

    /// A collection that is in the `shared` records.
    pub(super) fn opened(variant: Variant, key: String, label: Label, shared: Records) -> Self {
        Self::new(variant, key, label, Kind::Opened(shared))
    }

    /// A collection that `label` has read from `text`, and that is yet to be [stored](Self::store).
    pub fn arrived(
        variant: Variant,
        key: String,
        mut label: Label,
        (text, collection): (&str, Collection),
        shared: Records,
    ) -> Self {
        (label.digest, label.bytes) = (digest([text.trim_end()]), text.len());
        // The extension may say which game it is for.
        let extension = label.name.rsplit('.').next().unwrap_or_default();
        label.edition = digest([&*key, extension, text, &label.flipped.to_string()]);
        Self::opened(variant, key, label, shared).holding(collection)
    }

    /// This collection with its cells the other way up, and its text.
    pub(super) fn flipped(&self) -> Result<(Self, String)> {
        let text = self
            .shared()
            .and_then(|it| Some((it.get(&self.label.text_key())?, it)));
        let (text, shared) = text.ok_or_else(|| t!("collection-gone"))?;
        let flipped = !self.label.flipped;
        let label = Label {
            flipped,
            ..self.label.clone()
        };
        let read = (&*text, label.read(&text, self.variant));
        let shelf = Self::arrived(self.variant, self.key.clone(), label, read, shared.clone());
        Ok((shelf, text))
    }

    /// Stores a collection that has arrived, in place of any `earlier` edition.
    pub fn store(&self, text: String, earlier: Option<&Label>) {
        let Some(shared) = self.shared() else { return };
        shared.put(self.label.text_key(), text);
        shared.put(&self.key, record::encode(&self.label));
        if let Some(earlier) = earlier.filter(|it| it.edition != self.label.edition) {
            discard(earlier, shared);
        }
    }

    /// Makes and stores the index and the pages of an opened collection, for as long as it `goes_on`.
    pub fn catalogue(&self, goes_on: impl Fn() -> bool) {
        let Some(shared) = self.shared() else { return };
        let levels = self.whole().iter().take_while(|_| goes_on());
        let index = Index::of(levels, &self.label.author, self.variant);
        if !goes_on() || self.is_discarded.load(Ordering::Relaxed) {
            return;
        }
        let pages = self
            .whole()
            .chunks(PAGE)
            .filter(|_| self.label.bytes > UNPAGED);
        for (number, page) in pages.enumerate() {
            shared.put(
                format!("{}{number}", self.label.page_prefix()),
                record::encode(&page),
            );
        }
        shared.put(self.label.index_key(), &index.text);
        self.take_index(index);
    }

    /// Removes an opened collection, or the level at `index` of a pile.
    pub fn remove(&self, index: usize, records: &Records) {
        match &self.kind {
            Kind::Bundled => {}
            Kind::Pile(pile, drafts) => drafts
                .get(index)
                .into_iter()
                .for_each(|it| pile.remove(it, records)),
            Kind::Opened(shared) => {
                self.is_discarded.store(true, Ordering::Relaxed);
                shared.remove(&self.key);
                discard(&self.label, shared);
            }
        }
    }

    pub fn is_bundled(&self) -> bool {
        matches!(self.kind, Kind::Bundled)
    }

    pub fn is_opened(&self) -> bool {
        self.shared().is_some()
    }

    /// One of its texts, or of its levels', as it is shown.
    pub fn worded(&self, text: &str) -> String {
        shown(text, self.variant, self.is_bundled())
    }

    pub fn title(&self) -> String {
        self.worded(&self.label.title)
    }

    pub fn pile(&self) -> Option<Pile> {
        match self.kind {
            Kind::Pile(pile, _) => Some(pile),
            _ => None,
        }
    }

    /// The level at `index` as a draft, if it is one of My levels.
    pub fn draft(&self, index: usize) -> Option<&Draft> {
        match &self.kind {
            Kind::Pile(Pile::Own, drafts) => drafts.get(index),
            _ => None,
        }
    }

    pub fn len(&self) -> usize {
        self.label.levels
    }

    pub fn level(&self, index: usize) -> Option<Entry> {
        let is_paged = self.label.bytes > UNPAGED && self.whole.get().is_none();
        match (index < self.len()).then(|| is_paged.then(|| self.page(index / PAGE)))? {
            Some(Some(page)) => page.get(index % PAGE).cloned(),
            _ => self.whole().get(index).cloned(),
        }
    }

    /// Every level. For a long collection this is slow.
    pub fn whole(&self) -> &[Entry] {
        self.whole.get_or_init(|| {
            let text = self.shared().and_then(|it| it.get(&self.label.text_key()));
            self.label
                .read(&text.unwrap_or_default(), self.variant)
                .levels
        })
    }

    /// The index, unless it is an opened collection's that is still to be made.
    pub fn index(&self) -> Option<&Index> {
        if self.index.get().is_none() {
            self.take_index(match self.shared() {
                Some(shared) => Index::new(shared.get(&self.label.index_key())?),
                None => Index::of(self.whole().iter(), &self.label.author, self.variant),
            });
        }
        self.index.get()
    }

    /// Whether the index can be had without reading a record.
    pub fn has_index_at_hand(&self) -> bool {
        !self.is_opened() || self.index.get().is_some()
    }

    pub(super) fn take_index(&self, index: Index) {
        let _ = self.index.set(index);
    }

    /// What a level's results are filed under, if it is playable. For a [vast](is_vast) one, that
    /// is not known until there is an index.
    pub fn id(&self, index: usize) -> Option<String> {
        match self.level(index)? {
            level if is_vast(&level) => self.index()?.rows().nth(index)?.id.map(Into::into),
            level => Some(level.survey(self.variant).ok()?.id().to_string()),
        }
    }

    /// Whether a level is playable. A [vast](is_vast) one is taken to be.
    pub fn seems_playable(&self, index: usize) -> bool {
        (self.level(index)).is_some_and(|it| is_vast(&it) || it.survey(self.variant).is_ok())
    }

    pub fn is_playable(&self) -> bool {
        (0..self.len()).any(|index| self.seems_playable(index))
    }

    pub fn origin(&self, index: usize) -> Origin {
        let shelf = self.key.clone();
        Origin { shelf, index }
    }

    pub fn puzzle(&self, index: usize) -> Result<Puzzle> {
        self.puzzle_with(index, true)
    }

    /// A level with any numbers that it has, or as the plain level that it is without them.
    pub fn puzzle_with(&self, index: usize, numbers: bool) -> Result<Puzzle> {
        let number = index.wrapping_add(1).to_string();
        let Some(entry) = self.level(index) else {
            let lack = || t!("no-such-level", number, levels = self.len());
            return Err(self.label.damage().unwrap_or_else(lack).into());
        };
        let entry = if numbers { entry } else { entry.plain() };
        let mut puzzle = Puzzle::new(self.variant, entry, &self.label.title)
            .map_err(|refusal| t!("level-unplayable", number, cause = refusal.to_string()))?;
        puzzle.origin = Some(self.origin(index));
        Ok(puzzle)
    }

    fn shared(&self) -> Option<&Records> {
        match &self.kind {
            Kind::Opened(shared) => Some(shared),
            _ => None,
        }
    }

    fn page(&self, number: usize) -> Option<Arc<Vec<Entry>>> {
        let mut last = self.page.lock().unwrap_or_else(PoisonError::into_inner);
        if last.as_ref().is_none_or(|(read, _)| *read != number) {
            let text = self
                .shared()?
                .get(&format!("{}{number}", self.label.page_prefix()))?;
            *last = Some((number, Arc::new(record::decode(&text)?)));
        }
        last.as_ref().map(|(_, page)| Arc::clone(page))
    }
}

/// Whether a level is so large that a list of them cannot wait for each to be surveyed.
pub fn is_vast(entry: &Entry) -> bool {
    entry.board.as_ref().is_ok_and(|board| board.area() > VAST)
}

/// Removes the records of an edition.
fn discard(label: &Label, shared: &Records) {
    let pages: Vec<String> = shared.keys(&label.page_prefix()).collect();
    let keys = [label.index_key(), label.text_key()]
        .into_iter()
        .chain(pages);
    keys.for_each(|key| shared.remove(key));
}
