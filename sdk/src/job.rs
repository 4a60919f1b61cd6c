//! Slow work on a thread of its own.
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

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use crate::Result;
use crate::controls::Progress;
use crate::settings::Misread;

/// Searches recurse deeply, and only the part of a stack that is used takes memory.
pub(crate) const STACK_SIZE: usize = 64 << 20;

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
    ended: AtomicBool,
    progress: Mutex<Progress>,
}

impl Worker {
    /// Whether the work should stop. Look at least every few hundredths of a second.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// The flag behind [`is_cancelled`](Self::is_cancelled), for code that knows nothing of the SDK.
    pub fn cancel_flag(&self) -> &AtomicBool {
        &self.cancelled
    }

    /// Reports that the work is `fraction` done.
    pub fn report(&self, fraction: f32, label: impl Into<String>) {
        *self.progress() = Progress::new(fraction, label);
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.ended.load(Ordering::Acquire)
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn spawn(work: impl FnOnce(&Worker) -> T + Send + 'static) -> Self {
        let worker = Arc::new(Worker::default());
        let (sender, result) = mpsc::channel();
        let finish = {
            let worker = Arc::clone(&worker);
            move |outcome| {
                // Nobody listens once the job is dropped.
                let _ = sender.send(outcome);
                worker.ended.store(true, Ordering::Release);
            }
        };
        let started = thread::Builder::new().stack_size(STACK_SIZE).spawn({
            let (worker, finish) = (Arc::clone(&worker), finish.clone());
            let misread = Misread::current();
            move || {
                misread.adopt();
                let outcome = panic::catch_unwind(AssertUnwindSafe(|| work(&worker)));
                finish(outcome.map_err(|payload| {
                    let message = pegboard_abi::panic_message(&*payload);
                    format!("The game's work failed: {message}").into()
                }));
            }
        });
        if let Err(error) = started {
            finish(Err(
                format!("The game could not start a thread: {error}.").into()
            ));
        }
        Self { worker, result }
    }
}

impl<T> Job<T> {
    /// The result, once, when the work has ended. It is an error if the work panicked.
    pub fn poll(&mut self) -> Option<Result<T>> {
        self.result.try_recv().ok()
    }

    /// Like [`poll`](Self::poll), but waits a moment first. Work that is quick then needs no tick.
    pub fn wait(&mut self, moment: Duration) -> Option<Result<T>> {
        self.result.recv_timeout(moment).ok()
    }

    /// What the work last reported, for [`Controls::progress`](crate::controls::Controls::progress).
    pub fn progress(&self) -> Progress {
        self.worker.progress().clone()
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
