//! A game in progress: its moves, and the place in them.

use std::sync::Arc;

use crate::files::limits;
use crate::graph::Graph;
use crate::level::Level;
use crate::moves::{Move, Path};
use crate::position::{Change, Obstacle, Position};
use crate::scores::{Scores, Tally};

/// A move, with the scores after it.
#[derive(Debug, Clone, Copy)]
struct Made {
    step: Move,
    tally: Tally,
    /// How many changes it and the moves before it made.
    changes: usize,
}

/// A level with the moves made on it. Moves after the current place can be redone.
///
/// A place counts the characters of the move string, and is never within an aside.
#[derive(Debug, Clone)]
pub struct History {
    level: Arc<Level>,
    position: Position,
    made: Vec<Made>,
    changes: Vec<Change>,
    place: usize,
    parting: Option<usize>,
}

impl History {
    /// A game with no moves yet.
    pub fn new(level: Arc<Level>) -> Self {
        Self {
            position: level.start.clone(),
            level,
            made: Vec::new(),
            changes: Vec::new(),
            place: 0,
            parting: None,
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
        self.tally().scores
    }

    /// How many steps there are, undone ones included.
    pub fn steps(&self) -> usize {
        self.made
            .last()
            .map_or(0, |it| it.tally.scores.moves as usize)
    }

    /// The place just after so many steps.
    pub fn place_after(&self, steps: usize) -> usize {
        let is_before = |made: &Made| (made.tally.scores.moves as usize) < steps;
        (self.made.partition_point(is_before) + steps.min(1)).min(self.end())
    }

    /// What the move that led to the current place did.
    pub fn last_changes(&self) -> &[Change] {
        self.changes_between(self.place.saturating_sub(1), self.place)
    }

    /// Whether the level is won at the current place. One that starts solved needs a push first.
    pub fn is_won(&self) -> bool {
        let has_begun = || self.scores().pushes > 0 || !self.level.start.is_solved(self.graph());
        self.position.is_solved(self.graph()) && has_begun()
    }

    /// The first place at which a move was made that was not the next to redo, since this last asked.
    pub fn take_parting(&mut self) -> Option<usize> {
        self.parting.take()
    }

    /// Checks that so many more moves from the current place stay within [`limits::MOVES`].
    pub fn check_room(&self, moves: usize) -> Result<(), Obstacle> {
        if moves > limits::MOVES - self.place {
            return Err(Obstacle::TooManyMoves);
        }
        Ok(())
    }

    /// Makes one of the player's own moves, which is one of the [`wholes`](Move::wholes) of a path.
    pub fn play(&mut self, moves: &[Move]) -> Result<(), Obstacle> {
        match moves {
            [step] if step.is_push() && self.graph().home().is_some() => self.append(moves),
            [step] => self.step(step.letter()),
            _ => self.step_aside(moves),
        }
    }

    /// Makes one of the player's own steps: going back along the last walk is an undo.
    ///
    /// It compares cells, since on triangles two letters name one step.
    pub fn step(&mut self, letter: char) -> Result<(), Obstacle> {
        let mut changes = Vec::new();
        let step = (self.position).step_noting(&self.level.graph, letter, &mut changes)?;
        let to = self.position.player();
        self.position.revert(&changes);
        let is_return = self.last().is_some_and(Move::is_step)
            && matches!(self.last_changes(), [Change::Player { from, .. }, ..] if *from == to);
        if is_return && Change::only_walk(&changes) && Change::only_walk(self.last_changes()) {
            self.seek(self.place - 1);
            return Ok(());
        }
        let is_alike = |next: &Move| {
            next.is_step()
                && !step.is_push()
                && self.changes_between(self.place, self.place + 1) == changes
        };
        self.append(&[self.next().filter(is_alike).unwrap_or(step)])
    }

    /// A change of player or a jump takes the place of one that has just been made.
    fn step_aside(&mut self, aside: &[Move]) -> Result<(), Obstacle> {
        let mut changes = Vec::new();
        self.position.make(&self.level.graph, aside, &mut changes)?;
        let player = self.position.player();
        self.position.revert(&changes);
        let ends = [aside[0], aside[aside.len() - 1]];
        if self.last() == Some(ends[1]) {
            self.seek(self.place - 1);
        }
        if player == self.position.player() {
            return Ok(());
        }
        self.append(&self.position.aside_to(self.graph(), player, ends))
    }

    /// Makes moves as they are written. The undone moves are kept if they start with these.
    pub fn append(&mut self, path: &[Move]) -> Result<(), Obstacle> {
        self.check_room(path.len())?;
        let mut changes = Vec::new();
        for moves in Move::wholes(path) {
            changes.clear();
            let is_jump = moves[0] == Move::JUMP[0];
            if is_jump && self.scores().pushes > 0 {
                return Err(Obstacle::LateJump);
            }
            self.position.make(&self.level.graph, moves, &mut changes)?;
            if self.place == 0 && !is_jump && self.graph().home().is_some() {
                // Reverse play starts with a jump, even one that goes nowhere.
                Move::JUMP
                    .into_iter()
                    .for_each(|it| self.note(it, Tally::default(), &[]));
            }
            let (mut tally, pushed) = (self.tally(), Change::pushed(&changes));
            for &step in moves {
                let step = if step.is_step() {
                    let step = Move::new(step.letter(), pushed.is_some());
                    tally.count(step, pushed);
                    step
                } else {
                    step
                };
                self.note(step, tally, if step.is_whole() { &changes } else { &[] });
            }
        }
        Ok(())
    }

    /// Undoes or redoes up to `place`, or to the end. From within an aside it goes on the same way.
    pub fn seek(&mut self, place: usize) {
        let mut place = place.min(self.end());
        let goes_back = place < self.place;
        let is_empty_jump =
            |place| place == 2 && self.made[1].step == Move::JUMP[1] && self.end() > 2;
        while place > 0 && (!self.made[place - 1].step.is_whole() || is_empty_jump(place)) {
            place = if goes_back { place - 1 } else { place + 1 };
        }
        let [here, there] = [self.place, place].map(|it| self.changes_before(it));
        match goes_back {
            true => self.position.revert(&self.changes[there..here]),
            false => self.position.apply(&self.changes[here..there]),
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

    fn tally(&self) -> Tally {
        self.latest().map(|made| made.tally).unwrap_or_default()
    }

    /// Notes a move that has just been made.
    #[inline]
    fn note(&mut self, step: Move, tally: Tally, changes: &[Change]) {
        if self.next() != Some(step) {
            self.parting.get_or_insert(self.place);
            self.changes.truncate(self.changes_before(self.place));
            self.changes.extend(changes);
            self.made.truncate(self.place);
            let changes = self.changes.len();
            self.made.push(Made {
                step,
                tally,
                changes,
            });
        }
        self.place += 1;
    }

    fn changes_before(&self, place: usize) -> usize {
        self.made[..place].last().map_or(0, |made| made.changes)
    }

    fn changes_between(&self, from: usize, to: usize) -> &[Change] {
        &self.changes[self.changes_before(from)..self.changes_before(to)]
    }
}

/// How many moves go with the first: pushes in its direction, or any steps of a walk.
fn stretch<'a>(made: impl Iterator<Item = &'a Made>) -> usize {
    let mut kinds = made.map(|made| made.step.is_push().then_some(made.step));
    kinds.next().map_or(0, |first| {
        1 + kinds.take_while(|kind| *kind == first).count()
    })
}
