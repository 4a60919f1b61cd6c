//! How long a search may go on.

use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use pegboard_portable::Stopwatch;
use pegboard_sokoban_rules::Path;

/// What a search may use. The default is every core and 1 GB, for as long as it takes.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    /// The longest it may run.
    pub time: Option<Duration>,
    /// The most positions it may examine. On one thread, this limit alone gives the same result in
    /// every run and on every machine.
    pub positions: Option<u64>,
    /// The most bytes it may hold. On a floor whose tables alone need more, it stops at once.
    pub memory: usize,
    /// How many threads it may use, if there is memory for them; `None` is one for each core.
    pub threads: Option<NonZero<usize>>,
    /// Asked at least ten times a second, from any of its threads, whether it should stop.
    pub cancel: Option<&'a (dyn Fn() -> bool + Sync)>,
    /// Called about twenty times a second, from any of its threads.
    pub progress: Option<&'a (dyn Fn(Progress) + Sync)>,
}

impl Default for Limits<'_> {
    fn default() -> Self {
        Self {
            time: None,
            positions: None,
            memory: 1_000_000_000,
            threads: None,
            cancel: None,
            progress: None,
        }
    }
}

/// How far a search has got.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The time since it began.
    pub elapsed: Duration,
    /// The positions it has examined.
    pub positions: u64,
    /// How much of its limit on time or positions it has used, from 0 to 1; 0 if it has neither.
    pub fraction: f32,
    /// The best solution, once the first has been bettered.
    pub best: Option<Arc<Path>>,
}

/// One of the [`Limits`] that can stop a search.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    /// [`Limits::time`].
    Time,
    /// [`Limits::positions`].
    Positions,
    /// [`Limits::memory`].
    Memory,
    /// [`Limits::cancel`].
    Cancel,
}

/// Why a thread may not go on.
#[derive(Debug, Clone, Copy)]
pub enum Stopped {
    At(Limit),
    /// Some thread has found the answer.
    Concluded,
}

/// What tables may hold out of `memory` before they next grow, which can double them.
pub fn before_growth(memory: usize) -> usize {
    memory / 2
}

/// Holds a running search to its limits.
pub struct Watch<'a> {
    limits: Limits<'a>,
    began: Stopwatch,
    positions: AtomicU64,
    reports: AtomicU64,
    stopped: OnceLock<Stopped>,
    best: Mutex<Option<Arc<Path>>>,
}

impl<'a> Watch<'a> {
    const REPORT_EVERY: Duration = Duration::from_millis(50);

    pub fn new(limits: &Limits<'a>) -> Self {
        Self {
            limits: *limits,
            began: Stopwatch::start(),
            positions: AtomicU64::new(0),
            reports: AtomicU64::new(0),
            stopped: OnceLock::new(),
            best: Mutex::new(None),
        }
    }

    /// Lets a search that has concluded go on for up to so many positions, within the same limits.
    pub fn resumed(mut self, positions: u64) -> Self {
        let most = self.positions() + positions;
        self.limits.positions = Some(self.limits.positions.map_or(most, |all| all.min(most)));
        self.stopped.take();
        self
    }

    pub fn threads(&self) -> usize {
        let cores = || std::thread::available_parallelism().ok();
        self.limits.threads.or_else(cores).map_or(1, NonZero::get)
    }

    /// The bytes that are left beside a [footprint](crate::footprint), if that fits.
    pub fn memory_beside(&self, footprint: u64) -> Result<usize, Stopped> {
        (usize::try_from(footprint).ok())
            .and_then(|footprint| self.limits.memory.checked_sub(footprint))
            .ok_or(Stopped::At(Limit::Memory))
    }

    pub fn positions(&self) -> u64 {
        self.positions.load(Relaxed)
    }

    /// The limits, less the time that has passed.
    pub fn left(&self) -> Limits<'a> {
        let time = self
            .limits
            .time
            .map(|time| time.saturating_sub(self.began.elapsed()));
        Limits {
            time,
            ..self.limits
        }
    }

    /// Notes a better solution, for the next report.
    pub fn note_best(&self, path: &Path) {
        if let Ok(mut best) = self.best.lock() {
            *best = Some(Arc::new(path.clone()));
        }
    }

    /// Stops every thread. The first reason given is the one that they all get.
    pub fn stop(&self, reason: Stopped) -> Stopped {
        *self.stopped.get_or_init(|| reason)
    }

    /// Counts one more position, if the search may go on.
    pub fn count(&self) -> Result<(), Stopped> {
        if self
            .limits
            .positions
            .is_some_and(|most| self.positions() >= most)
        {
            return Err(self.stop(Stopped::At(Limit::Positions)));
        }
        self.positions.fetch_add(1, Relaxed);
        self.check()
    }

    /// Whether the search may go on.
    pub fn check(&self) -> Result<(), Stopped> {
        if let Some(&reason) = self.stopped.get() {
            return Err(reason);
        }
        if self
            .limits
            .cancel
            .is_some_and(|is_cancelled| is_cancelled())
        {
            return Err(Stopped::At(Limit::Cancel));
        }
        let elapsed = self.began.elapsed();
        if self.limits.time.is_some_and(|limit| elapsed >= limit) {
            return Err(self.stop(Stopped::At(Limit::Time)));
        }
        if let Some(report) = self.limits.progress {
            let due = elapsed.div_duration_f32(Self::REPORT_EVERY) as u64;
            if self.reports.load(Relaxed) < due && self.reports.fetch_max(due, Relaxed) < due {
                report(self.progress(elapsed));
            }
        }
        Ok(())
    }

    fn progress(&self, elapsed: Duration) -> Progress {
        let (limits, positions) = (&self.limits, self.positions());
        let of_time = limits.time.map_or(0.0, |all| elapsed.div_duration_f32(all));
        let of_positions = limits
            .positions
            .map_or(0.0, |all| positions as f32 / all as f32);
        Progress {
            elapsed,
            positions,
            fraction: of_time.max(of_positions).min(1.0),
            best: self.best.lock().ok().and_then(|best| best.clone()),
        }
    }
}
