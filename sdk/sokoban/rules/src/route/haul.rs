//! One crate's way to a cell, while the others stay.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::successors;

use super::sides::Sides;
use super::walk::{Walker, through_pushes};
use crate::graph::{Cell, Graph};
use crate::moves::Path;
use crate::position::Position;

/// Which score a route keeps lowest. The other breaks ties.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Fewest {
    /// Pushes, then moves.
    #[default]
    Pushes,
    /// Moves, then pushes.
    Moves,
}

/// Everywhere that one crate can be pushed, under rules that move plainly.
///
/// The search runs over pushes, known by their numbers: a push fixes both the crate's cell and
/// the player's side of it.
pub(super) struct Haul<'a> {
    graph: &'a Graph,
    position: &'a Position,
    origin: Cell,
    sides: Sides,
    /// The pushes that can be made, in order of `depth`.
    order: Vec<usize>,
    /// For each push, the fewest pushes that end with it. 0 if it cannot be made.
    depth: Vec<u32>,
}

impl<'a> Haul<'a> {
    /// Explores the pushes of the crate on `origin`. If there is no crate, there are none.
    pub fn new(graph: &'a Graph, position: &'a Position, origin: Cell) -> Self {
        let is_free = |cell| cell == origin || position.is_free(cell);
        let mut haul = Self {
            graph,
            position,
            origin,
            sides: Sides::new(graph, position.player(), is_free),
            order: Vec::new(),
            depth: vec![0; graph.pushes().len()],
        };
        let mut next: Vec<usize> = haul.openings().collect();
        let (mut done, mut depth) = (0, 1);
        loop {
            for push in next.drain(..) {
                if haul.depth[push] == 0 {
                    haul.depth[push] = depth;
                    haul.order.push(push);
                }
            }
            let Some(&push) = haul.order.get(done) else {
                return haul;
            };
            next.extend(haul.after(push));
            (done, depth) = (done + 1, haul.depth[push] + 1);
        }
    }

    /// The other cells that the crate can be brought to, in order.
    pub fn destinations(&self) -> Vec<Cell> {
        let mut reached = vec![false; self.graph.size()];
        for &push in &self.order {
            reached[self.end(push).index()] = true;
        }
        let cells = self.graph.cells();
        cells
            .filter(|&cell| reached[cell.index()] && cell != self.origin)
            .collect()
    }

    /// The best moves that bring the crate to a cell.
    pub fn route(&self, to: Cell, fewest: Fewest) -> Option<Path> {
        if to == self.origin {
            return self.position.has_crate(to).then(Path::default);
        }
        let first_arrival = self.order.iter().find(|&&push| self.end(push) == to)?;
        let shortest = self.depth[*first_arrival];
        let numbers = match fewest {
            Fewest::Moves => self.cheapest(to, |_, _| true),
            Fewest::Pushes => {
                let useful = self.on_shortest_routes(to, shortest);
                self.cheapest(to, |push, depth| useful[push] && self.depth[push] == depth)
            }
        }?;
        let pushes = numbers.iter().rev().map(|&push| self.graph.pushes()[push]);
        through_pushes(self.graph, self.position, pushes)
    }

    /// Marks the pushes of every route that reaches `to` in `length` pushes. Walks need then be
    /// measured for these alone, which spares the long ways round that mazes are full of.
    fn on_shortest_routes(&self, to: Cell, length: u32) -> Vec<bool> {
        let mut useful = vec![false; self.depth.len()];
        for &push in self
            .order
            .iter()
            .rev()
            .skip_while(|&&push| self.depth[push] > length)
        {
            let goes_on = |next: usize| useful[next] && self.depth[next] == self.depth[push] + 1;
            useful[push] = self.end(push) == to || self.after(push).any(goes_on);
        }
        useful
    }

    /// The route with the fewest moves and then pushes, last push first, among those whose every
    /// push is `allowed` at its place in the route.
    fn cheapest(&self, to: Cell, allowed: impl Fn(usize, u32) -> bool) -> Option<Vec<usize>> {
        let all = self.graph.pushes();
        let mut walker = Walker::new(self.graph);
        let mut costs = vec![(u32::MAX, 0); all.len()];
        let mut before: Vec<Option<u32>> = vec![None; all.len()];
        let mut queue = BinaryHeap::from([Reverse(((0, 0), None::<usize>))]);
        let (mut options, mut stands) = (Vec::new(), Vec::new());
        while let Some(Reverse(((moves, pushes), last))) = queue.pop() {
            let (player, at) = match last {
                Some(push) if costs[push] < (moves, pushes) => continue,
                Some(push) if self.end(push) == to => {
                    return Some(successors(last, |&push| Some(before[push]? as usize)).collect());
                }
                Some(push) => {
                    options.extend(self.after(push));
                    (all[push].from, all[push].to)
                }
                None => {
                    options.extend(self.order.iter().take_while(|&&push| self.depth[push] == 1));
                    (self.position.player(), self.origin)
                }
            };
            options.retain(|&next| allowed(next, pushes + 1) && costs[next].0 > moves);
            stands.clear();
            stands.extend(options.iter().map(|&next| all[next].player));
            walker.explore(player, &stands, |cell| cell != at && self.is_free(cell));
            for next in options.drain(..) {
                let cost = (moves + walker.distance(all[next].player)? + 1, pushes + 1);
                if cost < costs[next] {
                    (costs[next], before[next]) = (cost, last.map(|push| push as u32));
                    queue.push(Reverse((cost, Some(next))));
                }
            }
        }
        None
    }

    /// The pushes that the player can walk to and make now.
    fn openings(&self) -> impl Iterator<Item = usize> {
        let options = || {
            self.unblocked(self.origin)
                .filter(|_| self.position.has_crate(self.origin))
        };
        let stand = |push: usize| self.graph.pushes()[push].player;
        let stands: Vec<Cell> = options().map(stand).collect();
        let mut walker = Walker::new(self.graph);
        walker.explore(self.position.player(), &stands, |cell| {
            self.position.is_free(cell)
        });
        options().filter(move |&push| walker.distance(stand(push)).is_some())
    }

    /// The pushes that can follow a push.
    fn after(&self, push: usize) -> impl Iterator<Item = usize> {
        let all = self.graph.pushes();
        let last = all[push];
        self.unblocked(last.to)
            .filter(move |&next| self.sides.joined(last.to, last.from, all[next].player))
    }

    /// The pushes from a cell that no other crate stands in the way of.
    fn unblocked(&self, cell: Cell) -> impl Iterator<Item = usize> {
        self.graph.push_numbers(cell).filter(|&push| {
            let push = self.graph.pushes()[push];
            self.is_free(push.player) && self.is_free(push.to)
        })
    }

    fn end(&self, push: usize) -> Cell {
        self.graph.pushes()[push].to
    }

    fn is_free(&self, cell: Cell) -> bool {
        cell == self.origin || self.position.is_free(cell)
    }
}
