//! Finding any solution: a portfolio of feature-space searches.
//!
//! No one search wins everywhere, and each does very differently with other tie-breaks. So the
//! strategies take turns, in attempts whose budgets grow. All attempts add to one table of
//! positions, and the level is solved when a forward and a backward one meet there.

mod advisors;
mod agenda;
mod guide;
mod hotspots;
mod loops;
mod plan;
mod planner;
mod strategy;
mod table;
mod tree;
mod worker;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::thread;

use pegboard_sokoban_rules::{Graph, Position, Push};

use crate::floor::Way;
use crate::limits::{Limits, Stopped, Watch};
use crate::maze::{Haul, Maze, State};
use crate::report::Report;
use crate::trace;
use hotspots::Hotspots;
use loops::Loops;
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
    known: Option<(&Position, &[Push])>,
    watch: &Watch,
) -> Report {
    let state = State::of(graph, start);
    let forward = Maze::forward(graph, state.player);
    if state.crates.len() != forward.targets.len() {
        return Report::new(Ok(None), watch);
    }
    let search = Search {
        mazes: [forward.clone(), forward.back_to(&state)],
        loops: Loops::new(&forward.floor),
        hotspots: Default::default(),
        start: state,
        watch,
        threads: watch.threads(),
        table: Mutex::default(),
        attempts: AtomicU64::new(0),
        verdict: OnceLock::new(),
    };
    let known = known.map(|(position, pushes)| (State::of(graph, position), pushes));
    let result = search.run(known);
    let moves = |hauls: Vec<Haul>| trace::moves_for_hauls(graph, &forward, start, &hauls);
    Report::new(result.map(|hauls| hauls.map(moves)), watch)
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
    attempts: AtomicU64,
    /// A solution, or `None` for proof that there is none.
    verdict: OnceLock<Option<Vec<Haul>>>,
}

impl Search<'_> {
    fn run(mut self, known: Option<(State, &[Push])>) -> Result<Option<Vec<Haul>>, Stopped> {
        let mut first = Worker::new(&self);
        if first.prepare(known).is_ok() {
            thread::scope(|scope| {
                for _ in 1..self.threads {
                    // If the system has no thread to spare, the others do its share.
                    let _ = thread::Builder::new()
                        .spawn_scoped(scope, || self.work(Worker::new(&self)));
                }
                self.work(first)
            });
        }
        self.verdict.take().ok_or(Stopped)
    }

    fn work(&self, mut worker: Worker) -> Stopped {
        loop {
            let number = self.attempts.fetch_add(1, Relaxed);
            if strategy::attempt(&mut worker, number).is_err() {
                return self.watch.stop();
            }
        }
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

    fn table(&self) -> std::sync::MutexGuard<'_, Table> {
        self.table.lock().expect("no worker panics")
    }
}
