//! The library as a list to search and choose from.

mod card;

use std::cell::Cell;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use pegboard_sdk::dialog::{Position, Search};
use pegboard_sdk::prelude::*;

use crate::action::Action;
use crate::library::search::{Hit, search};
use crate::library::{Library, Origin, Shelf};
use crate::words::listed;
use crate::work::Tally;

/// The most levels that are counted before the list is shown. More wait until its first cards have
/// been asked for, which is looked into at each tick for some time.
const COUNTED_AT_ONCE: usize = 20_000;
const TICK: Duration = Duration::from_millis(40);
const PATIENCE: Duration = Duration::from_millis(800);

/// A filter's name, and whether it shows the board with an id.
type Filter = (fn() -> String, fn(&Tally, &str) -> bool);
const FILTERS: [Filter; 4] = [
    (|| t!("filter-all"), |_, _| true),
    (|| t!("filter-unsolved"), |tally, id| !tally.is_solved(id)),
    (|| t!("filter-begun"), Tally::is_begun),
    (|| t!("filter-solved"), Tally::is_solved),
];

pub struct Browser {
    library: Library,
    shelves: Vec<Arc<Shelf>>,
    /// How the player has done, and how many levels of each shelf are solved, once that is counted.
    counts: Option<(Tally, Vec<Option<usize>>)>,
    /// When that is to be at the latest, and whether any card has been asked for.
    due: Option<Duration>,
    is_seen: Cell<bool>,
    /// The shelves whose index has been found missing, until they are taken to be catalogued.
    pub unindexed: Vec<Arc<Shelf>>,
    search: Search,
    hits: Vec<Hit>,
    sections: Vec<Part>,
    /// The level that a number or a filter starts from.
    selected: Hit,
}

/// What a section shows.
enum Part {
    Whole(usize),
    /// Some of the hits, which are all on one shelf unless they are all the hits.
    Hits(Option<usize>, Range<usize>),
}

impl Browser {
    /// Shows the list, on the level at `current`.
    pub fn open(library: &Library, current: Option<&Origin>, cx: &mut Context) -> Self {
        let mut browser = Self {
            library: library.clone(),
            shelves: Vec::new(),
            counts: None,
            due: None,
            is_seen: Cell::new(false),
            unindexed: Vec::new(),
            search: Search::default(),
            hits: Vec::new(),
            sections: Vec::new(),
            selected: Hit { shelf: 0, index: 0 },
        };
        browser.read(current);
        if browser.shelves.iter().map(|it| it.len()).sum::<usize>() <= COUNTED_AT_ONCE {
            browser.count();
        } else {
            browser.due = Some(cx.now() + PATIENCE);
            cx.wake_in(TICK);
        }
        browser.arrange();
        cx.browse(browser.list(cx));
        browser
    }

    /// Catches up with a change to the library or to the player's work.
    pub fn refresh(&mut self, cx: &mut Context) {
        let selected = self.shelves.get(self.selected.shelf);
        self.read(selected.map(|it| it.origin(self.selected.index)).as_ref());
        self.count();
        self.relist(cx);
    }

    pub fn tick(&mut self, cx: &mut Context) {
        match self.due {
            Some(due) if due > cx.now() && !self.is_seen.get() => cx.wake_in(TICK),
            Some(_) => {
                self.count();
                self.relist(cx);
            }
            None => {}
        }
    }

    pub fn search(&mut self, search: &Search, at: &Position, cx: &mut Context) {
        // Among the hits of some text, the selection says nothing of where the player is.
        if self.search.text.trim().is_empty() {
            self.selected = self.hit(at).unwrap_or(self.selected);
        }
        self.search.clone_from(search);
        if self.counts.is_none() {
            self.count();
        }
        self.relist(cx);
    }

    /// The shelf at a position, with the level there if it has one.
    pub fn at(&self, position: &Position) -> Result<(Arc<Shelf>, usize)> {
        let hit = self.hit(position).ok_or_else(|| t!("no-level-here"))?;
        Ok((Arc::clone(&self.shelves[hit.shelf]), hit.index))
    }

    pub fn entry(&self, position: &Position, preview: &mut Scene, cx: &Context) -> Entry {
        self.is_seen.set(true);
        let is_mixed = matches!(
            self.sections.get(position.section),
            Some(Part::Hits(None, _))
        );
        let card =
            |(shelf, index): (Arc<Shelf>, usize)| card::card(&shelf, index, is_mixed, preview, cx);
        self.at(position).ok().and_then(card).unwrap_or_default()
    }

    fn hit(&self, position: &Position) -> Option<Hit> {
        let index = position.index;
        match self.sections.get(position.section)? {
            &Part::Whole(shelf) => Some(Hit { shelf, index }),
            Part::Hits(_, range) => self.hits[range.clone()].get(index).copied(),
        }
    }

    fn read(&mut self, selected: Option<&Origin>) {
        self.shelves = self.library.shelves();
        let found = selected.and_then(|origin| {
            let shelf = self.shelves.iter().position(|it| it.key == origin.shelf)?;
            Some(Hit {
                shelf,
                index: origin.index,
            })
        });
        self.selected = found.unwrap_or(Hit { shelf: 0, index: 0 });
    }

    fn count(&mut self) {
        self.unindexed = self.library.read_indexes(&self.shelves);
        let tally = Tally::read(&self.library.records);
        let solved = |shelf: &Arc<Shelf>| {
            let ids = shelf.has_index_at_hand().then(|| shelf.index())??.rows();
            Some(
                ids.filter_map(|row| row.id)
                    .filter(|id| tally.is_solved(id))
                    .count(),
            )
        };
        let solved = self.shelves.iter().map(solved).collect();
        (self.counts, self.due) = (Some((tally, solved)), None);
    }

    fn relist(&mut self, cx: &mut Context) {
        self.arrange();
        cx.relist(self.list(cx));
    }

    /// The level that the search goes to, if it is a number that the selected shelf has.
    fn numbered(&self) -> Option<Hit> {
        let number: usize = self
            .search
            .text
            .trim()
            .trim_start_matches('#')
            .parse()
            .ok()?;
        let index = number.checked_sub(1)?;
        (index < self.shelves[self.selected.shelf].len()).then_some(Hit {
            index,
            ..self.selected
        })
    }

    /// Works out the sections for the search.
    fn arrange(&mut self) {
        let (text, filter) = (self.search.text.trim(), self.search.filter);
        let is_narrowed = self.numbered().is_none() && (filter > 0 || !text.is_empty());
        let narrowing = self
            .counts
            .as_ref()
            .zip(FILTERS.get(filter))
            .filter(|_| is_narrowed);
        let Some(((tally, _), (_, shows))) = narrowing else {
            self.sections = (0..self.shelves.len()).map(Part::Whole).collect();
            return;
        };
        let is_wanted = |id: Option<&str>| id.map_or(filter == 0, |id| shows(tally, id));
        self.hits = search(&self.shelves, text, is_wanted);
        self.sections = vec![Part::Hits(None, 0..self.hits.len())];
        let mut end = 0;
        for hits in self.hits.chunk_by(|one, next| one.shelf == next.shelf) {
            end += hits.len();
            self.sections
                .push(Part::Hits(Some(hits[0].shelf), end - hits.len()..end));
        }
    }

    fn list(&self, cx: &Context) -> List {
        let list = List::new(Action::Levels.id(), t!("command-levels"));
        let list = list.searched(t!("search-prompt"), self.search.clone());
        let list = FILTERS
            .iter()
            .fold(list, |list, (name, _)| list.filter(name()));
        let list = self
            .sections
            .iter()
            .map(|it| self.section(it))
            .fold(list, List::section);
        let Hit { shelf, index } = self.numbered().unwrap_or(self.selected);
        let is_filtered = self.search.text.trim().is_empty();
        let place = self
            .sections
            .iter()
            .enumerate()
            .find_map(|(at, part)| match part {
                Part::Whole(whole) if *whole == shelf => Some((at, index)),
                Part::Hits(Some(of), range) if *of == shelf && is_filtered => {
                    let before = self.hits[range.clone()].partition_point(|it| it.index < index);
                    Some((at, before.min(range.len() - 1)))
                }
                _ => None,
            });
        let (section, index) = place.unwrap_or_default();
        let actions = [
            Action::OpenFile.command(),
            Action::OpenFolder.command(),
            Action::EditLevel.command(),
            Action::Take.labelled(t!("take-its-solutions")),
            Action::Remove.command(),
        ];
        let offered = actions.into_iter().filter(|_| !cx.is_kiosk());
        offered.fold(list.selected(section, index), List::action)
    }

    fn section(&self, part: &Part) -> Section {
        let (at, len) = match part {
            Part::Whole(at) => (*at, self.shelves[*at].len()),
            Part::Hits(Some(at), range) => (*at, range.len()),
            Part::Hits(None, range) => {
                let mixed = t!("collection-first");
                return Section::new(t!("all-found"), range.len())
                    .note(t!("count-levels", levels = range.len()))
                    .enable(
                        Action::EditLevel.id(),
                        !range.is_empty(),
                        t!("no-level-here"),
                    )
                    .enable(Action::Take.id(), false, &mixed)
                    .enable(Action::Remove.id(), false, &mixed);
            }
        };
        let (shelf, label) = (&self.shelves[at], &self.shelves[at].label);
        let solved = self.counts.as_ref().and_then(|(_, solved)| solved[at]);
        let note = match (part, solved) {
            _ if label.is_cut => t!("collection-damaged"),
            (Part::Whole(_), Some(solved)) => {
                t!("solved-of", solved, levels = len)
            }
            _ => t!("count-levels", levels = len),
        };
        let credit = (!label.author.is_empty())
            .then(|| t!("by-author", author = shelf.worded(&label.author)));
        let description = || {
            listed([
                credit.as_deref().unwrap_or_default(),
                &shelf.worded(&label.notes),
            ])
        };
        let has_records = shelf.is_opened() && label.records > 0;
        Section::new(shelf.title(), len)
            .note(note)
            .description(label.damage().unwrap_or_else(description))
            .enable(Action::EditLevel.id(), len > 0, t!("no-level-here"))
            .enable(Action::Take.id(), has_records, t!("none-to-take"))
            .enable(Action::Remove.id(), !shelf.is_bundled(), t!("built-in"))
            .enable(
                Action::Remove.id(),
                shelf.pile().is_none() || len > 0,
                t!("no-level-here"),
            )
    }
}
