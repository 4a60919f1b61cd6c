//! Gets a file of an index, from a server or a disk. Either may stall, so a thread does the waiting.

use std::io::{self, Read};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};
use std::{fs, thread};

use pegboard_runtime::package::Digest;
use pegboard_runtime::storage;
use pegboard_sdk::t;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use ureq::Agent;

use crate::listing::{File, brief};
use crate::{Address, Error, system};

/// A transfer has stalled when [`LEAST`] bytes more have not come in this time.
const PATIENCE: Duration = Duration::from_secs(15);
const LEAST: usize = 1024;
/// How soon Cancel takes effect.
const GLANCE: Duration = Duration::from_millis(50);
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'.')
    .remove(b'-')
    .remove(b'_');

static AGENT: LazyLock<Agent> = LazyLock::new(|| {
    let config = Agent::config_builder()
        .tls_config(system::tls())
        .user_agent("Pegboard");
    // These only end a thread that nobody is waiting for any more.
    let limit = Some(2 * PATIENCE);
    config
        .timeout_connect(limit)
        .timeout_per_read(limit)
        .build()
        .into()
});

/// Why a file did not come whole.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// The server or the system says why.
    #[error("{0}")]
    Refused(String),
    /// Too little came for too long.
    #[error("{}", t!("fetch-stalled", seconds = PATIENCE.as_secs()))]
    Stalled,
    /// It ended after so many bytes.
    #[error("{}", t!("fetch-cut-short", length = .0.to_string()))]
    CutShort(u64),
    /// It went on past this limit.
    #[error("{}", t!("fetch-too-large", size = .0.to_string()))]
    TooLarge(u64),
    /// The player stopped it.
    #[error("{}", t!("fetch-cancelled"))]
    Cancelled,
}

/// How far a transfer has come, and the way to stop it. Its clones are for other threads.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<(AtomicU64, AtomicBool)>);

impl Progress {
    /// How many bytes have come.
    pub fn received(&self) -> u64 {
        self.0.0.load(Ordering::Relaxed)
    }

    /// Stops the transfer.
    pub fn cancel(&self) {
        self.0.1.store(true, Ordering::Relaxed);
    }

    fn is_cancelled(&self) -> bool {
        self.0.1.load(Ordering::Relaxed)
    }
}

/// Gets a file that a listing names, which must be just as that says.
pub(crate) fn listed(
    address: &Address,
    file: &File,
    progress: &Progress,
) -> Result<Vec<u8>, Error> {
    let name = brief(&file.file, 100);
    let differs = |how: String| Err(Error::Differs(name.clone(), how));
    match get(address, &file.file, file.size, progress) {
        Err(Error::Fetch(_, Fault::TooLarge(size))) => {
            differs(t!("differs-longer", size = size.to_string()))
        }
        Ok(bytes) if (bytes.len() as u64) < file.size => differs(t!(
            "differs-shorter",
            length = bytes.len().to_string(),
            size = file.size.to_string()
        )),
        Ok(bytes) if Digest::of(&bytes) != file.sha256 => differs(t!("differs-hash")),
        got => got,
    }
}

/// Gets a file of at most `limit` bytes.
pub(crate) fn get(
    address: &Address,
    name: &str,
    limit: u64,
    progress: &Progress,
) -> Result<Vec<u8>, Error> {
    let (sender, pieces) = mpsc::sync_channel(4);
    let (address, file) = (address.clone(), name.to_owned());
    let _ = thread::Builder::new().spawn(move || {
        let sent = open(&address, &file, limit).and_then(|it| send(it, &sender));
        let _ = sender.send(sent.map(|()| Vec::new()));
    });

    let (mut bytes, mut lately) = (Vec::new(), (Instant::now(), 0));
    let fault = loop {
        match pieces.recv_timeout(GLANCE) {
            _ if progress.is_cancelled() => break Fault::Cancelled,
            Ok(Ok(piece)) if piece.is_empty() => return Ok(bytes),
            Ok(Ok(piece)) if (bytes.len() + piece.len()) as u64 > limit => {
                break Fault::TooLarge(limit);
            }
            Ok(Ok(piece)) => bytes.extend(piece),
            Ok(Err(fault)) => break fault,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break Fault::CutShort(bytes.len() as u64),
        }
        progress.0.0.store(bytes.len() as u64, Ordering::Relaxed);
        if bytes.len() >= lately.1 + LEAST {
            lately = (Instant::now(), bytes.len());
        } else if lately.0.elapsed() > PATIENCE {
            break Fault::Stalled;
        }
    };
    Err(Error::Fetch(brief(name, 100), fault))
}

/// Opens the file, unless it is known already to be past `limit`.
fn open(address: &Address, name: &str, limit: u64) -> Result<Box<dyn Read>, Fault> {
    let (length, reader): (_, Box<dyn Read>) = match address {
        Address::Folder(folder) => {
            let path = folder.join(name);
            let about = fs::metadata(&path).map_err(refusal)?;
            if !about.is_file() {
                return Err(Fault::Refused(t!("fetch-not-a-file")));
            }
            (
                Some(about.len()),
                Box::new(fs::File::open(path).map_err(refusal)?),
            )
        }
        Address::Web(url) => {
            let request = AGENT.get(format!("{url}/{}", utf8_percent_encode(name, ESCAPED)));
            let body = request
                .call()
                .map_err(|error| match error {
                    ureq::Error::StatusCode(404) => Fault::Refused(t!("fetch-not-found")),
                    ureq::Error::StatusCode(code) => {
                        Fault::Refused(t!("fetch-status", code = code.to_string()))
                    }
                    other => refusal(other.into_io()),
                })?
                .into_body();
            (body.content_length(), Box::new(body.into_reader()))
        }
    };
    match length > Some(limit) {
        true => Err(Fault::TooLarge(limit)),
        false => Ok(reader),
    }
}

/// Passes on what `reader` has, for as long as anyone takes it.
fn send(mut reader: impl Read, pieces: &SyncSender<Result<Vec<u8>, Fault>>) -> Result<(), Fault> {
    use io::ErrorKind::{ConnectionAborted, ConnectionReset, Interrupted, UnexpectedEof};
    let (mut buffer, mut sent) = (vec![0; 64 << 10], 0);
    loop {
        match reader.read(&mut buffer) {
            Ok(0) => return Ok(()),
            Ok(length) => {
                (pieces.send(Ok(buffer[..length].into()))).map_err(|_| Fault::Cancelled)?;
                sent += length as u64;
            }
            Err(error) => match error.kind() {
                Interrupted => {}
                UnexpectedEof | ConnectionReset | ConnectionAborted => {
                    return Err(Fault::CutShort(sent));
                }
                _ => return Err(refusal(error)),
            },
        }
    }
}

fn refusal(error: io::Error) -> Fault {
    Fault::Refused(brief(&storage::cause(&error), 200))
}
