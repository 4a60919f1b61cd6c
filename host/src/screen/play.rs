//! A game in play: its board, and the controls that it describes.

use std::path::PathBuf;

use iced::mouse::ScrollDelta;
use iced::widget::{column, row};
use iced::{Element, Task};
use pegboard_runtime::play::{Ending, GameThread, Order, Player, Report};
use pegboard_runtime::scoreboard::Sheet;
use pegboard_runtime::{Id, Package};
use pegboard_sdk::About;
use pegboard_sdk::command::Command;
use pegboard_sdk::controls::Controls;
use pegboard_sdk::host::Failure;
use pegboard_sdk::input::Input;
use pegboard_sdk::key::{Key, KeyPress, Modifiers};
use pegboard_sdk::settings::Settings;

use super::action::Action;
use super::purpose::Purpose;
use super::{Context, emit, nothing};
use crate::speech;
use crate::widget::board::{self, Board};
use crate::widget::wheel::Notches;
use crate::widget::{self, dialog, settings};

mod browser;
mod clipboard;
mod dock;
mod failure;
mod file;
mod glossary;
mod help;
mod menu;
mod message_line;
mod overlay;
mod panel;
mod reports;
mod results;
mod rows;
mod scoreboard;
mod starting;
mod toolbar;
mod upgrade;

use file::SaveFile;
use glossary::Glossary;
use menu::Menu;
use overlay::Overlay;
use results::Results;
use scoreboard::Scoreboard;
pub use starting::Starting;

const ZOOM_STEP: f32 = 1.25;

pub struct Play {
    pub package: Package,
    pub file: SaveFile,
    game: GameThread,
    /// Stops this game's reports from reaching the next.
    _reports: iced::task::Handle,
    about: About,
    glossary: Glossary,
    settings: Settings,
    controls: Controls,
    /// The id of the side panel's row whose buttons are shown.
    unfolded: Option<String>,
    board: Board,
    wheel: Notches,
    scoreboard: Scoreboard,
    overlay: Option<Overlay>,
    failure: Option<Failure>,
    /// Whether the game was last told that the player is at its board.
    is_watched: bool,
}

#[derive(Clone, Debug)]
pub enum Message {
    Report(Report),
    Input(Input),
    /// A turn of the wheel that is meant for the history.
    Wheel(ScrollDelta),
    Explore(board::Exploring),
    Act(Action),
    Restart {
        afresh: bool,
    },
    Introduced,
    Unfold(Option<String>),
    Reopen,
    /// Closes the overlay.
    Close,
    Paste,
    Menu(menu::Message),
    Overlay(overlay::Message),
    Scoreboard(scoreboard::Message),
}

pub enum Event {
    /// An action that the application has a part in.
    Act(Action),
    Choose(Purpose),
    Started,
    /// The game will not start, for this reason.
    Refused(String),
    /// The player has done something on purpose.
    Acted,
    /// The player has dismissed the first-play note, or made a move.
    Introduced,
    /// The game is to be launched again, from whichever package its id means now.
    Reopen,
    /// A game with another number has taken this one's place.
    Renumbered,
    /// The player wants to end their turn.
    TurnOver {
        is_under_way: bool,
    },
    Saved(PathBuf),
    Done(String),
    Problem(String),
}

type Update = super::Update<Message, Event>;

impl Play {
    pub fn new(starting: Starting) -> (Self, Task<Message>) {
        let (task, reports) = Task::run(starting.reports, Message::Report).abortable();
        let play = Self {
            package: starting.package,
            file: SaveFile::default(),
            game: starting.game,
            _reports: reports.abort_on_drop(),
            about: About::new(),
            glossary: Glossary::default(),
            settings: Settings::new(),
            controls: Controls::new(),
            unfolded: None,
            board: Board::default(),
            wheel: Notches::default(),
            scoreboard: Scoreboard::default(),
            overlay: None,
            failure: None,
            is_watched: true,
        };
        (play, task)
    }

    pub fn order(&self, order: Order) {
        self.game.order(order);
    }

    /// Goes on in the language that has just been chosen.
    pub fn reword(&mut self) {
        // A game that has failed will not answer.
        self.glossary = Glossary::of(&self.about);
        self.order(Order::Reword);
    }

    /// Shows the players under the names that they have now. If there is a `successor`, the game is
    /// theirs from here on.
    pub fn follow_players(&mut self, successor: Option<Player>) {
        if let Some(player) = successor {
            self.file = SaveFile::default();
            self.order(Order::HandOver(player));
        }
        self.scoreboard.outdate();
    }

    /// Tells the game that a screen reader has started or stopped. One that has started has missed
    /// the message.
    pub fn follow_reader(&self, is_running: bool) {
        self.order(Order::ScreenReader(is_running));
        (self.controls.message.as_ref()).inspect(|it| speech::say(&it.text));
    }

    pub fn end(mut self) -> (Id, Ending) {
        self.watch(false);
        (self.package.manifest.id, self.game.end())
    }

    /// The window's title, but for Pegboard's name.
    pub fn title(&self) -> String {
        let name = self.package.manifest.local_name().to_owned();
        let parts = [self.file.name(), Some(self.controls.title.clone())];
        let parts = parts
            .into_iter()
            .flatten()
            .filter(|part| !part.is_empty() && *part != name);
        parts
            .chain([name.clone()])
            .collect::<Vec<_>>()
            .join(" – ")
            .replace(char::is_control, " ")
    }

    /// Tells the game when the player's attention leaves its board, and when it comes back.
    fn watch(&mut self, is_watched: bool) {
        let inputs = match (
            std::mem::replace(&mut self.is_watched, is_watched),
            is_watched,
        ) {
            (true, false) => [self.board.let_go(), Some(Input::FocusLost)],
            (false, true) => [None, Some(Input::FocusGained)],
            _ => return,
        };
        for input in inputs.into_iter().flatten() {
            self.order(Order::Input(input));
        }
    }

    /// The letters that go by their place on the keyboard.
    pub fn placed_keys(&self) -> &str {
        &self.about.placed_keys
    }

    /// Whether the arrows move among buttons and fields.
    pub fn is_form(&self) -> bool {
        self.overlay.as_ref().is_some_and(Overlay::is_form)
    }

    pub fn key(&mut self, press: KeyPress, cx: &Context) -> Update {
        let action = Action::of_key(press, self.actions(cx).chain([Action::Menu]));
        let message = match (&mut self.overlay, action) {
            (Some(overlay), Some(action)) if overlay.action() == Some(action) => Message::Close,
            (None | Some(Overlay::Menu(_)), Some(action))
            | (_, Some(action @ (Action::Launcher | Action::NextPlayer))) => Message::Act(action),
            (Some(Overlay::Menu(_)), None) => Message::Menu(menu::Message::Key(press)),
            (Some(overlay), _) => {
                let update = overlay.key(press, cx);
                return self.after_overlay(update);
            }
            (None, None) if self.failure.is_some() && press.key == Key::Enter => {
                Message::Restart { afresh: false }
            }
            (None, None) if self.board.pan_with(press) => return nothing(),
            (None, None) => (self.board.exploring(press))
                .map_or(Message::Input(Input::Key(press)), Message::Explore),
        };
        self.update(message, cx)
    }

    pub fn update(&mut self, message: Message, cx: &Context) -> Update {
        match message {
            Message::Report(report) => return self.take_report(report, cx),
            Message::Act(action) => return self.act(action),
            Message::Input(input) => {
                self.unfolded.take_if(|_| input.is_deliberate());
                let event = input.is_deliberate().then_some(Event::Acted);
                if input.is_deliberate() {
                    self.board.stop_exploring();
                }
                self.order(Order::Input(input));
                return (Task::none(), event);
            }
            Message::Explore(exploring) => {
                if let Some(click) = self.board.explore(exploring) {
                    click
                        .into_iter()
                        .for_each(|it| self.order(Order::Input(it)));
                    return emit(Event::Acted);
                }
            }
            Message::Wheel(delta) => match self.wheel.turn(delta) {
                0 => {}
                steps => self.order(Order::Step(steps)),
            },
            Message::Menu(message) => return self.update_menu(message, cx),
            Message::Unfold(row) => self.unfolded = row,
            Message::Introduced => return emit(Event::Introduced),
            // In a class, a new game is a new turn.
            Message::Restart { afresh: true } if cx.world.has_class => return emit(Event::Reopen),
            // A kiosk keeps the plugin and the rules that it was opened with.
            Message::Restart { afresh }
                if cx.kiosk
                    || cx.world.catalog.game(self.package.id().as_str()) == Ok(&self.package) =>
            {
                self.failure = None;
                self.order(Order::Restart { afresh });
            }
            Message::Restart { .. } | Message::Reopen => return emit(Event::Reopen),
            Message::Close => self.overlay = None,
            Message::Paste => return self.after_overlay(emit(overlay::Event::Paste)),
            Message::Overlay(message) => {
                let update = self.overlay.as_mut().map(|it| it.update(message, cx));
                return self.after_overlay(update.unwrap_or_else(nothing));
            }
            Message::Scoreboard(message) => {
                if let Some(action) = self.scoreboard.update(message) {
                    return self.act(action);
                }
            }
        }
        nothing()
    }

    fn act(&mut self, action: Action) -> Update {
        self.overlay = None;
        match action {
            Action::Save => self.order(self.file.save()),
            Action::SaveAs => self.order(Order::SaveAs),
            Action::ZoomIn => self.board.zoom(ZOOM_STEP),
            Action::ZoomOut => self.board.zoom(ZOOM_STEP.recip()),
            Action::ZoomFit => self.board.camera().fit(),
            Action::Scoreboard => self.scoreboard.outdate(),
            Action::Results => {
                self.overlay = Some(Overlay::Results(Box::new(Results::new(
                    &self.about.metrics,
                ))));
                self.order(Order::Results);
            }
            // Only the game's thread knows, after keys that it has yet to answer.
            Action::NextPlayer => self.order(Order::Inquire),
            Action::Settings => {
                let panel = settings::Panel::new(&self.about, &self.settings);
                self.overlay = Some(Overlay::Settings(panel));
            }
            Action::Help => self.overlay = Some(Overlay::Help),
            Action::Shortcuts => self.overlay = Some(Overlay::Shortcuts),
            Action::Menu => self.overlay = Some(Overlay::Menu(Menu::default())),
            _ => {}
        }
        emit(Event::Act(action))
    }

    fn update_menu(&mut self, message: menu::Message, cx: &Context) -> Update {
        let groups = menu::groups(self, cx);
        let Some(Overlay::Menu(menu)) = &mut self.overlay else {
            return nothing();
        };
        let (task, event) = menu.update(message, &groups);
        let Some(event) = event else {
            return (task.map(Message::Menu), None);
        };
        self.overlay = None;
        match event {
            menu::Event::Command(id) => self.update(Message::Input(Input::command(id)), cx),
            menu::Event::Act(action) => self.act(action),
            menu::Event::Dismissed => nothing(),
        }
    }

    fn after_overlay(
        &mut self,
        (task, event): super::Update<overlay::Message, overlay::Event>,
    ) -> Update {
        match event {
            None => {}
            Some(overlay::Event::Order(order)) => self.order(order),
            Some(overlay::Event::Closed(order)) => {
                self.overlay = None;
                order.into_iter().for_each(|order| self.order(order));
            }
            Some(overlay::Event::Paste) => {
                self.overlay = None;
                return (clipboard::paste(), None);
            }
            Some(overlay::Event::Delete(record)) => {
                self.order(Order::Delete(record));
                self.order(Order::Results);
                self.scoreboard.outdate();
            }
            Some(overlay::Event::Export(history, sheet)) => {
                let name = match sheet {
                    Sheet::Results => format!("{}-scores.csv", self.package.id()),
                    Sheet::Summary => format!("{}-summary.csv", self.package.id()),
                };
                return emit(Event::Choose(Purpose::Scores(history, sheet, name)));
            }
        }
        (task.map(Message::Overlay), None)
    }

    /// Whether `action` is on offer.
    fn offers(&self, action: Action, cx: &Context) -> bool {
        let has_no_use = match action {
            Action::Settings => self.about.settings.is_empty() || self.failure.is_some(),
            Action::NextPlayer => !cx.world.has_class,
            _ => false,
        };
        !(has_no_use || cx.kiosk && action.is_off_in_kiosk())
    }

    fn actions(&self, cx: &Context) -> impl Iterator<Item = Action> {
        (Action::IN_GAME.into_iter()).filter(|&action| self.offers(action, cx))
    }

    /// Asks the game for whatever has come into view. The screen `is_in_front` unless the player
    /// has left the window, or one of the application's dialogs covers it.
    pub fn refresh(&mut self, is_in_front: bool, cx: &Context) {
        self.watch(is_in_front && self.overlay.is_none());
        if let Some(Overlay::Browser(browser)) = &mut self.overlay
            && let Some(order) = browser.wanted(cx)
        {
            self.game.order(order);
        }
        if self.shows_scoreboard(cx)
            && let Some(order) =
                (self.scoreboard).wanted(self.controls.board.as_ref(), &self.about.metrics)
        {
            self.game.order(order);
        }
    }

    fn shows_scoreboard(&self, cx: &Context) -> bool {
        cx.world.preferences.scoreboards.contains(self.package.id())
    }

    /// What is held for the wheel over the board to step through the history, if there is one.
    fn wheel_modifiers(&self, cx: &Context) -> Option<Modifiers> {
        self.controls
            .timeline
            .map(|_| match cx.world.preferences.wheel_steps {
                true => Modifiers::NONE,
                false => Modifiers::ALT,
            })
    }

    pub fn view<'a>(&'a self, cx: &'a Context) -> Element<'a, Message> {
        if let Some(page @ Overlay::Browser(_)) = &self.overlay {
            return page.view(self, cx);
        }
        let content: Element<'a, Message> = match &self.failure {
            Some(failure) => failure::view(&self.package, failure, cx),
            None => {
                let board = self
                    .board
                    .view(cx.density, cx.colors(), self.wheel_modifiers(cx));
                let board = board.map(|message| match message {
                    board::Message::Input(input) => Message::Input(input),
                    board::Message::Wheel(delta) => Message::Wheel(delta),
                    board::Message::Explore(it) => Message::Explore(it),
                });
                let width = cx.size.width - panel::width(self, cx);
                let table = column![
                    message_line::view(self, cx, width),
                    board,
                    dock::view(self, cx)
                ];
                row![table, widget::upright_line(), panel::view(self, cx)].into()
            }
        };
        let screen = column![toolbar::view(self, cx), content];
        dialog::over(
            screen,
            self.overlay.as_ref().map(|overlay| overlay.view(self, cx)),
        )
    }

    /// The button of one of the game's commands.
    fn button<'a>(&'a self, command: &'a Command, cx: &Context) -> widget::Button<'a, Message> {
        let button = widget::Button::command(command, Message::Input(Input::command(&command.id)));
        let button = button.meaning(self.glossary.meaning(&command.label));
        let shortcut = command.shortcuts.iter().take(1);
        shortcut.fold(button, |button, it| button.shortcut(self.legend(it, cx)))
    }

    /// `keys` as they are printed on the player's keyboard.
    fn legend(&self, keys: &str, cx: &Context) -> String {
        cx.layout.legend(keys, self.placed_keys())
    }
}
