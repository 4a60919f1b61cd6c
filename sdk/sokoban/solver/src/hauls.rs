//! Finding macro moves.
//!
//! Searching by hauls turns a solution of hundreds of pushes into a few dozen steps. Nothing is
//! lost, since every single push is a haul too.

use pegboard_sokoban_rules::Cell;

use crate::floor::Floor;
use crate::gap::Gap;
use crate::maze::{Haul, Maze, State};
use crate::sides::Side;

/// A place that the crate can be brought to.
#[derive(Debug, Clone, Copy)]
pub struct Stop {
    pub haul: Haul,
    pub side: Side,
    /// How many steps it takes.
    pub steps: u32,
    /// The stop before, in [`Hauler::stops`].
    pub previous: Option<u32>,
}

/// Finds everywhere that one crate can go.
#[derive(Debug)]
pub struct Hauler {
    pub gap: Gap,
    /// Fewest steps first.
    pub stops: Vec<Stop>,
    seen: Vec<bool>,
    player: Cell,
    work: u64,
}

impl Hauler {
    pub fn new(floor: &Floor) -> Self {
        let gap = Gap::new(floor);
        Self {
            seen: vec![false; gap.sides()],
            gap,
            stops: Vec::new(),
            player: Cell::new(0),
            work: 0,
        }
    }

    /// As [`Region::work`](crate::region::Region::work).
    pub fn work(&self) -> u64 {
        self.work + self.gap.work()
    }

    /// Prepares for exploring a position.
    pub fn survey(&mut self, floor: &Floor, state: &State) {
        self.gap.survey(floor, state);
        self.player = state.player;
    }

    /// Finds the stops of a crate beside the player's region.
    /// It looks no further once it has `enough`.
    pub fn explore(&mut self, maze: &Maze, from: Cell, enough: usize) {
        self.gap.lift(&maze.floor, from);
        self.stops.clear();
        let (gap, first) = (&self.gap, self.gap.facing(from, self.player));
        let (mut cell, mut side, mut previous) = (from, first, None);
        self.seen[first] = true;
        loop {
            let steps = previous.map_or(0, |index: u32| self.stops[index as usize].steps) + 1;
            for step in maze.steps(cell) {
                if step.is_clear(cell, gap.others()) && gap.beside(cell, step.stand) == side {
                    let side = gap.beside(step.to, step.after);
                    if !std::mem::replace(&mut self.seen[side], true) {
                        self.stops.push(Stop {
                            haul: Haul::by(from, step),
                            side,
                            steps,
                            previous,
                        });
                    }
                }
            }
            let next = previous.map_or(0, |index| index + 1);
            match self.stops.get(next as usize) {
                Some(stop) if self.stops.len() < enough => {
                    (cell, side, previous) = (stop.haul.to, stop.side, Some(next));
                }
                _ => break,
            }
        }
        self.seen[first] = false;
        self.stops.iter().for_each(|it| self.seen[it.side] = false);
        self.work += 60 + 8 * self.stops.len() as u64;
    }
}
