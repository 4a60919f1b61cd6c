//! Slow work that goes on beside the game.
//!
//! While a job runs, the game gets [`Input::Tick`](crate::input::Input::Tick) many times a second,
//! and once more when it ends.
//!
//! ```
//! # use pegboard_sdk::prelude::*;
//! # fn example(input: Input, cx: &mut Context, hint: &mut Option<Job<u32>>) {
//! match input {
//!     Input::Command { .. } => *hint = Some(cx.spawn(|_worker| 6 * 7)),
//!     Input::Tick => match hint.as_mut().and_then(Job::poll) {
//!         Some(Ok(answer)) => cx.say(format!("Try {answer}.")),
//!         Some(Err(error)) => cx.refuse(error.to_string()),
//!         None => {}
//!     },
//!     _ => {}
//! }
//! # }
//! ```
//!
//! In a native plugin a job has a thread. A portable one has none: there the game gets its turn
//! whenever the job calls its [`Worker`], so call that often, and never while holding a lock that
//! the game takes. The newest job runs first, and a panic in one ends the game.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Duration;

pub use pegboard_portable::Stopwatch;

use crate::controls::Progress;
use crate::language::Language;
use crate::{Result, platform};

/// Work started by [`Context::spawn`](crate::Context::spawn). Dropping it cancels it.
#[derive(Debug)]
pub struct Job<T> {
    worker: Arc<Worker>,
    result: mpsc::Receiver<Result<T>>,
}

/// The job's own side: whether to stop, and where to report progress.
#[derive(Debug, Default)]
pub struct Worker {
    cancelled: AtomicBool,
    ended: Mutex<bool>,
    ending: Condvar,
    progress: Mutex<Progress>,
}

impl Worker {
    /// Whether the work should stop. Look at least every few hundredths of a second.
    pub fn is_cancelled(&self) -> bool {
        platform::give_way(self);
        self.is_stopping()
    }

    /// The flag behind [`is_cancelled`](Self::is_cancelled), for code that knows nothing of the SDK.
    /// Reading it gives a portable game no turn.
    pub fn cancel_flag(&self) -> &AtomicBool {
        &self.cancelled
    }

    /// Reports that the work is `fraction` done.
    pub fn report(&self, fraction: f32, label: impl Into<String>) {
        *lock(&self.progress) = Progress::new(fraction, label);
        platform::give_way(self);
    }

    /// Rests. It stands in for `thread::sleep`, which panics in a portable plugin.
    pub fn sleep(&self, time: Duration) {
        platform::sleep(self, time);
    }

    pub(crate) fn is_stopping(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    pub(crate) fn has_ended(&self) -> bool {
        *lock(&self.ended)
    }

    /// Blocks a thread other than the job's until that has ended, or for `patience`.
    pub(crate) fn await_end(&self, patience: Duration) {
        let runs = |ended: &mut bool| !*ended;
        drop((self.ending).wait_timeout_while(lock(&self.ended), patience, runs));
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A job that a reply waits for.
pub(crate) struct Awaited {
    pub worker: Arc<Worker>,
    pub since: Stopwatch,
    pub patience: Duration,
}

impl Awaited {
    /// How much longer, if at all.
    pub fn left(&self) -> Option<Duration> {
        let left = self.patience.checked_sub(self.since.elapsed());
        left.filter(|_| !self.worker.has_ended())
    }
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn spawn(work: impl FnOnce(&Worker) -> T + Send + 'static) -> Self {
        let worker = Arc::new(Worker::default());
        let (sender, result) = mpsc::channel();
        // Nobody listens once the job is dropped.
        let run = {
            let (worker, sender) = (Arc::clone(&worker), sender.clone());
            let language = Language::current();
            move || _ = sender.send(Ok(language.speak(|| work(&worker))))
        };
        let end = {
            let worker = Arc::clone(&worker);
            move |outcome: Result| {
                let _ = outcome.map_err(|error| sender.send(Err(error)));
                *lock(&worker.ended) = true;
                worker.ending.notify_all();
            }
        };
        platform::start(Box::new(run), Box::new(end));
        Self { worker, result }
    }
}

impl<T> Job<T> {
    /// The result, once, when the work has ended. It is an error if the work panicked.
    pub fn poll(&mut self) -> Option<Result<T>> {
        self.result.try_recv().ok()
    }

    /// What the work last reported, for [`Controls::progress`](crate::controls::Controls::progress).
    pub fn progress(&self) -> Progress {
        lock(&self.worker.progress).clone()
    }

    /// Asks the work to stop. Whatever it then returns can still be [polled](Self::poll).
    pub fn cancel(&self) {
        self.worker.cancelled.store(true, Ordering::Relaxed);
    }

    pub(crate) fn worker(&self) -> Arc<Worker> {
        Arc::clone(&self.worker)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}
