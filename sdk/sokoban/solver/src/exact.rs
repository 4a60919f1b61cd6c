//! The fewest pushes or moves, with proof.
//!
//! For pushes the search runs from both ends. Each end ranks a position by the usual cost plus
//! estimate, and adds how far the estimate back to its own root falls short of the known cost
//! (BAE*; Sadhukhan 2013). A solution not yet found then costs at least the mean of the two ends'
//! lowest ranks, so each has to make up only half of what the estimate misses.

mod front;

use pegboard_sokoban_rules::{Graph, Path, Position};

use crate::limits::{Limits, Stopped, Watch};
use crate::maze::{Maze, State};
use crate::report::{Metric, Report};
use crate::store::Id;
use crate::trace;
use front::Front;

/// Finds a solution with the fewest pushes or the fewest moves there can be.
///
/// It runs on the calling thread, gives the same result in every run, and is cheap to start.
pub fn solve_exactly(graph: &Graph, start: &Position, metric: Metric, limits: &Limits) -> Report {
    let watch = Watch::new(limits);
    Report::new(search(graph, start, metric, &watch), &watch)
}

/// A solution: the place where it passes from the forward tree to the backward one.
#[derive(Debug, Clone, Copy)]
struct Meeting {
    cost: u32,
    forward: Id,
    backward: Option<Id>,
}

fn search(
    graph: &Graph,
    start: &Position,
    metric: Metric,
    watch: &Watch,
) -> Result<Option<Path>, Stopped> {
    let state = State::of(graph, start);
    let maze = Maze::forward(graph, state.player);
    if state.crates.len() != maze.targets.len() || !state.crates.is_subset(&maze.live) {
        return Ok(None);
    }
    // Walks would have to meet half-way, and a solved start would meet itself.
    let two_ways = metric == Metric::Pushes && !start.is_solved(graph);
    let back = two_ways.then(|| maze.back_to(&state));
    let memory = watch.memory() / 8;
    let mut forward = Front::new(&maze, back.as_ref(), metric, state.player, memory);
    forward.plant(&state);
    let mut backward = back
        .as_ref()
        .map(|back| {
            let mut front = Front::new(back, Some(&maze), metric, state.player, memory);
            for ending in maze.endings() {
                watch.check()?;
                front.plant(&ending);
            }
            Ok(front)
        })
        .transpose()?;

    let mut best: Option<Meeting> = None;
    loop {
        let ahead = forward.lowest();
        let behind = backward.as_mut().map_or(ahead, Front::lowest);
        let Some((ahead, behind)) = ahead.zip(behind) else {
            break;
        };
        if best.is_some_and(|best| best.cost <= (ahead + behind).div_ceil(2)) {
            break;
        }
        watch.count()?;
        if forward.bytes() + backward.as_ref().map_or(0, Front::bytes) + 2 * memory > watch.memory()
        {
            return Err(Stopped);
        }
        match &mut backward {
            Some(backward) if backward.store.len() < forward.store.len() => {
                backward.expand(Some(&forward), &mut best, watch)?;
            }
            _ => forward.expand(backward.as_ref(), &mut best, watch)?,
        }
    }
    Ok(best.map(|best| {
        let mut hauls = trace::hauls_to(&forward.store, best.forward);
        if let Some((backward, id)) = backward.zip(best.backward) {
            hauls.extend(trace::hauls_back(&backward.store, id));
        }
        trace::moves_for_pushes(graph, start, hauls.iter().map(|haul| (haul.from, haul.to)))
    }))
}
