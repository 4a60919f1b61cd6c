//! Finding macro moves.
//!
//! Searching by hauls turns a solution of hundreds of pushes into a few dozen steps. Nothing is
//! lost, since every single push is a haul too.

use pegboard_sokoban_rules::Cell;

use crate::cells::Cells;
use crate::floor::Floor;
use crate::maze::{Haul, Maze};
use crate::sides::{Side, Sides};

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
    /// The floor as it is with the crate lifted off.
    pub sides: Sides,
    /// Fewest steps first.
    pub stops: Vec<Stop>,
    seen: Vec<bool>,
}

impl Hauler {
    pub fn new(floor: &Floor) -> Self {
        Self {
            sides: Sides::new(floor),
            stops: Vec::new(),
            seen: vec![false; 2 * floor.size()],
        }
    }

    /// Finds the stops of a crate on `from`, which is not among `others`.
    /// It looks no further once it has `enough`.
    pub fn explore(
        &mut self,
        maze: &Maze,
        others: &Cells,
        from: Cell,
        player: Cell,
        enough: usize,
    ) {
        self.sides.survey(&maze.floor, others, player);
        self.stops.clear();
        if !self.sides.contains(from) {
            return;
        }
        self.seen.fill(false);
        let (mut side, mut previous) = (self.sides.facing(from, player), None);
        self.seen[side] = true;
        loop {
            let steps = previous.map_or(0, |index: u32| self.stops[index as usize].steps) + 1;
            for (side, step) in self.sides.onward(side, maze.steps(self.sides.cell(side))) {
                if !std::mem::replace(&mut self.seen[side], true) {
                    self.stops.push(Stop {
                        haul: Haul::by(from, step),
                        side,
                        steps,
                        previous,
                    });
                }
            }
            let next = previous.map_or(0, |index| index + 1);
            match self.stops.get(next as usize) {
                Some(stop) if self.stops.len() < enough => {
                    (side, previous) = (stop.side, Some(next));
                }
                _ => break,
            }
        }
        self.sides.work += 8 * self.stops.len() as u64;
    }
}
