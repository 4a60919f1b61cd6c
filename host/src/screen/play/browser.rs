//! A game's browsable list, such as its levels: what is selected, and what the player does with it.

use iced::Task;
use pegboard_runtime::play::Order;
use pegboard_sdk::command::Command;
use pegboard_sdk::dialog::{Choice, Entry, List, Position, Section};
use pegboard_sdk::input::Input;
use pegboard_sdk::key::{Key, KeyPress};

use crate::screen::{Context, emit, nothing};
use crate::widget::grid::{Grid, Scroll};

mod cards;
mod finder;
mod footer;
mod page;
mod sidebar;

use cards::Cards;
use finder::Finder;

pub struct Browser {
    list: List,
    sections: Grid,
    /// A sidebar stays once it has come, so that the page holds still while a search narrows.
    has_sidebar: bool,
    entries: Grid,
    cards: Cards,
    finder: Finder,
    /// What the player has done since a search that is yet to be answered.
    waiting: Vec<Step>,
    /// The list's buttons, as they are in the selected section.
    actions: Vec<Command>,
    /// Whether the buttons that the footer has no room for are shown.
    pub has_menu: bool,
}

#[derive(Clone, Debug)]
pub enum Message {
    Key(KeyPress),
    Step(Step),
    Find(finder::Change),
    Section(usize),
    Select(usize),
    Click(usize),
    ScrolledSections(Scroll),
    ScrolledEntries(Scroll),
    Menu(bool),
    Relisted(Box<List>),
    Fetched(Position, Vec<Entry>),
    Painted(cards::Batch),
    Close,
}

/// What starts from the selection, and so must wait while a search may still move that.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    AmongSections(Key),
    AmongEntries(Key),
    /// Chooses the selected entry, or presses the button that has this id.
    Choose(Option<String>),
}

pub enum Event {
    Chosen(Choice),
    Closed,
}

type Update = crate::screen::Update<Message, Event>;

impl Browser {
    pub fn new<M: 'static>(list: List, cx: &Context) -> (Self, Task<M>) {
        let mut browser = Self {
            sections: Grid::new(list.sections.len(), 0),
            has_sidebar: list.sections.len() > 1,
            entries: Grid::new(0, 0),
            cards: Cards::default(),
            finder: Finder::new(&list),
            waiting: Vec::new(),
            actions: Vec::new(),
            has_menu: false,
            list,
        };
        let task = browser.go_to(browser.list.section, browser.list.index, cx);
        (browser, task)
    }

    /// The order for the player's search, or for the entries in view that are missing or outdated.
    pub fn wanted(&mut self, cx: &Context) -> Option<Order> {
        if self.is_searching() {
            let search = self.finder.send(&self.list)?;
            let at = self.position(self.entries.selected);
            return Some(Order::Input(Input::Search { search, at }));
        }
        let visible = self.entries.visible(self.metrics(cx));
        let wanted = self.cards.wanted(visible, self.entries.selected)?;
        Some(Order::Entries(self.position(wanted.start), wanted.len()))
    }

    pub fn update(&mut self, message: Message, cx: &Context) -> Update {
        match message {
            Message::Key(press) => {
                return (self.meaning(press)).map_or_else(nothing, |it| self.update(it, cx));
            }
            Message::Step(step) => return self.take(step, cx),
            Message::Find(change) => self.find(change),
            Message::Section(section) | Message::ScrolledSections(Scroll::Visited(section)) => {
                return (self.go_to(section, 0, cx), None);
            }
            // The game would take it for a place in its answer.
            Message::Click(_) if self.is_searching() => {}
            Message::Click(index) => {
                self.entries.select(index);
                return self.take(Step::Choose(None), cx);
            }
            Message::Select(index) => self.entries.select(index),
            Message::ScrolledSections(scroll) => return (self.sections.scroll(scroll), None),
            Message::ScrolledEntries(scroll) => return (self.entries.scroll(scroll), None),
            Message::Menu(is_open) => self.has_menu = is_open,
            Message::Relisted(list) if list.id == self.list.id => {
                let task = self.relist(*list, cx);
                let (more, event) = self.catch_up(cx);
                return (Task::batch([task, more]), event);
            }
            Message::Relisted(_) => {}
            // Reports come in order, so these are of the latest list.
            Message::Fetched(from, entries) if from == self.position(from.index) => {
                let painting = self.cards.paint(from.index, entries, cx);
                return (painting.map(Message::Painted), None);
            }
            Message::Fetched(..) => self.cards.give_up(),
            Message::Painted(batch) => self.cards.take(batch),
            Message::Close => return emit(Event::Closed),
        }
        nothing()
    }

    fn meaning(&self, press: KeyPress) -> Option<Message> {
        let is_its_key = |it: &&Command| it.shortcuts.iter().any(|keys| press.is(keys));
        let is_ctrl = press.modifiers.ctrl;
        Some(match press.key {
            Key::Escape if self.has_menu => Message::Menu(false),
            Key::Escape if self.finder.has_text() => Message::Find(finder::Change::Clear),
            Key::Escape => Message::Close,
            _ if self.has_menu => return None,
            Key::Enter | Key::Space => Message::Step(Step::Choose(None)),
            Key::Left if is_ctrl => Message::Find(finder::Change::FilterBy(-1)),
            Key::Right if is_ctrl => Message::Find(finder::Change::FilterBy(1)),
            key if Grid::steers(key) && is_ctrl => Message::Step(Step::AmongSections(key)),
            key if Grid::steers(key) => Message::Step(Step::AmongEntries(key)),
            _ => {
                let action = self.actions.iter().find(is_its_key)?;
                Message::Step(Step::Choose(Some(action.id.clone())))
            }
        })
    }

    fn take(&mut self, step: Step, cx: &Context) -> Update {
        self.has_menu = false;
        match step {
            step if self.is_searching() => self.waiting.push(step),
            Step::AmongEntries(key) => return (self.entries.steer(key, self.metrics(cx)), None),
            Step::AmongSections(key) => {
                let before = self.sections.selected;
                let task = self.sections.steer(key, sidebar::metrics(cx));
                return match self.sections.selected {
                    section if section == before => (task, None),
                    section => (self.go_to(section, 0, cx), None),
                };
            }
            Step::Choose(action) if self.allows(action.as_deref()) => {
                let position = self.position(self.entries.selected);
                return emit(Event::Chosen(Choice::new(position, action)));
            }
            Step::Choose(_) => {}
        }
        nothing()
    }

    /// Takes the steps that have waited, as far as one that closes the list.
    fn catch_up(&mut self, cx: &Context) -> Update {
        let mut tasks = Vec::new();
        let event = (std::mem::take(&mut self.waiting).into_iter()).find_map(|step| {
            let (task, event) = self.take(step, cx);
            tasks.push(task);
            event
        });
        (Task::batch(tasks), event)
    }

    fn find(&mut self, change: finder::Change) {
        // Once the player has chosen, only Escape changes what they will get.
        let has_chosen = (self.waiting.iter()).any(|it| matches!(it, Step::Choose(_)));
        if !has_chosen || change == finder::Change::Clear {
            self.finder.change(change, &self.list);
            self.waiting.clear();
        }
    }

    fn relist(&mut self, list: List, cx: &Context) -> Task<Message> {
        let old = std::mem::replace(&mut self.list, list);
        let (before, index) = (self.sections.selected, self.entries.selected);
        let had_sidebar = self.has_sidebar;
        self.has_sidebar |= self.list.sections.len() > 1;
        self.sections.resize(self.list.sections.len());
        if old.search != self.list.search {
            self.finder.follow(&old, &self.list);
            return self.go_to(self.list.section, self.list.index, cx);
        }
        let Some(section) = whereabouts(before, &old.sections, &self.list.sections) else {
            return self.go_to(before, index, cx);
        };
        self.sections.select(section);
        self.entries.resize(self.list.sections[section].len);
        self.actions = self.actions_now();
        self.cards.outdate();
        if section == before && had_sidebar == self.has_sidebar {
            return Task::none();
        }
        self.reveal(cx)
    }

    fn go_to<M: 'static>(&mut self, section: usize, index: usize, cx: &Context) -> Task<M> {
        self.sections.select(section);
        self.entries = Grid::new(self.section().map_or(0, |it| it.len), index);
        self.actions = self.actions_now();
        self.cards.clear();
        self.reveal(cx)
    }

    fn reveal<M: 'static>(&mut self, cx: &Context) -> Task<M> {
        let section = self.sections.reveal(sidebar::metrics(cx));
        Task::batch([section, self.entries.reveal(self.metrics(cx))])
    }

    /// The list's buttons, without the shortcuts that would be typed into its search field.
    fn actions_now(&self) -> Vec<Command> {
        let mut actions: Vec<_> = self.list.actions_in(self.sections.selected).collect();
        for action in actions.iter_mut().filter(|_| self.list.search.is_some()) {
            action.shortcuts.retain(|keys| !finder::takes(keys));
        }
        actions
    }

    fn allows(&self, action: Option<&str>) -> bool {
        match action {
            Some(id) => (self.actions.iter()).any(|it| it.id == id && it.disabled.is_none()),
            None => self.entries.len > 0 && self.entry().is_none_or(|it| it.error.is_none()),
        }
    }

    fn is_searching(&self) -> bool {
        !self.finder.is_answered_by(&self.list)
    }

    fn section(&self) -> Option<&Section> {
        self.list.sections.get(self.sections.selected)
    }

    /// The selected entry, once it has come.
    fn entry(&self) -> Option<&Entry> {
        self.cards.entry(self.entries.selected)
    }

    fn position(&self, index: usize) -> Position {
        self.list.position(self.sections.selected, index)
    }
}

/// Where the section that was at `index` is now, since others may have come or gone above it.
fn whereabouts(index: usize, old: &[Section], new: &[Section]) -> Option<usize> {
    let title = &old.get(index)?.title;
    let namesakes = (0..new.len()).filter(|&it| new[it].title == *title);
    namesakes.min_by_key(|it| it.abs_diff(index))
}
