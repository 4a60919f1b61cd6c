//! A runner process, its pipes and its log.

use std::io::{self, BufReader, Read, Write};
use std::process::{self, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::Failure;
use crate::runner::{self, frame::Frame};
use crate::terminal::printable;

/// Room for the largest file that a game may be given to come back for its store.
const MAX_REPLY: usize = 256 << 20;
/// How much of the end of what a plugin prints is kept.
const MAX_LOG: usize = 128 << 10;

type Alarm = Box<dyn Fn() + Send + Sync>;

pub struct Child {
    process: process::Child,
    requests: Sender<Vec<u8>>,
    replies: Receiver<io::Result<Frame>>,
    log: Option<JoinHandle<Vec<u8>>>,
    echo: Arc<AtomicBool>,
    alarm: Arc<OnceLock<Alarm>>,
}

impl Child {
    pub fn spawn(task: runner::Task) -> io::Result<Self> {
        let mut process = runner::command(task).spawn()?;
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
            echo,
            alarm,
        })
    }

    pub fn exchange(&mut self, request: Vec<u8>, deadline: Duration) -> Result<Vec<u8>, Failure> {
        let _ = self.requests.send(request);
        let frame = self.replies.recv_timeout(deadline);
        self.unwrap(frame.map_err(|_| Failure::Hung(deadline))?)
    }

    /// Has `alarm` called, on another thread, when the process stops speaking.
    pub fn watch(&self, alarm: impl Fn() + Send + Sync + 'static) {
        let _ = self.alarm.set(Box::new(alarm));
    }

    /// Fails if the process has ended, or spoken unasked, since the last exchange.
    pub fn is_well(&mut self) -> Result<(), Failure> {
        let Ok(frame) = self.replies.try_recv() else {
            return Ok(());
        };
        self.unwrap(frame)?;
        Err(Failure::Nonsense("a reply to no request".into()))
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
            Err(_) => Err(Failure::Ended(
                self.end().map_or("vanished".into(), describe),
            )),
        }
    }

    pub fn echo(&self) {
        self.echo.store(true, Ordering::Relaxed);
    }

    /// Ends the process, and returns the last of what it printed.
    pub fn stop(&mut self) -> String {
        self.end();
        let log = self.log.take().and_then(|thread| thread.join().ok());
        String::from_utf8_lossy(&log.unwrap_or_default()).into()
    }

    /// A process that is already on its way out keeps its own exit status.
    fn end(&mut self) -> Option<ExitStatus> {
        let _ = self.process.kill();
        self.process.wait().ok()
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.end();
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

fn describe(status: ExitStatus) -> String {
    match status.code() {
        Some(code) => format!("exited with status {code}"),
        None => format!("crashed ({status})"),
    }
}
