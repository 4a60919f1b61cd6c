//! iced's keys as the SDK's, which the host's own shortcuts use too.

use iced::keyboard::key::{Code, Named, Physical};
use iced::keyboard::{self, Event, Location};
use pegboard_sdk::key::{Key, KeyPress, Modifiers};

/// Tab never reaches a game, so the SDK has no key for it.
pub const TAB: Key = Key::Char('\t');

const KEYPAD: [Code; 10] = [
    Code::Numpad0,
    Code::Numpad1,
    Code::Numpad2,
    Code::Numpad3,
    Code::Numpad4,
    Code::Numpad5,
    Code::Numpad6,
    Code::Numpad7,
    Code::Numpad8,
    Code::Numpad9,
];
const FUNCTIONS: [Named; 12] = [
    Named::F1,
    Named::F2,
    Named::F3,
    Named::F4,
    Named::F5,
    Named::F6,
    Named::F7,
    Named::F8,
    Named::F9,
    Named::F10,
    Named::F11,
    Named::F12,
];

pub fn modifiers(held: keyboard::Modifiers) -> Modifiers {
    Modifiers::new(held.shift(), held.command(), held.alt())
}

/// The press that `event` is, if it is one of a key that the SDK knows.
pub fn press(event: &Event) -> Option<KeyPress> {
    let Event::KeyPressed {
        modified_key,
        physical_key,
        location,
        modifiers: held,
        ..
    } = event
    else {
        return None;
    };
    let mut held = modifiers(*held);
    let digit = KEYPAD
        .iter()
        .position(|&code| Physical::Code(code) == *physical_key);
    let key = match (digit, modified_key) {
        (Some(digit), _) => {
            // On the keypad, Shift only stands in for Num Lock.
            held.shift = false;
            Key::Char(char::from_digit(digit as u32, 10)?)
        }
        (_, keyboard::Key::Named(name)) => named(*name)?,
        (_, keyboard::Key::Character(typed)) => {
            // In another script, shortcuts go by where the Latin letter would be.
            let character = modified_key
                .to_latin(*physical_key)
                .or(typed.chars().next())?;
            Key::Char(character.to_lowercase().next()?)
        }
        _ => return None,
    };
    Some(KeyPress::new(
        key,
        digit.is_some() || *location == Location::Numpad,
        held,
    ))
}

fn named(name: Named) -> Option<Key> {
    Some(match name {
        Named::ArrowLeft => Key::Left,
        Named::ArrowRight => Key::Right,
        Named::ArrowUp => Key::Up,
        Named::ArrowDown => Key::Down,
        Named::Enter => Key::Enter,
        Named::Space => Key::Space,
        Named::Escape => Key::Escape,
        Named::Backspace => Key::Backspace,
        Named::Delete => Key::Delete,
        Named::Home => Key::Home,
        Named::End => Key::End,
        Named::PageUp => Key::PageUp,
        Named::PageDown => Key::PageDown,
        Named::Tab => TAB,
        _ => Key::Function(FUNCTIONS.iter().position(|&key| key == name)? as u8 + 1),
    })
}
