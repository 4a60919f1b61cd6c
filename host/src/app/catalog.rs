//! What the application does about changes to the plugins, and the events of their two screens.

use iced::Task;
use pegboard_sdk::t;

use super::{App, Dialog, Message, Screen, files, options};
use crate::screen::action::Action;
use crate::screen::browse::{self, Browse};
use crate::screen::plugins;

impl App {
    pub(super) fn on_plugins(&mut self, event: plugins::Event) -> Task<Message> {
        use plugins::Event;
        match event {
            Event::Act(action) => return self.act(action),
            Event::Browse => {
                let (browse, update) = Browse::new(&self.cx);
                self.route.go_to(Screen::Browse(Box::new(browse)));
                return self.follow(update, Message::Browse, Self::on_browse);
            }
            Event::Choose(purpose) => return self.choose(purpose),
            Event::Configure(package) => {
                return self.update_options(options::Message::Open(package));
            }
            Event::Remove(name, path) => return self.ask(Dialog::remove(&name, path)),
            Event::Consent(listing) => return self.update_files(files::Message::Review(listing)),
            Event::Switch(id, is_on) => self.cx.world.prefer(|it| it.switch(&id, is_on)),
            Event::ForgetFolder(folder) => {
                (self.cx.world).prefer(|it| it.plugin_folders.retain(|it| *it != folder));
            }
        }
        self.rediscover()
    }

    pub(super) fn on_browse(&mut self, event: browse::Event) -> Task<Message> {
        match event {
            browse::Event::Back => self.act(Action::Plugins),
            browse::Event::Installed(name) => self.welcome(&name),
            browse::Event::Problem(problem) => {
                self.notices.problem(problem);
                Task::none()
            }
        }
    }

    /// Takes in a plugin that has just been installed or agreed to.
    pub(super) fn welcome(&mut self, name: &str) -> Task<Message> {
        self.notices.done(t!("plugin-ready", name));
        self.rediscover()
    }

    /// Looks for games again, and if they have changed shows that on any screen that lists them.
    pub(super) fn rediscover(&mut self) -> Task<Message> {
        let before = self.cx.world.catalog.clone();
        self.cx.world.discover();
        match &mut self.route.screen {
            _ if before == self.cx.world.catalog => Task::none(),
            Screen::Launcher(_) => self.act(Action::Launcher),
            Screen::Plugins(_) => self.try_games(),
            Screen::Browse(browse) => {
                browse.follow_catalog(&self.cx);
                Task::none()
            }
            _ => Task::none(),
        }
    }

    pub(super) fn try_games(&self) -> Task<Message> {
        (files::try_games(&self.cx.world).map(plugins::Message::Tried)).map(Message::Plugins)
    }
}
