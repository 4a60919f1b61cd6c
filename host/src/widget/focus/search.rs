//! A search field, which gets whatever is typed without having to be reached first.

use iced::Event;
use iced::advanced::Shell;
use iced::advanced::widget::operation::{Outcome, black_box, focusable, text_input};
use iced::advanced::widget::{Id, Operation};
use iced::keyboard::key::Named;
use iced::keyboard::{Event::KeyPressed, Key};

/// The id that makes a text field the screen's search field.
pub const SEARCH: Id = Id::new("search");

/// What a key asks of the field.
enum Wish {
    Edit,
    SelectAll,
    /// The key is for what has been found.
    Leave,
}

/// Moves the focus to or from the search field, just before `event` is delivered. A task would come
/// too late for that key and the next. Returns whether a key met such a field.
pub fn prepare<M>(
    event: &Event,
    shell: &mut Shell<'_, M>,
    mut operate: impl FnMut(&mut dyn Operation),
) -> bool {
    if !matches!(event, Event::Keyboard(KeyPressed { .. })) {
        return false;
    }
    let mut survey = focusable::is_focused(SEARCH);
    operate(&mut black_box(&mut survey));
    let Outcome::Some(is_focused) = survey.finish() else {
        return false;
    };
    match (wish(event), is_focused) {
        (Some(Wish::Edit), false) => operate(&mut focusable::focus(SEARCH)),
        (Some(Wish::Leave), true) => operate(&mut focusable::unfocus()),
        (Some(Wish::SelectAll), _) => {
            operate(&mut focusable::focus(SEARCH));
            operate(&mut text_input::select_all(SEARCH));
            shell.capture_event();
            shell.request_redraw();
        }
        _ => {}
    }
    true
}

fn wish(event: &Event) -> Option<Wish> {
    let Event::Keyboard(KeyPressed {
        key,
        physical_key,
        modifiers,
        text,
        ..
    }) = event
    else {
        return None;
    };
    // A space alone starts no search, and is left to press a button.
    let is_printable = |it: char| !it.is_control() && it != ' ';
    let types = text.as_ref().is_some_and(|it| it.chars().any(is_printable));
    match key {
        Key::Named(Named::Backspace) => Some(Wish::Edit),
        Key::Named(Named::ArrowLeft | Named::ArrowRight) if !modifiers.shift() => Some(Wish::Leave),
        _ if modifiers.command() => match key.to_latin(*physical_key)? {
            'a' | 'f' => Some(Wish::SelectAll),
            'v' => Some(Wish::Edit),
            _ => None,
        },
        _ => (types && !modifiers.alt() && !modifiers.logo()).then_some(Wish::Edit),
    }
}
