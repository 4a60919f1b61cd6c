//! A floor with a direction of time and the cells where the crates must end.

use std::sync::Arc;

use pegboard_sokoban_rules::{Cell, Graph, Position};

use crate::cells::Cells;
use crate::floor::{Floor, Step, Steps, Way};
use crate::reach::Reach;

/// The crates and the player.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct State {
    pub crates: Cells,
    pub player: Cell,
}

impl State {
    pub fn of(graph: &Graph, position: &Position) -> Self {
        Self {
            crates: Cells::of(graph.size(), position.crates().iter().copied()),
            player: position.player(),
        }
    }

    /// A place to load positions into.
    pub fn empty(floor: &Floor) -> Self {
        Self {
            crates: floor.set([]),
            player: Cell::new(0),
        }
    }

    /// Becomes what a haul makes of `before`, without allocating.
    pub fn load_after(&mut self, before: &Self, haul: Haul) {
        self.crates.load(before.crates.words());
        self.apply(haul);
    }

    pub fn apply(&mut self, haul: Haul) {
        self.crates.shift(haul.from, haul.to);
        self.player = haul.player;
    }
}

/// A macro move: one crate goes any distance while the others stay.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Haul {
    pub from: Cell,
    pub to: Cell,
    /// Where the player ends.
    pub player: Cell,
}

impl Haul {
    /// The haul of one step.
    pub fn by(from: Cell, step: &Step) -> Self {
        Self {
            from,
            to: step.to,
            player: step.after,
        }
    }
}

/// One half of the problem: push the crates to the goals, or pull them back to where they start.
#[derive(Debug)]
pub struct Maze {
    pub floor: Arc<Floor>,
    pub way: Way,
    pub targets: Cells,
    /// The cells from which a lone crate can reach a target.
    pub live: Cells,
    steps: Steps,
}

impl Maze {
    /// `player` is anywhere within the walls.
    pub fn new(floor: Arc<Floor>, way: Way, targets: Cells, player: Cell) -> Self {
        let reach = Reach::of_any(&floor, way, &targets, &floor.set([]), player);
        let live = floor.set(floor.cells().filter(|&cell| reach.at_best(cell) != 0));
        let steps = Steps::new(floor.size(), floor.directions(), |cell, useful| {
            let steps = floor.steps(way).of(cell).iter();
            useful.extend(steps.filter(|step| reach.of(step.to, step.after) != 0));
        });
        Self {
            floor,
            way,
            targets,
            live,
            steps,
        }
    }

    /// The maze of ordinary play.
    pub fn forward(graph: &Graph, player: Cell) -> Self {
        let floor = Arc::new(Floor::new(graph));
        let goals = floor.set(graph.goals().iter().copied());
        Self::new(floor, Way::Push, goals, player)
    }

    /// The maze that leads from this one's targets back to `start`.
    pub fn back_to(&self, start: &State) -> Self {
        let (floor, targets) = (Arc::clone(&self.floor), start.crates.clone());
        Self::new(floor, self.way.opposite(), targets, start.player)
    }

    /// The steps of a crate after which it could still reach a target, if it were alone.
    #[inline]
    pub fn steps(&self, cell: Cell) -> &[Step] {
        self.steps.of(cell)
    }

    /// The solved positions: one for each region in which the player can end.
    pub fn endings(&self) -> impl Iterator<Item = State> {
        let mut seen = self.targets.clone();
        let mut players = Vec::new();
        for first in self.floor.cells() {
            let mut stack = Vec::from_iter(seen.insert(first).then_some(first));
            players.extend(stack.first());
            while let Some(cell) = stack.pop() {
                stack.extend(
                    self.floor
                        .neighbours(cell)
                        .filter(|&next| seen.insert(next)),
                );
            }
        }
        players.into_iter().map(|player| State {
            crates: self.targets.clone(),
            player,
        })
    }
}
