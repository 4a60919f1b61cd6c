//! iced's keys as the SDK's, before the layout has had its say.

use iced::Event;
use iced::keyboard::key::{Code, Named, Physical};
use iced::keyboard::{self, Event::KeyPressed, Location};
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
/// The keys that type, with what each types on a US keyboard.
#[rustfmt::skip]
const PLACES: [(Code, char); 47] = {
    use Code::*;
    [
        (Backquote, '`'), (Digit1, '1'), (Digit2, '2'), (Digit3, '3'), (Digit4, '4'), (Digit5, '5'),
        (Digit6, '6'), (Digit7, '7'), (Digit8, '8'), (Digit9, '9'), (Digit0, '0'), (Minus, '-'),
        (Equal, '='),
        (KeyQ, 'q'), (KeyW, 'w'), (KeyE, 'e'), (KeyR, 'r'), (KeyT, 't'), (KeyY, 'y'), (KeyU, 'u'),
        (KeyI, 'i'), (KeyO, 'o'), (KeyP, 'p'), (BracketLeft, '['), (BracketRight, ']'),
        (Backslash, '\\'),
        (KeyA, 'a'), (KeyS, 's'), (KeyD, 'd'), (KeyF, 'f'), (KeyG, 'g'), (KeyH, 'h'), (KeyJ, 'j'),
        (KeyK, 'k'), (KeyL, 'l'), (Semicolon, ';'), (Quote, '\''),
        (KeyZ, 'z'), (KeyX, 'x'), (KeyC, 'c'), (KeyV, 'v'), (KeyB, 'b'), (KeyN, 'n'), (KeyM, 'm'),
        (Comma, ','), (Period, '.'), (Slash, '/'),
    ]
};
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

/// A key going down.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    /// The key as what it types. A dead key, which types nothing yet, is unknown.
    pub typed: KeyPress,
    /// What it types on a US keyboard, and what it types here without modifiers.
    pub place: Option<char>,
    pub cap: Option<char>,
}

impl Stroke {
    /// The stroke that `event` is, unless its key is of no use or it is the desktop's shortcut.
    pub fn of(event: &Event) -> Option<Self> {
        let Event::Keyboard(KeyPressed {
            key: bare,
            modified_key,
            physical_key,
            location,
            modifiers: held,
            ..
        }) = event
        else {
            return None;
        };
        // Of Ctrl and the logo key, the one that is not for commands.
        let spare = held.difference(keyboard::Modifiers::COMMAND);
        if spare.logo() || spare.control() {
            return None;
        }
        let is_at = |code: Code| Physical::Code(code) == *physical_key;
        let place = PLACES.iter().find(|it| is_at(it.0)).map(|it| it.1);
        let digit = KEYPAD.into_iter().position(is_at);
        let mut held = modifiers(*held);
        let key = match (digit, modified_key) {
            (Some(digit), _) => {
                // On the keypad, Shift only stands in for Num Lock.
                held.shift = false;
                Key::Char(char::from_digit(digit as u32, 10)?)
            }
            (_, keyboard::Key::Named(name)) => named(*name)?,
            (_, typed) => character(typed).map_or(Key::Unknown, Key::Char),
        };
        let keypad = digit.is_some() || *location == Location::Numpad;
        (key != Key::Unknown || place.is_some()).then(|| Self {
            typed: KeyPress::new(key, keypad, held),
            place,
            cap: character(bare),
        })
    }
}

fn character(key: &keyboard::Key) -> Option<char> {
    match key {
        keyboard::Key::Character(typed) => typed.to_lowercase().chars().next(),
        _ => None,
    }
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
