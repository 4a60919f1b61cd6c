//! The moves of a game, and the place in them.

use pegboard_sdk::{Result, t};

use crate::Puzzle;

/// The most moves in a game, and how many there are between the positions that are kept.
const MOVES: usize = 100_000;
const STRIDE: usize = 64;

pub struct History<P: Puzzle> {
    moves: Vec<P::Move>,
    /// The first position, and that after each [`STRIDE`] moves.
    marks: Vec<P>,
    place: usize,
    position: P,
}

impl<P: Puzzle> History<P> {
    pub fn new(start: P) -> Self {
        Self {
            moves: Vec::new(),
            marks: vec![start.clone()],
            place: 0,
            position: start,
        }
    }

    pub fn position(&self) -> &P {
        &self.position
    }

    pub fn moves(&self) -> &[P::Move] {
        &self.moves
    }

    pub fn place(&self) -> usize {
        self.place
    }

    /// Makes a move in place of any that were undone, unless the rules refuse it.
    pub fn make(&mut self, step: P::Move) -> Result {
        if self.position.outcome().is_some() {
            return Err(t!("game-over").into());
        } else if self.place == MOVES {
            return Err(t!("too-many-moves", most = MOVES).into());
        }
        let mut next = self.position.clone();
        next.apply(&step)?;
        self.moves.truncate(self.place);
        self.marks.truncate(self.place / STRIDE + 1);
        self.moves.push(step);
        (self.position, self.place) = (next, self.place + 1);
        if self.place.is_multiple_of(STRIDE) {
            self.marks.push(self.position.clone());
        }
        Ok(())
    }

    /// Undoes or redoes until `place` moves are made, or all of them.
    pub fn seek(&mut self, place: usize) -> Result {
        let place = place.min(self.moves.len());
        let mut position = self.marks[place / STRIDE].clone();
        let since = &self.moves[place - place % STRIDE..place];
        since.iter().try_for_each(|step| position.apply(step))?;
        (self.position, self.place) = (position, place);
        Ok(())
    }
}
