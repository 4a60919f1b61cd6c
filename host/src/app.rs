//! The window: which screen it shows, and what it does about the events of its parts.

use std::path::PathBuf;

use iced::widget::stack;
use iced::{Element, Fill, Task, system, window};
use pegboard_runtime::Id;
use pegboard_runtime::install;
use pegboard_runtime::play::{Launch, Order};
use pegboard_sdk::language::Language;

use crate::keyboard::Stroke;
use crate::language;
use crate::screen::action::Action;
use crate::screen::browse;
use crate::screen::class::{self, Class};
use crate::screen::launcher::{self, Launcher};
use crate::screen::play::{self, Starting};
use crate::screen::plugins::{self, Plugins};
use crate::screen::purpose::Purpose;
use crate::screen::{Context, Update};
use crate::speech::{self, Speech};
use crate::widget::{self, focus, form::Form, touch};

mod catalog;
mod dialog;
mod files;
mod geometry;
mod keys;
mod notices;
mod opening;
mod options;
mod players;
mod route;
mod run;
mod turns;
mod watch;

use dialog::Dialog;
use files::Files;
use geometry::{Geometry, Remember};
use notices::Notices;
use options::GameOptions;
use players::Players;
use route::{Route, Screen};
pub use run::run;

/// What the window opens on.
pub enum Opening {
    /// The launcher, for which the games are yet to be discovered.
    Launcher,
    /// The launcher, offering to install this package.
    Install(PathBuf),
    /// The launcher, saying why what was asked for cannot be opened.
    Refusal(String),
    Play(Box<Starting>),
    /// A kiosk that asks who is playing.
    Class(Box<Class>),
}

struct App {
    cx: Context,
    route: Route,
    class: Option<Box<Class>>,
    dialog: Option<Dialog>,
    players: Players,
    options: GameOptions,
    notices: Notices,
    files: Files,
    geometry: Geometry,
    speech: Speech,
    /// Whether the keyboard's keys come to this window.
    is_focused: bool,
    /// Whether the first frame is out. Reading the launcher's pictures before it would delay it.
    is_painted: bool,
}

#[derive(Clone, Debug)]
enum Message {
    Launcher(launcher::Message),
    Plugins(plugins::Message),
    Browse(browse::Message),
    Play(play::Message),
    Class(class::Message),
    Dialog(dialog::Message),
    Players(players::Message),
    Options(options::Message),
    Files(files::Message),
    Geometry(geometry::Message),
    Speech(speech::Message),
    Key(Stroke),
    Focused(bool),
    Dropped(PathBuf),
    PluginsChanged,
    Desktop(iced::theme::Mode),
    DismissNotices,
    Painted,
    Quit,
}

impl App {
    fn new(cx: Context, start: Opening) -> (Self, Task<Message>) {
        let (speech, listen) = Speech::new(match cx.kiosk {
            true => window::Mode::Fullscreen,
            false => window::Mode::Windowed,
        });
        let mut app = Self {
            speech,
            geometry: Geometry::new(cx.size),
            cx,
            route: Route::default(),
            class: None,
            dialog: None,
            players: Players::default(),
            options: GameOptions::default(),
            notices: Notices::default(),
            files: Files::default(),
            is_focused: true,
            is_painted: false,
        };
        let first = match start {
            Opening::Launcher => app.act(Action::Launcher),
            Opening::Install(path) => Task::batch([
                app.act(Action::Launcher),
                app.update_files(files::Message::Use(Purpose::Install, path)),
            ]),
            Opening::Refusal(reason) => app.retreat(reason),
            Opening::Play(starting) => app.route.show(*starting).map(Message::Play),
            Opening::Class(class) => {
                (app.class, app.cx.world.has_class) = (Some(class), true);
                app.end_turn()
            }
        };
        let task = Task::batch([
            listen.map(Message::Speech),
            first,
            system::theme().map(Message::Desktop),
            app.settle(),
        ]);
        (app, task)
    }

    fn update(&mut self, message: Message) -> Task<Message> {
        let mut task = Task::none();
        match (message, &mut self.route.screen) {
            (Message::Launcher(message), Screen::Launcher(it)) => {
                let update = it.update(message);
                task = self.follow(update, Message::Launcher, Self::on_launcher);
            }
            (Message::Plugins(message), Screen::Plugins(it)) => {
                let update = it.update(message);
                task = self.follow(update, Message::Plugins, Self::on_plugins);
            }
            (Message::Browse(message), Screen::Browse(it)) => {
                let update = it.update(message, &self.cx);
                task = self.follow(update, Message::Browse, Self::on_browse);
            }
            (Message::Play(message), Screen::Play(it)) => {
                let update = it.update(message, &self.cx);
                task = self.follow(update, Message::Play, Self::on_play);
            }
            (Message::Class(message), Screen::Class) => task = self.update_class(message),
            (Message::Browse(message), _) => {
                task = self.follow(
                    (Task::none(), message.outcome()),
                    Message::Browse,
                    Self::on_browse,
                );
            }
            // It was meant for a screen that has been left since.
            (
                Message::Launcher(_) | Message::Plugins(_) | Message::Play(_) | Message::Class(_),
                _,
            ) => {}
            (Message::Dialog(message), _) => {
                let event = self.dialog.as_mut().and_then(|it| it.update(message));
                task = self.follow((Task::none(), event), Message::Dialog, Self::on_dialog);
            }
            (Message::Players(message), _) => task = self.update_players(message),
            (Message::Options(message), _) => task = self.update_options(message),
            (Message::Files(message), _) => task = self.update_files(message),
            (Message::Geometry(message), _) => task = self.update_geometry(message),
            (Message::Speech(message), screen) => {
                if let (Some(is_on), Screen::Play(play)) = (self.speech.update(message), screen) {
                    play.follow_reader(is_on);
                }
            }
            (Message::Key(stroke), _) => task = self.key(stroke),
            (Message::Focused(is_focused), _) => {
                self.files.was_covered |= !is_focused;
                if !std::mem::replace(&mut self.is_focused, is_focused) {
                    self.cx.layout.refresh();
                }
            }
            (Message::Dropped(_), _) if self.cx.kiosk => {}
            (Message::Dropped(path), _) => {
                task = self.update_files(files::Message::Use(Purpose::Open, path));
            }
            (Message::PluginsChanged, _) => {
                self.cx.world.reread_plugin_preferences();
                task = self.rediscover();
            }
            (Message::Desktop(mode), _) => {
                self.cx.desktop_is_dark = mode == iced::theme::Mode::Dark;
            }
            (Message::DismissNotices, _) => self.notices.dismiss_shown(),
            (Message::Painted, _) => self.is_painted = true,
            (Message::Quit, _) => task = self.act(Action::Quit),
        }
        Task::batch([task, self.settle()])
    }

    /// Takes over a part's task, and deals with its event.
    fn follow<M: Send + 'static, E>(
        &mut self,
        (task, event): Update<M, E>,
        wrap: fn(M) -> Message,
        on_event: fn(&mut Self, E) -> Task<Message>,
    ) -> Task<Message> {
        let reaction = event.map(|event| on_event(self, event));
        Task::batch([task.map(wrap)].into_iter().chain(reaction))
    }

    /// Shows what has gone wrong, and lets the screen fetch what has come into view.
    fn settle(&mut self) -> Task<Message> {
        for problem in std::mem::take(&mut self.cx.world.problems) {
            self.notices.problem(problem);
        }
        let is_in_front = self.is_focused && self.dialog.is_none() && !self.players.is_open();
        match &mut self.route.screen {
            Screen::Launcher(launcher) if self.is_painted => {
                return launcher.refresh(&self.cx).map(Message::Launcher);
            }
            Screen::Browse(browse) => return browse.refresh(&self.cx).map(Message::Browse),
            Screen::Play(play) => play.refresh(is_in_front, &self.cx),
            _ => {}
        }
        Task::none()
    }

    fn on_launcher(&mut self, event: launcher::Event) -> Task<Message> {
        match event {
            launcher::Event::Act(action) => self.act(action),
            launcher::Event::Configure(package) => {
                self.update_options(options::Message::Open(package))
            }
            launcher::Event::Play(id) => self.resume(&id),
        }
    }

    fn on_play(&mut self, event: play::Event) -> Task<Message> {
        use play::Event;
        let Some(id) = self.route.playing_id() else {
            return Task::none();
        };
        let world = &mut self.cx.world;
        match event {
            Event::Act(Action::Scoreboard) => {
                let is_open = !world.preferences.scoreboards.contains(&id);
                world.prefer(|it| it.show_scoreboard(&id, is_open));
            }
            Event::Act(action) => return self.act(action),
            Event::Choose(purpose) => return self.choose(purpose),
            Event::Started => world.prefer(|it| it.last_game = Some(id.clone())),
            Event::Refused(reason) => return self.retreat(reason),
            Event::Acted => self.notices.dismiss_good_news(),
            Event::Introduced => {
                if !world.preferences.introduced.contains(&id) {
                    world.prefer(|it| _ = it.introduced.insert(id.clone()));
                }
            }
            Event::Reopen if self.cx.world.has_class => return self.end_turn(),
            Event::Reopen => return self.resume(&id),
            Event::Renumbered if self.class.as_ref().is_some_and(|it| it.has_seed()) => {
                return self.end_turn();
            }
            Event::Renumbered => {}
            Event::TurnOver { is_under_way: true } => {
                return self.ask(Dialog::end_turn(&self.cx.world.member.name));
            }
            Event::TurnOver { .. } => return self.end_turn(),
            Event::Saved(path) => self.notices.saved(&path),
            Event::Done(news) => self.notices.done(news),
            Event::Problem(problem) => self.notices.problem(problem),
        }
        Task::none()
    }

    fn on_dialog(&mut self, event: dialog::Event) -> Task<Message> {
        use dialog::Event;
        self.dialog = None;
        match event {
            Event::Cancelled => {}
            Event::Preferences {
                language,
                theme,
                reduce_motion,
                wheel_steps,
            } => {
                (self.cx.world).prefer(|it| {
                    (it.theme, it.reduce_motion) = (theme, reduce_motion);
                    it.wheel_steps = wheel_steps;
                    it.language.clone_from(&language);
                });
                let order = Order::ReduceMotion(reduce_motion);
                self.route.playing().inspect(|play| play.order(order));
                return self.follow_language();
            }
            Event::Remove(path) => {
                if let Err(error) = install::remove(&self.cx.world.home, &path) {
                    self.notices.problem(error.to_string());
                }
                return self.rediscover();
            }
            Event::Files(message) => return self.update_files(message),
            Event::EndTurn => return self.end_turn(),
            Event::Quit => return self.quit(),
        }
        Task::none()
    }

    /// Words everything anew, if the preferences now mean another language.
    fn follow_language(&mut self) -> Task<Message> {
        if language::preferred(&self.cx.world.preferences) == Language::current() {
            return Task::none();
        }
        // What is still wrong with the preferences or the plugins is said again.
        self.notices.dismiss_shown();
        self.cx.world.speak();
        self.cx.world.discover();
        match &mut self.route.screen {
            Screen::Launcher(_) => return self.act(Action::Launcher),
            Screen::Play(play) => play.reword(),
            _ => {}
        }
        Task::none()
    }

    fn update_options(&mut self, message: options::Message) -> Task<Message> {
        // A game that has started meanwhile has a panel of its own.
        if matches!(message, options::Message::Read(_)) && self.route.playing().is_some() {
            return Task::none();
        }
        let (task, event) = self.options.update(message, &self.cx.world.home);
        match event {
            Some(options::Event::Done(news)) => self.notices.done(news),
            Some(options::Event::Problems(problems)) => self.cx.world.problems.extend(problems),
            None => {}
        }
        task.map(Message::Options)
    }

    fn update_geometry(&mut self, message: geometry::Message) -> Task<Message> {
        let (task, remembered) = self.geometry.update(message);
        (self.cx.size, self.cx.density) = (self.geometry.size, self.geometry.density());
        if let Some(Remember(size)) = remembered.filter(|_| !self.cx.kiosk) {
            self.cx.world.prefer(|it| it.window = Some(size));
        }
        task.map(Message::Geometry)
    }

    /// Does the application's part of an action, which is the same on every screen.
    fn act(&mut self, action: Action) -> Task<Message> {
        match action {
            Action::Launcher => {
                let (launcher, task) = Launcher::new(&self.cx);
                self.route.go_to(Screen::Launcher(Box::new(launcher)));
                task.map(Message::Launcher)
            }
            Action::Plugins => {
                self.cx.world.discover();
                self.route.go_to(Screen::Plugins(Plugins::default()));
                self.try_games()
            }
            Action::Open => self.choose(Purpose::Open),
            Action::Players => self.update_players(players::Message::Open),
            Action::Preferences => self.ask(Dialog::preferences(&self.cx.world.preferences)),
            Action::FullScreen => geometry::toggle_full_screen(),
            Action::Shortcuts => {
                self.cx.layout.refresh();
                Task::none()
            }
            Action::Quit if self.cx.kiosk => {
                let is_in_turn = self.cx.world.has_class && self.route.playing().is_some();
                self.ask(Dialog::leave_kiosk(is_in_turn))
            }
            Action::Quit => self.quit(),
            _ => Task::none(),
        }
    }

    fn quit(&mut self) -> Task<Message> {
        let _ = self.update_geometry(geometry::Message::Settled(window::Mode::Windowed));
        self.route.quit()
    }

    fn ask(&mut self, dialog: Dialog) -> Task<Message> {
        self.dialog = Some(dialog);
        Form::focus()
    }

    fn choose(&mut self, purpose: Purpose) -> Task<Message> {
        if let (Purpose::Save(..), Screen::Play(play)) = (&purpose, &mut self.route.screen)
            && !self.files.is_choosing
        {
            play.file.is_being_chosen = true;
        }
        self.update_files(files::Message::Choose(purpose))
    }

    /// Goes on with the game `id`, or says why it cannot be played.
    fn resume(&mut self, id: &Id) -> Task<Message> {
        match self.cx.world.catalog.game(id.as_str()) {
            Ok(package) => self.launch(self.cx.world.launch(package)),
            Err(reason) => {
                self.route.retreat = None;
                self.retreat(reason)
            }
        }
    }

    fn launch(&mut self, launch: Launch) -> Task<Message> {
        (self.route.launch(launch, &self.cx.world.home)).map(Message::Play)
    }

    /// Says why a game will not start, and goes back to where the player was.
    fn retreat(&mut self, reason: String) -> Task<Message> {
        self.notices.problem(reason);
        self.route.go_to(Screen::Blank);
        match self.route.retreat.take() {
            _ if self.cx.world.has_class => self.end_turn(),
            _ if self.cx.kiosk => iced::exit(),
            Some(id) => self.resume(&id),
            None => self.act(Action::Launcher),
        }
    }

    fn view(&self) -> Element<'_, Message> {
        let (screen, is_form) = match &self.route.screen {
            Screen::Launcher(it) => (it.view(&self.cx).map(Message::Launcher), false),
            Screen::Plugins(it) => (it.view(&self.cx).map(Message::Plugins), true),
            Screen::Browse(it) => (it.view(&self.cx).map(Message::Browse), false),
            Screen::Play(it) => (it.view(&self.cx).map(Message::Play), it.is_form()),
            Screen::Class => {
                let class = self.class.as_ref().map(|it| it.view(&self.cx));
                (Element::from(class).map(Message::Class), false)
            }
            Screen::Blank => (iced::widget::space().into(), false),
        };
        let screen = iced::widget::container(screen).width(Fill).height(Fill);
        let screen = stack![screen, self.notices.view(Message::DismissNotices)];
        let dialog = self
            .dialog
            .as_ref()
            .map(|it| it.view().map(Message::Dialog));
        let dialog = dialog.or_else(|| Some(self.options.view()?.map(Message::Options)));
        let dialog = dialog.or_else(|| match &self.route.screen {
            Screen::Browse(it) => Some(it.dialog()?.map(Message::Browse)),
            _ => None,
        });
        let (dialog, is_form) = match (dialog, self.players.view(&self.cx)) {
            (Some(dialog), _) => (Some(dialog), true),
            (_, Some(players)) => (Some(players.map(Message::Players)), self.players.is_form()),
            _ => (None, is_form),
        };
        let window = widget::dialog::over(screen, dialog);
        let window = touch::listen(focus::listen(window, is_form, Message::Key));
        self.speech.listen(window, || speech::Window {
            title: self.route.title(),
            density: self.cx.density,
            is_focused: self.is_focused,
        })
    }
}
