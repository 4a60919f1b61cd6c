//! What the player can do just now. Input, drawing and the controls all ask here.

use codebreaker_search::{Advice, Code};
use pegboard_sdk::prelude::*;

use crate::layout::Slot;
use crate::options::{self, Mode};
use crate::round::Phase;
use crate::words::{self, sentence};
use crate::{Codebreaker, Review};

impl Codebreaker {
    /// Whether the pegs of the draft can be changed.
    pub(crate) fn is_drafting(&self) -> bool {
        matches!(self.round.phase(), Phase::Guessing | Phase::Hiding) && !self.paused
    }

    /// Whether the board is hidden. It is whenever the clock has been stopped, or thinking would be
    /// free.
    pub(crate) fn is_covered(&self) -> bool {
        let is_timed = self.round.phase() == Phase::Guessing && self.clock.has_started();
        self.paused || self.away && is_timed
    }

    /// The computer's guess whose mark is being given or corrected.
    pub(crate) fn guess_to_mark(&self) -> Option<Code> {
        let played = self
            .round
            .clues()
            .get(self.marking.row)
            .map(|clue| clue.guess);
        let guess = played.or(self.advice.map(|advice| advice.best.guess));
        guess.filter(|_| self.can_correct())
    }

    /// Whether the marks on the board are the player's. They can be corrected even after the end.
    pub(crate) fn can_correct(&self) -> bool {
        self.round.mode() == Mode::Mark && !matches!(self.review, Review::Open(_))
    }

    /// How many rows hold a guess, counting one of the computer's that has no mark yet.
    pub(crate) fn guessed_rows(&self) -> usize {
        let unmarked = self.round.phase() == Phase::Computing && self.advice.is_some();
        self.round.clues().len() + usize::from(unmarked)
    }

    /// The row that is being filled or marked.
    pub(crate) fn active_slot(&self) -> Option<Slot> {
        match self.round.phase() {
            Phase::Hiding => Some(Slot::Secret),
            _ if self.guess_to_mark().is_some() => Some(Slot::Row(self.marking.row)),
            Phase::Guessing | Phase::Computing => Some(Slot::Row(self.round.clues().len())),
            Phase::Conflict | Phase::Over(_) => None,
        }
    }

    /// Whether that row is the player's to finish.
    pub(crate) fn awaits_ok(&self) -> bool {
        self.is_drafting() || self.guess_to_mark().is_some()
    }

    /// The row that the draft contradicts, if the player has asked to be warned.
    pub(crate) fn warning(&self, cx: &Context) -> Option<usize> {
        let guess = self.draft.code(self.round.rules().guesses()).ok()?;
        let wanted =
            self.is_drafting() && cx.settings().flag(options::WARNINGS) && self.hint().is_none();
        self.round.contradicted_by(guess).filter(|_| wanted)
    }

    /// The hint, for as long as the draft follows it.
    pub(crate) fn hint(&self) -> Option<Advice> {
        let guess = self.draft.code(self.round.rules().guesses()).ok()?;
        self.advice.filter(|advice| advice.best.guess == guess)
    }

    /// Whether the codes that remain are shown. It is no help to the player when the computer breaks.
    pub(crate) fn counts_codes(&self, cx: &Context) -> bool {
        self.round.mode() != Mode::Break || cx.settings().flag(options::REMAINING)
    }

    /// Why OK would do nothing now, if that is so.
    pub(crate) fn unready(&self) -> Option<String> {
        let rules = self.round.rules();
        match self.round.phase() {
            _ if self.paused => Some(words::PAUSED.into()),
            _ if self.guess_to_mark().is_some() => {
                self.marking.mark.check(rules.pegs()).err().map(sentence)
            }
            Phase::Guessing => self.draft.code(rules.guesses()).err(),
            Phase::Hiding => self.draft.code(rules.secrets()).err(),
            Phase::Computing | Phase::Conflict => Some("The computer is thinking.".into()),
            // Quietly, so that a second Enter does not wipe away the result.
            Phase::Over(_) => Some(String::new()),
        }
    }
}
