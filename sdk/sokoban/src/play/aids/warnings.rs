//! Telling the player that a position is lost.

use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use pegboard_sdk::prelude::{Context, Job, t};
use pegboard_sokoban_rules::{Cell, History, Level, Move, Path};
use pegboard_sokoban_solver::{Cause, Deadlock, Deadlocks};

use crate::about::setting;
use crate::play::attempt::Attempt;

/// On a floor with more cells than this, a full check can outlast a frame, so it runs as a job.
const LARGE: usize = 1500;
/// That job first waits this long, to leave the processor to whatever draws the move.
const FRAME: Duration = Duration::from_millis(16);

#[derive(Default)]
pub(super) struct Warnings {
    /// Made on first use, so that a player without these aids never waits for it.
    deadlocks: Arc<Mutex<Option<Deadlocks>>>,
    pending: Option<Job<Option<Deadlock>>>,
    /// The crates and the number of [`risks`] when they were last looked at.
    crates: Vec<Cell>,
    pushes: u32,
    is_on: bool,
    is_numbered: bool,
    /// Moves, up to a push, after which a search found no solution.
    lost_after: Option<Path>,
    verdict: Option<Verdict>,
}

enum Verdict {
    Deadlock(Deadlock),
    Searched,
}

impl Warnings {
    /// Looks at the position if a crate has moved, and says whether one has.
    pub fn review(&mut self, attempt: &Attempt, cx: &mut Context) -> bool {
        let (crates, pushes) = (attempt.position().crates(), risks(&attempt.history));
        let is_on = cx.settings().flag(setting::WARNINGS) && !attempt.is_reversed();
        let has_pushed = (crates, pushes) != (&self.crates[..], self.pushes);
        if has_pushed || is_on != self.is_on {
            (self.crates, self.pushes, self.is_on) = (crates.to_vec(), pushes, is_on);
            (self.pending, self.is_numbered) = (None, attempt.position().is_numbered());
            self.verdict = match is_on && attempt.graph().size() > LARGE {
                true => self.judge_large(attempt, cx),
                false => self.judge(&attempt.history),
            };
        }
        if let Some(Ok(Some(deadlock))) = self.pending.as_mut().and_then(Job::poll) {
            self.verdict = Some(Verdict::Deadlock(deadlock));
        }
        has_pushed
    }

    /// Remembers that a search found the current position lost.
    pub fn prove_lost(&mut self, attempt: &Attempt) {
        let mut path = attempt.history.path();
        let is_risky = |step: &Move| step.is_push() || attempt.graph().rules().is_some();
        let pushed = path.iter().rposition(is_risky);
        path.truncate(pushed.map_or(0, |at| at + 1));
        self.lost_after = Some(path);
        self.verdict = self.judge(&attempt.history);
    }

    pub fn reason(&self) -> Option<String> {
        let (cause, is_one) = match self.verdict.as_ref()? {
            _ if !self.can_retreat() => return Some(t!("no-solution")),
            Verdict::Searched => return Some(t!("lost-searched")),
            Verdict::Deadlock(deadlock) => (deadlock.cause, deadlock.crates.len() == 1),
        };
        Some(match (cause, is_one) {
            (Cause::DeadCell, _) if self.is_numbered => {
                t!("lost-dead-numbered")
            }
            (Cause::DeadCell, true) => t!("lost-dead-one"),
            (Cause::DeadCell, false) => t!("lost-dead-many"),
            (Cause::Frozen, true) => t!("lost-frozen-one"),
            (Cause::Frozen, false) => {
                t!("lost-frozen-many")
            }
            (Cause::TooFewGoals, _) => t!("lost-few-goals"),
            (Cause::CutOff, true) => {
                t!("lost-cut-off-one")
            }
            (Cause::CutOff, false) => {
                t!("lost-cut-off-many")
            }
            (Cause::Corral, _) => {
                t!("lost-corral")
            }
            _ => t!("lost"),
        })
    }

    /// The crates at fault.
    pub fn culprits(&self) -> &[Cell] {
        match &self.verdict {
            Some(Verdict::Deadlock(deadlock)) => &deadlock.crates,
            _ => &[],
        }
    }

    /// Whether the position is lost, and there is a push to take back.
    pub fn can_retreat(&self) -> bool {
        self.verdict.is_some() && self.pushes > 0
    }

    /// The latest place that is not known to be lost, or else the place before the first push.
    pub fn last_safe_place(&self, attempt: &Attempt) -> usize {
        let mut history = attempt.history.clone();
        while let before @ 1.. = risks(&history) {
            history.seek(history.place() - 1);
            if risks(&history) < before && self.judge(&history).is_none() {
                break;
            }
        }
        history.place()
    }

    pub fn is_dead_cell(&self, history: &History, cell: Cell) -> bool {
        ask(&self.deadlocks, history.level(), |it| it.is_dead_cell(cell))
    }

    fn judge(&self, history: &History) -> Option<Verdict> {
        let check = || {
            ask(&self.deadlocks, history.level(), |it| {
                it.check(history.position())
            })
        };
        let found = self.is_on.then(check).flatten().map(Verdict::Deadlock);
        found.or_else(|| self.recall(history))
    }

    /// Gives what can be seen at once, and leaves the rest to a job.
    fn judge_large(&mut self, attempt: &Attempt, cx: &mut Context) -> Option<Verdict> {
        // The first job prepares the tests, and any job has them to itself while it works.
        if let Ok(Some(deadlocks)) = self.deadlocks.try_lock().as_deref_mut()
            && let Some(deadlock) = deadlocks.check_crates(attempt.position())
        {
            return Some(Verdict::Deadlock(deadlock));
        }
        let (deadlocks, level) = (
            Arc::clone(&self.deadlocks),
            Arc::clone(&attempt.puzzle.level),
        );
        let position = attempt.position().clone();
        self.pending = Some(cx.spawn(move |worker| {
            worker.sleep(FRAME);
            // The flag, since the game must not get a turn while the tests are taken.
            let is_wanted = || !worker.cancel_flag().load(Ordering::Relaxed);
            ask(&deadlocks, &level, |it| {
                is_wanted().then(|| it.check(&position))?
            })
        }));
        self.recall(&attempt.history)
    }

    fn recall(&self, history: &History) -> Option<Verdict> {
        let lost = self
            .lost_after
            .as_ref()
            .filter(|_| history.graph().home().is_none())?;
        history
            .path()
            .starts_with(lost)
            .then_some(Verdict::Searched)
    }
}

/// How many of the moves could have lost the game: the pushes, or under its own rules any step.
fn risks(history: &History) -> u32 {
    let scores = history.scores();
    history
        .graph()
        .rules()
        .map_or(scores.pushes, |_| scores.moves)
}

fn ask<T>(
    deadlocks: &Mutex<Option<Deadlocks>>,
    level: &Level,
    question: impl FnOnce(&mut Deadlocks) -> T,
) -> T {
    let mut deadlocks = deadlocks.lock().unwrap_or_else(PoisonError::into_inner);
    question(deadlocks.get_or_insert_with(|| Deadlocks::new(&level.graph, &level.start)))
}
