//! What can cover the board, one thing at a time. The browser takes the whole window.

use iced::{Element, Task};
use pegboard_runtime::session::Order;
use pegboard_sdk::dialog::Form;
use pegboard_sdk::input::Input;
use pegboard_sdk::key::{Key, KeyPress};

use super::browser::{self, Browser};
use super::{Play, help, menu, settings};
use crate::screen::Shell;
use crate::screen::action::Action;
use crate::widget::question::{self, Question, Reply};
use crate::widget::{dialog, focus, form};

pub enum Overlay {
    Menu,
    Help,
    Shortcuts,
    Settings(settings::Panel),
    Question(Question),
    Browser(Box<Browser>),
}

#[derive(Clone, Debug)]
pub enum Message {
    Close,
    Settings(settings::Message),
    Question(question::Message),
    Browser(browser::Message),
}

pub const CLOSE: super::Message = super::Message::Overlay(Message::Close);

impl Overlay {
    pub fn question(form: Form) -> Self {
        Self::Question(Question::new(form))
    }

    /// The action that opens it, and whose shortcut closes it again.
    pub fn action(&self) -> Option<Action> {
        match self {
            Self::Menu => Some(Action::Menu),
            Self::Help => Some(Action::Help),
            Self::Shortcuts => Some(Action::Shortcuts),
            _ => None,
        }
    }

    pub fn view<'a>(&'a self, play: &'a Play, shell: &'a Shell) -> Element<'a, super::Message> {
        let own = match self {
            Self::Menu => return menu::view(play, shell),
            Self::Help => return help::how_to_play(play),
            Self::Shortcuts => return help::shortcuts(play, shell),
            Self::Settings(panel) => panel.view(play).map(Message::Settings),
            Self::Question(question) => question.view().map(Message::Question),
            Self::Browser(browser) => browser.view(shell).map(Message::Browser),
        };
        own.map(super::Message::Overlay)
    }
}

impl Play {
    pub(super) fn show(&mut self, overlay: Overlay) -> Task<super::Message> {
        self.interrupt();
        match self.overlay.insert(overlay) {
            Overlay::Question(_) => form::Form::focus(),
            _ => Task::none(),
        }
    }

    pub(super) fn overlay_key(
        &mut self,
        press: KeyPress,
        shell: &mut Shell,
    ) -> Task<super::Message> {
        let message = match (&self.overlay, press.key) {
            (_, Key::Escape) => Some(Message::Close),
            (Some(Overlay::Help | Overlay::Shortcuts), key) => return dialog::scroll_with(key),
            (Some(Overlay::Browser(_)), _) => Some(Message::Browser(browser::Message::Key(press))),
            (_, key) if let Some(task) = focus::steer(key) => return task,
            (Some(Overlay::Settings(_)), Key::Enter) => Some(Message::Settings(settings::SUBMIT)),
            (Some(Overlay::Question(_)), key) => {
                question::Message::of_key(key).map(Message::Question)
            }
            _ => None,
        };
        message.map_or_else(Task::none, |message| self.update_overlay(message, shell))
    }

    pub(super) fn update_overlay(
        &mut self,
        message: Message,
        shell: &mut Shell,
    ) -> Task<super::Message> {
        let last_word = match (message, &mut self.overlay) {
            (Message::Settings(message), Some(Overlay::Settings(panel))) => {
                match panel.update(message) {
                    settings::Event::Edited(settings) => {
                        settings
                            .into_iter()
                            .for_each(|it| self.session.order(Order::Check(it)));
                        return Task::none();
                    }
                    settings::Event::Applied { settings, keep } => {
                        Some(Order::Configure { settings, keep })
                    }
                    settings::Event::Closed => None,
                }
            }
            (Message::Question(message), Some(Overlay::Question(question))) => {
                match question.update(message) {
                    Some(Reply::Accepted(values)) => {
                        Some(Order::Input(Input::Answer(question.asked.answer(values))))
                    }
                    Some(Reply::Cancelled) => None,
                    None => return Task::none(),
                }
            }
            (Message::Browser(message), Some(Overlay::Browser(browser))) => {
                match browser.update(message, shell) {
                    browser::Event::Busy(task) => {
                        return task.map(Message::Browser).map(super::Message::Overlay);
                    }
                    browser::Event::Chosen(choice) => Some(Order::Input(Input::Choice(choice))),
                    browser::Event::Closed => None,
                }
            }
            (Message::Close, _) => None,
            // It was meant for something that has closed since.
            _ => return Task::none(),
        };
        self.overlay = None;
        last_word.into_iter().for_each(|order| self.order(order));
        Task::none()
    }
}
