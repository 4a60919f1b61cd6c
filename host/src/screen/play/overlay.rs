//! What can cover the board, one thing at a time. The browser takes the whole window.

use iced::{Element, Task};
use pegboard_runtime::session::Order;
use pegboard_sdk::input::Input;
use pegboard_sdk::key::{Key, KeyPress};

use super::browser::{self, Browser};
use super::{Play, clipboard, help, menu, settings};
use crate::screen::Shell;
use crate::screen::action::Action;
use crate::widget::question::{self, Question, Reply};
use crate::widget::{dialog, form};

pub enum Overlay {
    Menu,
    Help,
    Shortcuts,
    Settings(settings::Panel),
    /// The game's own question.
    Question(Question),
    /// Whether to give up the game in progress for another.
    Leaving(Question),
    /// Whether to let the game read the clipboard.
    Clipboard,
    Browser(Box<Browser>),
}

#[derive(Clone, Debug)]
pub enum Message {
    Close,
    Paste,
    Settings(settings::Message),
    Question(question::Message),
    Browser(browser::Message),
}

pub const CLOSE: super::Message = super::Message::Overlay(Message::Close);

impl Overlay {
    /// Whether the arrows move among its buttons and fields. They do not in the question about the
    /// clipboard, which a game could put in the way of a player's next keys.
    pub fn is_form(&self) -> bool {
        matches!(
            self,
            Self::Menu | Self::Settings(_) | Self::Question(_) | Self::Leaving(_)
        )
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
            Self::Clipboard => return clipboard::question(&play.package.manifest.name),
            Self::Question(question) | Self::Leaving(question) => {
                question.view().map(Message::Question)
            }
            Self::Browser(browser) => browser.view(shell).map(Message::Browser),
        };
        own.map(super::Message::Overlay)
    }
}

impl Play {
    pub(super) fn show(&mut self, overlay: Overlay) -> Task<super::Message> {
        self.watch(false);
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
            (Some(Overlay::Clipboard), _) => {
                press.is(clipboard::SHORTCUT).then_some(Message::Paste)
            }
            (Some(Overlay::Settings(_)), Key::Enter) => Some(Message::Settings(settings::SUBMIT)),
            (Some(Overlay::Question(_) | Overlay::Leaving(_)), key) => {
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
            (Message::Question(message), Some(Overlay::Leaving(question))) => {
                match question.update(message) {
                    Some(Reply::Accepted(_)) => Some(Order::Leave),
                    _ => None,
                }
            }
            (Message::Paste, Some(Overlay::Clipboard)) => {
                self.overlay = None;
                return clipboard::paste();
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
