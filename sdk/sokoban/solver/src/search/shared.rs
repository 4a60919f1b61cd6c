//! What the threads share, and what the attempts on one thread share.

use std::cell::{RefCell, RefMut};
use std::sync::OnceLock;

use super::hotspots::Hotspots;
use super::loops::Loops;
use super::sketch::Sketch;
use super::visited::Visited;
use crate::floor::Way;
use crate::limits::{Stopped, Watch, before_growth};
use crate::maze::{Haul, Maze, State};

/// What the threads share.
pub struct Shared<'a> {
    pub mazes: [&'a Maze; 2],
    pub loops: Loops,
    pub hotspots: [OnceLock<Hotspots>; 2],
    pub start: State,
    pub known: Option<(State, &'a [Haul])>,
    pub watch: &'a Watch<'a>,
    /// A solution, or `None` for proof that there is none.
    pub verdict: OnceLock<Option<Vec<Haul>>>,
}

/// One thread's portfolio.
pub struct Search<'a> {
    pub shared: &'a Shared<'a>,
    pub watch: &'a Watch<'a>,
    pub thread: usize,
    pub memory: usize,
    visited: RefCell<Visited>,
    /// Of the positions in the table, by the end they were reached from.
    pub sketches: [Sketch; 2],
}

impl<'a> Search<'a> {
    pub fn new(shared: &'a Shared<'a>, thread: usize, memory: usize) -> Self {
        Self {
            shared,
            watch: shared.watch,
            thread,
            memory: before_growth(memory),
            visited: RefCell::default(),
            sketches: [(); 2].map(|()| Sketch::new(1 << 15)),
        }
    }

    /// Ends the search for all threads.
    pub fn conclude(&self, verdict: Option<Vec<Haul>>) -> Stopped {
        self.shared.verdict.get_or_init(|| verdict);
        self.watch.stop(Stopped::Concluded)
    }

    pub fn maze(&self, way: Way) -> &Maze {
        self.shared.mazes[way as usize]
    }

    pub fn hotspots(&self, way: Way) -> &Hotspots {
        let find = || Hotspots::new(self.maze(way), self.shared.start.player, self.watch);
        self.shared.hotspots[way as usize].get_or_init(find)
    }

    /// The table's share of the memory. Trees get half, and their judges the rest.
    pub fn visited_memory(&self) -> usize {
        self.memory / 8 * 3
    }

    /// The share of each tree: the two marathons' and the attempt's.
    pub fn tree_memory(&self) -> usize {
        self.memory / 2 / 3
    }

    /// The share of each tree's plan. It comes out of what the judges never need for growth.
    pub fn plan_memory(&self) -> usize {
        self.tree_memory() / 4
    }

    pub fn visited(&self) -> RefMut<'_, Visited> {
        self.visited.borrow_mut()
    }
}
