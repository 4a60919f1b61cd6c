//! What the player can do just now. Input, drawing and the controls all ask here.

use codebreaker_search::{Advice, Code, Fact};
use pegboard_sdk::prelude::*;

use crate::action::Action;
use crate::clock::Clock;
use crate::coach::{Coach, Review};
use crate::draft::Draft;
use crate::history::History;
use crate::layout::Slot;
use crate::marking::Marking;
use crate::number;
use crate::options::{self, Mode};
use crate::round::{Phase, Round};
use crate::words::sentence;

/// The parts of the game, lent for reading.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub round: &'a Round,
    pub draft: &'a Draft,
    pub history: &'a History,
    pub marking: &'a Marking,
    pub clock: &'a Clock,
    pub coach: &'a Coach,
}

impl Turn<'_> {
    /// Whether the pegs of the draft can be changed.
    pub fn is_drafting(&self) -> bool {
        matches!(self.round.phase(), Phase::Guessing | Phase::Hiding) && !self.clock.paused
    }

    /// Whether this is already the kind of game that `action` would start.
    pub fn is_playing(&self, action: Action, cx: &Context) -> bool {
        let is_daily = self.round.is(number::daily(cx));
        match action {
            Action::Daily => is_daily,
            Action::Level(level) => self.round.setup.level() == Some(level) && !is_daily,
            Action::Switch(mode) => mode == self.round.mode(),
            _ => false,
        }
    }

    /// Whether the board is hidden. It is whenever the clock has been stopped, or thinking would be
    /// free.
    pub fn is_covered(&self) -> bool {
        self.clock.paused || self.round.phase() == Phase::Guessing && self.clock.is_deserted()
    }

    /// The computer's guess whose mark is being given or corrected.
    pub fn guess_to_mark(&self) -> Option<Code> {
        let played = self
            .round
            .clues()
            .get(self.marking.row)
            .map(|clue| clue.guess);
        let guess = played.or(self.coach.advice().map(|advice| advice.best.guess));
        guess.filter(|_| self.can_correct())
    }

    /// Whether the marks on the board are the player's. They can be corrected even after the end.
    pub fn can_correct(&self) -> bool {
        self.round.mode() == Mode::Mark && !matches!(self.coach.review(), Review::Open(_))
    }

    /// How many rows hold a guess, counting one of the computer's that has no mark yet.
    pub fn guessed_rows(&self) -> usize {
        let unmarked = self.round.phase() == Phase::Computing && self.coach.advice().is_some();
        self.round.clues().len() + usize::from(unmarked)
    }

    /// The row that is being filled or marked.
    pub fn active_slot(&self) -> Option<Slot> {
        match self.round.phase() {
            Phase::Hiding => Some(Slot::Secret),
            _ if self.guess_to_mark().is_some() => Some(Slot::Row(self.marking.row)),
            Phase::Guessing | Phase::Computing => Some(Slot::Row(self.round.clues().len())),
            Phase::Conflict | Phase::Over(_) => None,
        }
    }

    /// Whether that row is the player's to finish.
    pub fn awaits_ok(&self) -> bool {
        self.is_drafting() || self.guess_to_mark().is_some()
    }

    /// The row that the draft contradicts, if the player has asked to be warned.
    pub fn warning(&self, cx: &Context) -> Option<usize> {
        let guess = self.draft.code(self.round.rules().guesses()).ok()?;
        let wanted =
            self.is_drafting() && cx.settings().flag(options::WARNINGS) && self.hint().is_none();
        self.round.contradicted_by(guess).filter(|_| wanted)
    }

    /// Whether `row` is in conflict with others, or with the draft.
    pub fn is_flagged(&self, row: usize, cx: &Context) -> bool {
        self.round.conflict().contains(&row) || self.warning(cx) == Some(row)
    }

    /// What the coach says that the marks prove, unless the draft follows the hint's guess.
    pub fn fact(&self) -> Option<&Fact> {
        self.coach.fact().filter(|_| self.hint().is_none())
    }

    /// The hint's guess, for as long as the draft follows it.
    pub fn hint(&self) -> Option<Advice> {
        let guess = self.draft.code(self.round.rules().guesses()).ok()?;
        self.coach
            .advice()
            .filter(|advice| advice.best.guess == guess)
    }

    /// Whether the codes that remain are shown. It is no help to the player when the computer breaks.
    pub fn counts_codes(&self, cx: &Context) -> bool {
        self.round.mode() != Mode::Break || cx.settings().flag(options::REMAINING)
    }

    /// Why OK would do nothing now, if that is so.
    pub fn unready(&self) -> Option<String> {
        let rules = self.round.rules();
        match self.round.phase() {
            _ if self.clock.paused => Some(t!("paused")),
            _ if self.guess_to_mark().is_some() => {
                self.marking.mark.check(rules.pegs()).err().map(sentence)
            }
            Phase::Guessing => self.draft.code(rules.guesses()).err(),
            Phase::Hiding => self.draft.code(rules.secrets()).err(),
            Phase::Computing | Phase::Conflict => Some(t!("computer-thinking")),
            // Quietly, so that a second Enter does not wipe away the result.
            Phase::Over(_) => Some(String::new()),
        }
    }
}
