//! A row of pegs while it is being put together.

use codebreaker_search::{Code, Codes, Colour, Rules};
use pegboard_sdk::prelude::*;

use crate::words::sentence;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Hole {
    pub peg: Option<Colour>,
    /// Whether the peg stays for the next row.
    pub held: bool,
}

#[derive(Clone)]
pub struct Draft {
    pub holes: Vec<Hole>,
    /// The hole that the keys act on.
    pub cursor: usize,
    /// The colour that a click on a hole places.
    pub brush: Colour,
}

impl Draft {
    pub fn new(pegs: usize) -> Self {
        Self {
            holes: vec![Hole::default(); pegs],
            cursor: 0,
            brush: Colour::default(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.holes.iter().all(|hole| hole.peg.is_none())
    }

    /// The row as one of `codes`, or why it is not.
    pub fn code(&self, codes: Codes) -> Result<Code, String> {
        let pegs: Vec<_> = self.holes.iter().filter_map(|hole| hole.peg).collect();
        match self.holes.len() - pegs.len() {
            0 => Code::new(&pegs)
                .and_then(|code| codes.check(code))
                .map_err(sentence),
            empty => Err(t!("row-not-full", empty)),
        }
    }

    pub fn at_cursor(&self) -> Hole {
        self.holes[self.cursor]
    }

    /// Puts `peg` in a hole, or empties it, and moves the cursor there.
    pub fn set(&mut self, place: usize, peg: Option<Colour>) {
        let hole = &mut self.holes[place];
        hole.held &= hole.peg == peg;
        hole.peg = peg;
        self.cursor = place;
    }

    /// Puts a peg of the brush's colour in a hole.
    pub fn paint(&mut self, place: usize) {
        self.set(place, Some(self.brush));
    }

    pub fn key(&mut self, key: Key, rules: Rules, cx: &mut Context) {
        let colours = rules.colours();
        match key {
            Key::Char(digit) => match Colour::from_digit(digit) {
                Some(colour) if colour.index() < colours => self.type_peg(colour),
                Some(_) => cx.refuse(t!("no-such-colour", colours)),
                None => {}
            },
            Key::Left => self.cursor = self.cursor.saturating_sub(1),
            Key::Right => self.cursor = (self.cursor + 1).min(self.holes.len() - 1),
            Key::Up => self.turn_peg(colours - 1, rules),
            Key::Down => self.turn_peg(1, rules),
            Key::Backspace => self.backspace(),
            Key::Delete => self.set(self.cursor, None),
            _ => {}
        }
    }

    /// Moves the peg at the cursor `steps` colours down the tray. An empty hole gets the brush.
    fn turn_peg(&mut self, steps: usize, rules: Rules) {
        if let Some(peg) = self.at_cursor().peg {
            let palette: Vec<_> = rules.palette().collect();
            self.brush = palette[(peg.index() + steps) % palette.len()];
        }
        self.paint(self.cursor);
    }

    /// Puts `peg` at the cursor, which moves on to the next hole that is not held.
    fn type_peg(&mut self, peg: Colour) {
        self.brush = peg;
        self.paint(self.cursor);
        self.cursor = self.free_from(self.cursor + 1).unwrap_or(self.cursor);
    }

    /// Removes the peg at the cursor, or else the one that was typed before it.
    fn backspace(&mut self) {
        let before = (0..self.cursor).rfind(|&place| !self.holes[place].held);
        let before = before.filter(|_| self.at_cursor().peg.is_none());
        self.set(before.unwrap_or(self.cursor), None);
    }

    pub fn toggle_hold(&mut self, place: usize) {
        let hole = &mut self.holes[place];
        hole.held = !hole.held && hole.peg.is_some();
        self.cursor = place;
    }

    /// Puts `peg` in every hole that is not held, or empties them.
    pub fn fill(&mut self, peg: Option<Colour>) {
        for hole in self.holes.iter_mut().filter(|hole| !hole.held) {
            hole.peg = peg;
        }
        self.cursor = self.free_from(0).unwrap_or(0);
    }

    pub fn copy(&mut self, code: Code) {
        for (place, &peg) in code.pegs().iter().enumerate() {
            self.set(place, Some(peg));
        }
    }

    fn free_from(&self, start: usize) -> Option<usize> {
        (start..self.holes.len()).find(|&place| !self.holes[place].held)
    }
}
