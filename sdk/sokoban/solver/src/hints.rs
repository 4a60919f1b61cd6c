//! What to do next.

use pegboard_sokoban_rules::{Cell, Graph, Path, Position, route};

use crate::limits::{Limits, Watch};
use crate::maze::{Haul, State};
use crate::report::{Metric, Outcome};
use crate::{optimize, search, trace};

/// One crate to move.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// Where the crate stands.
    pub from: Cell,
    /// Where it should go. That is `from` again if the point is to get past it.
    pub to: Cell,
    /// The moves that take it there.
    pub path: Path,
}

/// Gives hints for one level.
///
/// It keeps the last solution, and answers from that while the player follows it. So hints that
/// are followed always reach the end, and only the first takes any time.
#[derive(Debug, Clone, Default)]
pub struct Hints {
    solution: Option<(Position, Vec<Haul>)>,
}

impl Hints {
    /// The positions spent on tidying a solution: hints should not look aimless.
    const POLISH: u64 = 20_000;

    /// Keeps a solution found elsewhere, such as one stored with the level. Moves that do not win
    /// from `start` are ignored.
    pub fn learn(&mut self, graph: &Graph, start: &Position, path: &Path) {
        if let Some(pushes) = trace::pushes_of(graph, start, path) {
            self.solution = Some((start.clone(), pushes));
        }
    }

    /// The next hint, if the position lies on the kept solution. This does not search.
    pub fn known(&self, graph: &Graph, position: &Position) -> Option<Hint> {
        let rest = self.rest(graph, position)?;
        let haul = trace::runs(rest).next()?;
        Some(Hint {
            from: haul.first()?.from,
            to: haul.last()?.to,
            path: trace::moves_for(graph, position, haul),
        })
    }

    /// The solution that hints from this position will follow. If need be this searches, for a way
    /// back to the kept solution or for a new one.
    pub fn solve(&mut self, graph: &Graph, position: &Position, limits: &Limits) -> Outcome {
        if let Some(rest) = self.rest(graph, position) {
            return Outcome::Solved(trace::moves_for(graph, position, rest));
        }
        let known = self
            .solution
            .as_ref()
            .map(|(start, pushes)| (start, &pushes[..]));
        let watch = Watch::new(limits);
        let mut outcome = search::solve_knowing(graph, position, known, &watch).outcome;
        if let Outcome::Solved(path) = &mut outcome {
            let brief = Limits {
                positions: Some(Self::POLISH),
                progress: None,
                ..watch.left()
            };
            if let Ok(shorter) = optimize(graph, position, path, Metric::Pushes, &brief) {
                *path = shorter;
            }
            self.learn(graph, position, path);
        }
        outcome
    }

    /// The kept pushes from the last place where they pass through this position.
    fn rest(&self, graph: &Graph, position: &Position) -> Option<&[Haul]> {
        let (start, pushes) = self.solution.as_ref()?;
        let (wanted, mut state) = (State::of(graph, position), State::of(graph, start));
        let mut rest = None;
        for (index, push) in pushes.iter().enumerate() {
            if state.crates == wanted.crates && route::walk(graph, position, state.player).is_some()
            {
                rest = Some(&pushes[index..]);
            }
            state.apply(*push);
        }
        rest
    }
}
