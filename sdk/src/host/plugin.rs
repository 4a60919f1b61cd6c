//! A plugin that has said hello, and of which nothing is taken on trust.

use std::fmt;
use std::time::{Duration, Instant, SystemTime};

use super::vet::Vetter;
use crate::input::Input;
use crate::link::Relay;
use crate::protocol::{self, Call, Reply, Request, Supply, Want, Write};
use crate::{About, t};

/// How long a plugin may take over an input, and over anything else, such as reading a file.
const INPUT_DEADLINE: Duration = Duration::from_secs(5);
const DEADLINE: Duration = Duration::from_secs(20);
/// A tool may take as long as it likes, and a portable one answers only when it has output.
const NO_DEADLINE: Duration = Duration::from_secs(365 * 24 * 60 * 60);
/// How many times that a call may last, with the host's time spent on its wants.
const PATIENCE: u32 = 4;
/// Noon on 1 January 2026, so that tests do not depend on the day that they run.
const EPOCH: u64 = 1_767_268_800;

/// The way to a plugin.
pub trait Transport {
    /// Sends a request, and waits no longer than `deadline` for the reply.
    fn exchange(&mut self, request: Vec<u8>, deadline: Duration) -> Result<Vec<u8>, Failure>;

    /// Ends a plugin that has failed.
    fn abandon(&mut self, _: &Failure) {}
}

impl Transport for Relay {
    fn exchange(&mut self, request: Vec<u8>, _: Duration) -> Result<Vec<u8>, Failure> {
        self.call(request).map_err(Failure::Fault)
    }
}

/// Why a plugin can be used no further.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// It never got as far as a hello.
    Unloadable(String),
    /// It panicked, or could not read a request.
    Fault(String),
    /// Its process ended, with this status if it chose to.
    Exited(i32),
    /// Its process was ended, in the system's words.
    Crashed(String),
    /// It took too long.
    Hung(Duration),
    /// Its reply broke the protocol.
    Nonsense(String),
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unloadable(why) => f.write_str(why),
            // The frozen function gives its errors without their subject.
            Self::Fault(what) => write!(f, "It {what}"),
            Self::Exited(status) => f.write_str(&t!("exited", status = status.to_string())),
            Self::Crashed(cause) => f.write_str(&t!("crashed", cause)),
            Self::Hung(time) => f.write_str(&t!("hung", seconds = time.as_secs())),
            Self::Nonsense(why) => f.write_str(&t!("nonsense", why)),
        }
    }
}

impl std::error::Error for Failure {}

/// Where the time in requests comes from.
#[derive(Clone, Copy, Debug)]
pub enum Clock {
    /// The system's, counted from this moment.
    Running(Instant),
    /// It stands at this many milliseconds, so that a run can be repeated.
    Still(u64),
}

impl Clock {
    /// Milliseconds since the plugin was loaded.
    pub fn now(self) -> u64 {
        match self {
            Self::Running(since) => since.elapsed().as_millis() as u64,
            Self::Still(now) => now,
        }
    }

    /// Seconds since 1970 began.
    pub fn unix_time(self) -> u64 {
        match self {
            Self::Running(_) => (SystemTime::UNIX_EPOCH.elapsed()).map_or(0, |it| it.as_secs()),
            Self::Still(now) => EPOCH + now / 1000,
        }
    }
}

/// A loaded plugin.
pub struct Plugin<T> {
    /// The way to it.
    pub transport: T,
    /// The time that it is told.
    pub clock: Clock,
    vetter: Vetter,
    about: About,
    features: Vec<String>,
    is_busy: bool,
}

impl<T: Transport> Plugin<T> {
    /// Exchanges hellos with a plugin whose manifest says that it is `id`.
    pub fn greet(transport: T, id: &str, clock: Clock) -> Result<Self, Failure> {
        let mut plugin = Self {
            transport,
            clock,
            vetter: Vetter::default(),
            about: About::new(),
            features: Vec::new(),
            is_busy: false,
        };
        let greeting = plugin.call(Call::hello())?.greeting;
        let greeting = greeting.ok_or_else(|| Failure::Nonsense("no greeting".into()))?;
        let (theirs, ours) = (greeting.protocol, protocol::VERSION);
        let lacking = |need: &&String| !protocol::FEATURES.contains(&need.as_str());
        let why = if theirs > ours {
            let (theirs, ours) = (theirs.to_string(), ours.to_string());
            t!("newer-protocol", theirs, ours)
        } else if let Some(need) = greeting.about.needs.iter().find(lacking) {
            t!("newer-feature", need = format!("{need:.60}"))
        } else if greeting.id != id {
            let theirs = greeting.id.escape_debug().to_string();
            t!("other-id", id, theirs = format!("{theirs:.70}"))
        } else {
            (plugin.about, plugin.features) = (greeting.about, greeting.features);
            return Ok(plugin);
        };
        Err(Failure::Unloadable(why))
    }

    /// Takes in what the plugin declares anew, in another language.
    pub(super) fn redeclare(&mut self, about: About) {
        self.about = about;
    }

    /// What the plugin declared.
    pub fn about(&self) -> &About {
        &self.about
    }

    /// Whether the plugin's SDK knows of one of the protocol's features.
    pub fn knows(&self, feature: &str) -> bool {
        self.features.iter().any(|name| name == feature)
    }

    /// Asks the plugin something that needs no store.
    pub fn call(&mut self, call: Call) -> Result<Reply, Failure> {
        self.converse(call, |_, _| Supply::default())
    }

    /// Asks the plugin something, and waits for a reply that is safe to use. Meanwhile `supply`
    /// gets each of its wants, with the writes that came before.
    pub(super) fn converse(
        &mut self,
        call: Call,
        mut supply: impl FnMut(Vec<Write>, Want) -> Supply,
    ) -> Result<Reply, Failure> {
        let deadline = match &call {
            // These can bring in a whole puzzle, as opening a file does.
            Call::Input {
                input:
                    Input::Choice(_) | Input::File(_) | Input::Paste { .. } | Input::Search { .. },
            } => DEADLINE,
            // A portable game's tick waits for its job's next pause.
            Call::Input { input: Input::Tick } if self.is_busy => DEADLINE,
            Call::Input { .. } => INPUT_DEADLINE,
            Call::Poll => NO_DEADLINE,
            _ => DEADLINE,
        };
        let request = Request::new(self.clock.now(), self.clock.unix_time(), call);
        let mut bytes = request.to_bytes();
        // The host's own time is not held against the plugin, up to a point.
        let (mut left, last) = (deadline, Instant::now() + deadline * PATIENCE);
        loop {
            let sent = Instant::now();
            let reply = self.exchange(bytes, left).map_err(|failure| match failure {
                Failure::Hung(_) => Failure::Hung(deadline),
                failure => failure,
            });
            let mut reply = reply.inspect_err(|failure| self.transport.abandon(failure))?;
            let Some(want) = reply.want.take() else {
                self.is_busy = reply.busy;
                return Ok(reply);
            };
            left = left.saturating_sub(sent.elapsed());
            bytes = protocol::encode(&supply(reply.writes, want));
            left = left.min(last.saturating_duration_since(Instant::now()));
        }
    }

    fn exchange(&mut self, bytes: Vec<u8>, deadline: Duration) -> Result<Reply, Failure> {
        if deadline.is_zero() {
            return Err(Failure::Hung(deadline));
        }
        let bytes = self.transport.exchange(bytes, deadline)?;
        self.vetter.vet(&bytes).map_err(Failure::Nonsense)
    }
}
