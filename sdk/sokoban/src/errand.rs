//! Long work on the library, which a tool and the window's jobs do alike.

use pegboard_sdk::job::Worker;
use pegboard_sdk::prelude::ToolCall;

/// Whoever the work is for.
#[derive(Clone, Copy)]
pub enum Errand<'a> {
    Tool(&'a ToolCall),
    Job(&'a Worker),
}

impl Errand<'_> {
    pub fn report(self, fraction: f32, label: impl Into<String>) {
        match self {
            Self::Tool(call) => call.progress(fraction, label),
            Self::Job(worker) => worker.report(fraction, label),
        }
    }

    /// Whether the work is still wanted. A tool is stopped with its process.
    pub fn goes_on(self) -> bool {
        !matches!(self, Self::Job(worker) if worker.is_cancelled())
    }
}
