//! The player's way to a cell.

use super::roam::Roam;
use crate::graph::{Cell, Graph, Push};
use crate::moves::{Move, Path};
use crate::position::Position;

/// The shortest walk to a cell that pushes nothing; of equals, the one with the fewest turns.
pub fn walk(graph: &Graph, position: &Position, to: Cell) -> Option<Path> {
    match graph.rules() {
        Some(_) => Roam::walk(graph, position, to),
        None => Walker::new(graph).walk(position, to),
    }
}

/// The moves that make these pushes in turn, with the shortest walk before each.
/// `None` if one of them cannot be made. The rules must move plainly.
pub fn through_pushes(
    graph: &Graph,
    start: &Position,
    pushes: impl IntoIterator<Item = Push>,
) -> Option<Path> {
    let mut position = start.clone();
    let mut walker = Walker::new(graph);
    let mut path = Path::default();
    for push in pushes {
        if position.player() != push.player {
            path.append(&mut walker.walk(&position, push.player)?.0);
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

/// A breadth-first search whose tables are kept, so that a short walk is cheap on a large floor.
pub(super) struct Walker<'a> {
    graph: &'a Graph,
    visits: Vec<Visit>,
    queue: Vec<Cell>,
}

impl<'a> Walker<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self {
            graph,
            visits: vec![Visit::NEVER; graph.size()],
            queue: Vec::new(),
        }
    }

    /// Spreads from a cell until the best walks to all the goals are known, or no cell is left.
    pub fn explore(&mut self, start: Cell, goals: &[Cell], is_free: impl Fn(Cell) -> bool) {
        for cell in self.queue.drain(..) {
            self.visits[cell.index()] = Visit::NEVER;
        }
        self.visits[start.index()] = Visit::START;
        self.queue.push(start);
        let (mut done, mut left) = (0, goals.len());
        while let Some(&from) = self.queue.get(done) {
            done += 1;
            left -= goals.iter().filter(|&&goal| goal == from).count();
            if left == 0 {
                return;
            }
            let here = self.visits[from.index()];
            for (step, to) in self.graph.steps(from).filter(|&(_, to)| is_free(to)) {
                let (cost, there) = (here.cost_after(step), &mut self.visits[to.index()]);
                if *there == Visit::NEVER {
                    self.queue.push(to);
                }
                if cost < there.cost {
                    *there = Visit { cost, endings: 0 };
                }
                if cost == there.cost {
                    there.endings |= bit(step);
                }
            }
        }
    }

    /// The length of the walk to one of the goals last explored, if there is one.
    pub fn distance(&self, to: Cell) -> Option<u32> {
        let visit = self.visits[to.index()];
        (visit != Visit::NEVER).then_some(visit.cost.0)
    }

    fn walk(&mut self, position: &Position, to: Cell) -> Option<Path> {
        self.explore(position.player(), &[to], |cell| position.is_free(cell));
        self.distance(to)?;
        let mut backwards: Vec<Move> = Vec::new();
        let mut at = to;
        while let Some((from, step)) = self
            .arrivals(at)
            .min_by_key(|(_, step)| backwards.last() != Some(step))
        {
            backwards.push(step);
            at = from;
        }
        Some(backwards.into_iter().rev().collect())
    }

    /// The last steps of the best walks to a cell, each with where it starts.
    fn arrivals(&self, at: Cell) -> impl Iterator<Item = (Cell, Move)> {
        let visit = |cell: Cell| self.visits[cell.index()];
        let reached = self
            .graph
            .neighbours(at)
            .iter()
            .filter(move |&&from| visit(from) != Visit::NEVER);
        reached.flat_map(move |&from| {
            let is_best = move |&(step, to): &(Move, Cell)| {
                to == at && visit(from).cost_after(step) == visit(at).cost
            };
            self.graph
                .steps(from)
                .filter(is_best)
                .map(move |(step, _)| (from, step))
        })
    }
}
