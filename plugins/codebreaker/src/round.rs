//! One game's secret, guesses and marks.

use codebreaker_search::{Clue, Code, Field, Rules, conflict};
use pegboard_sdk::score::{Board, Outcome};

use crate::number;
use crate::options::{Mode, Setup};

/// What a round is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The player's guess.
    Guessing,
    /// The code that the computer is to break.
    Hiding,
    /// The computer's guess, and its mark.
    Computing,
    /// A correction, as no code fits the player's marks.
    Conflict,
    /// Nothing. The outcome is the breaker's.
    Over(Outcome),
}

pub struct Round {
    pub setup: Setup,
    /// The number that the secret was dealt from, if the computer dealt it.
    pub number: Option<u64>,
    /// Unknown while it is only in the player's head.
    pub secret: Option<Code>,
    pub gave_up: bool,
    pub assisted: bool,
    clues: Vec<Clue>,
    /// How many codes fit after each clue.
    remaining: Vec<usize>,
    conflict: Vec<usize>,
}

impl Round {
    /// A round without a secret yet.
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            number: None,
            secret: None,
            gave_up: false,
            assisted: false,
            clues: Vec::new(),
            remaining: Vec::new(),
            conflict: Vec::new(),
        }
    }

    /// A round whose secret, if it is the computer's to choose, is that of game `number`.
    pub fn deal(setup: Setup, number: u64) -> Self {
        let number = (setup.mode == Mode::Break).then_some(number);
        Self {
            number,
            secret: number.map(|number| number::secret(setup.rules, number)),
            ..Self::new(setup)
        }
    }

    pub fn rules(&self) -> Rules {
        self.setup.rules
    }

    pub fn mode(&self) -> Mode {
        self.setup.mode
    }

    /// Whether this is game `number` under `setup`.
    pub fn is(&self, (setup, number): (Setup, u64)) -> bool {
        (self.setup, self.number) == (setup, Some(number))
    }

    /// Where its result goes.
    pub fn board(&self) -> Board {
        self.setup.board().numbered(self.number)
    }

    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// How many codes fit the first `rows` clues.
    pub fn remaining_after(&self, rows: usize) -> usize {
        match rows.checked_sub(1) {
            Some(row) => self.remaining[row],
            None => self.rules().secrets().count(),
        }
    }

    /// Rows whose marks cannot all be true, if there are any.
    pub fn conflict(&self) -> &[usize] {
        &self.conflict
    }

    pub fn phase(&self) -> Phase {
        match self.mode() {
            _ if !self.conflict.is_empty() => Phase::Conflict,
            _ if self.clues.last().is_some_and(|clue| clue.wins()) => Phase::Over(Outcome::Won),
            _ if self.gave_up => Phase::Over(Outcome::GaveUp),
            _ if self.clues.len() == self.setup.rows => Phase::Over(Outcome::Lost),
            Mode::Break => Phase::Guessing,
            Mode::Watch if self.secret.is_none() => Phase::Hiding,
            Mode::Watch | Mode::Mark => Phase::Computing,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase(), Phase::Over(_))
    }

    /// The secret, once the player may see it.
    pub fn shown_secret(&self) -> Option<Code> {
        match (self.mode(), self.phase()) {
            (Mode::Mark, Phase::Over(Outcome::Won)) => self.clues.last().map(|clue| clue.guess),
            (Mode::Watch, _) | (_, Phase::Over(_)) => self.secret,
            _ => None,
        }
    }

    /// The first row whose mark rules out `code`.
    pub fn contradicted_by(&self, code: Code) -> Option<usize> {
        self.clues.iter().position(|clue| !clue.allows(code))
    }

    /// Plays `guess` against the secret, if that is known.
    pub fn guess(&mut self, guess: Code) {
        if let Some(secret) = self.secret {
            self.record(self.clues.len(), Clue::about(secret, guess));
        }
    }

    /// Puts `clue` in the next row, or in place of an earlier one. Later rows stay, as their marks
    /// are as true as they were, unless the game now ends before them.
    pub fn record(&mut self, row: usize, clue: Clue) {
        let rules = self.rules();
        self.clues
            .splice(row..self.clues.len().min(row + 1), [clue]);
        let win = self.clues.iter().position(|clue| clue.wins());
        if let Some(win) = win.filter(|&win| Field::exists(rules, &self.clues[..=win])) {
            self.clues.truncate(win + 1);
        }
        self.remaining.truncate(row.min(self.clues.len()));
        let counts =
            (row..self.clues.len()).map(|row| Field::new(rules, &self.clues[..=row]).count());
        self.remaining.extend(counts);
        self.conflict = conflict(rules, &self.clues).unwrap_or_default();
    }
}
