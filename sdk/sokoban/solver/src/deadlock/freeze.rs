//! Crates that can never move again.
//!
//! If every useful step of every crate in a set is blocked by a member of that set, none of them
//! can be the first to move.

use pegboard_sokoban_rules::Cell;

use super::{Cause, Deadlock};
use crate::cells::Cells;
use crate::floor::{Floor, Way};
use crate::maze::Maze;

#[derive(Debug)]
pub struct Freeze {
    frozen: Cells,
    doubtful: Vec<Cell>,
}

impl Freeze {
    pub fn new(floor: &Floor) -> Self {
        Self {
            frozen: floor.set([]),
            doubtful: Vec::new(),
        }
    }

    /// The largest such set: all crates, less those that can move once others are out of the way.
    pub fn find(&mut self, maze: &Maze, crates: &Cells) -> &Cells {
        self.frozen.load(crates.words());
        for cell in crates.iter() {
            if can_move(maze, &self.frozen, cell) {
                self.frozen.remove(cell);
            }
        }
        self.doubtful.extend(self.frozen.iter());
        while let Some(cell) = self.doubtful.pop() {
            if self.frozen.contains(cell) && can_move(maze, &self.frozen, cell) {
                self.frozen.remove(cell);
                for next in maze.floor.neighbours(cell) {
                    self.doubtful.push(next);
                    // A pull needs two free cells.
                    if maze.way == Way::Pull {
                        self.doubtful.extend(maze.floor.neighbours(next));
                    }
                }
            }
        }
        &self.frozen
    }

    /// Whether the crate that has just come to `cell` freezes a crate off the targets.
    pub fn is_fatal(&mut self, maze: &Maze, crates: &Cells, cell: Cell) -> bool {
        !can_move(maze, crates, cell) && !self.find(maze, crates).is_subset(&maze.targets)
    }
}

#[inline]
pub fn can_move(maze: &Maze, crates: &Cells, cell: Cell) -> bool {
    maze.steps(cell)
        .iter()
        .any(|step| step.is_clear(cell, crates))
}

/// The proof that `frozen` crates give, unless all are on targets.
#[inline]
pub fn deadlock(maze: &Maze, frozen: &Cells) -> Option<Deadlock> {
    let is_fatal = !frozen.is_subset(&maze.targets);
    is_fatal.then(|| Deadlock::of(Cause::Frozen, culprits(maze, frozen)))
}

/// The frozen crates that are off the targets, and those that hold them there.
fn culprits(maze: &Maze, frozen: &Cells) -> Vec<Cell> {
    let mut found: Vec<Cell> = frozen.without(&maze.targets).collect();
    let mut blamed = maze.floor.set(found.iter().copied());
    let mut done = 0;
    while let Some(&cell) = found.get(done) {
        done += 1;
        for step in maze.steps(cell) {
            if step.is_clear(cell, &blamed) {
                let mut needed = [step.to, step.stand, step.after].into_iter();
                let holder = needed.find(|&other| frozen.contains(other) && blamed.insert(other));
                found.extend(holder);
            }
        }
    }
    found
}
