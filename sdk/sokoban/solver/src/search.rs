//! Finding any solution: a portfolio of feature-space searches.
//!
//! No one search wins everywhere, and each does very differently with other tie-breaks. So the
//! strategies take turns, in attempts whose budgets grow. All attempts add to one table of
//! positions, and the level is solved when a forward and a backward one meet there.
//!
//! Each thread runs the portfolio with other tie-breaks. They share the table, the dead corrals that
//! they prove, and the camps from which relays go on.

mod advisors;
mod agenda;
mod camps;
mod explorer;
mod features;
mod guide;
mod hotspots;
mod leg;
mod loops;
mod marathon;
mod plan;
mod planner;
mod relay;
mod run;
mod shared;
mod sketch;
mod stands;
mod strategy;
mod style;
#[cfg(test)]
mod tests;
mod tree;
mod visited;

use std::convert::Infallible;
use std::sync::atomic::Ordering;
use std::thread;

use pegboard_sokoban_rules::{Graph, Path, Position};

use crate::floor::Way;
use crate::footprint::Footprint;
use crate::limits::{Limits, Stopped, Watch};
use crate::maze::{Haul, Maze, State};
use crate::report::{Metric, Report};
use crate::{general, optimize, trace};
use explorer::Explorer;
use marathon::{Findings, Marathons};
use relay::Relays;
use shared::{Search, Shared};
use strategy::Attempt;

/// The least memory for which a further thread is started. This also bounds their number, and with it
/// the address space that is reserved for their stacks and heaps.
const LEAST_SHARE: usize = 32 << 20;
/// What a thread holds on a floor of any size: its stack, sketches and lists of hauls.
const THREAD: u64 = 8 << 20;
/// An attempt from scratch is followed by one relay, and by up to so many more if its positions were
/// new. Where they were not, the marathons need the time.
const MORE_RELAYS: f64 = 7.0;
/// The positions times crates that shortening gets however quick the search was: about 10 ms.
const LEAST_SHORTENING: u64 = 10_000;
/// So many cells cost shortening about as much as a crate.
const CELLS_A_CRATE: usize = 50;

/// Whether the memory allowed is enough for [`solve`] to begin on this floor.
pub fn fits(graph: &Graph, limits: &Limits) -> bool {
    memory_for_positions(graph, &Watch::new(limits)).is_ok()
}

fn memory_for_positions(graph: &Graph, watch: &Watch) -> Result<usize, Stopped> {
    let footprint = Footprint::of(graph);
    watch.memory_beside(footprint.search() + footprint.thread() + THREAD)
}

/// Finds a solution and shortens it briefly. It need not be the shortest.
pub fn solve(graph: &Graph, start: &Position, limits: &Limits) -> Report {
    let watch = Watch::new(limits);
    match search(graph, start, None, &watch) {
        Ok(Some(path)) if start.is_plain(graph) => {
            // The optimiser's time for a position grows with the crates, and with the floor.
            let cost = start
                .crates()
                .len()
                .max(graph.size().div_ceil(CELLS_A_CRATE));
            let positions = (LEAST_SHORTENING + watch.positions()) / cost as u64;
            let watch = watch.resumed(positions);
            let shorten = || optimize::improved(graph, start, &path, Metric::Pushes, &watch).ok();
            let shorter = (positions > 0).then(shorten).flatten();
            Report::new(Ok(Some(shorter.unwrap_or(path))), &watch)
        }
        found => Report::new(found, &watch),
    }
}

/// As [`solve`] without the shortening. It is enough to reach any position along a `known` solution.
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
    watch.check()?;
    // One thread has been found to fit.
    let overhead = (Footprint::of(graph).thread() + THREAD) as usize;
    let helpers = (memory / 2 / (overhead + LEAST_SHARE)).min(watch.threads() - 1);
    let (mazes, memory) = ([&forward, &backward], memory - helpers * overhead);
    let hauls = run_threads(Shared {
        known: known.map(|(position, pushes)| (State::of(graph, position), pushes)),
        threads: 1 + helpers,
        has_camps: Footprint::of(graph).has_camps(),
        ..Shared::new(mazes, state.clone(), memory, watch)
    })?;
    let pushes = hauls.map(|hauls| trace::spell_out(&forward, &state, &hauls));
    Ok(pushes.map(|pushes| trace::moves_for(graph, start, &pushes)))
}

fn run_threads(shared: Shared) -> Result<Option<Vec<Haul>>, Stopped> {
    let Err(reason) = thread::scope(|scope| {
        let (shared, first) = (&shared, Search::new(&shared, 0));
        let mut explorer = Explorer::new(&first);
        explorer.prepare()?;
        for number in 1..shared.threads {
            let help = move || {
                let pullers = usize::from(marathon::end_of(number) == Way::Pull);
                shared.pullers.fetch_add(pullers, Ordering::Relaxed);
                let _ = make_attempts(Explorer::new(&Search::new(shared, number)));
                shared.pullers.fetch_sub(pullers, Ordering::Relaxed);
            };
            // If the system has no thread to spare, the search does without.
            let _ = thread::Builder::new().spawn_scoped(scope, help);
        }
        make_attempts(explorer).map_err(|reason| shared.watch.stop(reason))
    });
    shared.verdict.into_inner().ok_or(reason)
}

/// Makes attempts until the search ends or this thread's memory does.
fn make_attempts(mut explorer: Explorer) -> Result<Infallible, Stopped> {
    let search = explorer.search;
    let mut marathons = Marathons::default();
    let mut relays = search.shared.has_camps.then(|| Relays::new(search));
    let mut number = 0;
    loop {
        let attempt = Attempt::numbered(number, search.thread);
        let Findings { bests, repeats } = marathons.accompany(&mut explorer, &attempt)?;
        if let Some(relays) = &mut relays {
            for best in bests {
                relays.pitch(&mut explorer, attempt.way, best);
            }
            // By now both ends have camps.
            if number >= 2 {
                let count = 1 + (MORE_RELAYS * (1.0 - repeats)) as usize;
                (0..count).try_for_each(|_| relays.run(&mut explorer, attempt.patience))?;
            }
        }
        number += 1;
    }
}
