//! A game in play: its board, and the controls that it describes.

use std::path::{Path, PathBuf};

use iced::widget::{column, row};
use iced::{Element, Task};
use pegboard_runtime::plugin::Failure;
use pegboard_runtime::session::{Ending, Event, Order, Session};
use pegboard_runtime::storage::saved_game;
use pegboard_runtime::{Id, Package, storage};
use pegboard_sdk::About;
use pegboard_sdk::command::Command;
use pegboard_sdk::controls::Controls;
use pegboard_sdk::input::Input;
use pegboard_sdk::protocol::Effect;
use pegboard_sdk::score::Outcome;
use pegboard_sdk::settings::Settings;

use super::action::Action;
use super::{Purpose, Request, Shell};
use crate::widget::board::Board;
use crate::widget::question::Question;
use crate::widget::{self, dialog};

mod actions;
mod browser;
mod clipboard;
mod dock;
mod failure;
mod help;
mod menu;
mod message_line;
mod overlay;
mod panel;
mod scoreboard;
mod settings;
mod starting;
mod toolbar;
mod upgrade;

use overlay::Overlay;
use scoreboard::Scoreboard;
pub use starting::Starting;

pub struct Play {
    pub package: Package,
    session: Session,
    /// Stops this session's events from reaching the next game.
    _events: iced::task::Handle,
    about: About,
    settings: Settings,
    controls: Controls,
    board: Board,
    scoreboard: Scoreboard,
    overlay: Option<Overlay>,
    failure: Option<Failure>,
    /// The file that Save writes.
    saved_as: Option<PathBuf>,
    /// Whether the file being chosen is for the game that is still in play.
    awaits_name: bool,
    /// Whether the game was last told that the player is at its board.
    is_watched: bool,
}

#[derive(Clone, Debug)]
pub enum Message {
    Session(Event),
    Input(Input),
    Act(Action),
    Restart { afresh: bool },
    Introduced,
    Reopen,
    Overlay(overlay::Message),
    Scoreboard(scoreboard::Message),
}

impl Play {
    pub fn new(starting: Starting) -> (Self, Task<Message>) {
        let (task, events) = Task::run(starting.events, Message::Session).abortable();
        let play = Self {
            package: starting.package,
            session: starting.session,
            _events: events.abort_on_drop(),
            about: About::new(),
            settings: Settings::new(),
            controls: Controls::new(),
            board: Board::default(),
            scoreboard: Scoreboard::default(),
            overlay: None,
            failure: None,
            saved_as: None,
            awaits_name: false,
            is_watched: true,
        };
        (play, task)
    }

    pub fn order(&self, order: Order) {
        self.session.order(order);
    }

    pub fn end(mut self) -> (Id, Ending) {
        self.watch(false);
        (self.package.manifest.id, self.session.end())
    }

    /// The window's title, but for Pegboard's name.
    pub fn title(&self) -> String {
        let name = self.package.manifest.name.clone();
        let parts = [
            self.saved_as.as_deref().map(storage::file_name),
            Some(self.controls.title.clone()),
        ];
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

    /// Notes that a file is being chosen for the game in play.
    pub fn await_name(&mut self) {
        self.awaits_name = true;
    }

    /// Takes the name of the file that was chosen, unless another game has begun since.
    pub fn name(&mut self, path: &Path) {
        if std::mem::take(&mut self.awaits_name) {
            self.saved_as = Some(path.into());
        }
    }

    pub fn update(&mut self, message: Message, shell: &mut Shell) -> Task<Message> {
        match message {
            Message::Session(event) => return self.hear(event, shell),
            Message::Act(action) => return self.act(action, shell),
            Message::Overlay(message) => return self.update_overlay(message, shell),
            Message::Input(input) => {
                self.overlay
                    .take_if(|it| matches!((it, &input), (Overlay::Menu, Input::Command { .. })));
                let is_deliberate = input.is_deliberate();
                self.order(Order::Input(input));
                if is_deliberate {
                    shell.notices.dismiss_good_news();
                    self.introduce(shell);
                }
            }
            Message::Introduced => self.introduce(shell),
            Message::Restart { afresh } if self.is_current(shell) => {
                self.failure = None;
                self.order(Order::Restart { afresh });
            }
            Message::Restart { .. } | Message::Reopen => self.reopen(shell),
            Message::Scoreboard(message) => self.scoreboard.update(message, &self.package, shell),
        }
        Task::none()
    }

    /// Notes that the first-play note has done its job.
    fn introduce(&self, shell: &mut Shell) {
        let id = self.package.id();
        if !shell.world.preferences.introduced.contains(id) {
            shell
                .world
                .prefer(|it| _ = it.introduced.insert(id.clone()));
        }
    }

    fn hear(&mut self, event: Event, shell: &mut Shell) -> Task<Message> {
        match event {
            Event::Loaded(about) => {
                (self.about, self.board) = (*about, Board::default());
                (self.failure, self.overlay, self.is_watched) = (None, None, true);
            }
            Event::Started => {
                shell
                    .world
                    .prefer(|preferences| preferences.last_game = Some(self.package.id().clone()));
            }
            Event::Refused { reason, .. } => shell.request(Request::Retreat(reason)),
            Event::Failed(failure) => {
                crate::cli::warn(format!("{} stopped. {failure}", self.package.manifest.name));
                (self.failure, self.overlay) = (Some(failure), None);
            }
            Event::Changed(patch, controls) => {
                let animate = !shell.world.preferences.reduce_motion;
                if let Some(Err(error)) = patch.map(|it| self.board.apply(it, animate)) {
                    shell.notices.problem(error.to_string());
                }
                if let Some(controls) = controls {
                    self.controls = *controls;
                }
            }
            Event::Effect(effect) => return self.carry_out(effect, shell),
            Event::WantsClipboard => return self.show(Overlay::Clipboard),
            Event::Leaving(form) => return self.show(Overlay::Leaving(Question::new(form))),
            Event::ToSave(game) => {
                let title = Some(&game.title).filter(|title| !title.is_empty());
                let title = title.unwrap_or(&self.package.manifest.name);
                let name = format!("{title}.{}", saved_game::EXTENSION);
                shell.request(Request::Choose(Purpose::Save(Box::new(game), name)));
            }
            Event::Settings(settings) => self.settings = settings,
            Event::Checked(refusal) => {
                if let Some(Overlay::Settings(panel)) = &mut self.overlay {
                    panel.refusal = refusal;
                }
            }
            Event::Entries(from, entries) => {
                if let Some(Overlay::Browser(browser)) = &mut self.overlay {
                    return browser
                        .receive(from, entries, shell)
                        .map(overlay::Message::Browser)
                        .map(Message::Overlay);
                }
            }
            Event::Results(records) => self.scoreboard.set_records(records),
            Event::Named(path) => (self.saved_as, self.awaits_name) = (path, false),
            Event::Done(news) => shell.notices.done(news),
            Event::Problem(problem) => shell.notices.problem(problem),
        }
        Task::none()
    }

    fn carry_out(&mut self, effect: Effect, shell: &mut Shell) -> Task<Message> {
        match effect {
            Effect::Finish(score)
                if score.outcome == Outcome::Won && !shell.world.preferences.reduce_motion =>
            {
                self.board.celebrate();
            }
            Effect::Ask(form) => return self.show(Overlay::Question(Question::new(form))),
            Effect::Browse(list) => {
                let (browser, scroll) = browser::Browser::new(list, shell);
                return self.show(Overlay::Browser(Box::new(browser))).chain(scroll);
            }
            Effect::OpenFile => shell.request(Request::Choose(Purpose::Open)),
            Effect::Export(file) => shell.request(Request::Choose(Purpose::Export(file))),
            Effect::Copy { text } => return iced::clipboard::write(text),
            Effect::Paste => return clipboard::paste(),
            _ => {}
        }
        Task::none()
    }

    /// Asks the session for whatever has come into view. The screen `is_in_front` unless the player
    /// has left the window, or one of the application's dialogs covers it.
    pub fn refresh(&mut self, is_in_front: bool, shell: &Shell) {
        self.watch(is_in_front && self.overlay.is_none());
        if let Some(Overlay::Browser(browser)) = &mut self.overlay
            && let Some(order) = browser.wanted(shell)
        {
            self.session.order(order);
        }
        if self.shows_scoreboard(shell) {
            self.scoreboard
                .refresh(self.controls.board.as_ref(), &self.about.metrics, shell);
        }
    }

    fn shows_scoreboard(&self, shell: &Shell) -> bool {
        shell
            .world
            .preferences
            .scoreboards
            .contains(self.package.id())
    }

    pub fn view<'a>(&'a self, shell: &'a Shell) -> Element<'a, Message> {
        if let Some(page @ Overlay::Browser(_)) = &self.overlay {
            return page.view(self, shell);
        }
        let content: Element<'a, Message> = match &self.failure {
            Some(failure) => failure::view(&self.package, failure, shell),
            None => {
                let board = self
                    .board
                    .view(shell.density, shell.colors())
                    .map(Message::Input);
                let width = shell.size.width - panel::width(self, shell);
                let table = column![
                    widget::apart(message_line::view(self, shell, width)),
                    board,
                    dock::view(self, shell).map(widget::apart)
                ];
                row![table, widget::upright_line(), panel::view(self, shell)].into()
            }
        };
        let screen = column![widget::apart(toolbar::view(self, shell)), content];
        dialog::over(
            screen,
            self.overlay
                .as_ref()
                .map(|overlay| overlay.view(self, shell)),
        )
    }

    /// The button of one of the game's commands.
    fn button<'a>(&self, command: &'a Command, shell: &Shell) -> widget::Button<'a, Message> {
        let button = widget::Button::command(command, Message::Input(Input::command(&command.id)));
        let shortcut = command.shortcuts.iter().take(1);
        shortcut.fold(button, |button, it| button.shortcut(self.legend(it, shell)))
    }

    /// `keys` as they are printed on the player's keyboard.
    fn legend(&self, keys: &str, shell: &Shell) -> String {
        shell.layout.legend(keys, self.placed_keys())
    }
}
