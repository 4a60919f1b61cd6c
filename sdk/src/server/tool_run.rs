use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use crate::job::Job;
use crate::protocol::Reply;
use crate::tool::{Invocation, Output, ToolCall, Usage};
use crate::{Context, Game, Result, platform};

/// How many outputs may wait for the host before the tool has to.
const BACKLOG: usize = 256;
/// How long a poll waits for output.
const PATIENCE: Duration = Duration::from_millis(200);

/// A tool running as a job, whose output the host fetches by polling.
pub struct ToolRun {
    job: Job<Result>,
    output: Receiver<Output>,
}

impl ToolRun {
    pub fn start<G: Game>(mut invocation: Invocation, cx: &Context) -> Result<Self> {
        let tool = cx
            .about
            .tools
            .iter()
            .find(|tool| tool.name == invocation.tool);
        let tool = tool.ok_or_else(|| Usage(format!("There is no tool `{}`.", invocation.tool)))?;
        for argument in &tool.arguments {
            if let Some(default) = &argument.default
                && !invocation.arguments.contains_key(&argument.name)
            {
                invocation = invocation.value(&argument.name, default);
            }
        }
        if !cx.host_has("tool_seed") {
            invocation.seed = cx.unix_time;
        }
        let (sender, output) = mpsc::sync_channel(BACKLOG);
        let call = ToolCall::new(invocation, sender, cx.link.clone());
        let job = Job::spawn(move |_| G::run_tool(&call));
        Ok(Self { job, output })
    }

    /// Puts the waiting output in `reply`, and fails once the tool has failed.
    pub fn poll(&mut self, reply: &mut Reply) -> Result {
        match platform::receive(&self.output, PATIENCE) {
            Ok(first) => {
                reply.output.push(first);
                reply.output.extend(self.output.try_iter().take(BACKLOG));
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => match self.job.poll() {
                Some(result) => return result?,
                None => std::thread::yield_now(),
            },
        }
        reply.busy = true;
        Ok(())
    }
}
