//! Tells what an input did, by comparing the board before and after it.

use codebreaker_search::{Clue, Code, Colour, Mark};
use pegboard_sdk::prelude::*;

use super::{guess_in, marks, peg, pegs, played, secret};
use crate::round::Phase;
use crate::turn::Turn;

/// What is on the board at one moment.
pub struct Glance {
    clues: Vec<Clue>,
    secret: Option<Code>,
    draft: Vec<Option<Colour>>,
    brush: Colour,
    /// The row that the player is marking, with its guess.
    marking: Option<(usize, Code)>,
    mark: Mark,
}

impl Glance {
    pub fn at(turn: Turn) -> Self {
        Self {
            clues: turn.round.clues().to_vec(),
            secret: turn.round.shown_secret(),
            draft: turn.draft.holes.iter().map(|hole| hole.peg).collect(),
            brush: turn.draft.brush,
            marking: turn.guess_to_mark().map(|guess| (turn.marking.row, guess)),
            mark: turn.marking.mark,
        }
    }

    /// Announces how `turn` differs from this.
    pub fn announce_changes(&self, turn: Turn, cx: &mut Context) {
        let now = Self::at(turn);
        let mut rows = now.clues.iter().enumerate();
        let marked = rows.find(|&(row, clue)| self.clues.get(row) != Some(clue));
        let is_drafted = turn.is_drafting() && self.clues == now.clues;
        // A winning row has said the code already.
        let is_revealed = self.secret.is_none()
            && now.secret.is_some()
            && turn.round.phase() != Phase::Over(Outcome::Won);
        let news = [
            marked.map(|(row, clue)| played(row, clue)),
            is_revealed.then(|| secret(turn.round)),
            self.drafting(&now).filter(|_| is_drafted),
            self.marking(&now),
        ];
        for text in news.into_iter().flatten() {
            cx.announce(text);
        }
    }

    fn drafting(&self, now: &Self) -> Option<String> {
        let holes = self.draft.iter().zip(&now.draft);
        let changes = Vec::from_iter(holes.filter(|(old, new)| old != new));
        Some(match changes[..] {
            [] if self.brush == now.brush => return None,
            [] => t!("spoken-picked", peg = peg(Some(now.brush))),
            [(&old, None)] => t!("spoken-removed", peg = peg(old)),
            [(_, &new)] => t!("spoken-placed", peg = peg(new)),
            _ if now.draft.iter().all(Option::is_none) => t!("spoken-cleared"),
            _ => t!("spoken-draft", pegs = pegs(now.draft.iter().copied())),
        })
    }

    fn marking(&self, now: &Self) -> Option<String> {
        let (row, guess) = now.marking?;
        match now.clues.get(row) {
            _ if self.marking == now.marking => (self.mark != now.mark).then(|| marks(now.mark)),
            Some(_) => Some([guess_in(row, guess), marks(now.mark)].join(" ")),
            None => Some(guess_in(row, guess)),
        }
    }
}
