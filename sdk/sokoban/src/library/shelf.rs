//! One collection of the library.

use std::borrow::Cow;
use std::cell::OnceCell;

use pegboard_sdk::prelude::{Context, File, Result};
use pegboard_sdk::rand::RngExt;
use pegboard_sokoban_rules::files::{self, Collection, Document, Entry};
use pegboard_sokoban_rules::{Board, LevelId, Tiling, repeats};

use super::draft::{Draft, Pile};
use super::label::Label;
use super::puzzle::{Origin, Puzzle};
use crate::words::{count, sentence};

/// What the keys of opened collections start with, in the store.
const PREFIX: &str = "collection/";

pub struct Shelf {
    pub key: String,
    pub(super) tiling: &'static dyn Tiling,
    label: Label,
    text: Cow<'static, str>,
    /// Whether the store has lost the end of the text.
    is_cut: bool,
    /// The pile that it shows, with each level's key in the store.
    pile: Option<(Pile, Vec<String>)>,
    contents: OnceCell<Contents>,
}

struct Contents {
    collection: Collection,
    /// Each level's identity, if it is playable, found when first asked for.
    ids: Vec<OnceCell<Option<LevelId>>>,
}

impl Shelf {
    fn new(
        tiling: &'static dyn Tiling,
        key: String,
        label: Label,
        text: Cow<'static, str>,
    ) -> Self {
        Self {
            key,
            tiling,
            label,
            text,
            is_cut: false,
            pile: None,
            contents: OnceCell::new(),
        }
    }

    pub(super) fn bundled(tiling: &'static dyn Tiling, index: usize, text: &'static str) -> Self {
        let extension = tiling.extensions().first().unwrap_or(&"sok");
        let label = Label::new(format!("{}.{extension}", tiling.name()));
        let key = format!("{}{index}", Origin::BUNDLED);
        Self::new(tiling, key, label, text.into())
    }

    /// The collections in the store, by name. One that this version cannot read is listed as
    /// empty, with the reason, and left as it is.
    pub(super) fn stored(tiling: &'static dyn Tiling, cx: &Context) -> Vec<Self> {
        let restore = |(key, stored): (&String, &String)| match Label::decode(stored) {
            Ok((label, text)) => Self {
                is_cut: label.is_cut(text, tiling),
                ..Self::new(tiling, key.clone(), label, text.to_owned().into())
            },
            Err(error) => Self::new(tiling, key.clone(), Label::default(), "".into())
                .holding(Err(error.to_string())),
        };
        let own = cx
            .stored()
            .iter()
            .filter(|(key, _)| key.starts_with(PREFIX));
        let mut shelves: Vec<Self> = own.map(restore).collect();
        shelves.sort_by_cached_key(|shelf| shelf.label.name.to_lowercase());
        shelves
    }

    /// The levels of a pile, if there are any.
    pub(super) fn of_pile(tiling: &'static dyn Tiling, pile: Pile, cx: &Context) -> Option<Self> {
        let (key, title) = match pile {
            Pile::Own => ("own", "My levels"),
            Pile::Played => ("played", "Played levels"),
        };
        let entry = |draft: &Draft| {
            draft
                .entry(tiling)
                .unwrap_or_else(|_| Entry::new(Board::default()))
        };
        let drafts = pile.levels(cx);
        let levels: Vec<Entry> = drafts.iter().map(entry).collect();
        let keys = drafts.into_iter().filter_map(|draft| draft.key).collect();
        let unreadable = pile.count(cx) - levels.len();
        let note = (unreadable > 0).then(|| {
            format!(
                "Not shown: {}, damaged or from a newer version.",
                count(unreadable, "level")
            )
        });
        (!levels.is_empty() || note.is_some()).then(|| {
            let collection = Collection {
                title: title.into(),
                notes: note.into_iter().collect(),
                levels,
                ..Collection::default()
            };
            Self {
                pile: Some((pile, keys)),
                ..Self::new(tiling, key.into(), Label::default(), "".into()).holding(Ok(collection))
            }
        })
    }

    /// The collections in a file, of which there is at least one.
    pub(super) fn read(
        tiling: &'static dyn Tiling,
        file: &File,
        cx: &mut Context,
    ) -> Result<Vec<Self>> {
        let documents = files::open(&file.bytes, &file.name, tiling).map_err(sentence)?;
        let shelf = |document: Document| {
            // The same seed deals the same numbers in every run.
            let mut key = String::new();
            while key.is_empty() || cx.stored().contains_key(&key) {
                key = format!("{PREFIX}{:016x}", cx.rng().random::<u64>());
            }
            let label = Label::new(document.name.replace(char::is_control, " "));
            Self::new(tiling, key, label, document.text.into()).holding(Ok(document.collection))
        };
        Ok(documents.into_iter().map(shelf).collect())
    }

    fn holding(self, read: Result<Collection, String>) -> Self {
        Self {
            contents: self.arrange(read).into(),
            ..self
        }
    }

    pub(super) fn store(&self, cx: &mut Context) -> Result {
        cx.store(&self.key, self.label.encode(&self.text)?);
        Ok(())
    }

    pub(super) fn flip(&mut self) {
        self.label.flipped ^= true;
        self.contents.take();
    }

    /// Flips a collection that has playable levels only that way.
    pub(super) fn flip_if_need_be(&mut self) {
        if !repeats(self.tiling, 0, 1) && !self.is_playable() {
            self.flip();
            if !self.is_playable() {
                self.flip();
            }
        }
    }

    pub(super) fn is_flipped(&self) -> bool {
        self.label.flipped
    }

    /// Whether both hold the same text, read the same way.
    pub(super) fn is_copy_of(&self, other: &Self) -> bool {
        !self.is_cut
            && self.text.trim_end() == other.text.trim_end()
            && self.id(0).is_some() == other.id(0).is_some()
    }

    /// Whether the player opened it, and so may remove it.
    pub fn is_opened(&self) -> bool {
        self.key.starts_with(PREFIX)
    }

    pub fn is_own(&self) -> bool {
        self.pile() == Some(Pile::Own)
    }

    pub fn pile(&self) -> Option<Pile> {
        self.pile.as_ref().map(|&(pile, _)| pile)
    }

    /// The key in the store of what holds a level, unless it comes with the game.
    pub fn stored_key(&self, index: usize) -> Option<&str> {
        match &self.pile {
            Some((_, keys)) => keys.get(index).map(String::as_str),
            None => self.is_opened().then_some(&self.key),
        }
    }

    /// What to tell the player, if levels are missing. Those that are left can be played.
    pub fn damage(&self) -> Option<String> {
        let name = &self.label.name;
        self.is_cut.then(|| {
            format!("The stored copy of {name} is damaged: it is cut short. Open the file again, and remove this copy.")
        })
    }

    pub fn collection(&self) -> &Collection {
        &self.contents().collection
    }

    pub fn levels(&self) -> &[Entry] {
        &self.collection().levels
    }

    /// What a level's results are filed under, if it is playable.
    pub fn id(&self, index: usize) -> Option<LevelId> {
        let survey = || self.levels()[index].survey(self.tiling).ok();
        let identify = || Some(survey()?.id(self.tiling));
        *self.contents().ids.get(index)?.get_or_init(identify)
    }

    pub fn is_won(&self, index: usize, cx: &Context) -> bool {
        let standing = self.id(index).and_then(|id| cx.standing(&id.to_string()));
        standing.is_some_and(|standing| standing.wins > 0)
    }

    pub fn origin(&self, index: usize) -> Origin {
        Origin {
            shelf: self.key.clone(),
            index,
        }
    }

    pub fn puzzle(&self, index: usize) -> Result<Puzzle> {
        let number = index.wrapping_add(1);
        let Some(entry) = self.levels().get(index) else {
            let levels = count(self.levels().len(), "level");
            let lack = || format!("There is no level {number}: the collection has {levels}.");
            return Err(self.damage().unwrap_or_else(lack).into());
        };
        let mut puzzle = Puzzle::new(self.tiling, entry.clone(), &self.collection().title)
            .map_err(|refusal| format!("Level {number} cannot be played: {refusal}."))?;
        puzzle.origin = Some(self.origin(index));
        Ok(puzzle)
    }

    /// The level with this number, or else the first that is still to be won.
    pub fn pick(&self, number: Option<usize>, cx: &Context) -> Result<Puzzle> {
        let to_win = || self.playable().find(|&index| !self.is_won(index, cx));
        let index = number.map(|number| number.wrapping_sub(1));
        let index = index.or_else(to_win).or_else(|| self.playable().next());
        self.puzzle(index.unwrap_or(0))
    }

    pub(super) fn is_playable(&self) -> bool {
        self.playable().next().is_some()
    }

    fn playable(&self) -> impl Iterator<Item = usize> {
        (0..self.levels().len()).filter(|&index| self.id(index).is_some())
    }

    fn contents(&self) -> &Contents {
        self.contents.get_or_init(|| {
            let read = files::read_text(&self.text, &self.label.name, self.tiling);
            self.arrange(read.map_err(sentence))
        })
    }

    fn arrange(&self, read: Result<Collection, String>) -> Contents {
        let mut collection = read.unwrap_or_else(|reason| Collection {
            title: "Unreadable collection".into(),
            notes: vec![reason],
            ..Collection::default()
        });
        if collection.title.is_empty() {
            let name = &self.label.name;
            collection.title = name
                .rsplit_once('.')
                .map_or(&**name, |(stem, _)| stem)
                .into();
        }
        if self.label.flipped {
            collection.shift();
        }
        let ids = vec![OnceCell::new(); collection.levels.len()];
        Contents { collection, ids }
    }
}
