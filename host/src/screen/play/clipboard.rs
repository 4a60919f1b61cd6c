//! A game gets the clipboard for the paste shortcut. By any other route the player is asked.

use iced::{Element, Task};
use pegboard_sdk::input::Input;
use pegboard_sdk::t;

use super::Message;
use crate::keyboard::native_names;
use crate::widget::{Button, body, dialog};

pub const SHORTCUT: &str = "Ctrl+V";

/// Gives the game the clipboard's text.
pub fn paste() -> Task<Message> {
    iced::clipboard::read().map(|text| {
        let text = text.unwrap_or_default();
        Message::Input(Input::Paste { text })
    })
}

pub fn question(game: &str) -> Element<'_, Message> {
    let paste = Button::new(t!("paste"), Message::Paste);
    let buttons = [
        Button::new(t!("cancel"), Message::Close),
        paste.shortcut(SHORTCUT).primary(true),
    ];
    dialog::view(
        t!("paste-title", game),
        body(native_names(&t!("paste-text"))),
        Some(dialog::footer(None, buttons)),
        dialog::NARROW,
        Message::Close,
    )
}
