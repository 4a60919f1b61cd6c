//! A game gets the clipboard for the paste shortcut. By any other route the player is asked.

use iced::{Element, Task};
use pegboard_sdk::input::Input;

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
    let paste = Button::new("Paste", Message::Paste);
    let buttons = [
        Button::new("Cancel", Message::Close),
        paste.shortcut(SHORTCUT).primary(true),
    ];
    dialog::view(
        format!("Paste into {game}?"),
        body(native_names(
            "The game will see whatever you last copied. Ctrl+V pastes without asking.",
        )),
        Some(dialog::footer(None, buttons)),
        dialog::NARROW,
        Message::Close,
    )
}
