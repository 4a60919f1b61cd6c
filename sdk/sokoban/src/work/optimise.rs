//! Shortens the best solution that a level has, and keeps what is gained.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use pegboard_sdk::prelude::{Records, t};

use pegboard_sokoban_rules::Path;
use pegboard_sokoban_solver::{self as solver, Limits, Metric};

use super::{Kind, Line, Lines, Maker, Progress};
use crate::errand::Errand;
use crate::library::Puzzle;

/// A run of the optimiser over some levels.
pub struct Optimiser<'a> {
    pub metric: Metric,
    /// The most time for each level.
    pub time: Duration,
    /// How many levels there are to do, and how many are done.
    pub levels: usize,
    pub done: usize,
    pub records: &'a Records,
    pub errand: Errand<'a>,
}

impl Optimiser<'_> {
    /// Shortens the best of the player's solutions and of `other`. Returns it as it was and as it is.
    pub fn improve(
        &mut self,
        puzzle: &Puzzle,
        number: usize,
        other: Option<Path>,
    ) -> Option<(Path, Path)> {
        let (metric, done) = (self.metric, self.done as f32);
        self.done += 1;
        let lines = Lines::read(puzzle, self.records);
        let old = best(&lines, metric)
            .into_iter()
            .chain(other)
            .min_by_key(|path| cost(path, metric))?;
        let gains = Gains::new(lines);
        let report = |progress: solver::Progress| {
            progress.best.iter().for_each(|best| gains.keep(best));
            let gain = gain(&old, progress.best.as_deref(), metric);
            let label = t!("gain-on-level", number = number.to_string(), gain);
            self.errand
                .report((done + progress.fraction) / self.levels as f32, label);
        };
        let errand = self.errand;
        let limits = Limits {
            time: Some(self.time),
            cancel: Some(&|| !errand.goes_on()),
            progress: Some(&report),
            ..Limits::default()
        };
        let level = &puzzle.level;
        let new = solver::optimize(&level.graph, &level.start, &old, metric, &limits).ok()?;
        if cost(&new, metric) < cost(&old, metric) {
            gains.keep(&new);
        }
        Some((old, new))
    }
}

/// Keeps each gain on one solution as it is shown, in place of the last.
pub struct Gains(Mutex<(Lines, Option<String>)>);

impl Gains {
    pub fn new(lines: Lines) -> Self {
        Self(Mutex::new((lines, None)))
    }

    pub fn keep(&self, path: &Path) {
        let (lines, last) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let line = optimised(path);
        if lines.get(&line.id).is_none() {
            let earlier = last.replace(line.id.clone());
            lines.keep(line);
            earlier.iter().for_each(|id| lines.remove(id));
        }
    }
}

pub fn optimised(path: &Path) -> Line {
    Line::new(
        Kind::Solution,
        Maker::Optimised,
        Progress::given(path.to_string()),
    )
}

/// The player's solution that has the fewest of `metric`.
pub fn best(lines: &Lines, metric: Metric) -> Option<Path> {
    let wins = lines
        .of_kind(Kind::Solution)
        .filter_map(|line| lines.replay(line));
    wins.map(|replay| replay.path)
        .min_by_key(|path| cost(path, metric))
}

/// The count of `metric`, and then the other.
pub fn cost(path: &Path, metric: Metric) -> (usize, usize) {
    match metric {
        Metric::Pushes => (path.pushes(), path.moves()),
        Metric::Moves => (path.moves(), path.pushes()),
    }
}

/// `270 to 230 pushes`, given anything better than `old`.
pub fn gain(old: &Path, better: Option<&Path>, metric: Metric) -> String {
    let (pushes, moves) = cost(better.unwrap_or(old), Metric::Pushes);
    let mut counts = [
        (old.pushes(), pushes, Metric::Pushes),
        (old.moves(), moves, Metric::Moves),
    ];
    if metric == Metric::Moves {
        counts.reverse();
    }
    let changed = counts.into_iter().find(|(old, new, _)| old != new);
    match changed.unwrap_or(counts[0]) {
        (old, new, Metric::Pushes) if old == new => t!("gain-no-pushes", new),
        (old, new, Metric::Moves) if old == new => t!("gain-no-moves", new),
        (old, new, Metric::Pushes) => t!("gain-pushes", old, new),
        (old, new, Metric::Moves) => t!("gain-moves", old, new),
    }
}

/// The metric of this name.
pub fn metric(name: &str) -> Metric {
    if name == "moves" {
        Metric::Moves
    } else {
        Metric::Pushes
    }
}
