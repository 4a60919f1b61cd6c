//! Searches, which run as jobs.

use std::sync::Arc;
use std::time::Duration;

use pegboard_sdk::prelude::{Context, Job, Result, t};
use pegboard_sokoban_rules::{Graph, Path};
use pegboard_sokoban_solver::{self as solver, Hints, Limits, Metric, Outcome};

use crate::about::setting;
use crate::play::attempt::Attempt;

use crate::work::Lines;
use crate::work::optimise::{Gains, gain};

pub(super) struct Search {
    pub job: Job<Found>,
    /// Whether it has something to show for being cut short.
    improves: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    Hint,
    Solution,
}

pub(super) enum Found {
    Solved(Goal, Outcome, Box<Hints>),
    Optimised { old: Path, new: Option<Path> },
}

impl Search {
    pub fn solve(goal: Goal, mut hints: Hints, attempt: &Attempt, cx: &mut Context) -> Self {
        let level = Arc::clone(&attempt.puzzle.level);
        let position = attempt.position().clone();
        let job = spawn(cx, move |limits| {
            let outcome = hints.solve(&level.graph, &position, limits);
            Found::Solved(goal, outcome, hints.into())
        });
        Self {
            job,
            improves: false,
        }
    }

    pub fn optimise(metric: Metric, attempt: &Attempt, cx: &mut Context) -> Result<Self> {
        let level = Arc::clone(&attempt.puzzle.level);
        let old = Path::from_iter(attempt.history.moves());
        let replay = level.replay(&old.to_string());
        if !replay.is_ok_and(|replay| replay.is_won()) {
            return Err(t!("nothing-to-optimise").into());
        }
        let before = old.clone();
        let gains = attempt
            .is_kept
            .then(|| Gains::new(Lines::read(&attempt.puzzle, &cx.records())));
        let keep = Arc::new(move |path: &Path| gains.iter().for_each(|it| it.keep(path)));
        let keep_last = Arc::clone(&keep);
        let label = move |progress: solver::Progress| {
            progress.best.iter().for_each(|best| keep(best));
            gain(&before, progress.best.as_deref(), metric)
        };
        let job = spawn_labelled(cx, label, move |limits| {
            let new = solver::optimize(&level.graph, &level.start, &old, metric, limits).ok();
            let is_shorter =
                |new: &Path| (new.moves(), new.pushes()) != (old.moves(), old.pushes());
            Found::Optimised {
                new: new.filter(is_shorter).inspect(&*keep_last),
                old,
            }
        });
        Ok(Self {
            job,
            improves: true,
        })
    }

    /// What the player is told meanwhile.
    pub fn activity(&self) -> String {
        match self.improves {
            true => t!("shortening"),
            false => t!("searching"),
        }
    }

    /// Stops it, and returns it if its result is still worth waiting for.
    pub fn stopped(self) -> Option<Self> {
        self.job.cancel();
        self.improves.then_some(self)
    }
}

/// Starts a job that searches within the player's time limit, and reports its progress.
pub fn spawn<T: Send + 'static>(
    cx: &mut Context,
    work: impl FnOnce(&Limits) -> T + Send + 'static,
) -> Job<T> {
    spawn_labelled(
        cx,
        |it| t!("count-positions", positions = it.positions),
        work,
    )
}

/// The time that the player allows a search.
pub fn time(cx: &Context) -> Duration {
    Duration::from_secs(cx.settings().integer(setting::THINK).unsigned_abs())
}

fn spawn_labelled<T: Send + 'static>(
    cx: &mut Context,
    label: impl Fn(solver::Progress) -> String + Send + Sync + 'static,
    work: impl FnOnce(&Limits) -> T + Send + 'static,
) -> Job<T> {
    let time = Some(time(cx));
    cx.spawn(move |worker| {
        let report = |progress: solver::Progress| worker.report(progress.fraction, label(progress));
        work(&Limits {
            time,
            cancel: Some(&|| worker.is_cancelled()),
            progress: Some(&report),
            ..Limits::default()
        })
    })
}

/// Why a search on this floor came to no verdict.
pub fn timeout(graph: &Graph) -> String {
    if is_too_large(graph) {
        return t!("floor-too-large");
    }
    t!("search-timeout")
}

pub(super) fn is_too_large(graph: &Graph) -> bool {
    !solver::fits(graph, &Limits::default())
}
