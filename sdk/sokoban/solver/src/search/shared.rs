//! What the threads share, and what the attempts on one thread share.

use std::sync::atomic::AtomicUsize;
use std::sync::{
    Mutex, MutexGuard, OnceLock, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard,
};

use super::camps::Camps;
use super::hotspots::Hotspots;
use super::loops::Loops;
use super::sketch::Sketch;
use super::visited::Visited;
use crate::deadlock::Bulletin;
use crate::floor::Way;
use crate::limits::{Stopped, Watch, before_growth};
use crate::maze::{Haul, Maze, State};

/// The words in a sketch of the table. A search of some seconds would saturate a smaller one.
const SKETCH: usize = 1 << 17;

/// What the threads share. Each pair has one for each [`Way`].
pub struct Shared<'a> {
    pub mazes: [&'a Maze; 2],
    pub loops: Loops,
    pub hotspots: [OnceLock<Hotspots>; 2],
    pub start: State,
    pub known: Option<(State, &'a [Haul])>,
    pub watch: &'a Watch<'a>,
    /// The bytes for all threads together.
    pub memory: usize,
    pub threads: usize,
    /// How many threads keep the backward marathon. One may fail to start, or run out of memory.
    pub pullers: AtomicUsize,
    pub has_camps: bool,
    pub visited: RwLock<Visited>,
    /// Of the positions in the table.
    pub sketches: [Sketch; 2],
    pub bulletins: [Bulletin; 2],
    pub camps: [Mutex<Camps>; 2],
    /// A solution, or `None` for proof that there is none.
    pub verdict: OnceLock<Option<Vec<Haul>>>,
}

impl<'a> Shared<'a> {
    /// For one thread, with no solution known.
    pub fn new(mazes: [&'a Maze; 2], start: State, memory: usize, watch: &'a Watch<'a>) -> Self {
        Self {
            mazes,
            loops: Loops::new(&mazes[0].floor),
            hotspots: Default::default(),
            start,
            known: None,
            watch,
            memory,
            threads: 1,
            pullers: AtomicUsize::new(0),
            has_camps: true,
            visited: RwLock::default(),
            sketches: [(); 2].map(|()| Sketch::new(SKETCH)),
            bulletins: Default::default(),
            camps: Default::default(),
            verdict: OnceLock::new(),
        }
    }
}

/// One thread's portfolio.
pub struct Search<'a> {
    pub shared: &'a Shared<'a>,
    pub watch: &'a Watch<'a>,
    pub thread: usize,
    /// Its share of the memory, of which it leaves three eighths to the table.
    pub memory: usize,
}

impl<'a> Search<'a> {
    pub fn new(shared: &'a Shared<'a>, thread: usize) -> Self {
        // A proof needs one large tree, so the first thread has as much as all the others.
        let parts = match (thread, shared.threads) {
            (_, 1) => 1,
            (0, _) => 2,
            (_, threads) => 2 * (threads - 1),
        };
        Self {
            shared,
            watch: shared.watch,
            thread,
            memory: before_growth(shared.memory) / parts,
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
        before_growth(self.shared.memory) / 8 * 3
    }

    /// The share of each tree: the two marathons' and the attempt's.
    pub fn tree_memory(&self) -> usize {
        self.memory / 2 / 3
    }

    /// The share of each tree's plan. It comes out of what the judges never need for growth.
    pub fn plan_memory(&self) -> usize {
        self.tree_memory() / 4
    }

    pub fn visited(&self) -> RwLockReadGuard<'a, Visited> {
        (self.shared.visited.read()).unwrap_or_else(PoisonError::into_inner)
    }

    pub fn visited_mut(&self) -> RwLockWriteGuard<'a, Visited> {
        (self.shared.visited.write()).unwrap_or_else(PoisonError::into_inner)
    }

    pub fn camps(&self, way: Way) -> MutexGuard<'a, Camps> {
        (self.shared.camps[way as usize].lock()).unwrap_or_else(PoisonError::into_inner)
    }
}
