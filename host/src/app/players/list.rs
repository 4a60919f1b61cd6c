//! The list of players, in which the arrows select and Enter chooses.

use iced::widget::{button, container, row};
use iced::{Center, Element, Fill, Size, Task};
use pegboard_runtime::players::{Key as NameKey, Member, Roster};
use pegboard_runtime::terminal::one_line;
use pegboard_sdk::key::{Key, KeyPress};
use pegboard_sdk::t;

use crate::icon::{self, Glyph};
use crate::screen::action::Action;
use crate::screen::{Context, Update, emit, nothing};
use crate::theme::{self, CONTROL, space};
use crate::widget::grid::{Grid, Metrics, Scroll};
use crate::widget::{Button, body, caption, clipped, dialog, shorten};

const ROW: Size = Size::new(dialog::NARROW - 2.0 * space::HUGE - 24.0, 40.0);
/// How many rows fit the smallest window, with the rest of the dialog.
const MOST_ROWS: usize = 8;
const NAME_LENGTH: usize = 40;
const ADD: &str = "Ctrl+N";
const RENAME: &str = "F2";
const REMOVE: &str = "Delete";

pub struct List {
    /// In order of name.
    members: Vec<Member>,
    grid: Grid,
}

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Key(KeyPress),
    Scrolled(Scroll),
    /// Selects a row, or chooses it if it is selected already.
    Press(usize),
    Choose,
    Add,
    Rename,
    Remove,
    Close,
}

pub enum Event {
    Choose(Member),
    Ask(Subject),
    Closed,
}

/// What there is to ask about.
#[derive(Clone, Debug)]
pub enum Subject {
    Add,
    Rename(Member),
    Remove(Member),
}

impl List {
    /// It opens on who is playing.
    pub fn new<M>(roster: Option<&Roster>, cx: &Context) -> (Self, Task<M>) {
        let mut list = Self {
            members: Vec::new(),
            grid: Grid::new(0, 0),
        };
        let reveal = list.show(roster, Some(cx.world.member.number));
        (list, reveal)
    }

    /// Lists `roster`, and selects the player with `number`, or else who was selected.
    pub fn show<M>(&mut self, roster: Option<&Roster>, number: Option<u32>) -> Task<M> {
        let number = number.or(self.selected().map(|it| it.number));
        self.members = roster.map_or(&[][..], Roster::members).into();
        self.members.sort_by_cached_key(|it| NameKey::of(&it.name));
        let place = self.members.iter().position(|it| Some(it.number) == number);
        self.grid.resize(self.members.len());
        self.grid.select(place.unwrap_or(self.grid.selected));
        self.grid.reveal(self.metrics())
    }

    fn metrics(&self) -> Metrics {
        let rows = self.members.len().clamp(1, MOST_ROWS) as f32;
        let height = space::TINY + rows * (ROW.height + space::TINY);
        Metrics::list(Size::new(dialog::NARROW, height), ROW)
    }

    fn selected(&self) -> Option<Member> {
        self.members.get(self.grid.selected).cloned()
    }

    pub fn update(&mut self, message: Message) -> Update<Message, Event> {
        let about = |event: fn(Member) -> Event| (Task::none(), self.selected().map(event));
        match message {
            Message::Key(press) => match message_of(press) {
                Some(message) => self.update(message),
                None => (self.grid.steer(press.key, self.metrics()), None),
            },
            Message::Scrolled(scroll) => (self.grid.scroll(scroll), None),
            Message::Press(index) if index != self.grid.selected => {
                self.grid.select(index);
                nothing()
            }
            Message::Press(_) | Message::Choose => about(Event::Choose),
            Message::Add => emit(Event::Ask(Subject::Add)),
            Message::Rename => about(|it| Event::Ask(Subject::Rename(it))),
            Message::Remove => about(|it| Event::Ask(Subject::Remove(it))),
            Message::Close => emit(Event::Closed),
        }
    }

    pub fn view<'a>(&'a self, cx: &'a Context) -> Element<'a, Message> {
        let rows = (self.grid).view(
            || t!("action-players"),
            self.metrics(),
            Message::Scrolled,
            |index| self.row(index, cx),
        );
        let tools = [
            Button::new(t!("players-add"), Message::Add)
                .glyph(Glyph::UserPlus)
                .shortcut(ADD),
            Button::new(t!("players-rename"), Message::Rename)
                .glyph(Glyph::Pencil)
                .shortcut(RENAME),
            Button::new(t!("remove-ask"), Message::Remove)
                .glyph(Glyph::Trash2)
                .shortcut(REMOVE),
        ];
        let choose = Button::new(t!("choose"), Message::Choose)
            .shortcut("Enter")
            .primary(true);
        let widths = tools
            .iter()
            .chain([&choose])
            .map(|it| it.rough_width() + space::SMALL);
        let fits = widths.sum::<f32>() <= ROW.width;
        let tools = tools.map(|it| if fits { it } else { it.square(CONTROL) });
        let (rows, footer) = (
            container(rows).height(self.metrics().view.height),
            dialog::footer(None, tools.into_iter().chain([choose])),
        );
        dialog::view(
            t!("action-players"),
            rows,
            Some(footer),
            dialog::NARROW,
            Message::Close,
        )
    }

    fn row(&self, index: usize, cx: &Context) -> Element<'_, Message> {
        let member = &self.members[index];
        let is_playing = member.number == cx.world.member.number;
        let content = row![
            icon::view(if is_playing {
                Glyph::UserCheck
            } else {
                Glyph::User
            }),
            clipped(body(label(member))).width(Fill),
            is_playing.then(|| caption(t!("players-playing"))),
        ];
        button(content.spacing(space::SMALL).align_y(Center).height(Fill))
            .padding([0.0, space::MEDIUM])
            .style(theme::button::card(index == self.grid.selected))
            .on_press(Message::Press(index))
            .into()
    }
}

/// A player's name as one short line.
pub fn label(member: &Member) -> String {
    shorten(&one_line(&member.name), NAME_LENGTH)
}

fn message_of(press: KeyPress) -> Option<Message> {
    Some(match press.key {
        Key::Enter | Key::Space => Message::Choose,
        Key::Escape => Message::Close,
        _ if press.is(Action::Players.shortcut()) => Message::Close,
        _ if press.is(ADD) => Message::Add,
        _ if press.is(RENAME) => Message::Rename,
        _ if press.is(REMOVE) => Message::Remove,
        _ => return None,
    })
}
