//! Shortening a solution.
//!
//! Take the layouts along the solution and all that differ from one of them in a few crates, and
//! find the exact shortest way through those. The old solution is one such way, so the result is
//! never worse. Repeat while that helps, and then allow more crates to differ.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use pegboard_sokoban_rules::{Cell, Graph, Path, Position};

use crate::cells::{Cells, PerCell};
use crate::deadlock::Judge;
use crate::limits::{Limits, Stopped, Watch};
use crate::maze::{Haul, Maze, State};
use crate::region::Region;
use crate::report::Metric;
use crate::store::{Id, Store};
use crate::trace::{self, Link, Linked};

/// Moves that are illegal or do not win.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the moves do not solve the level")]
pub struct NotASolution;

/// A solution no worse than `path`: fewest of `metric` first, and of equals fewest of the other.
///
/// It goes on until a limit is reached or nothing more can be gained, and then returns the best so
/// far, also when cancelled. It runs on the calling thread.
pub fn optimize(
    graph: &Graph,
    start: &Position,
    path: &Path,
    metric: Metric,
    limits: &Limits,
) -> Result<Path, NotASolution> {
    let pushes = trace::pushes_of(graph, start, path).ok_or(NotASolution)?;
    let watch = Watch::new(limits);
    let state = State::of(graph, start);
    let maze = Maze::forward(graph, state.player);
    let mut hauls: Vec<Haul> = pushes.iter().map(Haul::of).collect();
    let mut cost = price(metric, pushes.len() as u64, path.len() as u64);
    let mut best = None;
    let mut width = 0;
    while width <= state.crates.len() {
        match shortest(&maze, &state, &hauls, width, metric, &watch) {
            Ok((lower, shorter)) if lower < cost => {
                (cost, hauls) = (lower, shorter.clone());
                best = Some(shorter);
                width = 1;
            }
            Ok(_) => width += 1,
            Err(Stopped) => break,
        }
    }
    let moves = |hauls: Vec<Haul>| {
        trace::moves_for_pushes(graph, start, hauls.iter().map(|haul| (haul.from, haul.to)))
    };
    Ok(best.map_or_else(|| path.clone(), moves))
}

fn price(metric: Metric, pushes: u64, moves: u64) -> u64 {
    match metric {
        Metric::Pushes => (pushes << 32) + moves,
        Metric::Moves => (moves << 32) + pushes,
    }
}

struct Node {
    link: Option<Link>,
    cost: u64,
}

impl Linked for Node {
    fn link(&self) -> Option<Link> {
        self.link
    }
}

fn shortest(
    maze: &Maze,
    start: &State,
    hauls: &[Haul],
    width: usize,
    metric: Metric,
    watch: &Watch,
) -> Result<(u64, Vec<Haul>), Stopped> {
    let floor = &maze.floor;
    let mut state = start.clone();
    if hauls.len() * (size_of_val(state.crates.words()) + 64) > watch.memory() / 4 {
        return Err(Stopped);
    }
    let mut layouts = vec![state.crates.clone()];
    layouts.extend(hauls.iter().map(|&haul| {
        state.apply(haul);
        state.crates.clone()
    }));
    let count = start.crates.len();
    let (mut region, mut walks) = (Region::new(floor), PerCell::new(floor.size(), 0));
    let mut judge = Judge::new(maze, 0);
    let mut store = Store::default();
    let root = store.insert_hidden(
        &start.crates,
        start.player,
        Node {
            link: None,
            cost: 0,
        },
    );
    let mut open: BinaryHeap<Reverse<(u64, Id)>> = BinaryHeap::from([Reverse((0, root))]);
    let mut child = floor.set([]);
    let mut near: Vec<&Cells> = Vec::new();
    while let Some(Reverse((cost, id))) = open.pop() {
        if cost > store[id].cost {
            continue;
        }
        watch.count()?;
        if store.bytes() + open.capacity() * size_of::<(u64, Cell)>() > watch.memory() / 2 {
            break;
        }
        store.load(id, &mut state);
        if id != root && state.crates == maze.targets {
            return Ok((cost, trace::hauls_to(&store, id)));
        }
        near.clear();
        near.extend(
            layouts
                .iter()
                .filter(|layout| layout.shared(&state.crates) + width + 1 >= count),
        );
        region.flood(floor, &state.crates, state.player);
        region.measure(floor, &mut walks);
        for (haul, moves) in region.priced_steps(maze, &state.crates, &walks) {
            child.load(state.crates.words());
            child.shift(haul.from, haul.to);
            if !near
                .iter()
                .any(|layout| layout.shared(&child) + width >= count)
                || judge.freezes(maze, &child, haul.to)
            {
                continue;
            }
            let cost = cost + price(metric, 1, moves.into());
            let node = Node {
                link: Some(Link::new(id, haul)),
                cost,
            };
            match store.find(&child, haul.player) {
                Some(known) if store[known].cost <= cost => {}
                Some(known) => {
                    store[known] = node;
                    open.push(Reverse((cost, known)));
                }
                None => open.push(Reverse((cost, store.insert(&child, haul.player, node)))),
            }
        }
    }
    Err(Stopped)
}
