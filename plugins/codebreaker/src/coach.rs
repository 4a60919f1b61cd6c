//! The computer's thinking: its guesses, hints and the review. All of it runs as jobs.

use std::time::Duration;

use codebreaker_search::{Rules, SearchError, advise, review};
use pegboard_sdk::prelude::*;

use crate::options::{self, Mode};
use crate::round::Phase;
use crate::words::sentence;
use crate::{Codebreaker, Review};

/// How long each of the computer's guesses stands before it marks it.
const PACE: Duration = Duration::from_millis(700);

impl Codebreaker {
    /// Starts looking for the best next guess.
    pub(super) fn think(&mut self, cx: &mut Context) {
        let (rules, rows) = (self.round.rules(), self.round.setup.rows);
        let within_five = self.round.mode() != Mode::Break
            && rules == Rules::CLASSIC
            && cx.settings().flag(options::WITHIN_FIVE);
        let limit = if within_five { rows.min(5) } else { rows };
        let clues = self.round.clues().to_vec();
        self.thinking =
            Some(cx.spawn(move |worker| {
                advise(rules, &clues, Some(limit), &|| worker.is_cancelled())
            }));
    }

    pub(super) fn toggle_review(&mut self, cx: &mut Context) {
        let (rules, clues) = (self.round.rules(), self.round.clues().to_vec());
        self.review = match self.review {
            Review::Closed => Review::Working(
                cx.spawn(move |worker| review(rules, &clues, &|| worker.is_cancelled())),
            ),
            Review::Working(_) | Review::Open(_) => Review::Closed,
        };
    }

    /// Forgets whatever was worked out for rows that have since changed.
    pub(super) fn drop_thoughts(&mut self) {
        (self.advice, self.thinking, self.review) = (None, None, Review::Closed);
    }

    /// Keeps the computer going while it is the breaker.
    pub(super) fn run_computer(&mut self, cx: &mut Context) {
        if self.advice.is_none() && self.thinking.is_none() {
            self.think(cx);
        } else if self.advice.is_some() && self.round.mode() == Mode::Watch {
            cx.wake_in(self.next_move.saturating_sub(cx.now()));
        }
    }

    pub(super) fn tick(&mut self, cx: &mut Context) {
        if let Some(result) = self.thinking.as_mut().and_then(Job::poll) {
            // A job that failed stays in its place, so that it is not started again and again.
            let Some(advice) = fetch(result, cx) else {
                return;
            };
            (self.advice, self.thinking) = (Some(advice), None);
            // The last two codes need no search, and say nothing of how the game was played.
            if advice.remaining > 2 || self.basis.is_none() {
                self.basis = Some(advice.basis);
            }
            self.next_move = cx.now() + PACE;
            if self.round.phase() == Phase::Guessing {
                self.draft.copy(advice.best.guess);
                self.round.assisted = true;
            }
        } else if let Review::Working(job) = &mut self.review
            && let Some(result) = job.poll()
        {
            self.review = fetch(result, cx).map_or(Review::Closed, Review::Open);
        } else if let Some(advice) = self.advice
            && self.round.mode() == Mode::Watch
            && cx.now() >= self.next_move
        {
            self.round.guess(advice.best.guess);
            self.drop_thoughts();
        } else {
            // Only the timer has moved, and that is not worth a save each second.
            cx.unchanged();
        }
    }
}

/// A job's answer, unless it failed; then the player is told why.
fn fetch<T>(result: Result<Result<T, SearchError>>, cx: &mut Context) -> Option<T> {
    let answer = result.and_then(|answer| Ok(answer?));
    answer.map_err(|error| cx.refuse(sentence(error))).ok()
}
