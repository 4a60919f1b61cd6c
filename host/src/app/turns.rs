//! What the window does about who is playing: a class's turns, and changes among the players.

use iced::Task;

use super::route::Screen;
use super::{App, Message, players};
use crate::screen::action::Action;
use crate::screen::{class, nothing};

impl App {
    pub(super) fn update_class(&mut self, message: class::Message) -> Task<Message> {
        let update = self.class.as_mut().map(|it| it.update(message, &self.cx));
        self.follow(
            update.unwrap_or_else(nothing),
            Message::Class,
            Self::on_class,
        )
    }

    fn on_class(&mut self, event: class::Event) -> Task<Message> {
        let class::Event::Chosen(name) = event else {
            return self.act(Action::Quit);
        };
        if let Err(why) = self.cx.world.sign_in(Some(&name)) {
            return self.retreat(why.to_string());
        }
        self.cx.world.prefer(|it| {
            it.introduced.clear();
            it.scoreboards.clear();
        });
        let turn = self
            .class
            .as_ref()
            .map(|it| it.turn(self.cx.world.player()));
        turn.map_or_else(Task::none, |it| self.launch(it))
    }

    /// Ends any game, and asks who is playing next.
    pub(super) fn end_turn(&mut self) -> Task<Message> {
        self.route.go_to(Screen::Class);
        (self.class.as_mut()).map_or_else(Task::none, |it| it.call_next(&self.cx))
    }

    pub(super) fn update_players(&mut self, message: players::Message) -> Task<Message> {
        let update = self.players.update(message, &self.cx);
        self.follow(update, Message::Players, Self::on_players)
    }

    fn on_players(&mut self, event: players::Event) -> Task<Message> {
        let (before, world) = (self.cx.world.member.number, &mut self.cx.world);
        match event {
            players::Event::Removing(member) => {
                let leave = (member.number == before).then(|| self.act(Action::Launcher));
                let remove = Message::Players(players::Message::Remove(member));
                let remove = self.route.saved().map(move |()| remove.clone());
                return Task::batch(leave.into_iter().chain([remove]));
            }
            players::Event::Changed {
                roster,
                chosen,
                problems,
            } => {
                world.problems.extend(problems);
                world.member = chosen.unwrap_or_else(|| world.member.clone());
                roster.inspect(|roster| world.follow(roster));
            }
        }
        if let Screen::Play(play) = &mut self.route.screen {
            play.follow_players((world.member.number != before).then(|| world.player()));
        }
        Task::none()
    }
}
