//! The keys that are no command's shortcut.

use codebreaker_search::Colour;
use pegboard_sdk::prelude::*;

use crate::marking::{Kind, Marking};
use crate::{Codebreaker, Review};

impl Codebreaker {
    pub(super) fn key(&mut self, key: Key, cx: &mut Context) {
        // The peg previewed under a resting pointer would pass for one that was typed.
        self.hover = None;
        if self.is_drafting() {
            self.draft_key(key, cx);
        } else if self.can_correct() {
            self.marking_key(key, cx);
        } else if key == Key::Escape {
            (self.review, self.paused) = (Review::Closed, false);
        }
    }

    fn draft_key(&mut self, key: Key, cx: &mut Context) {
        let colours = self.round.rules().colours();
        match key {
            Key::Char(digit) => match Colour::from_digit(digit) {
                Some(colour) if colour.index() < colours => {
                    self.brush = colour;
                    self.draft.type_peg(colour);
                }
                Some(_) => cx.refuse(format!("This game has only the colours 1 to {colours}.")),
                None => {}
            },
            Key::Left => self.draft.step(-1),
            Key::Right => self.draft.step(1),
            Key::Up => self.turn_peg(colours - 1),
            Key::Down => self.turn_peg(1),
            Key::Backspace => self.draft.backspace(),
            Key::Delete => self.draft.set(self.draft.cursor, None),
            _ => {}
        }
    }

    /// Moves the peg at the cursor `steps` colours down the tray. An empty hole gets the brush.
    fn turn_peg(&mut self, steps: usize) {
        if let Some(peg) = self.draft.at_cursor().peg {
            let palette: Vec<_> = self.round.rules().palette().collect();
            self.brush = palette[(peg.index() + steps) % palette.len()];
        }
        self.draft.set(self.draft.cursor, Some(self.brush));
    }

    fn marking_key(&mut self, key: Key, cx: &mut Context) {
        let (row, pegs) = (self.marking.row, self.round.rules().pegs() as u8);
        match key {
            Key::Char(digit) => match digit.to_digit(10).map(|count| count as u8) {
                Some(count) if count <= pegs => self.marking.set(self.marking.kind, count, pegs),
                Some(_) => cx.refuse(format!("A row has only {pegs} pegs to mark.")),
                None => {}
            },
            Key::Left => self.marking.kind = Kind::Exact,
            Key::Right => self.marking.kind = Kind::Near,
            Key::Up => self.choose_row(row + 1),
            Key::Down => self.choose_row(row.saturating_sub(1)),
            Key::Backspace | Key::Delete => self.marking = Marking::of(&self.round, row),
            Key::Escape => self.marking = Marking::due(&self.round),
            _ => {}
        }
    }

    /// Turns to the mark of `row`, if the computer has guessed there.
    pub(super) fn choose_row(&mut self, row: usize) {
        if row < self.guessed_rows() && row != self.marking.row {
            self.marking = Marking::of(&self.round, row);
        }
    }
}
