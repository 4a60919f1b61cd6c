//! Finding any solution: a portfolio of feature-space searches.
//!
//! No one search wins everywhere, and each does very differently with other tie-breaks. So the
//! strategies take turns, in attempts whose budgets grow. All attempts add to one table of
//! positions, and the level is solved when a forward and a backward one meet there.
//!
//! Each thread runs a portfolio of its own, with other tie-breaks. The first does just what it would
//! do alone, so more threads can only add to what is solved. A shared table would change its luck.

mod advisors;
mod agenda;
mod explorer;
mod features;
mod guide;
mod hotspots;
mod loops;
mod marathon;
mod plan;
mod planner;
mod run;
mod sketch;
mod strategy;
mod style;
mod tree;
mod visited;

use std::cell::{RefCell, RefMut};
use std::convert::Infallible;
use std::sync::OnceLock;
use std::thread;

use pegboard_sokoban_rules::{Graph, Path, Position};

use crate::floor::Way;
use crate::footprint::Footprint;
use crate::limits::{Limits, Stopped, Watch, before_growth};
use crate::maze::{Haul, Maze, State};
use crate::report::Report;
use crate::trace;
use explorer::Explorer;
use hotspots::Hotspots;
use loops::Loops;
use marathon::Marathons;
use sketch::Sketch;
use strategy::Attempt;
use visited::Visited;

/// The least memory for which a further thread is started. This also bounds their number, and with it
/// the address space that is reserved for their stacks and heaps.
const LEAST_SHARE: usize = 32 << 20;
/// What a thread holds on a floor of any size: its stack, sketches and lists of hauls.
const THREAD: usize = 8 << 20;

/// Whether the memory allowed is enough for [`solve`] to begin on this floor.
pub fn fits(graph: &Graph, limits: &Limits) -> bool {
    memory_for_positions(graph, &Watch::new(limits)).is_ok()
}

fn memory_for_positions(graph: &Graph, watch: &Watch) -> Result<usize, Stopped> {
    let footprint = Footprint::of(graph);
    watch.memory_beside(footprint.search() + footprint.thread() + THREAD)
}

/// Finds a solution, though seldom the shortest.
pub fn solve(graph: &Graph, start: &Position, limits: &Limits) -> Report {
    solve_knowing(graph, start, None, &Watch::new(limits))
}

/// As [`solve`], but it is enough to reach any position along a `known` solution.
pub(crate) fn solve_knowing(
    graph: &Graph,
    start: &Position,
    known: Option<(&Position, &[Haul])>,
    watch: &Watch,
) -> Report {
    Report::new(search(graph, start, known, watch), watch)
}

fn search(
    graph: &Graph,
    start: &Position,
    known: Option<(&Position, &[Haul])>,
    watch: &Watch,
) -> Result<Option<Path>, Stopped> {
    let memory = memory_for_positions(graph, watch)?;
    let state = State::of(graph, start);
    let forward = Maze::forward(graph, state.player);
    if state.crates.len() != forward.targets.len() {
        return Ok(None);
    }
    // On a huge level, each of these steps takes a noticeable time.
    let backward = watch.check().map(|()| forward.back_to(&state))?;
    let loops = watch.check().map(|()| Loops::new(&forward.floor))?;
    let shared = Shared {
        mazes: [&forward, &backward],
        loops,
        hotspots: Default::default(),
        start: state.clone(),
        known: known.map(|(position, pushes)| (State::of(graph, position), pushes)),
        watch,
        verdict: OnceLock::new(),
    };
    let hauls = shared.run(memory, Footprint::of(graph).thread() + THREAD)?;
    let pushes = hauls.map(|hauls| trace::spell_out(&forward, &state, &hauls));
    Ok(pushes.map(|pushes| trace::moves_for(graph, start, &pushes)))
}

/// What the threads share.
struct Shared<'a> {
    mazes: [&'a Maze; 2],
    loops: Loops,
    hotspots: [OnceLock<Hotspots>; 2],
    start: State,
    known: Option<(State, &'a [Haul])>,
    watch: &'a Watch<'a>,
    /// A solution, or `None` for proof that there is none.
    verdict: OnceLock<Option<Vec<Haul>>>,
}

impl Shared<'_> {
    /// The first thread shares `memory` equally with the others, each of which costs `overhead`.
    fn run(self, memory: usize, overhead: usize) -> Result<Option<Vec<Haul>>, Stopped> {
        let affordable = memory / 2 / (overhead + LEAST_SHARE);
        let (shared, helpers) = (&self, affordable.min(self.watch.threads() - 1));
        let memory = memory / if helpers == 0 { 1 } else { 2 };
        let reason = thread::scope(|scope| {
            for number in 1..=helpers {
                let help = move || Search::new(shared, number, memory / helpers - overhead).run();
                // If the system has no thread to spare, the search does without.
                let _ = thread::Builder::new().spawn_scoped(scope, help);
            }
            let Err(reason) = Search::new(shared, 0, memory).run();
            self.watch.stop(reason)
        });
        self.verdict.into_inner().ok_or(reason)
    }
}

/// One thread's portfolio.
struct Search<'a> {
    shared: &'a Shared<'a>,
    watch: &'a Watch<'a>,
    thread: usize,
    memory: usize,
    visited: RefCell<Visited>,
    /// Of the positions in the table, by the end they were reached from.
    sketches: [Sketch; 2],
}

impl<'a> Search<'a> {
    fn new(shared: &'a Shared<'a>, thread: usize, memory: usize) -> Self {
        Self {
            shared,
            watch: shared.watch,
            thread,
            memory: before_growth(memory),
            visited: RefCell::default(),
            sketches: [(); 2].map(|()| Sketch::new(1 << 15)),
        }
    }

    /// Makes attempts until the search ends or its own memory does.
    fn run(self) -> Result<Infallible, Stopped> {
        let (mut explorer, mut marathons) = (Explorer::new(&self), Marathons::default());
        explorer.prepare()?;
        let mut number = 0;
        loop {
            marathons.accompany(&mut explorer, &Attempt::numbered(number, self.thread))?;
            number += 1;
        }
    }

    /// Ends the search for all threads.
    fn conclude(&self, verdict: Option<Vec<Haul>>) -> Stopped {
        self.shared.verdict.get_or_init(|| verdict);
        self.watch.stop(Stopped::Concluded)
    }

    fn maze(&self, way: Way) -> &Maze {
        self.shared.mazes[way as usize]
    }

    fn hotspots(&self, way: Way) -> &Hotspots {
        let find = || Hotspots::new(self.maze(way), self.shared.start.player, self.watch);
        self.shared.hotspots[way as usize].get_or_init(find)
    }

    /// The table's share of the memory. Trees get half, and their judges the rest.
    fn visited_memory(&self) -> usize {
        self.memory / 8 * 3
    }

    /// The share of each tree: the two marathons' and the attempt's.
    fn tree_memory(&self) -> usize {
        self.memory / 2 / 3
    }

    /// The share of each tree's plan. It comes out of what the judges never need for growth.
    fn plan_memory(&self) -> usize {
        self.tree_memory() / 4
    }

    fn visited(&self) -> RefMut<'_, Visited> {
        self.visited.borrow_mut()
    }
}
