//! A game's browsable list, such as its levels. Only the entries in view are fetched and painted.

use std::collections::HashMap;

use iced::widget::image::Handle;
use iced::widget::{Id, button, column, container, image, mouse_area, row, space};
use iced::{Element, Fill, Size, Task};
use pegboard_runtime::play::Order;
use pegboard_sdk::color::Role;
use pegboard_sdk::command::Command;
use pegboard_sdk::controls::Tone;
use pegboard_sdk::dialog::{Choice, Entry, List, Position};
use pegboard_sdk::key::{Key, KeyPress};

use crate::icon::{self, Glyph};
use crate::screen::Context;
use crate::theme::{self, size, space as gap, surface};
use crate::widget::grid::{Grid, Metrics, Scroll};
use crate::widget::{
    self, Button, body, caption, clipped, dialog, focus, heading, shorten, strong, unless_empty,
};
use crate::{paint, task};

const PREVIEW: Size = Size::new(136.0, 96.0);
const CARD: Size = Size::new(152.0, 152.0);
const SECTIONS_WIDTH: f32 = 200.0;
const DESCRIPTION_HEIGHT: f32 = 44.0;
/// How many entries are kept beyond those in view.
const SPARE: usize = 64;

pub struct Browser {
    list: List,
    section: usize,
    /// The list's buttons, as they are in that section.
    actions: Vec<Command>,
    grid: Grid,
    entries: HashMap<usize, Card>,
    /// Whether entries are on their way. Only one batch is at a time, so scrolling never queues up.
    is_fetching: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Card {
    entry: Entry,
    preview: Option<Handle>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Section(usize),
    Scrolled(Scroll),
    Key(KeyPress),
    Select(usize),
    Choose(usize),
    Act(String),
    Painted(Position, Vec<Card>),
    Close,
}

pub enum Event {
    Busy(Task<Message>),
    Chosen(Choice),
    Closed,
}

impl Browser {
    pub fn new<M>(list: List, cx: &Context) -> (Self, Task<M>) {
        let (section, index) = (list.section, list.index);
        let mut browser = Self {
            list,
            section,
            actions: Vec::new(),
            grid: Grid::new(0, 0),
            entries: HashMap::new(),
            is_fetching: false,
        };
        let task = browser.go_to(section, index, cx);
        (browser, task)
    }

    fn go_to<M>(&mut self, section: usize, index: usize, cx: &Context) -> Task<M> {
        self.section = section.min(self.list.sections.len().saturating_sub(1));
        self.grid = Grid::new(
            self.list.sections.get(self.section).map_or(0, |it| it.len),
            index,
        );
        self.entries.clear();
        self.actions = self.list.actions_in(self.section).collect();
        self.grid.reveal(self.metrics(cx))
    }

    /// The order for the entries in view that are still missing.
    pub fn wanted(&mut self, cx: &Context) -> Option<Order> {
        let visible = self.grid.visible(self.metrics(cx));
        let kept = visible.start.saturating_sub(SPARE)..visible.end + SPARE;
        self.entries.retain(|index, _| kept.contains(index));
        let mut missing = visible.filter(|index| !self.entries.contains_key(index));
        let first = missing.next().filter(|_| !self.is_fetching)?;
        let count = missing.next_back().unwrap_or(first) - first + 1;
        self.is_fetching = true;
        Some(Order::Entries(
            self.list.position(self.section, first),
            count,
        ))
    }

    pub fn receive(&self, from: Position, entries: Vec<Entry>, cx: &Context) -> Task<Message> {
        let ((width, height), colors) = (cx.pixels(PREVIEW), cx.colors());
        let paint = move |mut entry: Entry| {
            let preview = entry
                .preview
                .take()
                .and_then(|it| paint::preview(it, width, height, colors));
            Card { entry, preview }
        };
        task::blocking(move || Message::Painted(from, entries.into_iter().map(paint).collect()))
    }

    pub fn update(&mut self, message: Message, cx: &Context) -> Event {
        let choice = |index, action| {
            Event::Chosen(Choice::new(self.list.position(self.section, index), action))
        };
        match message {
            Message::Section(section) => return Event::Busy(self.go_to(section, 0, cx)),
            Message::Scrolled(scroll) => return Event::Busy(self.grid.scroll(scroll)),
            Message::Key(press) => return self.key(press, cx),
            Message::Choose(index) if index < self.grid.len && self.error(index).is_none() => {
                return choice(index, None);
            }
            Message::Choose(index) | Message::Select(index) => self.grid.selected = index,
            Message::Act(id)
                if self
                    .actions
                    .iter()
                    .any(|it| it.id == id && it.disabled.is_none()) =>
            {
                return choice(self.grid.selected, Some(id));
            }
            Message::Act(_) => {}
            Message::Painted(from, cards) => {
                self.is_fetching = false;
                if from.list == self.list.id && from.section == self.section {
                    self.entries.extend((from.index..).zip(cards));
                }
            }
            Message::Close => return Event::Closed,
        }
        Event::Busy(Task::none())
    }

    fn key(&mut self, press: KeyPress, cx: &Context) -> Event {
        let message = match press.key {
            Key::Enter | Key::Space => Message::Choose(self.grid.selected),
            Key::Up if press.modifiers.ctrl => Message::Section(self.section.saturating_sub(1)),
            Key::Down if press.modifiers.ctrl => Message::Section(self.section + 1),
            key => return Event::Busy(self.grid.steer(key, self.metrics(cx))),
        };
        self.update(message, cx)
    }

    fn error(&self, index: usize) -> Option<&str> {
        self.entries.get(&index)?.entry.error.as_deref()
    }

    fn has_sections(&self) -> bool {
        self.list.sections.len() > 1
    }

    fn metrics(&self, cx: &Context) -> Metrics {
        let width = cx.size.width
            - if self.has_sections() {
                SECTIONS_WIDTH
            } else {
                0.0
            };
        let height =
            cx.size.height - widget::BAR_HEIGHT - DESCRIPTION_HEIGHT - dialog::FOOTER_HEIGHT;
        Metrics::new(Size::new(width, height), CARD, usize::MAX)
    }

    pub fn view(&self, cx: &Context) -> Element<'_, Message> {
        let description = self
            .list
            .sections
            .get(self.section)
            .map_or("", |it| &it.description);
        // About two lines of it fit, and the rest is in a tooltip.
        let room = (self.metrics(cx).view.width / 3.7) as usize;
        let start = caption(shorten(description, room).replace('\n', " "));
        let description = container(widget::tip(start, shorten(description, 1200))).clip(true);
        let description = description
            .padding([0.0, gap::LARGE])
            .center_y(DESCRIPTION_HEIGHT);
        let cards = self
            .grid
            .view(self.metrics(cx), Message::Scrolled, |index| {
                self.card(index)
            });
        let sections = self
            .has_sections()
            .then(|| row![self.sections(), widget::upright_line()]);

        let actions = self
            .actions
            .iter()
            .map(|it| Button::command(it, Message::Act(it.id.clone())));
        let choose = Button::new("Choose", Message::Choose(self.grid.selected))
            .shortcut("Enter")
            .primary(true);
        let remark = match self.error(self.grid.selected) {
            Some(reason) => Some((Tone::Warning, reason)),
            None if self.list.actions.is_empty() => None,
            None => Some((Tone::Info, "Click to choose, or right-click to select.")),
        };
        let back = Button::new("Back to the game", Message::Close)
            .glyph(Glyph::ArrowLeft)
            .shortcut("Escape")
            .tool();
        column![
            widget::bar(row![back, heading(&self.list.title)]),
            row![sections, column![description, widget::line(), cards]].height(Fill),
            container(dialog::footer(remark, actions.chain([choose]))).style(surface::bar),
        ]
        .into()
    }

    fn sections(&self) -> Element<'_, Message> {
        let sections = self
            .list
            .sections
            .iter()
            .enumerate()
            .map(|(index, section)| {
                let words = column![
                    body(shorten(&section.title, 48)),
                    unless_empty(&section.note, caption)
                ];
                let look = if index == self.section {
                    theme::button::selected
                } else {
                    theme::button::flat
                };
                let pressable = button(words).width(Fill).padding(gap::SMALL).style(look);
                focus::stop(pressable.on_press(Message::Section(index)), move |key| {
                    (key == Key::Space || key == Key::Enter && index != self.section)
                        .then_some(Message::Section(index))
                })
            });
        let sections = column(sections).spacing(gap::TINY).padding(gap::SMALL);
        container(widget::scroll(Id::new("sections"), sections))
            .width(SECTIONS_WIDTH)
            .height(Fill)
            .style(surface::bar)
            .into()
    }

    fn card(&self, index: usize) -> Element<'_, Message> {
        let content = self.entries.get(&index).map(|Card { entry, preview }| {
            let picture: Element<'_, Message> = match (&entry.error, preview) {
                (Some(reason), _) => container(caption(reason))
                    .padding(gap::TINY)
                    .clip(true)
                    .into(),
                (None, Some(preview)) => image(preview)
                    .width(PREVIEW.width)
                    .height(PREVIEW.height)
                    .into(),
                (None, None) => space().into(),
            };
            let picture = container(picture)
                .center_x(PREVIEW.width)
                .center_y(PREVIEW.height);
            let mark = match (&entry.error, entry.done) {
                (Some(_), _) => Some((Glyph::TriangleAlert, Role::Warning)),
                (None, done) => done.then_some((Glyph::CircleCheck, Role::Success)),
            };
            let mark = mark
                .map(|(glyph, role)| icon::view(glyph).size(size::BODY).style(theme::text(role)));
            let title = clipped(strong(shorten(&entry.title, 19)).size(size::CAPTION)).width(Fill);
            let words = column![
                row![title, mark],
                clipped(caption(shorten(&entry.note, 23)))
            ];
            column![picture.style(surface::patch(Role::Background)), words].spacing(gap::SMALL)
        });
        let card = button(content).padding(gap::SMALL).width(Fill).height(Fill);
        let card = card.style(theme::button::card(index == self.grid.selected));
        mouse_area(card.on_press(Message::Choose(index)))
            .on_right_press(Message::Select(index))
            .into()
    }
}
