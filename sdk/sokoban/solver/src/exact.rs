//! The fewest pushes or moves, with proof.
//!
//! For pushes the search runs from both ends. Each end ranks a position by the usual cost plus
//! estimate, and adds how far the estimate back to its own root falls short of the known cost
//! (BAE*). A solution not yet found then costs at least the mean of the two ends' lowest ranks, so
//! each has to make up only half of what the estimate misses.

mod front;
mod stepper;
mod symmetry;

use pegboard_sokoban_rules::{Graph, Path, Position};

use crate::floor::{Floor, Way};
use crate::footprint::Footprint;
use crate::limits::{Limits, Stopped, Watch, before_growth};
use crate::maze::{Maze, State};
use crate::report::{Metric, Report};
use crate::store::Id;
use crate::{general, trace};
use front::Front;
use stepper::Stepper;
use symmetry::Symmetries;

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
    position: &Position,
    metric: Metric,
    watch: &Watch,
) -> Result<Option<Path>, Stopped> {
    if !position.is_plain(graph) {
        return general::search(graph, position, Some(metric), watch);
    }
    let memory = before_growth(watch.memory_beside(Footprint::of(graph).exact())?);
    let start = State::of(graph, position);
    let maze = Maze::forward(graph, start.player);
    if start.crates.len() != maze.targets.len() || !start.crates.is_subset(&maze.live) {
        return Ok(None);
    }
    watch.check()?;
    // Walks would have to meet half-way, and a solved start would meet itself.
    let two_ways = metric == Metric::Pushes && !position.is_solved(graph);
    let back = two_ways.then(|| maze.back_to(&start));
    watch.check()?;
    let symmetries = Symmetries::of(&maze, &start);
    let stepper = |maze| Stepper::new(maze, metric, &symmetries);
    let mut forward = Front::new(stepper(&maze), back.as_ref(), start.player, memory);
    watch.check()?;
    let mut backward = back
        .as_ref()
        .map(|back| Front::new(stepper(back), Some(&maze), start.player, memory));
    forward.plant(start.clone());
    if let Some(backward) = &mut backward {
        for ending in maze.endings() {
            watch.check()?;
            backward.afford(Some(&forward))?;
            backward.plant(ending);
        }
    }

    let gap = if metric == Metric::Pushes && is_chequered(&maze.floor, &start) {
        2
    } else {
        1
    };
    let mut best: Option<Meeting> = None;
    while let Some(ahead) = forward.lowest()
        && let Some(behind) = backward.as_mut().map_or(Some(ahead), Front::lowest)
        && best.is_none_or(|best| 2 * best.cost >= ahead + behind + 2 * gap)
    {
        watch.count()?;
        match &mut backward {
            Some(backward) if backward.backlog() < forward.backlog() => {
                backward.expand(Some(&forward), &mut best, watch)?;
            }
            _ => forward.expand(backward.as_ref(), &mut best, watch)?,
        }
    }
    Ok(best.map(|best| {
        let mut states: Vec<State> = forward.lineage(best.forward).collect();
        states.reverse();
        if let Some((backward, id)) = backward.as_ref().zip(best.backward) {
            states.extend(backward.lineage(id).skip(1));
        }
        trace::moves_for(
            graph,
            position,
            &stepper(&maze).retrace(start, &states[1..]),
        )
    }))
}

/// Whether every push changes a crate's colour, as on squares. Then the pushes of any two solutions
/// differ by an even number.
fn is_chequered(floor: &Floor, start: &State) -> bool {
    let distances = floor.distances(&floor.set([start.player]));
    floor.cells().all(|cell| {
        let mut steps = floor.steps(Way::Push).of(cell).iter();
        steps.all(|step| distances[step.to] % 2 != distances[cell] % 2)
    })
}
