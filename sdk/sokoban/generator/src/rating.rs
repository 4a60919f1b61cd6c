//! The measure of difficulty.

use std::collections::VecDeque;
use std::fmt;

use pegboard_sokoban_rules::{Graph, Level, Path, Push};

/// How hard a level is for a person, judged by the decisions in its solution.
///
/// Starting a straight run of pushes scores 1, turning to another crate 2 more, and each push that
/// takes a crate further from the nearest goal 2. Walks and long straight pushes score nothing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(pub u32);

impl Rating {
    /// Rates a level by a solution, or gives `None` if the moves do not win it.
    /// A wasteful solution rates too high, so use one with the fewest pushes.
    pub fn of(level: &Level, solution: &Path) -> Option<Self> {
        let scale = Scale::new(&level.graph);
        let mut position = level.start.clone();
        let (mut points, mut last) = (0, None);
        for step in solution.iter() {
            if let Some(push) = position.step(&level.graph, step.letter()).ok()? {
                points += scale.points(last, push);
                last = Some(push);
            }
        }
        (last.is_some() && position.is_solved(&level.graph)).then_some(Self(points))
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What each push on one floor adds to a [`Rating`].
pub struct Scale {
    /// For each cell, the pushes from there to the nearest goal, with only walls in the way.
    distances: Vec<u32>,
}

impl Scale {
    pub fn new(graph: &Graph) -> Self {
        let mut distances = vec![u32::MAX; graph.size()];
        let mut queue: VecDeque<_> = graph.goals().iter().map(|&goal| (goal, 0)).collect();
        while let Some((cell, distance)) = queue.pop_front() {
            if distance < distances[cell.index()] {
                distances[cell.index()] = distance;
                let pushes = graph.pushes_into(cell).iter();
                queue.extend(pushes.map(|push| (push.from, distance + 1)));
            }
        }
        Self { distances }
    }

    /// The points for `push`, when `last` was the push before it.
    pub fn points(&self, last: Option<Push>, push: Push) -> u32 {
        let same_crate = last.filter(|last| last.to == push.from);
        let new_run = same_crate.is_none_or(|last| last.step != push.step);
        let retreat = self.distances[push.to.index()] > self.distances[push.from.index()];
        u32::from(new_run) + 2 * u32::from(same_crate.is_none()) + 2 * u32::from(retreat)
    }
}
