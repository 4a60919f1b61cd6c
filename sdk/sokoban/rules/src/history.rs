//! A game in progress: its moves, and the place in them.

use std::sync::Arc;

use crate::files::limits;
use crate::graph::{Cell, Graph, Push};
use crate::level::Level;
use crate::moves::{Move, Path};
use crate::position::{Obstacle, Position};
use crate::scores::Scores;

/// A move, with all that is needed to take it back and to score the position after it.
#[derive(Debug, Clone, Copy)]
struct Made {
    step: Move,
    /// Where the player stood before.
    from: Cell,
    /// The latest push, which is this move if it pushes.
    push: Option<Push>,
    scores: Scores,
}

/// A level with the moves made on it. Moves after the current place can be redone.
#[derive(Debug, Clone)]
pub struct History {
    level: Arc<Level>,
    position: Position,
    made: Vec<Made>,
    place: usize,
}

impl History {
    /// A game with no moves yet.
    pub fn new(level: Arc<Level>) -> Self {
        Self {
            position: level.start.clone(),
            level,
            made: Vec::new(),
            place: 0,
        }
    }

    /// The level being played.
    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// The level's graph.
    pub fn graph(&self) -> &Graph {
        &self.level.graph
    }

    /// The position at the current place.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How many moves come before the current place.
    pub fn place(&self) -> usize {
        self.place
    }

    /// How many moves there are, undone ones included.
    pub fn end(&self) -> usize {
        self.made.len()
    }

    /// Every move, undone ones included.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator {
        self.made.iter().map(|made| made.step)
    }

    /// The moves up to the current place.
    pub fn path(&self) -> Path {
        self.moves().take(self.place).collect()
    }

    /// The move that led to the current place.
    pub fn last(&self) -> Option<Move> {
        self.latest().map(|made| made.step)
    }

    /// The move that was last undone.
    pub fn next(&self) -> Option<Move> {
        self.made.get(self.place).map(|made| made.step)
    }

    /// The scores at the current place.
    pub fn scores(&self) -> Scores {
        self.latest().map(|made| made.scores).unwrap_or_default()
    }

    /// Whether the level is won at the current place. One that starts solved needs a push first.
    pub fn is_won(&self) -> bool {
        self.scores().pushes > 0 && self.position.is_solved(self.graph())
    }

    /// Checks that so many more moves from the current place stay within [`limits::MOVES`].
    pub fn check_room(&self, moves: usize) -> Result<(), Obstacle> {
        if moves > limits::MOVES - self.place {
            return Err(Obstacle::TooManyMoves);
        }
        Ok(())
    }

    /// Makes one of the player's own steps: going back along the last walk is an undo.
    ///
    /// It compares cells, since on triangles two letters name one step.
    pub fn step(&mut self, letter: char) -> Result<(), Obstacle> {
        let step = self.position.probe(self.graph(), letter)?;
        let is_return = |last: &Made| !last.step.is_push() && Some(last.from) == self.ahead(step);
        if !step.is_push() && self.latest().is_some_and(is_return) {
            self.seek(self.place - 1);
            return Ok(());
        }
        let walks_alike =
            |next: &Made| !step.is_push() && self.ahead(next.step) == self.ahead(step);
        let same = self.made.get(self.place).filter(|next| walks_alike(next));
        self.append(same.map_or(letter, |next| next.step.letter()))
    }

    /// Makes a move as it is written. The undone moves are kept if it is the next of them.
    pub fn append(&mut self, letter: char) -> Result<(), Obstacle> {
        self.check_room(1)?;
        let from = self.position.player();
        let push = self.position.step(&self.level.graph, letter)?;
        let step = Move::new(letter, push.is_some());
        if self
            .made
            .get(self.place)
            .is_none_or(|next| next.step != step)
        {
            let last = self.latest().and_then(|made| made.push);
            let scores = self.scores().after(push, last);
            self.made.truncate(self.place);
            self.made.push(Made {
                step,
                from,
                push: push.or(last),
                scores,
            });
        }
        self.place += 1;
        Ok(())
    }

    /// Undoes or redoes until `place` moves are made, or all of them.
    pub fn seek(&mut self, place: usize) {
        let place = place.min(self.end());
        let pushed = |made: &Made| made.push.filter(|_| made.step.is_push());
        for made in self
            .made
            .get(place..self.place)
            .unwrap_or_default()
            .iter()
            .rev()
        {
            if let Some(push) = pushed(made) {
                self.position.move_crate(push.to, push.from);
            }
            self.position.move_player(made.from);
        }
        for made in self.made.get(self.place..place).unwrap_or_default() {
            let redone = self.position.step(&self.level.graph, made.step.letter());
            debug_assert_eq!(redone, Ok(pushed(made)));
        }
        self.place = place;
    }

    /// The place before the last straight run of pushes, or before the last walk.
    pub fn previous_push(&self) -> usize {
        self.place - stretch(self.made[..self.place].iter().rev())
    }

    /// The place after the next straight run of pushes, or after the next walk.
    pub fn next_push(&self) -> usize {
        self.place + stretch(self.made[self.place..].iter())
    }

    fn latest(&self) -> Option<&Made> {
        self.made[..self.place].last()
    }

    fn ahead(&self, step: Move) -> Option<Cell> {
        self.graph().step(self.position.player(), step.letter())
    }
}

/// How many moves go with the first: pushes in its direction, or any steps of a walk.
fn stretch<'a>(made: impl Iterator<Item = &'a Made>) -> usize {
    let mut kinds = made.map(|made| made.step.is_push().then_some(made.step));
    kinds.next().map_or(0, |first| {
        1 + kinds.take_while(|kind| *kind == first).count()
    })
}
