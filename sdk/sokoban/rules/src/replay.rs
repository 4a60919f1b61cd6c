//! Playing a string of move letters.

use std::str::Chars;

use pegboard_language::t;

use crate::graph::Graph;
use crate::moves::{Move, Path};
use crate::position::{Change, Obstacle, Position};
use crate::scores::{Scores, Tally};

/// A move that cannot be made.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", t!("illegal-move", number = .number.to_string(), letter = format!("{:?}", .letter), fault = .fault.to_string()))]
pub struct IllegalMove {
    /// Which move, counted from 1.
    pub number: usize,
    /// What it was written as.
    pub letter: char,
    fault: Fault,
}

impl IllegalMove {
    /// Reverse play that cannot even begin.
    pub(crate) fn at_start(obstacle: Obstacle) -> Self {
        Self {
            number: 1,
            letter: '[',
            fault: obstacle.into(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("{}", t!("letter-unknown"))]
    Unknown,
    #[error("{}", t!("letter-no-push"))]
    NothingToPush,
    #[error("{}", t!("letter-unclosed"))]
    Unclosed,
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
    is_won: bool,
}

impl Replay {
    /// Plays plain move letters as they are written: none is taken for an undo.
    ///
    /// A small letter pushes if a crate is in the way. A capital must push, unless there is no
    /// small letter at all: then the case says nothing. In reverse play, only a capital pulls.
    pub fn of(graph: &Graph, start: &Position, letters: &str) -> Result<Self, IllegalMove> {
        let marks_pushes = Move::steps_in(letters).any(|letter| letter.is_ascii_lowercase());
        let (mut end, mut path, mut tally) = (start.clone(), Path::default(), Tally::default());
        let (mut letters, mut changes) = (letters.chars(), Vec::new());
        while let Some(letter) = letters.next() {
            let illegal = |fault| IllegalMove {
                number: tally.scores.moves as usize + 1,
                letter,
                fault,
            };
            changes.clear();
            let ends = [Move::CHANGE, Move::JUMP]
                .into_iter()
                .find(|it| it[0].letter() == letter);
            if let Some(ends) = ends {
                let moves = aside(graph, ends, &mut letters).map_err(illegal)?;
                let is_late = ends == Move::JUMP && tally.scores.pushes > 0;
                let made = if is_late {
                    Err(Obstacle::LateJump)
                } else {
                    end.make(graph, &moves, &mut changes)
                };
                made.map_err(|by| illegal(by.into()))?;
                path.extend(moves);
                continue;
            }
            let small = letter.to_ascii_lowercase();
            if !graph.has_direction(small) {
                return Err(illegal(Fault::Unknown));
            }
            let step = if graph.home().is_some() {
                let step = Move::new(small, letter != small);
                end.make(graph, &[step], &mut changes).map(|()| step)
            } else {
                end.step_noting(graph, small, &mut changes)
            };
            let step = step.map_err(|by| illegal(by.into()))?;
            if marks_pushes && letter != small && !step.is_push() {
                return Err(illegal(Fault::NothingToPush));
            }
            path.push(step);
            tally.count(step, Change::pushed(&changes));
        }
        let is_won = end.is_solved(graph) && (tally.scores.pushes > 0 || !start.is_solved(graph));
        Ok(Self {
            path,
            scores: tally.scores,
            end,
            is_won,
        })
    }

    /// Whether the moves win. A level that starts solved needs a push first.
    pub fn is_won(&self) -> bool {
        self.is_won
    }
}

/// Takes the rest of an aside that has been opened.
fn aside(graph: &Graph, [open, close]: [Move; 2], letters: &mut Chars) -> Result<Vec<Move>, Fault> {
    let (way, rest) = (letters.as_str().split_once(close.letter())).ok_or(Fault::Unclosed)?;
    *letters = rest.chars();
    let step = |letter| graph.has_direction(letter).then(|| Move::aside(letter));
    let small = way.chars().map(|letter| letter.to_ascii_lowercase());
    let way = small.map(|it| step(it).ok_or(Fault::Unknown));
    [Ok(open)]
        .into_iter()
        .chain(way)
        .chain([Ok(close)])
        .collect()
}
