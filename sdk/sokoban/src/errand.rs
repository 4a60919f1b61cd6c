//! Long work on the library, which a tool and the window's jobs do alike.

use std::sync::atomic::{AtomicBool, Ordering};

use pegboard_sdk::job::Worker;
use pegboard_sdk::prelude::ToolCall;

/// Whoever the work is for.
#[derive(Clone, Copy)]
pub enum Errand<'a> {
    Tool(&'a ToolCall),
    Job(&'a Worker),
}

impl<'a> Errand<'a> {
    pub fn report(self, fraction: f32, label: impl Into<String>) {
        match self {
            Self::Tool(call) => call.progress(fraction, label),
            Self::Job(worker) => worker.report(fraction, label),
        }
    }

    /// What is set when the work should stop. A tool is stopped with its process.
    pub fn cancel_flag(self) -> Option<&'a AtomicBool> {
        match self {
            Self::Tool(_) => None,
            Self::Job(worker) => Some(worker.cancel_flag()),
        }
    }

    pub fn goes_on(self) -> bool {
        self.cancel_flag()
            .is_none_or(|it| !it.load(Ordering::Relaxed))
    }
}
