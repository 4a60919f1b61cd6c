//! What to do next.

use pegboard_sokoban_rules::{Cell, Graph, Move, Path, Position, Replay, route};

use crate::limits::{Limits, Watch};
use crate::maze::{Haul, State};
use crate::report::{Metric, Outcome};
use crate::{general, optimize, search, trace};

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
    /// The same for a level that is not plain, where even a walk may matter.
    line: Option<(Position, Path)>,
}

impl Hints {
    /// The positions spent on tidying a solution: hints should not look aimless.
    const POLISH: u64 = 20_000;

    /// Keeps a solution found elsewhere, such as one stored with the level. Moves that do not win
    /// from `start` are ignored.
    pub fn learn(&mut self, graph: &Graph, start: &Position, path: &Path) {
        if !start.is_plain(graph) {
            if Replay::of(graph, start, &path.to_string()).is_ok_and(|it| it.is_won()) {
                self.line = Some((start.clone(), path.clone()));
            }
        } else if let Some(pushes) = trace::pushes_of(graph, start, path) {
            self.solution = Some((start.clone(), pushes));
        }
    }

    /// The next hint, if the position lies on the kept solution. This does not search.
    pub fn known(&self, graph: &Graph, position: &Position) -> Option<Hint> {
        if let Some(rest) = self.rest_of_line(graph, position) {
            return general::hint(graph, position, &rest);
        }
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
        if let Some(rest) = self.rest_of_line(graph, position) {
            return Outcome::Solved(rest);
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

    /// The kept moves from the last place where the player can join them by walking.
    fn rest_of_line(&self, graph: &Graph, position: &Position) -> Option<Path> {
        let (mut now, path) = self.line.clone()?;
        let (mut made, mut places, mut changes) = (0, Vec::new(), Vec::new());
        for moves in Move::wholes(&path) {
            let player = now.player();
            now.move_player(position.player());
            places.extend((now == *position).then_some((made, player)));
            now.move_player(player);
            changes.clear();
            now.make(graph, moves, &mut changes).ok()?;
            made += moves.len();
        }
        let here = places.iter().rfind(|it| it.1 == position.player());
        let &(made, player) = here.or(places.last())?;
        let mut rest = route::walk(graph, position, player)?;
        rest.extend(&path[made..]);
        // That walk may do more than walk, under a game's own rules.
        let replay = Replay::of(graph, position, &rest.to_string());
        replay.is_ok_and(|it| it.is_won()).then_some(rest)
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
