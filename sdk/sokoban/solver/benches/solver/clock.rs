//! CPU time.

use std::cell::Cell;
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use cpu_time::ProcessTime;
use pegboard_sokoban_solver::Limits;

/// Reading the CPU clock is slow, so it is done for only one in so many questions.
const LOOK_EVERY: u32 = 512;

thread_local!(static ASKED: Cell<u32> = const { Cell::new(0) });

/// Runs a search until it has had `limit` of CPU time for each thread, and says how much it had.
pub fn limited<T>(
    limit: Duration,
    threads: NonZero<usize>,
    search: impl FnOnce(&Limits) -> T,
) -> (T, Duration) {
    let began = ProcessTime::now();
    let used = || began.elapsed() / threads.get() as u32;
    let cancel = AtomicBool::new(false);
    // A little early, so that a solution that is being shortened comes back in time.
    let look = || cancel.store(used() >= limit.mul_f64(0.99), Ordering::Relaxed);
    let is_cancelled = || {
        ASKED.set(ASKED.get().wrapping_add(1));
        if ASKED.get().is_multiple_of(LOOK_EVERY) {
            look();
        }
        cancel.load(Ordering::Relaxed)
    };
    let result = search(&Limits {
        threads: Some(threads),
        cancel: Some(&is_cancelled),
        progress: Some(&|_| look()),
        ..Limits::default()
    });
    (result, used())
}
