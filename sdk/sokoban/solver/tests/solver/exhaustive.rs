//! Every position of a small level, found by the rules alone.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use pegboard_sokoban_rules::{Cell, Graph, Level, Position};
use pegboard_sokoban_solver::Metric;
use rustc_hash::FxHashMap;

pub struct Space {
    /// The start comes first.
    pub positions: Vec<Position>,
    /// For each position, those one move before it, and whether that move pushes.
    arrivals: Vec<Vec<(usize, bool)>>,
}

impl Space {
    pub fn of(level: &Level) -> Self {
        let key = |position: &Position| {
            let bit = |cell: &Cell| 1_u64 << cell.index();
            (
                position.player(),
                position.crates().iter().map(bit).sum::<u64>(),
            )
        };
        let mut numbers = FxHashMap::from_iter([(key(&level.start), 0)]);
        let (mut positions, mut arrivals) = (vec![level.start.clone()], vec![Vec::new()]);
        let mut done = 0;
        while done < positions.len() {
            for direction in level.graph.directions() {
                let mut next = positions[done].clone();
                if let Ok(push) = next.step(&level.graph, direction.letter) {
                    let number = *numbers.entry(key(&next)).or_insert_with(|| {
                        positions.push(next);
                        arrivals.push(Vec::new());
                        positions.len() - 1
                    });
                    arrivals[number].push((done, push.is_some()));
                }
            }
            done += 1;
        }
        Self {
            positions,
            arrivals,
        }
    }

    /// For each position the least of `metric` that wins, and of equals the least of the other.
    pub fn optima(&self, graph: &Graph, metric: Metric) -> Vec<Option<(usize, usize)>> {
        let add = |(first, second): (usize, usize), pushes: bool| match metric {
            Metric::Pushes => (first + usize::from(pushes), second + 1),
            Metric::Moves => (first + 1, second + usize::from(pushes)),
        };
        let solved =
            (0..self.positions.len()).filter(|&number| self.positions[number].is_solved(graph));
        let wins = solved
            .flat_map(|number| &self.arrivals[number])
            .filter(|(_, pushes)| *pushes);
        let mut open: BinaryHeap<_> = wins.map(|&(before, _)| Reverse(((1, 1), before))).collect();
        let mut optima = vec![None; self.positions.len()];
        while let Some(Reverse((cost, number))) = open.pop() {
            if optima[number].is_none() {
                optima[number] = Some(cost);
                let before = self.arrivals[number].iter();
                open.extend(before.map(|&(before, pushes)| Reverse((add(cost, pushes), before))));
            }
        }
        optima
    }
}
