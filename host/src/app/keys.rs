//! Gives each key to whatever is in front.

use iced::Task;
use pegboard_sdk::key::Key;

use super::options::GameOptions;
use super::route::Screen;
use super::{App, Message};
use crate::keyboard::Stroke;
use crate::screen::action::Action;
use crate::screen::class;
use crate::screen::play::Play;
use crate::screen::plugins::Plugins;

impl App {
    pub(super) fn key(&mut self, stroke: Stroke) -> Task<Message> {
        self.cx.layout.notice(stroke);
        let placed = self.route.playing().map_or("", Play::placed_keys);
        let press = self.cx.layout.press(stroke, placed);
        let everywhere = [Action::Quit, Action::FullScreen].into_iter();
        let everywhere = everywhere.filter(|it| !(self.cx.kiosk && it.is_off_in_kiosk()));
        if let Some(action) = Action::of_key(press, everywhere) {
            return match action {
                // Scripts close a kiosk so, and only a class has turns to lose by it.
                Action::Quit if !self.cx.world.has_class => self.quit(),
                action => self.act(action),
            };
        } else if press.key == Key::Escape {
            self.notices.dismiss_shown();
        }
        match (&mut self.dialog, &mut self.route.screen) {
            _ if press.key == Key::Unknown => Task::none(),
            (Some(dialog), _) => {
                let update = (Task::none(), dialog.key(press.key));
                self.follow(update, Message::Dialog, Self::on_dialog)
            }
            _ if self.options.is_open() => GameOptions::message_of(press.key)
                .map_or_else(Task::none, |it| self.update_options(it)),
            _ if self.players.is_open() => {
                let message = self.players.message_of(press);
                message.map_or_else(Task::none, |it| self.update_players(it))
            }
            (_, Screen::Launcher(launcher)) => {
                let update = launcher.key(press, &self.cx);
                self.follow(update, Message::Launcher, Self::on_launcher)
            }
            (_, Screen::Plugins(_)) => {
                self.follow(Plugins::key(press), Message::Plugins, Self::on_plugins)
            }
            (_, Screen::Browse(browse)) => {
                let update = browse.key(press, &self.cx);
                self.follow(update, Message::Browse, Self::on_browse)
            }
            (_, Screen::Play(play)) => {
                let update = play.key(press, &self.cx);
                self.follow(update, Message::Play, Self::on_play)
            }
            (_, Screen::Class) => self.update_class(class::Message::Key(press)),
            (_, Screen::Blank) => Task::none(),
        }
    }
}
