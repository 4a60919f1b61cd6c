//! Searches, which run as jobs.

use std::sync::Arc;
use std::time::Duration;

use pegboard_sdk::controls::Progress;
use pegboard_sdk::job::Worker;
use pegboard_sdk::prelude::{Context, Job, Message, Result, Tone};
use pegboard_sokoban_rules::{Graph, Path};
use pegboard_sokoban_solver::{self as solver, Hints, Limits, Metric, Outcome};

use super::Aids;
use crate::about::setting;
use crate::play::{PLAY, Play};
use crate::saved;
use crate::words::{count, effort_of};

pub(super) struct Search {
    /// What the player is told meanwhile.
    pub activity: &'static str,
    job: Job<Found>,
    is_cancelled: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    Hint,
    Solution,
}

enum Found {
    Solved(Goal, Outcome, Hints),
    Optimised { old: Path, new: Option<Path> },
}

impl Search {
    pub fn progress(&self) -> Progress {
        self.job.progress()
    }

    pub fn cancel(&mut self) {
        self.is_cancelled = true;
        self.job.cancel();
    }
}

/// Starts a job that searches within the player's time limit, and reports its progress.
pub fn spawn<T: Send + 'static>(
    cx: &mut Context,
    work: impl FnOnce(&Limits) -> T + Send + 'static,
) -> Job<T> {
    let time = Some(Duration::from_secs(
        cx.settings().integer(setting::THINK).unsigned_abs(),
    ));
    cx.spawn(move |worker: &Worker| {
        let report = |progress: solver::Progress| {
            worker.report(
                progress.fraction,
                count(progress.positions as usize, "position"),
            );
        };
        work(&Limits {
            time,
            cancel: Some(worker.cancel_flag()),
            progress: Some(&report),
            ..Limits::default()
        })
    })
}

impl Aids {
    pub(super) fn start_solving(&mut self, goal: Goal, play: &mut Play, cx: &mut Context) {
        let (level, position) = (Arc::clone(&play.puzzle.level), play.position().clone());
        let mut hints = self.hints.clone();
        let job = spawn(cx, move |limits| {
            let outcome = hints.solve(&level.graph, &position, limits);
            Found::Solved(goal, outcome, hints)
        });
        self.start("Looking for a solution…", job, play);
    }

    pub(super) fn start_optimising(
        &mut self,
        metric: Metric,
        play: &mut Play,
        cx: &mut Context,
    ) -> Result {
        let (level, old) = (
            Arc::clone(&play.puzzle.level),
            Path::from_iter(play.history.moves()),
        );
        if !level
            .replay(&old.to_string())
            .is_ok_and(|replay| replay.is_won())
        {
            return Err("There is no solution to optimise yet: solve the level first.".into());
        }
        let job = spawn(cx, move |limits| {
            let new = solver::optimize(&level.graph, &level.start, &old, metric, limits).ok();
            let is_shorter = |new: &Path| (new.len(), new.pushes()) != (old.len(), old.pushes());
            Found::Optimised {
                new: new.filter(is_shorter),
                old,
            }
        });
        self.start("Shortening the solution…", job, play);
        Ok(())
    }

    fn start(&mut self, activity: &'static str, job: Job<Found>, play: &mut Play) {
        play.rest();
        self.hint = None;
        self.search = Some(Search {
            activity,
            job,
            is_cancelled: false,
        });
    }

    /// Acts on the search's result, if it has one.
    pub(super) fn collect(&mut self, play: &mut Play, cx: &mut Context) -> Result {
        let Some(found) = self.search.as_mut().and_then(|search| search.job.poll()) else {
            return Ok(());
        };
        let is_cancelled = self.search.take().is_some_and(|search| search.is_cancelled);
        match found? {
            Found::Solved(goal, Outcome::Solved(path), hints) => {
                self.hints = hints;
                if goal == Goal::Hint {
                    self.show_known_hint(play);
                } else {
                    play.lay(&path)?;
                    play.assist();
                    offer(
                        format!(
                            "A solution is on the slider: {} from here.",
                            effort_of(&path)
                        ),
                        cx,
                    );
                }
            }
            Found::Solved(_, Outcome::Unsolvable, _) => {
                self.warnings.prove_lost(play);
                play.assist();
            }
            Found::Solved(..) if is_cancelled => {
                cx.say("Stopped. It is not yet known whether this position is solvable.");
            }
            Found::Solved(..) => cx.refuse(timeout(play.graph())),
            Found::Optimised { new: None, .. } if is_too_large(play.graph()) => {
                cx.refuse(TOO_LARGE);
            }
            Found::Optimised { old, new: None } => cx.say(format!(
                "Nothing better than {} was found.",
                effort_of(&old)
            )),
            Found::Optimised {
                old,
                new: Some(new),
            } => {
                play.resume(&saved::Progress {
                    moves: format!("*{new}"),
                    assisted: true,
                    ..saved::Progress::default()
                })?;
                offer(
                    format!(
                        "{} are on the slider, in place of {}.",
                        effort_of(&new),
                        effort_of(&old)
                    ),
                    cx,
                );
            }
        }
        Ok(())
    }
}

const TOO_LARGE: &str = "This floor is too large to search in the solver's memory.";

/// Why a search on this floor came to no verdict.
pub fn timeout(graph: &Graph) -> &'static str {
    if is_too_large(graph) {
        return TOO_LARGE;
    }
    "It is not yet known whether this is solvable. The settings can give the search more time."
}

fn is_too_large(graph: &Graph) -> bool {
    !solver::fits(graph, &Limits::default())
}

fn offer(text: String, cx: &mut Context) {
    cx.say(Message::new(Tone::Success, text).action(PLAY));
}
