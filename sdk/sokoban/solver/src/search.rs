//! Finding any solution: a portfolio of feature-space searches.
//!
//! No one search wins everywhere, and each does very differently with other tie-breaks. So the
//! strategies take turns, in attempts whose budgets grow. All attempts add to one table of
//! positions, and the level is solved when a forward and a backward one meet there.

mod advisors;
mod agenda;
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
mod table;
mod tree;
mod worker;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock};
use std::thread;

use pegboard_sokoban_rules::{Graph, Path, Position};

use crate::floor::Way;
use crate::limits::{Limits, Stopped, Watch};
use crate::maze::{Haul, Maze, State};
use crate::report::Report;
use crate::trace;
use hotspots::Hotspots;
use loops::Loops;
use marathon::Marathons;
use sketch::Sketch;
use strategy::Attempt;
use table::Table;
use worker::Worker;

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
    let state = State::of(graph, start);
    let forward = Maze::forward(graph, state.player);
    if state.crates.len() != forward.targets.len() {
        return Ok(None);
    }
    // On a huge level, each of these steps takes a noticeable time.
    let backward = watch.check().map(|()| forward.back_to(&state))?;
    let loops = watch.check().map(|()| Loops::new(&forward.floor))?;
    let search = Search {
        mazes: [forward.clone(), backward],
        loops,
        hotspots: Default::default(),
        start: state.clone(),
        watch,
        threads: watch.threads(),
        table: Mutex::default(),
        sketches: [(); 2].map(|()| Sketch::new(1 << 15)),
        attempts: AtomicU64::new(0),
        verdict: OnceLock::new(),
    };
    let hauls = search.run(known.map(|(position, pushes)| (State::of(graph, position), pushes)))?;
    let pushes = hauls.map(|hauls| trace::spell_out(&forward, &state, &hauls));
    Ok(pushes.map(|pushes| trace::moves_for(graph, start, &pushes)))
}

/// What the threads share.
struct Search<'a> {
    mazes: [Maze; 2],
    loops: Loops,
    hotspots: [OnceLock<Hotspots>; 2],
    start: State,
    watch: &'a Watch<'a>,
    threads: usize,
    table: Mutex<Table>,
    /// Of the positions in the table, by the end they were reached from.
    sketches: [Sketch; 2],

    attempts: AtomicU64,
    /// A solution, or `None` for proof that there is none.
    verdict: OnceLock<Option<Vec<Haul>>>,
}

impl Search<'_> {
    fn run(mut self, known: Option<(State, &[Haul])>) -> Result<Option<Vec<Haul>>, Stopped> {
        let mut first = Worker::new(&self);
        if first.prepare(known).is_ok() {
            let help = || {
                let mut worker = Worker::new(&self);
                self.work(|attempt| attempt.make(&mut worker).map(drop))
            };
            thread::scope(|scope| {
                for _ in 1..self.threads {
                    // If the system has no thread to spare, the others do its share.
                    let _ = thread::Builder::new().spawn_scoped(scope, help);
                }
                let mut marathons = Marathons::default();
                self.work(|attempt| marathons.accompany(&mut first, attempt))
            });
        }
        self.verdict.take().ok_or(Stopped)
    }

    /// Makes attempts, each by `make`, until the search ends.
    fn work(&self, mut make: impl FnMut(&Attempt) -> Result<(), Stopped>) -> Stopped {
        while make(&Attempt::numbered(self.attempts.fetch_add(1, Relaxed))).is_ok() {}
        self.watch.stop()
    }

    /// Ends the search for all threads.
    fn conclude(&self, verdict: Option<Vec<Haul>>) -> Stopped {
        self.verdict.get_or_init(|| verdict);
        self.watch.stop()
    }

    fn maze(&self, way: Way) -> &Maze {
        &self.mazes[way as usize]
    }

    fn hotspots(&self, way: Way) -> &Hotspots {
        let find = || Hotspots::new(self.maze(way), self.start.player, self.watch);
        self.hotspots[way as usize].get_or_init(find)
    }

    /// The table's share of the memory. Trees get half, and their judges the rest.
    fn table_memory(&self) -> usize {
        self.watch.memory() / 8 * 3
    }

    /// The share of each of the two marathons.
    fn marathon_memory(&self) -> usize {
        self.watch.memory() / 2 / 3
    }

    /// The share of one attempt. Those on all threads together get as much as a marathon.
    fn attempt_memory(&self) -> usize {
        self.marathon_memory() / self.threads
    }

    fn table(&self) -> MutexGuard<'_, Table> {
        self.table.lock().expect("no worker panics")
    }
}
