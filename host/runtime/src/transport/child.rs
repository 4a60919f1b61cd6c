//! A runner process, its pipes and its log.

use std::io::{self, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{self, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use pegboard_sdk::host::{Failure, Transport};
use pegboard_sdk::language;

use super::runner;
use super::runner::frame::{Frame, MAX_REPLY};
use crate::storage::{self, Scratch};
use crate::system;
use crate::terminal::printable;

/// How much of the end of what a plugin prints is kept.
const MAX_LOG: usize = 128 << 10;

type Alarm = Box<dyn Fn() + Send + Sync>;

/// A runner.
pub struct Child {
    process: process::Child,
    requests: Sender<Vec<u8>>,
    replies: Receiver<io::Result<Frame>>,
    log: Option<JoinHandle<Vec<u8>>>,
    /// Where that is written if the plugin fails.
    log_file: Option<PathBuf>,
    echo: Arc<AtomicBool>,
    alarm: Arc<OnceLock<Alarm>>,
    /// The folder of its copy of the library, which can be deleted only after the process ends.
    pub(super) folder: Option<Scratch>,
}

impl Child {
    pub(super) fn spawn(task: runner::Task, log_file: Option<PathBuf>) -> io::Result<Self> {
        let mut process = runner::command(task).spawn()?;
        system::tether(&process)?;
        let pipes = (
            process.stdin.take(),
            process.stdout.take(),
            process.stderr.take(),
        );
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };

        // Pipes have no deadlines, so threads block on them while the caller watches the clock.
        let (requests, unsent) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let mut frames = unsent.into_iter().map(Frame::Message);
            frames.try_for_each(|frame| frame.write(&mut stdin))
        })?;
        let (received, replies) = mpsc::sync_channel(1);
        let alarm = Arc::new(OnceLock::<Alarm>::new());
        thread::Builder::new().spawn({
            let (alarm, mut stdout) = (Arc::clone(&alarm), BufReader::new(stdout));
            move || loop {
                let frame = Frame::read(&mut stdout, MAX_REPLY);
                let is_last = frame.is_err();
                if received.send(frame).is_err() || is_last {
                    return alarm.get().into_iter().for_each(|alarm| alarm());
                }
            }
        })?;

        let echo = Arc::new(AtomicBool::new(false));
        let log = thread::Builder::new().spawn({
            let echo = Arc::clone(&echo);
            move || drain(stderr, &echo)
        })?;
        Ok(Self {
            process,
            requests,
            replies,
            log: Some(log),
            log_file,
            echo,
            alarm,
            folder: None,
        })
    }

    /// Has `alarm` called, on another thread, when [`is_well`](Self::is_well) may have news.
    pub fn watch(&self, alarm: impl Fn() + Send + Sync + 'static) {
        let _ = self.alarm.set(Box::new(alarm));
    }

    /// Fails if the process has ended, or spoken unasked, since the last exchange.
    pub fn is_well(&mut self) -> Result<(), Failure> {
        let Ok(frame) = self.replies.try_recv() else {
            return Ok(());
        };
        let unasked = || Failure::Nonsense("a reply to no request".into());
        let failure = self.unwrap(frame).err().unwrap_or_else(unasked);
        self.abandon(&failure);
        Err(failure)
    }

    fn unwrap(&mut self, frame: io::Result<Frame>) -> Result<Vec<u8>, Failure> {
        let brief = |text: String| text.chars().take(500).collect();
        match frame {
            Ok(Frame::Message(reply)) => Ok(reply),
            Ok(Frame::Fault(what)) => Err(Failure::Fault(brief(what))),
            Ok(Frame::Unloadable(why)) => Err(Failure::Unloadable(brief(why))),
            Err(error) if error.kind() == io::ErrorKind::InvalidData => {
                Err(Failure::Nonsense(error.to_string()))
            }
            Err(_) => Err(match self.end() {
                // Windows gives a crash a negative code.
                Ok(status) if let Some(code @ 0..) = status.code() => Failure::Exited(code),
                Ok(status) => Failure::Crashed(status.to_string()),
                Err(error) => Failure::Crashed(error.to_string()),
            }),
        }
    }

    /// Copies what the plugin prints from now on to standard error, for its author.
    pub fn echo(&self) {
        self.echo.store(true, Ordering::Relaxed);
    }

    /// A process that is already on its way out keeps its own exit status.
    fn end(&mut self) -> io::Result<ExitStatus> {
        let _ = self.process.kill();
        self.process.wait()
    }
}

impl Transport for Child {
    fn exchange(&mut self, request: Vec<u8>, deadline: Duration) -> Result<Vec<u8>, Failure> {
        let _ = self.requests.send(request);
        let frame = self.replies.recv_timeout(deadline);
        self.unwrap(frame.map_err(|_| Failure::Hung(deadline))?)
    }

    fn abandon(&mut self, failure: &Failure) {
        let _ = self.end();
        let printed = self.log.take().and_then(|thread| thread.join().ok());
        let printed = printed.unwrap_or_default();
        let failure = language::english(|| failure.to_string());
        let log = format!("{failure}\n\n{}", String::from_utf8_lossy(&printed));
        if let Some(file) = &self.log_file {
            // The failure itself is reported either way.
            let _ = storage::keep(file, printable(&log).as_bytes());
        }
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

fn drain(mut printed: impl Read, echo: &AtomicBool) -> Vec<u8> {
    let (mut log, mut chunk) = (Vec::new(), [0; 4096]);
    while let Ok(length @ 1..) = printed.read(&mut chunk) {
        if echo.load(Ordering::Relaxed) {
            let text = printable(&String::from_utf8_lossy(&chunk[..length]));
            let _ = io::stderr().write_all(text.as_bytes());
        }
        if log.len() > 2 * MAX_LOG {
            log.drain(..MAX_LOG);
        }
        log.extend(&chunk[..length]);
    }
    log
}
