//! What the window does with a file, once it has been chosen, dropped or written.

use iced::Task;
use pegboard_runtime::play::{Launch, Order};
use pegboard_sdk::input::Input;
use pegboard_sdk::t;

use super::dialog::Dialog;
use super::route::Screen;
use super::{App, Message, files};

impl App {
    pub(super) fn update_files(&mut self, message: files::Message) -> Task<Message> {
        let playing = self.route.playing_id();
        let update = self.files.update(message, &self.cx.world, playing);
        self.follow(update, Message::Files, Self::on_files)
    }

    fn on_files(&mut self, event: files::Event) -> Task<Message> {
        use files::Event;
        match event {
            Event::AskPath(purpose) => return self.ask(Dialog::path(purpose)),
            Event::AskToReplace(purpose, path) => return self.ask(Dialog::replace(purpose, path)),
            Event::AskConsent(offer) => return self.ask(Dialog::Consent(offer)),
            Event::Open(claimed) => {
                let (package, file) = *claimed;
                match self
                    .route
                    .playing()
                    .filter(|it| it.package.id() == package.id())
                {
                    Some(play) => play.order(Order::Open(file)),
                    None => {
                        let (file, resumed) = (Some(file), self.cx.world.launch(&package));
                        return self.launch(Launch { file, ..resumed });
                    }
                }
            }
            Event::Picked(id, file) => {
                match self.route.playing().filter(|it| *it.package.id() == id) {
                    Some(play) => play.order(Order::Input(Input::File(file))),
                    None => (self.notices).problem(t!("chooser-too-late", file = file.name)),
                }
            }
            Event::AddFolder(folder) => {
                if let Err(error) = self.cx.world.add_folder(&folder) {
                    self.notices.problem(error.to_string());
                }
                return self.rediscover();
            }
            Event::Saved(path) => {
                self.notices.saved(&path);
                if let Screen::Play(play) = &mut self.route.screen {
                    play.file.chosen(path);
                }
            }
            Event::Done(news) => self.notices.done(news),
            Event::Accepted(name) => return self.welcome(&name),
            Event::Problem(problem) => self.notices.problem(problem),
        }
        Task::none()
    }
}
