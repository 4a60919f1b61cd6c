//! Every crate needs a target of its own.
//!
//! Frozen crates count as walls here, which is what catches a goal room filled in the wrong order.

use pegboard_sokoban_rules::Cell;
use rustc_hash::FxHashMap;

use super::{Cause, Deadlock};
use crate::cells::Cells;
use crate::floor::Floor;
use crate::maze::{Maze, State};
use crate::reach::{self, Reach, Targets};

#[derive(Debug)]
pub struct Matching {
    /// By the set of frozen crates, which seldom changes.
    reaches: FxHashMap<Cells, Reach>,
    capacity: usize,
    pairing: Pairing,
    pub work: u64,
}

impl Matching {
    pub fn new(floor: &Floor, memory: usize) -> Self {
        Self {
            reaches: FxHashMap::default(),
            capacity: (memory / Reach::bytes(floor)).max(1),
            pairing: Pairing::default(),
            work: 0,
        }
    }

    pub fn check(&mut self, maze: &Maze, state: &State, frozen: &Cells) -> Option<Deadlock> {
        let crates = self.unmatched(maze, state, frozen)?;
        if frozen.is_empty() {
            let cause = if crates.len() == 1 {
                Cause::DeadCell
            } else {
                Cause::TooFewGoals
            };
            return Some(Deadlock::of(cause, crates));
        }
        let unaided = self.check(maze, state, &maze.floor.set([]));
        unaided.or_else(|| Some(Deadlock::of(Cause::CutOff, frozen.iter())))
    }

    /// Some crates that have too few targets between them.
    fn unmatched(&mut self, maze: &Maze, state: &State, frozen: &Cells) -> Option<Vec<Cell>> {
        let known = self.reaches.get(frozen);
        if !known.is_some_and(|reach| reach.covers(state.player)) {
            if self.reaches.len() >= self.capacity {
                self.reaches.clear();
            }
            let reach = Reach::new(&maze.floor, maze.way, &maze.targets, frozen, state.player);
            self.reaches.insert(frozen.clone(), reach);
            self.work += 40 * maze.floor.size() as u64;
        }
        let reach = &self.reaches[frozen];
        let loose = || state.crates.without(frozen);
        if !reach::tells_apart(maze.floor.size(), maze.targets.len()) {
            let stranded = loose().find(|&cell| reach.of(cell, state.player) == 0);
            return stranded.map(|cell| vec![cell]);
        }
        let short = self
            .pairing
            .shortage(loose().map(|cell| reach.of(cell, state.player)))?;
        let within = |&cell: &Cell| reach.of(cell, state.player) & !short == 0;
        Some(loose().filter(within).collect())
    }
}

/// A matching, grown along augmenting paths.
#[derive(Debug)]
struct Pairing {
    /// For each taken target, the choices of the crate that has it.
    holders: [Targets; Targets::BITS as usize],
    taken: Targets,
    tried: Targets,
}

impl Default for Pairing {
    fn default() -> Self {
        Self {
            holders: [0; _],
            taken: 0,
            tried: 0,
        }
    }
}

impl Pairing {
    /// Some targets that are the only choices of more crates than they can take.
    fn shortage(&mut self, mut choices: impl Iterator<Item = Targets>) -> Option<Targets> {
        self.taken = 0;
        let all_placed = choices.all(|choices| {
            self.tried = 0;
            self.place(choices)
        });
        (!all_placed).then_some(self.tried)
    }

    fn place(&mut self, choices: Targets) -> bool {
        let free = choices & !self.taken;
        if free != 0 {
            self.taken |= 1 << free.trailing_zeros();
            self.holders[free.trailing_zeros() as usize] = choices;
            return true;
        }
        while choices & !self.tried != 0 {
            let target = (choices & !self.tried).trailing_zeros() as usize;
            self.tried |= 1 << target;
            if self.place(self.holders[target]) {
                self.holders[target] = choices;
                return true;
            }
        }
        false
    }
}
