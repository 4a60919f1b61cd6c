//! CPU time.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use cpu_time::ProcessTime;
use pegboard_sokoban_solver::Limits;

/// Runs a search until it has had `limit` of CPU time for each thread, and says how much it had.
pub fn limited<T>(
    limit: Duration,
    threads: NonZero<usize>,
    search: impl FnOnce(&Limits) -> T,
) -> (T, Duration) {
    let began = ProcessTime::now();
    let used = || began.elapsed() / threads.get() as u32;
    let cancel = AtomicBool::new(false);
    let result = search(&Limits {
        threads: Some(threads),
        cancel: Some(&|| cancel.load(Ordering::Relaxed)),
        progress: Some(&|_| cancel.store(used() >= limit, Ordering::Relaxed)),
        ..Limits::default()
    });
    (result, used())
}
