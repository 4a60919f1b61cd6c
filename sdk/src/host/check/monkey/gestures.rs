//! Anything at all that a player could do.

use super::browsing::Browsing;
use super::{Asked, Monkey, extremes};
use crate::dialog::Form;
use crate::file::File;
use crate::geometry::{Point, Rect};
use crate::host::check::damage;
use crate::host::plugin::Transport;
use crate::input::{Button, Input, Pointer};
use crate::key::{Key, KeyPress, Modifiers};
use crate::rand::RngExt;
use crate::rand::seq::IndexedRandom;
use crate::settings::Settings;

pub const KEYS: [Key; 13] = [
    Key::Left,
    Key::Right,
    Key::Up,
    Key::Down,
    Key::Enter,
    Key::Space,
    Key::Escape,
    Key::Backspace,
    Key::Delete,
    Key::Home,
    Key::End,
    Key::PageUp,
    Key::PageDown,
];

impl<T: Transport> Monkey<'_, T> {
    /// The inputs of the next thing to do, which answer whatever the game has asked.
    pub fn next_act(&mut self) -> Result<Vec<Input>, String> {
        Ok(match self.asked.take() {
            Some(Asked::List(browsing)) => Vec::from_iter(self.browse(browsing)?),
            Some(Asked::Form(form)) => vec![self.answer(&form)],
            Some(Asked::Clipboard) => {
                let text = damage::at_random(self.session.save(), &mut self.rng);
                vec![Input::Paste { text }]
            }
            Some(Asked::File(extensions)) => {
                let extension = extensions.choose(&mut self.rng).map_or("", String::as_str);
                let text = damage::at_random(self.session.save(), &mut self.rng);
                vec![Input::File(File::new(format!("damaged.{extension}"), text))]
            }
            None => self.gesture(),
        })
    }

    fn gesture(&mut self) -> Vec<Input> {
        let (first, second) = (self.pointer(), self.pointer());
        let last = Pointer::new(second.at, first.button, first.modifiers);
        let controls = self.session.controls();
        let steps = controls.timeline.map_or(0, |timeline| timeline.steps);
        let command = controls.commands.choose(&mut self.rng);
        let command = command.map_or(Input::Tick, |command| Input::command(&command.id));
        match self.rng.random_range(0..22) {
            0..6 => vec![
                Input::Hover(first),
                Input::Press(first),
                Input::Release(first),
            ],
            6 | 7 => vec![Input::Press(first), Input::Drag(last), Input::Release(last)],
            8 => vec![
                Input::Press(first),
                Input::Cancel,
                Input::FocusLost,
                Input::FocusGained,
            ],
            9..15 => vec![Input::Key(self.key())],
            15..18 => vec![command],
            18 => vec![Input::Seek {
                step: self.rng.random_range(0..=steps.saturating_add(2)),
            }],
            19 => vec![self.row().unwrap_or(Input::Tick)],
            20 => vec![Input::News],
            _ => vec![Input::Tick],
        }
    }

    /// A row or one of its buttons, and sometimes a row that has gone.
    fn row(&mut self) -> Option<Input> {
        let rows = self.session.controls().rows.as_ref()?;
        let id = rows.rows.choose(&mut self.rng)?.id.clone();
        let is_gone = self.rng.random_ratio(1, 8);
        let action = rows.actions.choose(&mut self.rng);
        let action = action.filter(|it| it.disabled.is_none() && self.rng.random());
        Some(Input::Row {
            id: if is_gone { id + "?" } else { id },
            action: action.map(|it| it.id.clone()),
        })
    }

    /// Mostly on the board, and sometimes just off it.
    pub(super) fn pointer(&mut self) -> Pointer {
        let Rect {
            x,
            y,
            width,
            height,
        } = self.board.bounds;
        let mut share = || self.rng.random_range(-0.1..1.1);
        let at = Point::new(x + width * share(), y + height * share());
        let button = if self.rng.random_ratio(1, 8) {
            Button::Secondary
        } else {
            Button::Primary
        };
        Pointer::new(at, button, self.modifiers())
    }

    fn key(&mut self) -> KeyPress {
        let key = match self.rng.random_range(0..3) {
            0 => Key::Char(self.rng.random_range('0'..='9')),
            1 => Key::Char(self.rng.random_range('a'..='z')),
            _ => KEYS[self.rng.random_range(0..KEYS.len())],
        };
        KeyPress::new(key, self.rng.random_ratio(1, 8), self.modifiers())
    }

    fn modifiers(&mut self) -> Modifiers {
        let mut held = || self.rng.random_ratio(1, 16);
        Modifiers::new(held(), held(), held())
    }

    fn answer(&mut self, form: &Form) -> Input {
        let mut values = Settings::new();
        for field in &form.fields {
            if let Some(value) = extremes(field).choose(&mut self.rng) {
                values.set(&field.key, value.clone());
            }
        }
        Input::Answer(form.answer(values))
    }

    fn browse(&mut self, mut browsing: Browsing) -> Result<Option<Input>, String> {
        let (at, is_entry) = browsing.wander(&mut self.rng);
        if is_entry {
            self.ask(|session| session.entries(at.clone(), 1).map(drop))?;
        }
        let may_answer = self.session.wake_at().is_some();
        let input = browsing.act(at, is_entry, may_answer, &mut self.rng)?;
        if matches!(input, Some(Input::Search { .. } | Input::News)) {
            self.asked = Some(Asked::List(browsing));
        }
        Ok(input)
    }
}
