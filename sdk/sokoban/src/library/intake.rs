//! Files coming into the library, each as a new collection or in the place of its earlier self.

use std::collections::HashSet;

use pegboard_sdk::file::Folder;
use pegboard_sdk::prelude::{File, Result};
use pegboard_sokoban_rules::files::{self, Collection, Document};
use pegboard_sokoban_rules::{Board, repeats};

use super::{Label, Library, Shelf};
use crate::errand::Errand;
use crate::record::{self, digest};
use crate::words::sentence;

pub struct Intake<'a> {
    library: &'a Library,
    /// Each opened collection's key and label.
    labels: Vec<(String, Label)>,
}

/// One collection of a file. Nothing has changed until it is [admitted](Intake::admit).
pub struct Arrival {
    pub shelf: Shelf,
    text: String,
    /// Where among the labels that of its earlier self is.
    earlier: Option<usize>,
    /// Whether it was flipped for want of a playable level.
    pub was_flipped: bool,
}

/// What came of a folder.
#[derive(Default)]
pub struct Load {
    pub collections: usize,
    /// How many levels are new to the library.
    pub levels: usize,
    /// Each file that was left out, with the reason.
    pub left_out: Vec<String>,
}

impl<'a> Intake<'a> {
    pub fn new(library: &'a Library) -> Self {
        let labels = library.records.shared().list(Label::PREFIX);
        let labels = labels.filter_map(|(key, text)| Some((key, record::decode(&text)?)));
        Self {
            library,
            labels: labels.collect(),
        }
    }

    /// The collections in a file, of which there is at least one.
    pub fn read(&self, file: &File) -> Result<Vec<Arrival>> {
        let documents =
            files::open(&file.bytes, &file.name, self.library.variant).map_err(sentence)?;
        // A zip may have several files of one name, which must not take each other's place.
        let mut seen = HashSet::new();
        let arrive = |document: Document| {
            let mut label = Label::named(&document.name);
            let mut sources = file
                .source
                .into_iter()
                .flat_map(|it| (0..).map(move |n| it ^ n));
            label.source = sources.find(|&it| seen.insert((it, label.name.clone())));
            self.arrive(label, document)
        };
        Ok(documents.into_iter().map(arrive).collect())
    }

    /// Puts a collection in the library. Also returns how many of its levels are new to it.
    pub fn admit(
        &mut self,
        Arrival {
            shelf,
            text,
            earlier,
            ..
        }: Arrival,
    ) -> (Shelf, usize) {
        // Two files of a zip may have the same text.
        let earlier = earlier.or_else(|| self.position(|it| it.edition == shelf.label.edition));
        let old = earlier.map(|at| &self.labels[at]);
        let new_levels = match old {
            Some((_, old)) if old.digest == shelf.label.digest => 0,
            Some(old) => shelf.len() - self.boards_in_common(old, shelf.whole()),
            None => shelf.len(),
        };
        let old = old.map(|(_, label)| label);
        if old != Some(&shelf.label) || !self.has_text(&shelf.label) {
            shelf.store(text, old);
        }
        let entry = (shelf.key.clone(), shelf.label.clone());
        match earlier {
            Some(at) => self.labels[at] = entry,
            None => self.labels.push(entry),
        }
        (shelf, new_levels)
    }

    /// Admits and catalogues the collections of a folder that have a playable level, and shows
    /// each to `visit`.
    pub fn admit_all(
        &mut self,
        folder: Folder,
        errand: Errand,
        mut visit: impl FnMut(&Shelf),
    ) -> Load {
        let (mut load, files) = (Load::default(), folder.len());
        for (done, file) in folder.enumerate().take_while(|_| errand.goes_on()) {
            let arrivals = file.and_then(|file| {
                errand.report(done as f32 / files as f32, &file.name);
                Ok(self
                    .read(&file)
                    .map_err(|why| format!("{}: {why}", file.name))?)
            });
            let arrivals = arrivals.inspect_err(|why| load.left_out.push(why.to_string()));
            for arrival in arrivals.into_iter().flatten() {
                if !arrival.shelf.is_playable() {
                    let why = arrival.shelf.puzzle(0).err().map(|it| it.to_string());
                    load.left_out.push(format!(
                        "{}: {}",
                        arrival.shelf.label.name,
                        why.unwrap_or_default()
                    ));
                    continue;
                }
                let is_new = arrival.earlier.is_none();
                let (shelf, levels) = self.admit(arrival);
                if is_new || shelf.index().is_none() {
                    shelf.catalogue(|| errand.goes_on());
                }
                visit(&shelf);
                (load.collections, load.levels) = (load.collections + 1, load.levels + levels);
            }
        }
        load
    }

    fn arrive(&self, mut label: Label, document: Document) -> Arrival {
        let Document {
            text,
            mut collection,
            ..
        } = document;
        let (variant, contents) = (self.library.variant, digest([text.trim_end()]));
        let earlier = self.earlier_self(&label, &contents, &collection);
        let key = match earlier.map(|at| &self.labels[at]) {
            Some((key, old)) => {
                label.flipped = old.flipped;
                // A copy under another name is still the collection that the player knows.
                if old.digest == contents {
                    collection.title.clone_from(&old.title);
                }
                label.source = label
                    .source
                    .or(old.source.filter(|_| old.name == label.name));
                key.clone()
            }
            None => self.new_key(&label, &contents),
        };
        if label.flipped {
            collection.shift();
        }
        let shelve = |label: Label, collection| {
            let shared = self.library.records.shared();
            Shelf::arrived(variant, key.clone(), label, (&text, collection), shared)
        };
        let shelf = shelve(label.clone(), collection);
        let other_way = (!repeats(variant.tiling, 0, 1) && !shelf.is_playable()).then(|| {
            label.flipped ^= true;
            shelve(label.clone(), label.read(&text, variant))
        });
        let other_way = other_way.filter(Shelf::is_playable);
        Arrival {
            was_flipped: other_way.is_some(),
            shelf: other_way.unwrap_or(shelf),
            text,
            earlier,
        }
    }

    /// The collection that came from the same file or has the same text. Failing those, one from
    /// an unknown place that has the same name, and of whose boards this has half or more.
    fn earlier_self(&self, new: &Label, contents: &str, collection: &Collection) -> Option<usize> {
        let is_namesake = |old: &Label| old.name == new.name;
        let is_akin = |old: &(String, Label)| {
            old.1.source.is_none()
                && is_namesake(&old.1)
                && !old.1.name.starts_with(Label::PASTED)
                && 2 * self.boards_in_common(old, &collection.levels) >= old.1.levels.max(1)
        };
        self.position(|old| old.source == new.source && new.source.is_some() && is_namesake(old))
            .or_else(|| self.position(|old| old.digest == contents))
            .or_else(|| self.labels.iter().position(is_akin))
    }

    /// A key that no collection has, and that two windows would both choose for this one.
    fn new_key(&self, label: &Label, contents: &str) -> String {
        let mut name = digest([&*label.name, contents, &format!("{:?}", label.source)]);
        while self.labels.iter().any(|(key, _)| key.ends_with(&name)) {
            name = digest([&*name]);
        }
        format!("{}{name}", Label::PREFIX)
    }

    fn position(&self, is_it: impl Fn(&Label) -> bool) -> Option<usize> {
        self.labels.iter().position(|(_, label)| is_it(label))
    }

    fn has_text(&self, label: &Label) -> bool {
        self.library
            .records
            .shared()
            .keys(&label.text_key())
            .next()
            .is_some()
    }

    /// How many of `levels` have a board that the collection `old` has, whichever way up.
    fn boards_in_common(&self, (_, old): &(String, Label), levels: &[files::Entry]) -> usize {
        let text = self.library.records.shared().get(&old.text_key());
        let as_written =
            Label::named(&old.name).read(&text.unwrap_or_default(), self.library.variant);
        let boards = as_written.levels.into_iter().flat_map(|entry| entry.board);
        let both_ways = |board: Board| [old.flipped.then(|| board.shifted()), Some(board)];
        let boards: HashSet<Board> = boards.flat_map(both_ways).flatten().collect();
        let boards_of = levels.iter().flat_map(|entry| &entry.board);
        boards_of.filter(|&board| boards.contains(board)).count()
    }
}
