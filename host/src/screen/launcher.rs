//! A card for each game.

use std::collections::HashMap;

use iced::widget::image::Handle;
use iced::widget::{button, column, container, image, row, space};
use iced::{Center, Element, Fill, Size, Task};
use pegboard_runtime::package::catalog::Unusable;
use pegboard_runtime::players::Progress;
use pegboard_runtime::terminal::one_line;
use pegboard_runtime::{Id, Package};
use pegboard_sdk::color::Role;
use pegboard_sdk::controls::Tone;
use pegboard_sdk::key::{Key, KeyPress};
use pegboard_sdk::t;

use super::action::Action;
use super::{Context, Update, emit, nothing};
use crate::icon::{self, Glyph};
use crate::paint::picture;
use crate::theme::{self, space as gap, surface};
use crate::widget::grid::{Grid, Metrics, Scroll};
use crate::widget::{self, Button, caption, clipped, heading, muted, shorten, title};
use crate::{embedded, task};

const ACTIONS: [Action; 3] = [Action::Open, Action::Plugins, Action::Preferences];
/// How many characters of a player's name, and of a line on a card, there is room for.
const NAME_LENGTH: usize = 20;
const LINE_LENGTH: usize = 28;
const LOGO: Size = Size::new(32.0, 32.0);
const WELCOME_HEIGHT: f32 = 80.0;

pub struct Launcher {
    games: Vec<Package>,
    /// How many plugins are broken, or wait for consent.
    broken: usize,
    grid: Grid,
    /// What has been read for the cards in view, or `None` while it is being read.
    details: HashMap<Id, Option<Details>>,
    /// Read apart from the details, which must not wait for a long file of results.
    progress: HashMap<Id, Option<String>>,
    /// The number of the player whose games those are about.
    player: u32,
    /// The size in pixels that the pictures were painted at.
    painted: (u32, u32),
    logo: Option<Handle>,
}

#[derive(Clone, Debug)]
pub struct Details {
    picture: Option<Handle>,
    /// The title of the game in progress, if there is one.
    in_progress: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Act(Action),
    Play(usize),
    Configure(usize),
    Scrolled(Scroll),
    /// A card's details for the player of this number, with a picture of this size.
    Read(Id, (u32, (u32, u32)), Details),
    Progress(Id, u32, Option<Progress>),
}

pub enum Event {
    Act(Action),
    Play(Id),
    Configure(Box<Package>),
}

impl Launcher {
    pub fn new(cx: &Context) -> (Self, Task<Message>) {
        let catalog = &cx.world.catalog;
        let mut games: Vec<Package> = catalog.games().cloned().collect();
        games.sort_by_cached_key(|game| game.manifest.local_name().to_lowercase());
        let last = cx.world.preferences.last_game.as_ref();
        let selected = games
            .iter()
            .position(|game| Some(game.id()) == last)
            .unwrap_or(0);
        let broken = catalog
            .listings
            .iter()
            .filter(|it| matches!(it.package, Err(Unusable::Broken(_) | Unusable::Waiting(_))));
        let mut launcher = Self {
            grid: Grid::new(games.len(), selected),
            games,
            broken: broken.count(),
            details: HashMap::new(),
            progress: HashMap::new(),
            player: cx.world.member.number,
            painted: (0, 0),
            logo: None,
        };
        let task = launcher.grid.reveal(metrics(cx));
        (launcher, task)
    }

    pub fn update(&mut self, message: Message) -> Update<Message, Event> {
        match message {
            Message::Act(action) => emit(Event::Act(action)),
            Message::Play(index) => {
                let game = self.games.get(index);
                (Task::none(), game.map(|it| Event::Play(it.id().clone())))
            }
            Message::Configure(index) => {
                let game = self.games.get(index).cloned();
                (Task::none(), game.map(|it| Event::Configure(Box::new(it))))
            }
            Message::Scrolled(scroll) => (self.grid.scroll(scroll), None),
            Message::Read(id, asked, details) => {
                if asked == (self.player, self.painted) {
                    self.details.insert(id, Some(details));
                }
                nothing()
            }
            Message::Progress(id, player, progress) => {
                if player == self.player {
                    self.progress.insert(id, progress.map(describe));
                }
                nothing()
            }
        }
    }

    pub fn key(&mut self, press: KeyPress, cx: &Context) -> Update<Message, Event> {
        let actions = ACTIONS
            .into_iter()
            .chain([Action::Players, Action::Settings]);
        match (Action::of_key(press, actions), press.key) {
            (Some(Action::Settings), _) => self.update(Message::Configure(self.grid.selected)),
            (Some(action), _) => emit(Event::Act(action)),
            (_, Key::Enter | Key::Space) => self.update(Message::Play(self.grid.selected)),
            (_, key) => (self.grid.steer(key, metrics(cx)), None),
        }
    }

    /// Starts reading what the cards in view lack. Nothing is read for the rest, however many.
    pub fn refresh(&mut self, cx: &Context) -> Task<Message> {
        let size @ (width, height) = cx.pixels(picture_size(metrics(cx)));
        if std::mem::replace(&mut self.painted, size) != size {
            self.details.clear();
            let (width, height) = cx.pixels(LOGO);
            self.logo = picture::svg(embedded::LOGO, width, height).map(picture::handle);
        }
        let (home, member, player) = (&cx.world.home, &cx.world.member, cx.world.member.number);
        if std::mem::replace(&mut self.player, player) != player {
            self.details.clear();
            self.progress.clear();
        }
        let mut tasks = Vec::new();
        for game in &self.games[self.grid.visible(metrics(cx))] {
            self.progress.entry(game.id().clone()).or_insert_with(|| {
                let (home, member, id) = (home.clone(), member.clone(), game.id().clone());
                tasks.push(task::blocking(move || {
                    let progress = member.progress(&home, &id);
                    Message::Progress(id, player, progress)
                }));
                None
            });
            self.details.entry(game.id().clone()).or_insert_with(|| {
                let (game, home, member) = (game.clone(), home.clone(), member.clone());
                tasks.push(task::blocking(move || {
                    let picture = game
                        .icon()
                        .and_then(|path| picture::load(&path, width, height));
                    let in_progress = member.in_progress(&home, game.id());
                    let details = Details {
                        picture,
                        in_progress,
                    };
                    Message::Read(game.manifest.id, (player, size), details)
                }));
                None
            });
        }
        Task::batch(tasks)
    }

    pub fn view(&self, cx: &Context) -> Element<'_, Message> {
        let logo = self
            .logo
            .as_ref()
            .map(|logo| image(logo).width(LOGO.width).height(LOGO.height));
        let name = row![container(logo).width(LOGO.width), heading("Pegboard")]
            .spacing(gap::SMALL)
            .align_y(Center);
        let actions = ACTIONS.map(|action| action.button(Message::Act).flat().into());
        let playing = shorten(&one_line(&cx.world.member.name), NAME_LENGTH);
        let playing = Button::new(playing, Message::Act(Action::Players))
            .glyph(Glyph::User)
            .shortcut(Action::Players.shortcut());
        let name = name.padding([0.0, gap::TINY]).width(Fill);
        let bar = widget::bar(row![name, playing.flat()].extend(actions));

        let metrics = metrics(cx);
        let cards = self.grid.view(
            || t!("launcher-title"),
            metrics,
            Message::Scrolled,
            |index| self.card(index, metrics),
        );
        let welcome = container(self.welcome())
            .center_x(Fill)
            .align_bottom(WELCOME_HEIGHT)
            .padding(iced::padding::bottom(gap::SMALL));
        column![bar, container(column![welcome, cards]).center_y(Fill)].into()
    }

    fn welcome(&self) -> Element<'_, Message> {
        let heading = title(if self.games.is_empty() {
            t!("launcher-empty")
        } else {
            t!("launcher-title")
        });
        let hint: Element<'_, Message> = match self.broken {
            0 if self.games.is_empty() => muted(t!("launcher-empty-hint")).into(),
            0 => muted(t!("launcher-hint")).into(),
            broken => {
                let says = widget::body(t!("launcher-broken", count = broken));
                let why = Button::new(t!("launcher-see-why"), Message::Act(Action::Plugins));
                widget::remark(Tone::Warning, says).push(why).into()
            }
        };
        column![heading, hint]
            .spacing(gap::TINY)
            .align_x(Center)
            .into()
    }

    fn card(&self, index: usize, metrics: Metrics) -> Element<'_, Message> {
        let (game, is_selected) = (&self.games[index], index == self.grid.selected);
        let details = self.details.get(game.id()).and_then(Option::as_ref);
        let size = picture_size(metrics);
        let picture: Element<'_, Message> = match details.map(|details| &details.picture) {
            Some(Some(picture)) => image(picture).width(size.width).height(size.height).into(),
            Some(None) => icon::view(Glyph::Puzzle)
                .size(48)
                .style(theme::text(Role::Muted))
                .into(),
            None => space().into(),
        };
        let picture = container(picture).center_x(size.width).center_y(Fill);

        let in_progress = details.and_then(|details| details.in_progress.as_deref());
        let label = if in_progress.is_some() {
            t!("launcher-continue")
        } else {
            t!("launcher-play")
        };
        let play = Button::new(label, Message::Play(index))
            .glyph(Glyph::Play)
            .primary(is_selected);
        let description = muted(game.manifest.local_description());
        let description = if metrics.card.width < 420.0 {
            description.size(13)
        } else {
            description
        };
        let progress = self.progress.get(game.id()).and_then(Option::as_deref);
        let about = column![
            heading(game.manifest.local_name()),
            container(description).height(Fill).clip(true),
            progress.map(|it| clipped(caption(it).style(theme::text(Role::Text)))),
            in_progress
                .filter(|it| !it.is_empty())
                .map(|it| clipped(caption(shorten(it, LINE_LENGTH)))),
            row![
                play,
                space().width(Fill),
                Action::Settings
                    .button(|_| Message::Configure(index))
                    .tool()
            ],
        ];
        let picture = picture.style(surface::patch(Role::Background));
        let content = row![picture, about.spacing(gap::TINY).width(Fill)].spacing(gap::LARGE);
        let card = button(content)
            .padding(gap::MEDIUM)
            .width(Fill)
            .height(Fill);
        card.style(theme::button::card(is_selected))
            .on_press(Message::Play(index))
            .into()
    }
}

fn describe(progress: Progress) -> String {
    match progress {
        Progress::Told(text) => shorten(&one_line(&text), LINE_LENGTH),
        Progress::Counted { wins, games } => {
            t!("launcher-progress", wins, games)
        }
    }
}

fn metrics(cx: &Context) -> Metrics {
    let view = Size::new(
        cx.size.width,
        cx.size.height - widget::BAR_HEIGHT - WELCOME_HEIGHT,
    );
    let card = match (view.width, view.height) {
        (1240.0.., 840.0..) => Size::new(580.0, 258.0),
        (1000.0.., 500.0..) => Size::new(472.0, 190.0),
        _ => Size::new(372.0, 208.0),
    };
    Metrics::new(
        view,
        card,
        if cx.world.catalog.games().count() > 6 {
            4
        } else {
            2
        },
    )
}

fn picture_size(metrics: Metrics) -> Size {
    let width = (metrics.card.width * 0.62 - 72.0).round();
    Size::new(width, (width * 0.75).round())
}
