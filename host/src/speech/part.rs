//! What a widget says of itself.

use std::hash::Hash;
use std::ops::RangeInclusive;

use accesskit::{Action, HasPopup, Rect, Role};
use iced::Element;
use pegboard_sdk::speech::Region;

use super::item::{Item, hash};
use super::{is_on, wrapper};

/// A widget's role, name and state, and the messages that a reader's requests come to.
///
/// Without a name it is called by the text in it. A click that it has no message for is made with
/// the mouse.
pub struct Part<'a, M> {
    pub(super) item: Item,
    pub(super) answer: Box<dyn FnMut(Request) -> Option<M> + 'a>,
}

/// What a reader asks of a part.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Click,
    Focus,
    Text(String),
    Number(f64),
    /// Go to the region with this index, and perhaps click it.
    Visit {
        region: usize,
        clicks: bool,
    },
}

/// `content`, which to a reader is `part`. That is made only if one is running.
pub fn describe<'a, M: 'a>(
    content: impl Into<Element<'a, M>>,
    part: impl FnOnce() -> Part<'a, M>,
) -> Element<'a, M> {
    match is_on() {
        true => wrapper::describe(content.into(), part()),
        false => content.into(),
    }
}

/// A control, a list, an icon or some texts, which a reader calls `name`.
pub fn named<'a, M: 'a, S: Into<String>>(
    content: impl Into<Element<'a, M>>,
    name: impl FnOnce() -> S,
) -> Element<'a, M> {
    describe(content, || Part::plain().name(name()))
}

/// `content`, with a `note` that is read after its name.
pub fn noted<'a, M: 'a, S: Into<String>>(
    content: impl Into<Element<'a, M>>,
    note: impl FnOnce() -> S,
) -> Element<'a, M> {
    describe(content, || Part::plain().note(note()))
}

/// Texts that are read as one.
pub fn together<'a, M: 'a>(texts: impl Into<Element<'a, M>>) -> Element<'a, M> {
    describe(texts, Part::plain)
}

/// Texts that are spoken when they appear or change.
pub fn news<'a, M: 'a>(texts: impl Into<Element<'a, M>>) -> Element<'a, M> {
    describe(texts, || Part::plain().with(|it| it.is_news = true))
}

/// Controls that are all about what is called `name`.
pub fn group<'a, M: 'a>(content: impl Into<Element<'a, M>>, name: &str) -> Element<'a, M> {
    describe(content, || Part::new(Role::Group).name(name))
}

impl<'a, M: 'a> Part<'a, M> {
    pub fn new(role: Role) -> Self {
        Self {
            item: Item::new(role, ""),
            answer: Box::new(|_| None),
        }
    }

    /// One that only adds to what is in it. If Tab stops there and that is text, it is a button.
    pub fn plain() -> Self {
        Self::new(Role::Unknown)
    }

    /// One that can be clicked.
    pub fn control(role: Role) -> Self {
        Self::new(role).with(|it| it.node.add_action(Action::Click))
    }

    /// A dialog, which is called by its first text.
    pub fn dialog() -> Self {
        Self::new(Role::Dialog).with(|it| it.node.set_modal())
    }

    /// A line of `text` to edit.
    pub fn field(role: Role, text: &str, set: impl Fn(String) -> M + 'a) -> Self {
        let mut run = Item::new(Role::TextRun, "");
        run.node.set_value(text);
        let lengths = text.chars().map(|it| it.len_utf8() as u8);
        run.node.set_character_lengths(Vec::from_iter(lengths));
        let part = Self::new(role).with(|it| {
            it.node.set_value(text);
            it.node.add_action(Action::SetValue);
            it.children.push(run);
        });
        part.on(move |request| match request {
            Request::Text(text) => Some(set(text.replace(char::is_control, ""))),
            _ => None,
        })
    }

    pub fn slider(
        range: RangeInclusive<f64>,
        now: f64,
        step: f64,
        set: impl Fn(f64) -> M + 'a,
    ) -> Self {
        let (min, max) = range.into_inner();
        let part = Self::measure(Role::Slider, min, now, max).with(|it| {
            it.node.set_numeric_value_step(step);
            for action in [Action::SetValue, Action::Increment, Action::Decrement] {
                it.node.add_action(action);
            }
        });
        part.on(move |request| match request {
            Request::Number(to) => Some(set(to.max(min).min(max))),
            _ => None,
        })
    }

    pub fn progress(fraction: f32) -> Self {
        let percent = (100.0 * fraction).round().into();
        Self::measure(Role::ProgressIndicator, 0.0, percent, 100.0)
    }

    fn measure(role: Role, min: f64, now: f64, max: f64) -> Self {
        Self::new(role).with(|it| {
            it.node.set_min_numeric_value(min);
            it.node.set_numeric_value(now);
            it.node.set_max_numeric_value(max);
        })
    }

    /// A list of so many entries, of which only some may be made.
    pub fn list(len: usize) -> Self {
        Self::new(Role::ListBox).with(|it| it.node.set_size_of_set(len))
    }

    /// One of a [list](Self::list)'s entries.
    pub fn entry(index: usize, is_selected: bool) -> Self {
        let part = Self::control(Role::ListBoxOption).key(index).with(|it| {
            it.node.set_position_in_set(index);
            it.node.add_action(Action::Focus);
        });
        part.selected(is_selected).cursor(is_selected)
    }

    /// A board of `regions`, which its widget must [`project`](super::project). The player is at the
    /// one with the index `at`.
    pub fn board(regions: &[Region], at: Option<usize>) -> Self {
        let piece = |(index, region): (usize, &Region)| {
            let rect = region.rect;
            let sides = [rect.x, rect.y, rect.x + rect.width, rect.y + rect.height];
            let [left, top, right, bottom] = sides.map(f64::from);
            // When the current one changes it is a new one, since every reader speaks a new focus.
            let key = (
                sides.map(f32::to_bits),
                region.current.then_some(&region.label),
            );
            let part = Self::control(Role::ListItem).name(&region.label).key(key);
            let mut item = part.cursor(at == Some(index)).item;
            item.node.set_bounds(Rect::new(left, top, right, bottom));
            item.node.add_action(Action::Focus);
            item.place.piece = Some(index);
            item
        };
        let mut drawing = Item::new(Role::GenericContainer, "");
        drawing.children = regions.iter().enumerate().map(piece).collect();
        Self::new(Role::List).cursor(at.is_none()).with(|it| {
            it.node.add_action(Action::Focus);
            it.children.push(drawing);
        })
    }

    pub fn name(self, name: impl Into<String>) -> Self {
        self.with(|it| it.name = name.into())
    }

    /// Adds words to be read after its name, unless there are none.
    pub fn note(self, note: impl Into<String>) -> Self {
        match note.into() {
            note if note.is_empty() => self,
            note => self.with(|it| it.node.set_description(note)),
        }
    }

    pub fn checked(self, is_checked: Option<bool>) -> Self {
        self.with(|it| _ = is_checked.map(|on| it.node.set_toggled(on.into())))
    }

    pub fn disabled(self, is_disabled: bool) -> Self {
        self.with(|it| _ = is_disabled.then(|| it.node.set_disabled()))
    }

    pub fn selected(self, is_selected: bool) -> Self {
        self.with(|it| it.node.set_selected(is_selected))
    }

    /// Says that it leads to more items.
    pub fn submenu(self) -> Self {
        self.with(|it| it.node.set_has_popup(HasPopup::Menu))
    }

    /// Says whether the screen's own keys are about it. It then has the focus, if no stop does.
    pub fn cursor(self, is_cursor: bool) -> Self {
        self.with(|it| it.is_cursor = is_cursor)
    }

    pub fn on(self, answer: impl FnMut(Request) -> Option<M> + 'a) -> Self {
        Self {
            answer: Box::new(answer),
            ..self
        }
    }

    /// Gives `message`, if there is one, for a click.
    pub fn on_click(self, mut message: Option<M>) -> Self {
        let part = self.with(|it| _ = message.is_some().then(|| it.node.add_action(Action::Click)));
        part.on(move |request| message.take_if(|_| request == Request::Click))
    }

    fn key(self, key: impl Hash) -> Self {
        self.with(|it| it.key = Some(hash(key)))
    }

    fn with(mut self, change: impl FnOnce(&mut Item)) -> Self {
        change(&mut self.item);
        self
    }
}
