//! What the player's actions and the passing of time do to the game.

mod coach;
mod commands;
mod keys;
mod pointer;
mod target;

use codebreaker_search::Clue;
use pegboard_sdk::prelude::*;

pub use self::pointer::Drag;
pub use self::target::Target;
use crate::Codebreaker;
use crate::action::Action;
use crate::marking::Marking;
use crate::round::Phase;
use crate::{options, seen};

impl Codebreaker {
    pub(crate) fn react(&mut self, input: Input, cx: &mut Context) {
        self.away &= !input.is_deliberate();
        match input {
            Input::Press(pointer) => self.press(pointer, cx),
            Input::Drag(pointer) | Input::Hover(pointer) => self.point(pointer.at, cx),
            Input::Release(pointer) => self.release(pointer.at),
            Input::Cancel => (self.drag, self.hover) = (None, None),
            Input::FocusLost => (self.drag, self.hover, self.away) = (None, None, true),
            Input::FocusGained => self.away = false,
            Input::Key(press) if !press.modifiers.ctrl && !press.modifiers.alt => {
                self.key(press.key, cx);
            }
            Input::Command { id } => {
                if let Some(action) = Action::from_id(&id) {
                    self.command(action, cx);
                }
            }
            Input::Answer(answer) => {
                if let Some(action) = Action::from_id(&answer.id) {
                    self.answer(action, &answer.values, cx);
                }
            }
            Input::Tick => self.tick(cx),
            _ => {}
        }
    }

    /// Does whatever follows from the state of the game, however that came about.
    pub(crate) fn settle(&mut self, cx: &mut Context) {
        let guessing = self.round.phase() == Phase::Guessing;
        let played = !self.round.clues().is_empty();
        // Nothing can be learnt before the first peg is placed, so the clock waits for it.
        let begun = played || self.clock.has_started() || !self.draft.is_empty();
        self.clock
            .update(cx.now(), guessing && begun && !self.paused && !self.away);
        if let Some(delay) = self.clock.next_second() {
            cx.wake_in(delay);
        }
        let coached = [options::REMAINING, options::WARNINGS].map(|key| cx.settings().flag(key));
        self.round.assisted |= guessing && played && coached.contains(&true);
        if self.round.phase() == Phase::Computing {
            self.run_computer(cx);
        }
    }

    /// Presses OK.
    fn submit(&mut self, cx: &mut Context) {
        if let Some(reason) = self.unready() {
            return cx.refuse(reason);
        }
        if let Some(guess) = self.guess_to_mark() {
            let mark = self.marking.mark;
            self.round.record(self.marking.row, Clue { guess, mark });
            self.marking = Marking::due(&self.round);
        } else if let Ok(code) = self.draft.code(self.round.rules().guesses()) {
            match self.round.phase() {
                Phase::Hiding => self.round.secret = Some(code),
                _ => self.round.guess(code),
            }
            self.draft.fill(None);
            self.report(cx);
        }
        self.drop_thoughts();
    }

    /// Notes what the player has just seen, and records their result if that ends the game.
    fn report(&mut self, cx: &mut Context) {
        seen::note(&self.round, cx);
        let Phase::Over(outcome) = self.round.phase() else {
            return;
        };
        self.clock.update(cx.now(), false);
        let score = Score::new(self.round.setup.board(), outcome)
            .metric(options::GUESSES, self.round.clues().len() as u32)
            .metric(options::SECONDS, self.clock.seconds())
            .assisted(self.round.assisted);
        cx.finish(score);
    }
}
