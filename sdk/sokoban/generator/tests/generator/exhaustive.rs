//! A plain forward search, to hold the generator's backward one against.

use pegboard_sokoban_rules::{Cell, Graph, Level};
use rustc_hash::FxHashSet;

fn bit(cell: Cell) -> u64 {
    1 << cell.index()
}

fn bits(cells: &[Cell]) -> u64 {
    cells.iter().copied().map(bit).sum()
}

/// The fewest pushes that put every crate on a goal, on a floor of at most 64 cells.
pub fn fewest_pushes(Level { graph, start }: &Level) -> Option<usize> {
    let (goals, live) = (bits(graph.goals()), live(graph));
    let beside: Vec<u64> = graph
        .cells()
        .map(|cell| bits(graph.neighbours(cell)))
        .collect();
    let position = |crates: u64, player: Cell| (crates, reach(&beside, crates, player));
    let mut layer = vec![position(bits(start.crates()), start.player())];
    let mut seen = FxHashSet::default();
    for pushes in 0.. {
        if layer.iter().any(|&(crates, _)| crates == goals) {
            return Some(pushes);
        }
        for (crates, reach) in std::mem::take(&mut layer) {
            let filled = graph.cells().filter(|&cell| crates & bit(cell) != 0);
            let legal = filled
                .flat_map(|cell| graph.pushes_from(cell))
                .filter(|push| reach & bit(push.player) != 0 && live & !crates & bit(push.to) != 0);
            let after =
                legal.map(|push| position(crates ^ bit(push.from) ^ bit(push.to), push.from));
            layer.extend(after.filter(|&position| seen.insert(position)));
        }
        if layer.is_empty() {
            break;
        }
    }
    None
}

/// The cells from which some pushes lead to a goal.
fn live(graph: &Graph) -> u64 {
    let mut live = bits(graph.goals());
    for _ in graph.cells() {
        for push in graph.cells().flat_map(|cell| graph.pushes_from(cell)) {
            if live & bit(push.to) != 0 {
                live |= bit(push.from);
            }
        }
    }
    live
}

fn reach(beside: &[u64], crates: u64, player: Cell) -> u64 {
    let (mut visited, mut pending) = (0, bit(player));
    while pending != 0 {
        let cell = pending.trailing_zeros() as usize;
        visited |= 1 << cell;
        pending = (pending | beside[cell]) & !visited & !crates;
    }
    visited
}
