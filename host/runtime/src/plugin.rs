//! The host's end of the protocol: a loaded plugin, of which nothing is taken on trust.

use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime};

use pegboard_sdk::About;
use pegboard_sdk::input::Input;
use pegboard_sdk::protocol::{self, Call, Reply, Request};

use crate::{Home, Id, Package, package, runner, storage, terminal};

mod census;
mod child;
mod scan;
mod trim;
mod vet;

use child::Child;
pub use vet::Vetter;

/// How long a plugin may take over an input, and over anything else, such as reading a file.
const INPUT_DEADLINE: Duration = Duration::from_secs(5);
const DEADLINE: Duration = Duration::from_secs(20);

/// Has a runner call the host's [`Decoder`](runner::Decoder), so that bytes which crash or hang it
/// cost no more than the result. That is empty if the decoder gives none.
pub fn decode_apart(bytes: Vec<u8>) -> Option<Vec<u8>> {
    let mut child = Child::spawn(runner::Task::Decode).ok()?;
    child.exchange(bytes, INPUT_DEADLINE).ok()
}

/// Why a plugin can be used no further.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Failure {
    /// It never got as far as a hello.
    #[error("{0}")]
    Unloadable(String),
    /// It panicked, or could not read a request.
    #[error("It {0}")]
    Fault(String),
    /// Its process ended.
    #[error("It {0}.")]
    Ended(String),
    /// It took too long.
    #[error("It did not answer for {} seconds.", .0.as_secs())]
    Hung(Duration),
    /// Its reply broke the protocol.
    #[error("It sent something that makes no sense: {0}.")]
    Nonsense(String),
}

/// A plugin running in a child process, which ends when this is dropped.
///
/// On Linux it also ends with the thread that loaded it.
pub struct Plugin {
    child: Child,
    vetter: Vetter,
    about: About,
    loaded: Instant,
    log: PathBuf,
}

impl Plugin {
    /// Starts a runner on the package's library, and exchanges hellos.
    pub fn load(package: &Package, home: &Home) -> Result<Self, Failure> {
        let refuse = |error: package::Error| Failure::Unloadable(error.to_string());
        package.restore().map_err(refuse)?;
        let unstarted = |error| Failure::Unloadable(format!("Its process cannot start: {error}."));
        let mut plugin = Self {
            child: Child::spawn(runner::Task::Serve(package)).map_err(unstarted)?,
            vetter: Vetter::default(),
            about: About::new(),
            loaded: Instant::now(),
            log: log_file(home, package.id()),
        };
        let greeting = plugin.call(Call::hello())?.greeting;
        let greeting = greeting.ok_or_else(|| Failure::Nonsense("no greeting".into()))?;

        package::check_protocol(greeting.protocol).map_err(refuse)?;
        let lacking = |need: &&String| !protocol::FEATURES.contains(&need.as_str());
        if let Some(need) = greeting.about.needs.iter().find(lacking) {
            return Err(refuse(package::Error::Newer(format!(
                "it uses `{need:.60}`"
            ))));
        }
        if greeting.id != package.id().as_str() {
            return Err(Failure::Unloadable(format!(
                "Its manifest's id is `{}`, but its library's is `{:.70}`.",
                package.id(),
                greeting.id.escape_debug().to_string()
            )));
        }
        plugin.about = greeting.about;
        Ok(plugin)
    }

    /// What the plugin declared.
    pub fn about(&self) -> &About {
        &self.about
    }

    /// Milliseconds since it was loaded: the clock of requests and of [`Reply::wake_at`].
    pub fn now(&self) -> u64 {
        self.loaded.elapsed().as_millis() as u64
    }

    /// Asks the plugin something, and waits for a reply that is safe to use.
    pub fn call(&mut self, call: Call) -> Result<Reply, Failure> {
        self.request(&Request::new(self.now(), unix_time(), call))
    }

    /// Like [`call`](Self::call), at a time of the caller's choosing.
    pub fn request(&mut self, request: &Request) -> Result<Reply, Failure> {
        let deadline = match &request.call {
            // These can bring in a whole puzzle, as opening a file does.
            Call::Input {
                input: Input::Choice(_) | Input::Paste { .. },
            } => DEADLINE,
            Call::Input { .. } => INPUT_DEADLINE,
            _ => DEADLINE,
        };
        let bytes = self.child.exchange(protocol::encode(request), deadline);
        let reply = bytes.and_then(|bytes| self.vetter.vet(&bytes).map_err(Failure::Nonsense));
        reply.inspect_err(|failure| self.stop(failure))
    }

    /// Has `alarm` called, on another thread, when [`is_well`](Self::is_well) may have news.
    pub fn watch(&self, alarm: impl Fn() + Send + Sync + 'static) {
        self.child.watch(alarm);
    }

    /// Fails if the plugin's process has ended between calls.
    pub fn is_well(&mut self) -> Result<(), Failure> {
        self.child
            .is_well()
            .inspect_err(|failure| self.stop(failure))
    }

    fn stop(&mut self, failure: &Failure) {
        let log = format!("{failure}\n\n{}", self.child.stop());
        // The failure itself is reported either way.
        let _ = storage::keep(&self.log, terminal::printable(&log).as_bytes());
    }

    /// Copies what the plugin prints from now on to standard error, for its author.
    pub fn echo(&self) {
        self.child.echo();
    }
}

/// Where the last of what a plugin printed is written when it fails.
pub fn log_file(home: &Home, id: &Id) -> PathBuf {
    home.cache("logs").join(format!("{id}.log"))
}

/// Seconds since 1970 began.
pub(crate) fn unix_time() -> u64 {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |since| since.as_secs())
}
