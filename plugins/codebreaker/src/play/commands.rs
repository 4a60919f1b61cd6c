//! Commands, and the forms that some of them ask first.

use codebreaker_search::{Code, Mark};
use pegboard_sdk::prelude::*;

use crate::action::Action;
use crate::marking::Marking;
use crate::options::{self, Mode, Setup, Symbols};
use crate::round::{Phase, Round};
use crate::words::{self, sentence};
use crate::{Codebreaker, number, seen};

/// The key of the one field that a form here can have.
const TYPED: &str = "typed";

impl Codebreaker {
    pub(super) fn command(&mut self, action: Action, cx: &mut Context) {
        let form = |title, accept| Form::new(action.id(), title, accept);
        match action {
            Action::Submit => self.submit(cx),
            Action::Hint => self.think(cx),
            Action::Hold => self.draft.toggle_hold(self.draft.cursor),
            Action::Fill => self.draft.fill(Some(self.brush)),
            Action::Clear => self.draft.fill(None),
            Action::Pause => (self.paused, self.drag) = (!self.paused, None),
            Action::Review => self.toggle_review(cx),
            Action::Symbols => cx.set(options::SYMBOLS, Symbols::chosen(cx).next().name()),
            Action::CopyNumber => self.copy_number(cx),
            Action::New => self.deal(self.round.mode(), cx),
            Action::Switch(mode) if mode == self.round.mode() && !self.round.is_over() => {}
            Action::Switch(mode) => {
                // In a kiosk the switch lasts only as long as the visitor.
                if !cx.is_kiosk() {
                    cx.set(options::MODE, mode.name());
                }
                self.deal(mode, cx);
            }
            Action::Reveal => cx.ask(
                form("Give up?", "Reveal the code").text("The game is recorded as given up."),
            ),
            Action::EnterNumber => cx.ask(
                form("Play a game number", "Play")
                    .text("A number alone is played under this game's rules. A copied one brings its own.")
                    .field(Field::text(TYPED, "Game number", "")),
            ),
            Action::CheckMarks => cx.ask(
                form("Check my marks", "Check")
                    .text("Type your code, a digit for each peg. The computer will not use it to guess.")
                    .field(Field::text(TYPED, "Your code", "")),
            ),
        }
    }

    /// Carries out `action` now that its form has been accepted.
    pub(super) fn answer(&mut self, action: Action, values: &Settings, cx: &mut Context) {
        let typed = values.text(TYPED);
        let done = match action {
            Action::Reveal if self.round.phase() == Phase::Guessing => return self.give_up(cx),
            Action::EnterNumber => self.play_number(typed, cx),
            Action::CheckMarks if self.can_correct() => self.check_marks(typed, cx),
            _ => return,
        };
        if let Err(error) = done {
            cx.refuse(sentence(error));
        }
    }

    fn deal(&mut self, mode: Mode, cx: &mut Context) {
        let setup = Setup {
            mode,
            ..Setup::chosen(cx)
        };
        self.begin(Round::deal(setup, number::random(cx)), cx);
    }

    fn begin(&mut self, round: Round, cx: &mut Context) {
        *self = Self::at(round);
        cx.new_game();
    }

    fn give_up(&mut self, cx: &mut Context) {
        (self.round.gave_up, self.paused) = (true, false);
        self.drop_thoughts();
        self.report(cx);
    }

    fn copy_number(&self, cx: &mut Context) {
        if let Some(number) = self.round.number {
            let shared = number::shared(self.round.setup, number);
            cx.say(format!(
                "Copied {shared}. Anyone who enters it gets this code."
            ));
            cx.copy(shared);
        }
    }

    fn play_number(&mut self, typed: &str, cx: &mut Context) -> Result {
        let (setup, number) = number::parse(typed, self.round.setup)?;
        let (mut round, old) = (Round::deal(setup, number), &self.round);
        let is_same = (round.number, round.secret) == (old.number, old.secret);
        round.assisted = is_same && old.assisted || seen::is_rewound(&round, cx);
        self.begin(round, cx);
        Ok(())
    }

    /// Finds the first row that is wrongly marked for the code typed, and offers the right mark.
    fn check_marks(&mut self, typed: &str, cx: &mut Context) -> Result {
        let secret = self.round.rules().secrets().check(typed.parse::<Code>()?)?;
        let Some(row) = self.round.contradicted_by(secret) else {
            cx.say(Message::new(
                Tone::Success,
                format!("Every mark is right for {secret}."),
            ));
            return Ok(());
        };
        self.marking = Marking::of(&self.round, row);
        self.marking.mark = Mark::of(secret, self.round.clues()[row].guess);
        let right = words::mark(self.marking.mark);
        cx.say(format!(
            "For {secret}, row {} should have {right}. Press OK to correct it.",
            row + 1
        ));
        Ok(())
    }
}
