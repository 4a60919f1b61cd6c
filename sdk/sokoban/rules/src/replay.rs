//! Playing a string of move letters.

use crate::graph::Graph;
use crate::moves::{Move, Path};
use crate::position::{Obstacle, Position};
use crate::scores::Scores;

/// A move that cannot be made.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("move {number} ({letter:?}) is illegal: {fault}")]
pub struct IllegalMove {
    /// Which move, counted from 1.
    pub number: usize,
    /// What it was written as.
    pub letter: char,
    fault: Fault,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("no direction has that letter")]
    Unknown,
    #[error("a capital pushes, and there is no crate to push")]
    NothingToPush,
    #[error(transparent)]
    Blocked(#[from] Obstacle),
}

/// What came of playing some moves.
#[derive(Debug, Clone)]
pub struct Replay {
    /// The moves, with a capital for each push.
    pub path: Path,
    /// What they cost.
    pub scores: Scores,
    /// Where they lead.
    pub end: Position,
    solved: bool,
}

impl Replay {
    /// Plays plain move letters as they are written: none is taken for an undo.
    ///
    /// A small letter pushes if a crate is in the way. A capital must push, unless there is no
    /// small letter at all: then the case says nothing.
    pub fn of(graph: &Graph, start: &Position, letters: &str) -> Result<Self, IllegalMove> {
        let mut end = start.clone();
        let marks_pushes = letters.bytes().any(|letter| letter.is_ascii_lowercase());
        let (mut path, mut scores, mut last) = (Path::default(), Scores::default(), None);
        for (number, letter) in (1..).zip(letters.chars()) {
            let illegal = |fault| IllegalMove {
                number,
                letter,
                fault,
            };
            let small = letter.to_ascii_lowercase();
            if !graph.has_direction(small) {
                return Err(illegal(Fault::Unknown));
            }
            let push = end.step(graph, small).map_err(|by| illegal(by.into()))?;
            if marks_pushes && letter != small && push.is_none() {
                return Err(illegal(Fault::NothingToPush));
            }
            path.push(Move::new(small, push.is_some()));
            scores = scores.after(push, last);
            last = push.or(last);
        }
        let solved = end.is_solved(graph);
        Ok(Self {
            path,
            scores,
            end,
            solved,
        })
    }

    /// Whether the moves win. A level that starts solved needs a push first.
    pub fn is_won(&self) -> bool {
        self.solved && self.scores.pushes > 0
    }
}
