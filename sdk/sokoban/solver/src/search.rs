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
mod shared;
mod sketch;
mod strategy;
mod style;
mod tree;
mod visited;

use std::convert::Infallible;
use std::sync::OnceLock;
use std::thread;

use pegboard_sokoban_rules::{Graph, Path, Position};

use crate::footprint::Footprint;
use crate::limits::{Limits, Stopped, Watch};
use crate::maze::{Haul, Maze, State};
use crate::report::Report;
use crate::{general, trace};
use explorer::Explorer;
use loops::Loops;
use marathon::Marathons;
use shared::{Search, Shared};
use strategy::Attempt;

/// The least memory for which a further thread is started. This also bounds their number, and with it
/// the address space that is reserved for their stacks and heaps.
const LEAST_SHARE: usize = 32 << 20;
/// What a thread holds on a floor of any size: its stack, sketches and lists of hauls.
const THREAD: u64 = 8 << 20;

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
    if !start.is_plain(graph) {
        return general::search(graph, start, None, watch);
    }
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
    // One thread has been found to fit.
    let overhead = (Footprint::of(graph).thread() + THREAD) as usize;
    let hauls = run_threads(shared, memory, overhead)?;
    let pushes = hauls.map(|hauls| trace::spell_out(&forward, &state, &hauls));
    Ok(pushes.map(|pushes| trace::moves_for(graph, start, &pushes)))
}

/// The first thread shares `memory` equally with the others, each of which costs `overhead`.
fn run_threads(
    shared: Shared,
    memory: usize,
    overhead: usize,
) -> Result<Option<Vec<Haul>>, Stopped> {
    let affordable = memory / 2 / (overhead + LEAST_SHARE);
    let helpers = affordable.min(shared.watch.threads() - 1);
    let memory = memory / if helpers == 0 { 1 } else { 2 };
    let reason = thread::scope(|scope| {
        let shared = &shared;
        for number in 1..=helpers {
            let help =
                move || make_attempts(&Search::new(shared, number, memory / helpers - overhead));
            // If the system has no thread to spare, the search does without.
            let _ = thread::Builder::new().spawn_scoped(scope, help);
        }
        let Err(reason) = make_attempts(&Search::new(shared, 0, memory));
        shared.watch.stop(reason)
    });
    shared.verdict.into_inner().ok_or(reason)
}

/// Makes attempts until the search ends or this thread's memory does.
fn make_attempts(search: &Search) -> Result<Infallible, Stopped> {
    let (mut explorer, mut marathons) = (Explorer::new(search), Marathons::default());
    explorer.prepare()?;
    let mut number = 0;
    loop {
        marathons.accompany(&mut explorer, &Attempt::numbered(number, search.thread))?;
        number += 1;
    }
}
