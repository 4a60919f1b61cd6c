//! Routes under a game's own rules and in reverse play, found by trying steps.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, BinaryHeap, HashMap};

use super::Fewest;
use crate::graph::{Cell, Graph};
use crate::moves::{Move, Path};
use crate::position::{Change, Position};

/// The most places that are looked at. Routes beyond them are not found.
const MOST_PLACES: usize = 200_000;

/// Where the player and the crate are, and whether something else has changed, which ends a route.
type Place = (Cell, Option<Cell>, bool);

/// A search for the cheapest ways to move the player and at most one crate.
pub(super) struct Roam<'a> {
    graph: &'a Graph,
    position: Position,
    /// The index of that crate.
    load: Option<usize>,
    fewest: Fewest,
    /// The last step to each place that has been reached, and where that started.
    arrivals: HashMap<Place, Option<(Place, Move)>>,
}

impl<'a> Roam<'a> {
    pub fn walk(graph: &'a Graph, position: &Position, to: Cell) -> Option<Path> {
        Self::new(graph, position, None, Fewest::Moves).find(|(player, ..)| player == to)
    }

    pub fn haul(
        graph: &'a Graph,
        position: &Position,
        from: Cell,
        to: Cell,
        fewest: Fewest,
    ) -> Option<Path> {
        let load = Some(position.crate_at(from)?);
        Self::new(graph, position, load, fewest).find(|(_, at, _)| at == Some(to))
    }

    pub fn destinations(graph: &'a Graph, position: &Position, from: Cell) -> Vec<Cell> {
        let mut reached = BTreeSet::new();
        Self::new(graph, position, position.crate_at(from), Fewest::Moves).find(|(_, at, _)| {
            reached.extend(at.filter(|&at| at != from));
            false
        });
        reached.into_iter().collect()
    }

    fn new(graph: &'a Graph, position: &Position, load: Option<usize>, fewest: Fewest) -> Self {
        Self {
            graph,
            position: position.clone(),
            load,
            fewest,
            arrivals: HashMap::new(),
        }
    }

    /// The cheapest way to a place that `is_wanted`.
    fn find(mut self, mut is_wanted: impl FnMut(Place) -> bool) -> Option<Path> {
        let mut queue = BinaryHeap::from([Reverse(((0, 0), self.place(false), None))]);
        while let Some(Reverse((cost, place, arrival))) = queue.pop() {
            match self.arrivals.entry(place) {
                Entry::Occupied(_) => continue,
                Entry::Vacant(entry) => entry.insert(arrival),
            };
            if is_wanted(place) {
                let back = std::iter::successors(arrival, |(before, _)| self.arrivals[before]);
                let mut path: Path = back.map(|(_, step)| step).collect();
                path.reverse();
                return Some(path);
            }
            if self.arrivals.len() > MOST_PLACES {
                break;
            }
            for (next, step) in self.steps(place) {
                let pushes = u32::from(step.is_push());
                let cost = match self.fewest {
                    Fewest::Pushes => (cost.0 + pushes, cost.1 + 1),
                    Fewest::Moves => (cost.0 + 1, cost.1 + pushes),
                };
                queue.push(Reverse((cost, next, Some((place, step)))));
            }
        }
        None
    }

    /// The steps from a place that lead somewhere new, and touch no other crate.
    fn steps(&mut self, (player, at, is_end): Place) -> Vec<(Place, Move)> {
        if let Some((index, at)) = self.load.zip(at).filter(|_| !is_end) {
            self.position.move_crate(self.position.crates()[index], at);
        }
        self.position.move_player(player);
        let (mut steps, mut changes) = (Vec::new(), Vec::new());
        let kinds = &[false, true][..1 + usize::from(self.graph.home().is_some())];
        let tries = self.graph.directions().iter().filter(|_| !is_end);
        for step in tries.flat_map(|way| kinds.iter().map(|&pulls| Move::new(way.letter, pulls))) {
            changes.clear();
            if self
                .position
                .make(self.graph, &[step], &mut changes)
                .is_err()
            {
                continue;
            }
            let step = Move::new(step.letter(), Change::pushed(&changes).is_some());
            let is_own = |it: &Change| {
                Change::pushed(&[*it]).is_none_or(|it| Some(it as usize) == self.load)
            };
            let only_moves =
                |it: &Change| matches!(it, Change::Player { .. } | Change::Crate { .. });
            let next = self.place(!changes.iter().all(only_moves));
            if changes.iter().all(is_own) && !self.arrivals.contains_key(&next) {
                steps.push((next, step));
            }
            self.position.revert(&changes);
        }
        steps
    }

    fn place(&self, is_end: bool) -> Place {
        let at = self.load.map(|index| self.position.crates()[index]);
        (self.position.player(), at, is_end)
    }
}
