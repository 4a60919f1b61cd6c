//! Proofs that a position is lost, cheapest first.
//!
//! Each one solves an easier problem than the real one, with crates left out, and speaks only when
//! even that has no solution. So none raises a false alarm.

mod fence;
mod freeze;
mod matching;
mod model;
mod patterns;
mod trial;

use pegboard_sokoban_rules::{Cell, Graph, Position};

use crate::cells::Cells;
use crate::footprint::Footprint;
use crate::general::Bounds;
use crate::maze::{Maze, State};
use crate::region::Region;
use fence::Fences;
use freeze::Freeze;
use matching::Matching;
pub use patterns::Bulletin;
use patterns::Patterns;

/// Why a position is lost.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// From where they stand, the crates can reach no goal, or none of their number.
    DeadCell,
    /// The crates can never move again, and not all are on goals.
    Frozen,
    /// The crates can reach too few goals between them.
    TooFewGoals,
    /// The crates are stuck on goals, where they cut off other goals or crates.
    CutOff,
    /// The crates shut the player out, and every way of getting in loses.
    Corral,
}

/// A proof that a position is lost.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Deadlock {
    /// What is wrong.
    pub cause: Cause,
    /// Where the crates at fault stand; never empty.
    pub crates: Vec<Cell>,
}

/// Warns of lost positions during play. Keep one for as long as the level is open: it remembers
/// what it has proved. Under a game's own rules it proves nothing.
#[derive(Debug)]
pub struct Deadlocks {
    /// Plain Sokoban's tests. Numbers only make a level harder, but they assume one player.
    prover: Option<Prover>,
    /// Those that know of numbers, and hold for any number of players.
    bounds: Option<(Graph, Bounds)>,
}

impl Deadlocks {
    /// The most bytes that it holds. On a floor that would need more, it proves nothing.
    pub const MEMORY: usize = 500_000_000;

    /// Prepares for a level, in time proportional to its size.
    pub fn new(graph: &Graph, start: &Position) -> Self {
        let fits = Footprint::of(graph).warnings() + Prover::PROOFS as u64 <= Self::MEMORY as u64;
        let is_sound = fits && graph.rules().is_none();
        Self {
            prover: (is_sound && !start.is_team()).then(|| Prover::new(graph, start)),
            bounds: (is_sound && !start.is_plain(graph))
                .then(|| (graph.clone(), Bounds::new(graph, start))),
        }
    }

    /// Whether no crate on this cell can ever reach a goal.
    pub fn is_dead_cell(&self, cell: Cell) -> bool {
        self.prover.iter().any(|it| !it.maze.live.contains(cell))
            || self.bounds.iter().any(|(_, it)| it.is_dead(cell))
    }

    /// A proof that the position is lost, if one is quick to find. `None` does not mean solvable.
    pub fn check(&mut self, position: &Position) -> Option<Deadlock> {
        let plain = self.prover.as_mut().and_then(|it| it.check(position));
        plain.or_else(|| self.check_bounds(position))
    }

    /// The part of [`check`](Self::check) that looks only at the crates and their neighbours, and
    /// so is quick on a floor of any size: dead cells and frozen crates.
    pub fn check_crates(&mut self, position: &Position) -> Option<Deadlock> {
        let plain = self
            .prover
            .as_mut()
            .and_then(|it| it.check_crates(position));
        plain.or_else(|| self.check_bounds(position))
    }

    fn check_bounds(&self, position: &Position) -> Option<Deadlock> {
        let (graph, bounds) = self.bounds.as_ref()?;
        let crates = || position.crates().iter().copied();
        let stranded = crates()
            .enumerate()
            .filter(|&(index, cell)| bounds.is_stranded(index, cell));
        let stranded = Deadlock::of(Cause::DeadCell, stranded.map(|(_, cell)| cell));
        let frozen = || crates().find_map(|cell| bounds.frozen(graph, position, cell));
        let found = Some(stranded).filter(|it| !it.crates.is_empty());
        (found.or_else(|| Some(Deadlock::of(Cause::Frozen, frozen()?)))).map(Deadlock::sorted)
    }
}

#[derive(Debug)]
struct Prover {
    maze: Maze,
    region: Region,
    judge: Judge,
}

impl Prover {
    /// The bytes for remembering what has been proved.
    const PROOFS: usize = 16 << 20;

    fn new(graph: &Graph, start: &Position) -> Self {
        let maze = Maze::forward(graph, start.player());
        Self {
            region: Region::new(&maze.floor),
            judge: Judge::new(&maze, Self::PROOFS),
            maze,
        }
    }

    fn check(&mut self, position: &Position) -> Option<Deadlock> {
        let state = self.state(position);
        let found = self.stranded(&state).or_else(|| {
            let (maze, judge) = (&self.maze, &mut self.judge);
            self.region.flood(&maze.floor, &state.crates, state.player);
            let found = judge.glance(maze, &state);
            found.or_else(|| judge.study(maze, &state, &self.region, None))
        });
        found.map(Deadlock::sorted)
    }

    fn check_crates(&mut self, position: &Position) -> Option<Deadlock> {
        let state = self.state(position);
        let found = self.stranded(&state).or_else(|| {
            let frozen = self.judge.freeze.find(&self.maze, &state.crates);
            freeze::deadlock(&self.maze, frozen)
        });
        found.map(Deadlock::sorted)
    }

    fn state(&self, position: &Position) -> State {
        State {
            crates: self.maze.floor.set(position.crates().iter().copied()),
            player: position.player(),
        }
    }

    fn stranded(&self, state: &State) -> Option<Deadlock> {
        let stranded = Deadlock::of(Cause::DeadCell, state.crates.without(&self.maze.live));
        (!stranded.crates.is_empty()).then_some(stranded)
    }
}

impl Deadlock {
    fn of(cause: Cause, crates: impl IntoIterator<Item = Cell>) -> Self {
        Self {
            cause,
            crates: crates.into_iter().collect(),
        }
    }

    fn sorted(mut self) -> Self {
        self.crates.sort_unstable();
        self
    }
}

/// All the tests, for one maze.
#[derive(Debug)]
pub struct Judge {
    freeze: Freeze,
    matching: Matching,
    patterns: Patterns,
    fences: Fences,
}

impl Judge {
    /// What it remembers stays within `memory` bytes.
    pub fn new(maze: &Maze, memory: usize) -> Self {
        Self {
            freeze: Freeze::new(&maze.floor),
            matching: Matching::new(&maze.floor, memory / 2),
            patterns: Patterns::new(&maze.floor, memory / 4),
            fences: Fences::new(&maze.floor, memory / 4),
        }
    }

    /// Whether the crate just put on `cell` has frozen a crate off the targets.
    pub fn freezes(&mut self, maze: &Maze, crates: &Cells, cell: Cell) -> bool {
        self.freeze.is_fatal(maze, crates, cell)
    }

    /// Whether the crate just put on `cell` loses at a glance. This is quicker, since it looks only
    /// for known patterns unless that crate is stuck.
    pub fn peek(&mut self, maze: &Maze, state: &State, cell: Cell) -> bool {
        if !freeze::can_move(maze, &state.crates, cell) {
            return self.glance(maze, state).is_some();
        }
        self.matching.work += state.crates.len() as u64 + 10;
        let is_whole = state.crates.len() == maze.targets.len();
        self.patterns
            .find(&state.crates, state.player, is_whole)
            .is_some()
    }

    /// The tests that need neither a search nor the player's region.
    pub fn glance(&mut self, maze: &Maze, state: &State) -> Option<Deadlock> {
        self.matching.work += 4 * state.crates.len() as u64 + 20;
        let frozen = self.freeze.find(maze, &state.crates);
        if let Some(deadlock) = freeze::deadlock(maze, frozen) {
            return Some(deadlock);
        }
        let is_whole = state.crates.len() == maze.targets.len();
        if let Some(crates) = self.patterns.find(&state.crates, state.player, is_whole) {
            return Some(Deadlock::of(Cause::Corral, crates.iter()));
        }
        self.matching.check(maze, state, frozen)
    }

    /// Searches the corrals beside the crate that `moved`, or with `None` all of them.
    pub fn study(
        &mut self,
        maze: &Maze,
        state: &State,
        region: &Region,
        moved: Option<Cell>,
    ) -> Option<Deadlock> {
        let crates = self
            .fences
            .check(maze, state, region, moved, &mut self.patterns)?;
        Some(Deadlock::of(Cause::Corral, crates.iter()))
    }

    /// Passes on the dead corrals that it has found, and takes over those of other judges.
    pub fn exchange(&mut self, bulletin: &Bulletin) {
        self.patterns.exchange(bulletin);
    }

    /// As [`Region::work`].
    pub fn work(&self) -> u64 {
        self.fences.work() + self.matching.work
    }
}
