//! The player's way to a cell.

use crate::graph::{Cell, Graph, Push};
use crate::moves::{Move, Path};
use crate::position::Position;

/// The shortest walk to a cell that pushes nothing; of equals, the one with the fewest turns.
pub fn walk(graph: &Graph, position: &Position, to: Cell) -> Option<Path> {
    if position.has_crate(to) {
        return None;
    }
    let visits = explore(graph, position, to);
    (visits[to.index()] != Visit::NEVER).then(|| retrace(graph, &visits, to))
}

/// The moves that make these pushes in turn, with the shortest walk before each.
/// `None` if one of them cannot be made.
pub fn through_pushes(
    graph: &Graph,
    start: &Position,
    pushes: impl IntoIterator<Item = Push>,
) -> Option<Path> {
    let mut position = start.clone();
    let mut path = Path::default();
    for push in pushes {
        if position.player() != push.player {
            path.append(&mut walk(graph, &position, push.player)?.0);
            position.move_player(push.player);
        }
        path.push(position.step(graph, push.step.letter()).ok()??.step);
    }
    Some(path)
}

/// The best walks to one cell. A walk with more turns than these is never needed: it saves at most
/// the one turn by which it is behind.
#[derive(Clone, Copy, PartialEq)]
struct Visit {
    /// Moves, then turns.
    cost: (u32, u32),
    /// A bit for each letter that ends such a walk.
    endings: u32,
}

impl Visit {
    const START: Self = Self {
        cost: (0, 0),
        endings: u32::MAX,
    };
    const NEVER: Self = Self {
        cost: (u32::MAX, 0),
        endings: 0,
    };

    fn cost_after(self, step: Move) -> (u32, u32) {
        let turn = self.endings & bit(step) == 0;
        (self.cost.0 + 1, self.cost.1 + u32::from(turn))
    }
}

fn bit(step: Move) -> u32 {
    1 << (step.letter() as u32 - 'a' as u32)
}

fn explore(graph: &Graph, position: &Position, goal: Cell) -> Vec<Visit> {
    let mut visits = vec![Visit::NEVER; graph.size()];
    visits[position.player().index()] = Visit::START;
    let mut queue = vec![position.player()];
    let mut done = 0;
    while let Some(&from) = queue.get(done).filter(|&&from| from != goal) {
        done += 1;
        let here = visits[from.index()];
        for (step, to) in graph.steps(from).filter(|&(_, to)| !position.has_crate(to)) {
            let (cost, there) = (here.cost_after(step), &mut visits[to.index()]);
            if *there == Visit::NEVER {
                queue.push(to);
            }
            if cost < there.cost {
                *there = Visit { cost, endings: 0 };
            }
            if cost == there.cost {
                there.endings |= bit(step);
            }
        }
    }
    visits
}

fn retrace(graph: &Graph, visits: &[Visit], mut at: Cell) -> Path {
    let mut backwards: Vec<Move> = Vec::new();
    loop {
        let reached = |from: &&Cell| visits[from.index()] != Visit::NEVER;
        let arrivals = graph
            .neighbours(at)
            .iter()
            .filter(reached)
            .flat_map(|&from| {
                let steps = graph.steps(from).filter(move |&(_, to)| to == at);
                steps.map(move |(step, _)| (from, step))
            });
        let best = arrivals
            .filter(|&(from, step)| {
                visits[from.index()].cost_after(step) == visits[at.index()].cost
            })
            .min_by_key(|(_, step)| backwards.last() != Some(step));
        let Some((from, step)) = best else {
            return backwards.into_iter().rev().collect();
        };
        backwards.push(step);
        at = from;
    }
}
