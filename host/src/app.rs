//! The window: which screen it shows, and what is common to all of them.

use std::collections::HashMap;
use std::path::PathBuf;

use iced::widget::stack;
use iced::{Element, Size, Task, system, window};
use pegboard_runtime::Id;
use pegboard_runtime::session::{Ending, Launch};
use pegboard_sdk::key::Key;

use crate::keyboard::Stroke;
use crate::screen::action::Action;
use crate::screen::launcher::{self, Launcher};
use crate::screen::play::{self, Play, Starting};
use crate::screen::plugins::{self, Plugins};
use crate::screen::{Request, Shell};
use crate::task;
use crate::widget::{self, focus};

mod consent;
mod dialog;
mod files;
mod geometry;
mod run;
mod watch;

use dialog::Dialog;
pub use run::run;

/// What the window opens on.
pub enum Start {
    /// The launcher, for which the games are yet to be discovered.
    Launcher,
    /// The launcher, offering to install this package.
    Install(PathBuf),
    /// The launcher, saying why what was asked for cannot be opened.
    Refusal(String),
    Play(Box<Starting>),
}

struct App {
    shell: Shell,
    screen: Screen,
    dialog: Option<Dialog>,
    /// The game to go back to if the one just launched refuses to start.
    retreat: Option<Id>,
    /// Whether the system's file chooser is open.
    is_choosing: bool,
    /// Whether the keyboard's keys come to this window.
    is_focused: bool,
    /// How much everything is shrunk by, on a screen that is too small for it.
    zoom: f32,
    /// Whether the window has a size that is yet to be remembered.
    has_new_size: bool,
    /// Whether the first frame is out. Reading the launcher's pictures before it would delay it.
    is_painted: bool,
    /// Games that have been left, and may still be saving.
    ending: HashMap<Id, Ending>,
}

enum Screen {
    Launcher(Launcher),
    Plugins(Plugins),
    Play(Box<Play>),
    /// Before the first screen and after the last.
    Blank,
}

#[derive(Clone, Debug)]
enum Message {
    Launcher(launcher::Message),
    Plugins(plugins::Message),
    Play(play::Message),
    Dialog(dialog::Message),
    Files(files::Message),
    Key(Stroke),
    Screen(Size),
    PluginsChanged,
    Window(window::Event),
    RememberSize(window::Mode),
    Desktop(iced::theme::Mode),
    DismissNotices,
    Painted,
}

impl App {
    fn new(shell: Shell, start: Start) -> (Self, Task<Message>) {
        let mut app = Self {
            shell,
            screen: Screen::Blank,
            dialog: None,
            retreat: None,
            is_choosing: false,
            is_focused: true,
            zoom: 1.0,
            has_new_size: false,
            is_painted: false,
            ending: HashMap::new(),
        };
        let first = match start {
            Start::Launcher => app.grant(Request::Launcher),
            Start::Install(path) => Task::batch([app.grant(Request::Launcher), app.offer(path)]),
            Start::Refusal(reason) => app.grant(Request::Retreat(reason)),
            Start::Play(starting) => app.show_game(*starting),
        };
        let task = Task::batch([first, system::theme().map(Message::Desktop), app.settle()]);
        (app, task)
    }

    fn title(&self) -> String {
        match &self.screen {
            Screen::Play(play) => format!("{} – Pegboard", play.title()),
            Screen::Plugins(_) => "Plugins – Pegboard".into(),
            _ => "Pegboard".into(),
        }
    }

    fn update(&mut self, message: Message) -> Task<Message> {
        let mut task = Task::none();
        match (message, &mut self.screen) {
            (Message::Launcher(message), Screen::Launcher(it)) => {
                task = it.update(message, &mut self.shell).map(Message::Launcher);
            }
            (Message::Plugins(message), Screen::Plugins(it)) => it.update(message, &mut self.shell),
            (Message::Play(message), Screen::Play(it)) => {
                task = it.update(message, &mut self.shell).map(Message::Play);
            }
            // It was meant for a screen that has been left since.
            (Message::Launcher(_) | Message::Plugins(_) | Message::Play(_), _) => {}
            (Message::Dialog(message), _) => task = self.update_dialog(message),
            (Message::Files(message), _) => task = self.update_files(message),
            (Message::Key(stroke), _) => task = self.key(stroke),
            (Message::Screen(size), _) => task = self.fit(size),
            (Message::PluginsChanged, _) => task = self.follow_plugins(),
            (Message::Window(event), _) => task = self.window_event(event),
            (Message::RememberSize(mode), _) => self.remember_size(mode),
            (Message::Desktop(mode), _) => {
                self.shell.desktop_is_dark = mode == iced::theme::Mode::Dark;
            }
            (Message::DismissNotices, _) => self.shell.notices.dismiss_shown(),
            (Message::Painted, _) => self.is_painted = true,
        }
        Task::batch([task, self.settle()])
    }

    /// Grants what the screen asked for, and lets it fetch what has come into view.
    fn settle(&mut self) -> Task<Message> {
        let mut tasks: Vec<_> = std::mem::take(&mut self.shell.requests)
            .into_iter()
            .map(|it| self.grant(it))
            .collect();
        for problem in std::mem::take(&mut self.shell.world.problems) {
            self.shell.notices.problem(problem);
        }
        match &mut self.screen {
            Screen::Launcher(launcher) if self.is_painted => {
                tasks.push(launcher.refresh(&self.shell).map(Message::Launcher));
            }
            Screen::Play(play) => {
                play.refresh(self.is_focused && self.dialog.is_none(), &self.shell);
            }
            _ => {}
        }
        Task::batch(tasks)
    }

    fn grant(&mut self, request: Request) -> Task<Message> {
        match request {
            Request::Play(package) => self.launch(self.shell.world.launch(&package)),
            Request::Retreat(reason) => {
                self.shell.notices.problem(reason);
                self.go_to(Screen::Blank);
                let game = self
                    .retreat
                    .take()
                    .and_then(|id| self.shell.world.catalog.game(id.as_str()).ok());
                match game.cloned() {
                    _ if self.shell.kiosk => iced::exit(),
                    Some(package) => self.grant(Request::Play(Box::new(package))),
                    None => self.grant(Request::Launcher),
                }
            }
            Request::Launcher => {
                let (launcher, task) = Launcher::new(&self.shell);
                self.go_to(Screen::Launcher(launcher));
                task.map(Message::Launcher)
            }
            Request::Plugins => {
                self.shell.world.discover();
                let (plugins, task) = Plugins::new(&self.shell);
                self.go_to(Screen::Plugins(plugins));
                task.map(Message::Plugins)
            }
            Request::Preferences => self.show(Dialog::preferences(&self.shell.world.preferences)),
            Request::Choose(purpose) => self.choose(purpose),
            Request::Remove(name, path) => self.show(Dialog::remove(&name, path)),
            Request::Consent(listing) => self.offer_waiting(*listing),
            Request::FullScreen => geometry::toggle_full_screen(),
            Request::Quit => self.quit(),
        }
    }

    fn launch(&mut self, launch: Launch) -> Task<Message> {
        self.retreat = self.playing().map(|play| play.package.id().clone());
        self.go_to(Screen::Blank);
        let earlier = self.ending.remove(launch.package.id());
        self.show_game(Starting::new(
            self.shell.world.home.clone(),
            launch,
            earlier,
            |_| (),
        ))
    }

    fn show_game(&mut self, starting: Starting) -> Task<Message> {
        let (play, task) = Play::new(starting);
        self.screen = Screen::Play(Box::new(play));
        task.map(Message::Play)
    }

    fn go_to(&mut self, screen: Screen) {
        if let Screen::Play(play) = std::mem::replace(&mut self.screen, screen) {
            self.ending.extend([play.end()]);
        }
    }

    fn playing(&mut self) -> Option<&mut Play> {
        match &mut self.screen {
            Screen::Play(play) => Some(play),
            _ => None,
        }
    }

    fn quit(&mut self) -> Task<Message> {
        self.remember_size(window::Mode::Windowed);
        self.go_to(Screen::Blank);
        let ending = std::mem::take(&mut self.ending);
        task::blocking(|| ending.into_values().for_each(Ending::wait)).then(|()| iced::exit())
    }

    fn key(&mut self, stroke: Stroke) -> Task<Message> {
        self.shell.layout.notice(stroke);
        let placed = match &self.screen {
            Screen::Play(play) => play.placed_keys(),
            _ => "",
        };
        let press = self.shell.layout.press(stroke, placed);
        if press.key == Key::Unknown {
            return Task::none();
        }
        let everywhere = [Action::Quit, Action::FullScreen];
        let everywhere = everywhere
            .into_iter()
            .filter(|it| !(self.shell.kiosk && it.is_off_in_kiosk()));
        if let Some(request) = Action::of_key(press, everywhere).and_then(Action::request) {
            return self.grant(request);
        } else if press.key == Key::Escape {
            self.shell.notices.dismiss_shown();
        }
        match &mut self.screen {
            _ if self.dialog.is_some() => self.dialog_key(press.key),
            Screen::Launcher(launcher) => {
                launcher.key(press, &mut self.shell).map(Message::Launcher)
            }
            Screen::Plugins(_) => {
                Plugins::key(press, &mut self.shell);
                Task::none()
            }
            Screen::Play(play) => play.key(press, &mut self.shell).map(Message::Play),
            Screen::Blank => Task::none(),
        }
    }

    fn window_event(&mut self, event: window::Event) -> Task<Message> {
        match event {
            window::Event::Opened { size, .. } => {
                self.shell.size = size;
                let density = window::latest().and_then(window::scale_factor);
                return density.map(window::Event::Rescaled).map(Message::Window);
            }
            window::Event::Resized(size) => return self.resized(size),
            window::Event::Rescaled(density) => {
                self.shell.density = density * self.zoom;
                let screen = window::latest().and_then(window::monitor_size);
                return screen.and_then(Task::done).map(Message::Screen);
            }
            window::Event::Focused => {
                self.is_focused = true;
                self.shell.layout.refresh();
            }
            window::Event::Unfocused => self.is_focused = false,
            window::Event::FileDropped(path) if !self.shell.kiosk => return self.open(path),
            window::Event::CloseRequested => return self.quit(),
            _ => {}
        }
        Task::none()
    }

    fn view(&self) -> Element<'_, Message> {
        let screen = match &self.screen {
            Screen::Launcher(launcher) => launcher.view(&self.shell).map(Message::Launcher),
            Screen::Plugins(plugins) => plugins.view(&self.shell).map(Message::Plugins),
            Screen::Play(play) => play.view(&self.shell).map(Message::Play),
            Screen::Blank => iced::widget::space().into(),
        };
        let screen = iced::widget::container(screen)
            .width(iced::Fill)
            .height(iced::Fill);
        let screen = stack![screen, self.shell.notices.view(Message::DismissNotices)];
        let dialog = self
            .dialog
            .as_ref()
            .map(|dialog| dialog.view().map(Message::Dialog));
        let is_form = match &self.screen {
            Screen::Play(play) => dialog.is_some() || play.is_form(),
            screen => dialog.is_some() || matches!(screen, Screen::Plugins(_)),
        };
        focus::listen(widget::dialog::over(screen, dialog), is_form, Message::Key)
    }
}
