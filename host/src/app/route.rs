//! Which screen is shown, and what is left of those that were.

use std::collections::HashMap;

use iced::Task;
use pegboard_runtime::play::{Ending, Launch};
use pegboard_runtime::{Home, Id};
use pegboard_sdk::t;

use crate::screen::browse::Browse;
use crate::screen::launcher::Launcher;
use crate::screen::play::{self, Play, Starting};
use crate::screen::plugins::Plugins;
use crate::task;

#[derive(Default)]
pub struct Route {
    pub screen: Screen,
    /// The game to go back to if the one just launched refuses to start.
    pub retreat: Option<Id>,
    /// Games that have been left, and may still be saving.
    ending: HashMap<Id, Ending>,
}

#[derive(Default)]
pub enum Screen {
    Launcher(Box<Launcher>),
    Plugins(Plugins),
    Browse(Box<Browse>),
    Play(Box<Play>),
    /// The application's class, which outlasts the turns.
    Class,
    /// Before the first screen and after the last.
    #[default]
    Blank,
}

impl Route {
    pub fn title(&self) -> String {
        let subject = match &self.screen {
            Screen::Play(play) => play.title(),
            Screen::Class => t!("class-title"),
            Screen::Plugins(_) => t!("action-plugins"),
            Screen::Browse(_) => t!("browse"),
            _ => return "Pegboard".into(),
        };
        format!("{subject} – Pegboard")
    }

    pub fn playing(&self) -> Option<&Play> {
        match &self.screen {
            Screen::Play(play) => Some(play),
            _ => None,
        }
    }

    pub fn playing_id(&self) -> Option<Id> {
        self.playing().map(|play| play.package.id().clone())
    }

    pub fn go_to(&mut self, screen: Screen) {
        if let Screen::Play(play) = std::mem::replace(&mut self.screen, screen) {
            self.ending.extend([play.end()]);
        }
    }

    pub fn launch(&mut self, launch: Launch, home: &Home) -> Task<play::Message> {
        self.retreat = self.playing_id();
        self.go_to(Screen::Blank);
        let earlier = self.ending.remove(launch.package.id());
        self.show(Starting::new(home.clone(), launch, earlier, |_| ()))
    }

    pub fn show(&mut self, starting: Starting) -> Task<play::Message> {
        let (play, task) = Play::new(starting);
        self.go_to(Screen::Play(Box::new(play)));
        task
    }

    /// Closes the window once every game has been saved.
    pub fn quit<M: Send + 'static>(&mut self) -> Task<M> {
        self.go_to(Screen::Blank);
        self.saved().then(|()| iced::exit())
    }

    /// Ends once every game that has been left is saved.
    pub fn saved(&mut self) -> Task<()> {
        let ending = std::mem::take(&mut self.ending).into_values();
        task::blocking(|| ending.for_each(Ending::wait))
    }
}
