//! What can cover the board, one thing at a time. The browser takes the whole window.

use iced::{Element, Task};
use pegboard_runtime::play::Order;
use pegboard_runtime::scoreboard::{History, Sheet};
use pegboard_runtime::storage::results::Record;
use pegboard_sdk::input::Input;
use pegboard_sdk::key::{Key, KeyPress};

use super::browser::{self, Browser};
use super::menu::{self, Menu};
use super::results::{self, Results};
use super::{Play, clipboard, help};
use crate::screen::action::Action;
use crate::screen::{Context, Update, emit, nothing};
use crate::widget::question::{self, Question, Reply};
use crate::widget::{dialog, settings};

pub enum Overlay {
    Menu(Menu),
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
    Results(Box<Results>),
}

#[derive(Clone, Debug)]
pub enum Message {
    Settings(settings::Message),
    Question(question::Message),
    Browser(browser::Message),
    Results(results::Message),
}

pub enum Event {
    /// It stays open, and the game gets this order.
    Order(Order),
    /// It has closed, perhaps with a last order.
    Closed(Option<Order>),
    Paste,
    Delete(Box<Record>),
    Export(Box<History>, Sheet),
}

impl Overlay {
    /// Whether the arrows move among its buttons and fields. They do not in the question about the
    /// clipboard, which a game could put in the way of a player's next keys.
    pub fn is_form(&self) -> bool {
        match self {
            Self::Settings(_) | Self::Question(_) | Self::Leaving(_) => true,
            Self::Browser(browser) => browser.has_menu,
            Self::Results(results) => results.is_asking(),
            Self::Menu(_) | Self::Help | Self::Shortcuts | Self::Clipboard => false,
        }
    }

    /// The action that opens it, and whose shortcut closes it again.
    pub fn action(&self) -> Option<Action> {
        match self {
            Self::Menu(_) => Some(Action::Menu),
            Self::Help => Some(Action::Help),
            Self::Shortcuts => Some(Action::Shortcuts),
            Self::Results(_) => Some(Action::Results),
            _ => None,
        }
    }

    pub fn view<'a>(&'a self, play: &'a Play, cx: &'a Context) -> Element<'a, super::Message> {
        let own = match self {
            Self::Menu(it) => return it.view(&menu::groups(play, cx)).map(super::Message::Menu),
            Self::Help => return help::how_to_play(play),
            Self::Shortcuts => return help::shortcuts(play, cx),
            Self::Settings(panel) => {
                let view = panel.view(
                    play.package.manifest.local_name(),
                    &play.about,
                    Some(&play.settings),
                );
                view.map(Message::Settings)
            }
            Self::Clipboard => return clipboard::question(play.package.manifest.local_name()),
            Self::Question(question) | Self::Leaving(question) => {
                question.view().map(Message::Question)
            }
            Self::Browser(browser) => browser.view(cx).map(Message::Browser),
            Self::Results(results) => results.view(cx).map(Message::Results),
        };
        own.map(super::Message::Overlay)
    }

    pub fn key(&mut self, press: KeyPress, cx: &Context) -> Update<Message, Event> {
        let message = match (&self, press.key) {
            (Self::Browser(_), _) => Some(Message::Browser(browser::Message::Key(press))),
            (Self::Results(_), _) => Some(Message::Results(results::Message::Key(press))),
            (_, Key::Escape) => return emit(Event::Closed(None)),
            (Self::Help | Self::Shortcuts, key) => return (dialog::scroll_with(key), None),
            (Self::Clipboard, _) if press.is(clipboard::SHORTCUT) => return emit(Event::Paste),
            (Self::Settings(_), Key::Enter) => Some(Message::Settings(settings::SUBMIT)),
            (Self::Question(_) | Self::Leaving(_), key) => {
                question::Message::of_key(key).map(Message::Question)
            }
            _ => None,
        };
        message.map_or_else(nothing, |message| self.update(message, cx))
    }

    pub fn update(&mut self, message: Message, cx: &Context) -> Update<Message, Event> {
        let last_order = match (message, self) {
            (Message::Settings(message), Self::Settings(panel)) => match panel.update(message) {
                settings::Event::Edited(settings) => {
                    return (Task::none(), settings.map(Order::Check).map(Event::Order));
                }
                settings::Event::Applied { settings, keep } => {
                    Some(Order::Configure { settings, keep })
                }
                settings::Event::Closed => None,
            },
            (Message::Question(message), Self::Question(question)) => {
                match question.update(message) {
                    Some(Reply::Accepted(values)) => {
                        Some(Order::Input(Input::Answer(question.asked.answer(values))))
                    }
                    Some(Reply::Cancelled) => None,
                    None => return nothing(),
                }
            }
            (Message::Question(message), Self::Leaving(question)) => {
                matches!(question.update(message), Some(Reply::Accepted(_))).then_some(Order::Leave)
            }
            (Message::Browser(message), Self::Browser(browser)) => {
                let (task, event) = browser.update(message, cx);
                let event = event.map(|event| match event {
                    browser::Event::Chosen(choice) => {
                        Event::Closed(Some(Order::Input(Input::Choice(choice))))
                    }
                    browser::Event::Closed => Event::Closed(None),
                });
                return (task.map(Message::Browser), event);
            }
            (Message::Results(message), Self::Results(results)) => {
                let (task, event) = results.update(message, cx);
                let event = event.map(|event| match event {
                    results::Event::Delete(record) => Event::Delete(Box::new(record)),
                    results::Event::Export(history, sheet) => {
                        Event::Export(Box::new(history), sheet)
                    }
                    results::Event::Closed => Event::Closed(None),
                });
                return (task.map(Message::Results), event);
            }
            // It was meant for something that has closed since.
            _ => return nothing(),
        };
        emit(Event::Closed(last_order))
    }
}
