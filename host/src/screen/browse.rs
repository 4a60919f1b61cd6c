//! What the player's indexes offer, to search, install and update. No other screen uses the network.

use std::sync::Arc;

use iced::Task;
use pegboard_index::{Address, Index, Indexes, Item, Shelf, Standing};
use pegboard_runtime::Home;
use pegboard_sdk::key::{Key, KeyPress};

use super::{Context, Update, emit, nothing};
use crate::task;
use crate::widget::grid::{Grid, Scroll};

mod downloads;
mod indexes;
mod page;
mod pictures;

use downloads::Downloads;
use indexes::IndexesDialog;
use pictures::Pictures;

pub struct Browse {
    sources: Vec<Source>,
    /// Every item: those with an update first, and then by name.
    rows: Vec<Row>,
    search: String,
    /// Which of the rows the search finds.
    found: Vec<usize>,
    grid: Grid,
    pictures: Pictures,
    downloads: Downloads,
    dialog: Option<IndexesDialog>,
}

/// An index, and what has been heard from it.
struct Source {
    index: Index,
    shelf: Option<Arc<Shelf>>,
    is_awaited: bool,
}

struct Row {
    item: Item,
    standing: Standing,
}

#[derive(Clone, Debug)]
pub enum Message {
    /// An index's last listing, to show until it has answered.
    Kept(Arc<Shelf>),
    Answered(Arc<Shelf>),
    Search(String),
    Scrolled(Scroll),
    /// Installs or updates the item at this place among those found.
    Get(usize),
    Select(usize),
    UpdateAll,
    Pictured(pictures::Painted),
    Downloads(downloads::Message),
    /// Asks again the indexes that could not be read.
    Retry,
    OpenIndexes,
    Indexes(indexes::Message),
    Back,
}

#[derive(Clone, Debug)]
pub enum Event {
    Back,
    /// The plugin of this name can now be played.
    Installed(String),
    Problem(String),
}

impl Message {
    /// What the player must be told of it even if they have left the page.
    pub fn outcome(self) -> Option<Event> {
        match self {
            Self::Downloads(downloads::Message::Installed(_, outcome)) => Some(outcome),
            _ => None,
        }
    }
}

impl Browse {
    pub fn new(cx: &Context) -> (Self, Update<Message, Event>) {
        let mut browse = Self {
            sources: Vec::new(),
            rows: Vec::new(),
            search: String::new(),
            found: Vec::new(),
            grid: Grid::new(0, 0),
            pictures: Pictures::default(),
            downloads: Downloads::default(),
            dialog: None,
        };
        let update = browse.read_indexes(cx);
        (browse, update)
    }

    pub fn update(&mut self, message: Message, cx: &Context) -> Update<Message, Event> {
        match message {
            Message::Kept(shelf) => self.shelve(shelf, false, cx),
            Message::Answered(shelf) => self.shelve(shelf, true, cx),
            Message::Search(text) => {
                self.search = text.chars().take(200).collect();
                self.find();
                self.grid.select(0);
                return (self.grid.reveal(self.metrics(cx)), None);
            }
            Message::Scrolled(scroll) => return (self.grid.scroll(scroll), None),
            Message::Get(place) => {
                self.grid.select(place);
                let row = self.found.get(place).map(|&it| &self.rows[it]);
                let wanted = row.filter(|it| !matches!(it.standing, Standing::Current(_)));
                let task = self.downloads.add(wanted, &cx.world);
                return (task.map(Message::Downloads), None);
            }
            Message::Select(place) => self.grid.select(place),
            Message::UpdateAll => {
                let outdated = self.rows.iter().filter(|it| it.has_update());
                let task = self.downloads.add(outdated, &cx.world);
                return (task.map(Message::Downloads), None);
            }
            Message::Pictured(painted) => self.pictures.take(painted),
            Message::Downloads(message) => {
                let (task, event) = self.downloads.update(message, &cx.world);
                return (task.map(Message::Downloads), event);
            }
            Message::Retry => {
                let failed = self.sources.iter_mut().filter(|it| it.has_failed());
                let asked = failed.map(|source| {
                    source.is_awaited = true;
                    ask(&source.index, &cx.world.home)
                });
                return (Task::batch(asked), None);
            }
            Message::OpenIndexes => {
                self.dialog = Some(IndexesDialog::default());
                return (IndexesDialog::focus(), None);
            }
            Message::Indexes(message) => {
                let Some(dialog) = &mut self.dialog else {
                    // An index that was added as the dialog closed is shown all the same.
                    return self.read_indexes(cx);
                };
                let (task, event) = dialog.update(message, &cx.world.home);
                let task = task.map(Message::Indexes);
                match event {
                    None => return (task, None),
                    Some(indexes::Event::Changed) => {}
                    Some(indexes::Event::Closed) => self.dialog = None,
                }
                let (more, event) = self.read_indexes(cx);
                return (Task::batch([task, more]), event);
            }
            Message::Back => return emit(Event::Back),
        }
        nothing()
    }

    pub fn key(&mut self, press: KeyPress, cx: &Context) -> Update<Message, Event> {
        let message = match press.key {
            Key::Escape if self.downloads.question().is_some() => {
                Message::Downloads(downloads::Message::Agreed(false))
            }
            Key::Escape if self.dialog.is_some() => Message::Indexes(indexes::Message::Close),
            _ if self.dialog().is_some() => return nothing(),
            Key::Escape if self.downloads.can_cancel() => {
                Message::Downloads(downloads::Message::CancelAll)
            }
            Key::Escape if !self.search.is_empty() => Message::Search(String::new()),
            Key::Escape => Message::Back,
            Key::Enter if self.sources.is_empty() => Message::OpenIndexes,
            Key::Enter => Message::Get(self.grid.selected),
            _ if press.is(page::INDEXES) => Message::OpenIndexes,
            _ if press.is(page::RETRY) => Message::Retry,
            _ if press.is(page::UPDATE_ALL) => Message::UpdateAll,
            key => return (self.grid.steer(key, self.metrics(cx)), None),
        };
        self.update(message, cx)
    }

    /// Starts fetching the pictures in view, and then those of the next page.
    pub fn refresh(&mut self, cx: &Context) -> Task<Message> {
        let visible = self.grid.visible(self.metrics(cx));
        let near = self.found[visible.start..].iter().take(2 * visible.len());
        let items = near.map(|&it| &self.rows[it].item);
        self.pictures.want(items, cx).map(Message::Pictured)
    }

    /// Takes in a change to the plugins that the player has. No row moves from under the pointer.
    pub fn follow_catalog(&mut self, cx: &Context) {
        for row in &mut self.rows {
            row.standing = row.item.standing(&cx.world.catalog);
        }
    }

    /// Reads which indexes there are, and asks those that are new to this page.
    fn read_indexes(&mut self, cx: &Context) -> Update<Message, Event> {
        let indexes = match Indexes::read(&cx.world.home) {
            Ok(indexes) => indexes.all,
            Err(error) => return emit(Event::Problem(error.to_string())),
        };
        let (mut known, mut tasks) = (std::mem::take(&mut self.sources), Vec::new());
        for index in indexes {
            let is_it =
                |it: &Source| it.index.address == index.address && it.index.key == index.key;
            self.sources.push(match known.iter().position(is_it) {
                Some(place) => known.swap_remove(place),
                None => {
                    tasks.push(ask(&index, &cx.world.home));
                    Source {
                        index,
                        shelf: None,
                        is_awaited: true,
                    }
                }
            });
        }
        if !known.is_empty() {
            self.list(cx);
        }
        (Task::batch(tasks), None)
    }

    fn shelve(&mut self, shelf: Arc<Shelf>, is_answer: bool, cx: &Context) {
        if let Some(source) = self.source_at(&shelf.address) {
            source.is_awaited &= !is_answer;
            let before = source.shelf.replace(shelf.clone());
            if before.is_none_or(|it| it.items != shelf.items) {
                self.list(cx);
            }
        }
    }

    fn source_at(&mut self, address: &Address) -> Option<&mut Source> {
        self.sources
            .iter_mut()
            .find(|it| it.index.address == *address)
    }

    /// Makes the rows anew. A selection that the player has moved stays with its plugin.
    fn list(&mut self, cx: &Context) {
        let selected = self
            .found
            .get(self.grid.selected)
            .filter(|_| self.grid.selected > 0);
        let selected = selected.map(|&it| self.rows[it].item.clone());
        let shelves = self.sources.iter().flat_map(|it| &it.shelf);
        let row = |item: &Item| Row {
            standing: item.standing(&cx.world.catalog),
            item: item.clone(),
        };
        self.rows = shelves.flat_map(|it| &it.items).map(row).collect();
        (self.rows)
            .sort_by_cached_key(|it| (!it.has_update(), it.item.entry.local_name().to_lowercase()));
        self.find();
        let place = |item: Item| {
            self.found
                .iter()
                .position(|&it| self.rows[it].item.is(&item))
        };
        self.grid.select(selected.and_then(place).unwrap_or(0));
    }

    fn find(&mut self) {
        let matches = Item::matcher(&self.search);
        self.found = (0..self.rows.len())
            .filter(|&it| matches(&self.rows[it].item))
            .collect();
        // What is searched for by name comes before what only mentions it.
        let name = self.search.trim().to_lowercase();
        let is_named = |row: &Row| {
            row.item
                .entry
                .local_name()
                .to_lowercase()
                .starts_with(&name)
        };
        self.found
            .sort_by_cached_key(|&it| !is_named(&self.rows[it]));
        self.grid.resize(self.found.len());
    }
}

impl Source {
    fn has_failed(&self) -> bool {
        !self.is_awaited && self.shelf.as_ref().is_some_and(|it| it.trouble.is_some())
    }
}

impl Row {
    fn has_update(&self) -> bool {
        matches!(self.standing, Standing::Outdated(_))
    }
}

/// Gives an index's last listing, and then its answer.
fn ask(index: &Index, home: &Home) -> Task<Message> {
    let asked = (index.clone(), home.clone());
    let (index, home) = asked.clone();
    let kept = task::blocking(move || Message::Kept(Arc::new(index.kept(&home))));
    kept.chain(task::blocking(move || {
        Message::Answered(Arc::new(asked.0.refresh(&asked.1)))
    }))
}
