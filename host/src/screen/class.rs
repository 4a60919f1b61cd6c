//! Asks who is playing, between the turns at a kiosk. It shows nothing of the last game, since the
//! next may have the same answer.

use iced::widget::{button, column, container, row, space};
use iced::{Center, Element, Fill, Size, Task};
use pegboard_runtime::play::{Launch, Mode, Player};
use pegboard_sdk::color::Role;
use pegboard_sdk::key::{Key, KeyPress};
use pegboard_sdk::t;

use super::action::Action;
use super::{Context, Update, emit, nothing};
use crate::icon::{self, Glyph};
use crate::speech;
use crate::theme::{self, space as gap};
use crate::widget::grid::{Grid, Metrics, Scroll};
use crate::widget::{self, body, muted, shorten, strong, title};

const CARD: Size = Size::new(176.0, 52.0);
const MOST_COLUMNS: usize = 6;
const HEADING_HEIGHT: f32 = 84.0;
/// About as much as fits in a card's two lines.
const NAME_LENGTH: usize = 24;

/// The players who take turns, and what they play.
pub struct Class {
    /// Each name, and whether it has had a turn.
    pupils: Vec<(String, bool)>,
    launch: Launch,
    grid: Grid,
}

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Key(KeyPress),
    Scrolled(Scroll),
    Choose(usize),
    Quit,
}

pub enum Event {
    /// It is the turn of the player with this name.
    Chosen(String),
    Quit,
}

impl Class {
    pub fn new(names: Vec<String>, launch: Launch) -> Self {
        Self {
            grid: Grid::new(names.len(), 0),
            pupils: names.into_iter().map(|name| (name, false)).collect(),
            launch,
        }
    }

    /// The launch of a turn. It is the same for everyone, whatever was done in the turns before.
    pub fn turn(&self, player: Player) -> Launch {
        Launch {
            player,
            mode: Mode::Turn,
            ..self.launch.clone()
        }
    }

    /// Selects the next who has not had a turn.
    pub fn call_next<M>(&mut self, cx: &Context) -> Task<M> {
        self.select(0, |_, has_played| !has_played, cx)
    }

    /// Selects the first who `fits`, going round from so many places after the selected one.
    fn select<M>(
        &mut self,
        after: usize,
        fits: impl Fn(&str, bool) -> bool,
        cx: &Context,
    ) -> Task<M> {
        let (from, count) = (self.grid.selected + after, self.pupils.len());
        let mut places = (from..from + count).map(|it| it % count);
        let found = places.find(|&it| fits(&self.pupils[it].0, self.pupils[it].1));
        self.grid.select(found.unwrap_or(self.grid.selected));
        self.grid.reveal(metrics(cx))
    }

    pub fn update(&mut self, message: Message, cx: &Context) -> Update<Message, Event> {
        match message {
            Message::Key(press) => match press.key {
                _ if press.modifiers.ctrl || press.modifiers.alt => nothing(),
                Key::Enter | Key::Space => self.update(Message::Choose(self.grid.selected), cx),
                Key::Char(letter) => {
                    // On a keyboard of another script, the alias is what is printed on the key.
                    let either = [letter, press.alias.unwrap_or(letter)];
                    let starts = |name: &str, _| name.to_lowercase().starts_with(either);
                    (self.select(1, starts, cx), None)
                }
                key => (self.grid.steer(key, metrics(cx)), None),
            },
            Message::Scrolled(scroll) => (self.grid.scroll(scroll), None),
            Message::Choose(index) => {
                self.grid.select(index);
                self.pupils[index].1 = true;
                emit(Event::Chosen(self.pupils[index].0.clone()))
            }
            Message::Quit => emit(Event::Quit),
        }
    }

    pub fn view(&self, cx: &Context) -> Element<'_, Message> {
        let name = strong(shorten(self.launch.package.manifest.local_name(), 40));
        let bar = row![
            container(name).padding([0.0, gap::SMALL]),
            space().width(Fill),
            Action::Quit.button(|_| Message::Quit).tool(),
        ];
        let played = self.pupils.iter().filter(|it| it.1).count();
        let count = match played {
            0 => t!("class-choose"),
            _ => t!("class-progress", played, all = self.pupils.len()),
        };
        let heading = column![title(t!("class-title")), muted(count)].align_x(Center);
        column![
            widget::bar(bar),
            container(heading)
                .center_x(Fill)
                .align_bottom(HEADING_HEIGHT),
            container((self.grid).view(
                || t!("class-title"),
                metrics(cx),
                Message::Scrolled,
                |it| self.card(it)
            ))
            .height(Fill),
        ]
        .into()
    }

    fn card(&self, index: usize) -> Element<'_, Message> {
        let (name, has_played) = &self.pupils[index];
        let mark = match has_played {
            true => icon::view(Glyph::Check).style(theme::text(Role::Success)),
            false => icon::view(Glyph::User).style(theme::text(Role::Muted)),
        };
        let content = row![mark, body(shorten(name, NAME_LENGTH)).width(Fill)];
        let card = button(content.spacing(gap::SMALL).align_y(Center).height(Fill))
            .padding([0.0, gap::MEDIUM])
            .clip(true)
            .style(theme::button::card(index == self.grid.selected))
            .on_press(Message::Choose(index));
        speech::noted(card, || {
            has_played
                .then(|| t!("reader-had-turn"))
                .unwrap_or_default()
        })
    }
}

fn metrics(cx: &Context) -> Metrics {
    let height = cx.size.height - widget::BAR_HEIGHT - HEADING_HEIGHT;
    Metrics::new(Size::new(cx.size.width, height), CARD, MOST_COLUMNS)
}
