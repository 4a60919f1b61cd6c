//! Whether leaving the game in progress would be giving it up.

use crate::controls::Controls;
use crate::score::{Board, Outcome, Score};

#[derive(Debug, Default)]
pub enum Attempt {
    /// It has been dealt, and no move has been made.
    #[default]
    Fresh,
    /// It comes from a save, and may have had its result. Only a stake says that it has not.
    Resumed,
    UnderWay(Board),
    /// It has had its result.
    Over,
}

impl Attempt {
    /// Takes in the controls after a reply, and whether that was to a move.
    pub fn follow(&mut self, controls: &Controls, is_move: bool) {
        let has_begun = match self {
            Self::Fresh => is_move || controls.stake.is_some(),
            Self::Resumed => controls.stake.is_some(),
            Self::UnderWay(_) | Self::Over => false,
        };
        if let Some(board) = controls.board.as_ref().filter(|_| has_begun) {
            let mut board = board.clone();
            controls.relabel(&mut board);
            *self = Self::UnderWay(board);
        }
    }

    /// The result of leaving it now, if that has one.
    pub fn given_up(&self) -> Option<Score> {
        match self {
            Self::UnderWay(board) => Some(Score::new(board.clone(), Outcome::GaveUp)),
            _ => None,
        }
    }
}
