//! What a player does to make a move, as against dealing, undoing or asking for help.

use super::Monkey;
use crate::command::{Command, Icon, Place};
use crate::geometry::Point;
use crate::host::check::figure::Figure;
use crate::host::plugin::Transport;
use crate::input::{Button, Input, Pointer};
use crate::key::{Key, KeyPress, Modifiers};
use crate::rand::RngExt;
use crate::rand::seq::IndexedRandom;

pub const ARROWS: [Key; 4] = [Key::Up, Key::Left, Key::Down, Key::Right];

/// What a move is made with.
#[derive(Clone, Copy)]
pub enum Hand {
    Keys,
    Either,
}

impl<T: Transport> Monkey<'_, T> {
    /// The inputs of one try at a move.
    pub fn some_move(&mut self, hand: Hand) -> Vec<Input> {
        match hand {
            Hand::Keys => self.keystroke(),
            Hand::Either if self.rng.random() => self.keystroke(),
            Hand::Either => self.stroke(),
        }
    }

    /// Tries `count` moves, while the clock stands still.
    pub fn try_moves(&mut self, count: usize) -> Result<(), String> {
        (0..count).try_for_each(|_| {
            let inputs = self.some_move(Hand::Either);
            self.act(inputs)
        })
    }

    /// The middle of each shape on the board, once.
    pub fn targets(&self) -> Vec<Point> {
        let figures = Figure::all(&self.board);
        let middles = figures.iter().filter_map(|it| Some(it.extent()?.center()));
        let mut middles: Vec<Point> = middles.collect();
        let grain = self.board.bounds.width.max(self.board.bounds.height) / 40.0;
        let patch = |at: &Point| [at.y, at.x].map(|it| (it / grain).round() as i64);
        middles.sort_by_key(patch);
        middles.dedup_by_key(|at| patch(at));
        middles
    }

    fn keystroke(&mut self) -> Vec<Input> {
        let key = match self.rng.random_range(0..10) {
            0..5 => ARROWS[self.rng.random_range(0..ARROWS.len())],
            5 => Key::Enter,
            6 => Key::Space,
            7 | 8 => Key::Char(self.rng.random_range('0'..='9')),
            _ => Key::Char(self.rng.random_range('a'..='z')),
        };
        let press = KeyPress::new(key, false, Modifiers::NONE);
        let mut commands = self.session.controls().commands.iter();
        let is_taken =
            commands.any(|it| !is_move(it) && it.shortcuts.iter().any(|keys| press.is(keys)));
        Vec::from_iter((!is_taken).then_some(Input::Key(press)))
    }

    fn stroke(&mut self) -> Vec<Input> {
        let (mut from, mut to) = (self.pointer(), self.pointer());
        if self.rng.random() {
            from.at = *self.targets().choose(&mut self.rng).unwrap_or(&from.at);
        }
        (from.modifiers, to.modifiers, to.button) = (Modifiers::NONE, Modifiers::NONE, from.button);
        let commands = self.session.controls().commands.iter();
        let commands: Vec<&Command> = commands.filter(|it| is_move(it)).collect();
        match (self.rng.random_range(0..6), commands.choose(&mut self.rng)) {
            (0, Some(command)) => vec![Input::command(&command.id)],
            (1, _) => vec![Input::Press(from), Input::Drag(to), Input::Release(to)],
            _ => vec![Input::Hover(from), Input::Press(from), Input::Release(from)],
        }
    }
}

pub fn press(key: Key) -> Input {
    Input::Key(KeyPress::new(key, false, Modifiers::NONE))
}

pub fn click(at: Point) -> Vec<Input> {
    let pointer = Pointer::new(at, Button::Primary, Modifiers::NONE);
    vec![Input::Press(pointer), Input::Release(pointer)]
}

fn is_move(command: &Command) -> bool {
    let is_plain = matches!(command.icon, None | Some(Icon::Arrow | Icon::Check));
    matches!(command.place, Place::Pad { .. }) || is_plain && !command.leaves
}
