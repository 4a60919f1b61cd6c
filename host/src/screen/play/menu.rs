//! Every command in one place: a group at a time, or those that match what is typed.

use iced::widget::operation::{self, RelativeOffset};
use iced::widget::{Id, column, container, row};
use iced::{Center, Element, Fill, Task, padding};
use pegboard_sdk::controls::Tone;
use pegboard_sdk::key::{Key, KeyPress};
use pegboard_sdk::t;

use crate::icon::{self, Glyph};
use crate::keyboard::key_names;
use crate::screen::action::Action;
use crate::screen::{emit, nothing};
use crate::speech::{self, Part, Role};
use crate::theme::{self, size, space};
use crate::widget::{
    self, BAR_HEIGHT, Button, body, caption, clipped, dialog, focus, letters, shorten,
};

mod items;

pub use items::groups;
use items::{Group, Item};

const GROUPS: Id = Id::new("groups");
const ITEMS: Id = Id::new("menu");
/// The least and the most that each side takes. Together they fit the smallest window.
const GROUPS_WIDTH: (f32, f32) = (180.0, 240.0);
const ITEMS_WIDTH: (f32, f32) = (340.0, 540.0);
/// The most letters in a command's label.
const LABEL: usize = 52;
const ROW: f32 = 30.0;
/// How many rows fit the smallest window's height, with a reason under them.
const MOST_ROWS: usize = 13;
/// The most characters in a search.
const LONGEST: usize = 60;

#[derive(Default)]
pub struct Menu {
    search: String,
    /// The group that is open, unless there is a search.
    group: usize,
    /// The selected one of the items that are shown, or `None` while the arrows choose a group.
    item: Option<usize>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Key(KeyPress),
    Search(String),
    Open(usize),
    Close(Event),
}

/// How it closed.
#[derive(Clone, Debug)]
pub enum Event {
    /// The game's command with this id was chosen. It may look disabled: only the game knows, after
    /// keys that it has yet to answer.
    Command(String),
    Act(Action),
    Dismissed,
}

type Update = crate::screen::Update<Message, Event>;

impl Menu {
    pub fn update(&mut self, message: Message, groups: &[Group]) -> Update {
        match message {
            Message::Key(press) => return self.key(press.key, groups),
            Message::Search(text) => {
                self.search = text.chars().take(LONGEST).collect();
                self.item = self.is_searching().then_some(0);
            }
            Message::Open(group) => (self.group, self.item) = (group, None),
            Message::Close(event) => return emit(event),
        }
        (reveal(ITEMS, 0, 1), None)
    }

    fn key(&mut self, key: Key, groups: &[Group]) -> Update {
        let shown = self.shown(groups);
        match (key, self.selected(&shown)) {
            (Key::Escape, _) if self.search.is_empty() => return emit(Event::Dismissed),
            (Key::Escape, _) => return self.update(Message::Search(String::new()), groups),
            // It may be meant for the search, which an arrow has taken the caret from.
            (Key::Space, _) if self.is_searching() => return nothing(),
            (Key::Enter | Key::Space, Some(index)) => return emit(shown[index].event.clone()),
            (Key::Left, _) if !self.is_searching() => self.item = None,
            (_, Some(index)) => self.item = Some(travel(key, index, shown.len())),
            (_, None) if self.is_searching() => return nothing(),
            (Key::Enter | Key::Space | Key::Right, None) => self.item = Some(0),
            (_, None) => self.group = travel(key, self.open(groups), groups.len()),
        }
        let reveals = [
            reveal(GROUPS, self.group, groups.len()),
            reveal(ITEMS, self.item.unwrap_or(0), shown.len()),
        ];
        (Task::batch(reveals), None)
    }

    fn is_searching(&self) -> bool {
        !self.search.trim().is_empty()
    }

    /// The game may have taken groups and items away since they were selected.
    fn open(&self, groups: &[Group]) -> usize {
        self.group.min(groups.len().saturating_sub(1))
    }

    fn selected(&self, shown: &[&Item]) -> Option<usize> {
        Some(self.item?.min(shown.len().checked_sub(1)?))
    }

    fn shown<'g>(&self, groups: &'g [Group]) -> Vec<&'g Item> {
        match groups.get(self.open(groups)) {
            Some(group) if !self.is_searching() => group.items.iter().collect(),
            _ => items::matching(&self.search, groups),
        }
    }

    pub fn view(&self, groups: &[Group]) -> Element<'_, Message> {
        let (left, right) = widths(groups);
        let shown = self.shown(groups);
        let selected = self.selected(&shown);
        let items = shown.iter().enumerate().map(|(index, item)| {
            let button = item.button(Message::Close(item.event.clone()));
            let button = button.menu_item().selected(selected == Some(index));
            let group = self.is_searching().then(|| {
                let name = clipped(caption(item.group.clone())).width(left + 1.0);
                name.padding([0.0, space::SMALL])
            });
            let line = row![group, button].spacing(2.0 * space::TINY);
            line.height(ROW).align_y(Center).into()
        });
        let items = widget::scroll(ITEMS, column(items).padding([2.0, space::TINY]));
        let panes: Element<'_, Message> = match (self.is_searching(), shown.is_empty()) {
            (true, true) => widget::emptiness(Glyph::Search, t!("menu-nothing"), None, None),
            (true, false) => items.into(),
            (false, _) => row![self.headings(groups, left), widget::upright_line(), items].into(),
        };
        // As high as its longest list, so that it keeps still.
        let lengths = groups.iter().map(|it| it.items.len());
        let rows = lengths.fold(groups.len(), usize::max).min(MOST_ROWS);

        let field = widget::search_input(&t!("menu-prompt"), &self.search, Message::Search);
        let reason = selected.and_then(|index| shown[index].disabled.as_deref());
        let card = column![
            field,
            container(panes).height(ROW * rows as f32 + 4.0),
            reason.map(why_not)
        ];
        let card = container(card.spacing(space::SMALL)).padding(space::SMALL);
        let placed = container(dialog::menu(|| t!("action-menu"), card.width(left + right)));
        let margin = padding::all(space::SMALL).top(BAR_HEIGHT + space::TINY);
        let placed = placed.align_right(Fill).height(Fill).padding(margin);
        dialog::dismissable(placed, Message::Close(Event::Dismissed))
    }

    fn headings(&self, groups: &[Group], width: f32) -> Element<'_, Message> {
        let headings = groups.iter().enumerate().map(|(index, group)| {
            let is_open = index == self.open(groups);
            let look = match (is_open, self.item) {
                (true, None) => theme::button::selected,
                (true, Some(_)) => theme::button::plain,
                (false, _) => theme::button::flat,
            };
            let mark = is_open.then(|| icon::view(Glyph::ChevronRight).size(size::BODY));
            let words = row![clipped(body(group.name.clone())).width(Fill), mark];
            let heading = iced::widget::button(words.align_y(Center))
                .padding([space::TINY + 2.0, space::SMALL])
                .height(ROW)
                .style(look)
                .on_press(Message::Open(index));
            let heading = speech::describe(heading, || {
                let part = Part::control(Role::MenuItem).submenu();
                part.cursor(is_open && self.item.is_none())
            });
            focus::stop(heading, move |key| {
                matches!(key, Key::Enter | Key::Space).then_some(Message::Open(index))
            })
        });
        let headings = column(headings).padding(padding::all(2).right(space::SMALL));
        (widget::scroll(GROUPS, headings).width(width + space::SMALL)).into()
    }
}

impl Item {
    fn button<'a>(&self, message: Message) -> Button<'a, Message> {
        let button = Button::new(shorten(&self.label, LABEL), message);
        let button = self.glyph.into_iter().fold(button, Button::glyph);
        let button = self.shortcut.iter().fold(button, Button::shortcut);
        (button.checked(self.is_checked))
            .unavailable(self.disabled.clone())
            .meaning(self.meaning.clone())
    }
}

/// Room for the longest name of a group, and for the longest item with its shortcut.
fn widths(groups: &[Group]) -> (f32, f32) {
    let room = |longest: Option<usize>, round: f32, (least, most)| {
        (7.0 * longest.unwrap_or(0) as f32 + round).clamp(least, most)
    };
    let names = groups.iter().map(|it| letters(&it.name));
    let items = groups.iter().flat_map(|it| &it.items).map(|it| {
        letters(&it.label) + it.shortcut.as_ref().map_or(0, |it| letters(&key_names(it)))
    });
    (
        room(names.max(), 36.0, GROUPS_WIDTH),
        room(items.max(), 88.0, ITEMS_WIDTH),
    )
}

fn why_not<'a>(reason: &str) -> Element<'a, Message> {
    let reason = match reason {
        "" => t!("menu-unavailable"),
        reason => shorten(reason, 180),
    };
    widget::note(Tone::Warning, reason).into()
}

/// Where `key` goes `from` a place in a list of `count`, whose ends are joined.
fn travel(key: Key, from: usize, count: usize) -> usize {
    let last = count.saturating_sub(1);
    match key {
        Key::Down if from < last => from + 1,
        Key::Up if from > 0 => from - 1,
        Key::Down | Key::Home | Key::PageUp => 0,
        Key::Up | Key::End | Key::PageDown => last,
        _ => from,
    }
}

/// Scrolls a list of `count` equal rows so that the one at `index` is in view.
fn reveal(list: Id, index: usize, count: usize) -> Task<Message> {
    let y = index as f32 / count.saturating_sub(1).max(1) as f32;
    operation::snap_to(list, RelativeOffset { x: 0.0, y })
}
