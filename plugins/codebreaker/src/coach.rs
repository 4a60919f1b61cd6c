//! The computer's thinking: its guesses, hints and the review. All of it runs as jobs.

use std::time::Duration;

use codebreaker_search::{
    Advice, Basis, Claim, Code, Fact, Rules, SearchError, Verdict, advise, deduce, review,
};
use pegboard_sdk::prelude::*;

use crate::options::{self, Mode};
use crate::round::{Phase, Round};
use crate::words::sentence;

/// How long each of the computer's guesses stands before it marks it.
const PACE: Duration = Duration::from_millis(700);

#[derive(Default)]
pub struct Coach {
    /// The first step of this row's hint.
    fact: Option<Fact>,
    deducing: Option<Job<Result<Option<Fact>, SearchError>>>,
    /// What this game's hints have said, so that they do not repeat themselves.
    told: Vec<Claim>,
    advice: Option<Advice>,
    basis: Option<Basis>,
    thinking: Option<Job<Result<Advice, SearchError>>>,
    /// When the computer, marking its own guesses, plays the next one.
    next_move: Duration,
    review: Review,
    /// Whether the review shows its figures in place of plain words.
    pub shows_figures: bool,
}

/// The look back at a finished game, which takes the board's place.
#[derive(Default)]
pub enum Review {
    #[default]
    Closed,
    Working(Job<Result<Vec<Verdict>, SearchError>>),
    Open(Vec<Verdict>),
}

pub enum Event {
    /// The first step of a hint has been told.
    Told,
    /// The second step of a hint.
    Hint(Code),
    /// The computer plays this guess, and marks it itself.
    Guess(Code),
}

impl Coach {
    /// What the player has been told that the marks prove.
    pub fn fact(&self) -> Option<&Fact> {
        self.fact.as_ref()
    }

    /// The guess hinted for this row, or the computer's guess for it.
    pub fn advice(&self) -> Option<Advice> {
        self.advice
    }

    /// How the latest advice was chosen.
    pub fn basis(&self) -> Option<Basis> {
        self.basis
    }

    pub fn is_thinking(&self) -> bool {
        self.thinking.is_some() || self.deducing.is_some()
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    /// Starts on the next step of a hint: what the marks prove, if there are any, and then a guess.
    pub fn hint(&mut self, round: &Round, cx: &mut Context) {
        if self.fact.is_some() || round.clues().is_empty() {
            return self.think(round, cx);
        }
        let (rules, clues, told) = (round.rules(), round.clues().to_vec(), self.told.clone());
        let job = cx.spawn(move |worker| deduce(rules, &clues, &told, &|| worker.is_cancelled()));
        self.deducing = Some(job);
    }

    /// Starts looking for the best next guess.
    fn think(&mut self, round: &Round, cx: &mut Context) {
        let (rules, rows) = (round.rules(), round.setup.rows);
        let within_five = round.mode() != Mode::Break
            && rules == Rules::CLASSIC
            && cx.settings().flag(options::WITHIN_FIVE);
        let limit = Some(if within_five { rows.min(5) } else { rows });
        let clues = round.clues().to_vec();
        let job = cx.spawn(move |worker| advise(rules, &clues, limit, &|| worker.is_cancelled()));
        self.thinking = Some(job);
    }

    pub fn toggle_review(&mut self, round: &Round, cx: &mut Context) {
        let (rules, clues) = (round.rules(), round.clues().to_vec());
        self.review = match self.review {
            Review::Closed => Review::Working(
                cx.spawn(move |worker| review(rules, &clues, &|| worker.is_cancelled())),
            ),
            Review::Working(_) | Review::Open(_) => Review::Closed,
        };
    }

    pub fn close_review(&mut self) {
        self.review = Review::Closed;
    }

    /// Forgets whatever was worked out for rows that have since changed.
    pub fn forget(&mut self) {
        (self.fact, self.deducing) = (None, None);
        (self.advice, self.thinking, self.review) = (None, None, Review::Closed);
    }

    /// Keeps the computer going while it is the breaker.
    pub fn keep_breaking(&mut self, round: &Round, cx: &mut Context) {
        if self.advice.is_none() && self.thinking.is_none() {
            self.think(round, cx);
        } else if self.advice.is_some() && round.mode() == Mode::Watch {
            cx.wake_in(self.next_move.saturating_sub(cx.now()));
        }
    }

    pub fn tick(&mut self, round: &Round, cx: &mut Context) -> Option<Event> {
        if let Some(result) = self.deducing.as_mut().and_then(Job::poll) {
            self.deducing = None;
            let fact = fetch(result, cx)??;
            self.told.push(fact.claim.clone());
            self.fact = Some(fact);
            Some(Event::Told)
        } else if let Some(result) = self.thinking.as_mut().and_then(Job::poll) {
            // A job that failed stays in its place, so that it is not started again and again.
            let advice = fetch(result, cx)?;
            (self.advice, self.thinking) = (Some(advice), None);
            // The last two codes need no search, and say nothing of how the game was played.
            if advice.remaining > 2 || self.basis.is_none() {
                self.basis = Some(advice.basis);
            }
            self.next_move = cx.now() + PACE;
            (round.phase() == Phase::Guessing).then_some(Event::Hint(advice.best.guess))
        } else if let Review::Working(job) = &mut self.review
            && let Some(result) = job.poll()
        {
            self.review = fetch(result, cx).map_or(Review::Closed, Review::Open);
            None
        } else if let Some(advice) = self.advice
            && round.mode() == Mode::Watch
            && cx.now() >= self.next_move
        {
            self.forget();
            Some(Event::Guess(advice.best.guess))
        } else {
            // Only the timer has moved, and that is not worth a save each second.
            cx.unchanged();
            None
        }
    }
}

/// A job's answer, unless it failed; then the player is told why.
fn fetch<T>(result: Result<Result<T, SearchError>>, cx: &mut Context) -> Option<T> {
    let answer = result.and_then(|answer| Ok(answer?));
    answer.map_err(|error| cx.refuse(sentence(error))).ok()
}
