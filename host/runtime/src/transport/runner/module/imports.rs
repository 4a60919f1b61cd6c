//! All that a module can reach: the protocol, the time and its log.

use std::fs::File;
use std::io::{self, Write};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use wasmi::errors::HostError;
use wasmi::{Caller, Engine, Error, Linker};

use super::Cap;
use crate::transport::runner::frame::{Frame, MAX_REPLY};

/// The name of the module that they are imported from, and of the memory that it exports.
const PEGBOARD: &str = "pegboard";
const MEMORY: &str = "memory";
/// More of a failure's text than this is never shown.
const MAX_FAILURE: usize = 4 << 10;

/// The runner's end of the imports.
pub struct Host {
    pub cap: Cap,
    requests: Receiver<Vec<u8>>,
    pub replies: File,
    /// The message that has come, until it is answered.
    message: Option<Vec<u8>>,
    began: Instant,
}

/// What a module says of its own end, or what it has done wrong: a sentence without its subject.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Failed(pub String);

impl HostError for Failed {}

impl Host {
    pub fn new(requests: Receiver<Vec<u8>>, replies: File) -> Self {
        Self {
            cap: Cap::default(),
            requests,
            replies,
            message: None,
            began: Instant::now(),
        }
    }
}

pub fn linker(engine: &Engine) -> Result<Linker<Host>, Error> {
    let mut linker = Linker::new(engine);
    linker
        .func_wrap(PEGBOARD, "wait", wait)?
        .func_wrap(PEGBOARD, "read", read)?
        .func_wrap(PEGBOARD, "reply", reply)?
        .func_wrap(PEGBOARD, "fail", fail)?
        .func_wrap(PEGBOARD, "print", print)?
        .func_wrap(PEGBOARD, "clock", clock)?;
    Ok(linker)
}

fn wait(mut caller: Caller<Host>, milliseconds: i32) -> u32 {
    let host = caller.data_mut();
    host.message = (host.message.take()).or_else(|| match u64::try_from(milliseconds) {
        Ok(0) => host.requests.try_recv().ok(),
        Ok(time) => (host.requests.recv_timeout(Duration::from_millis(time))).ok(),
        Err(_) => host.requests.recv().ok(),
    });
    // A frame's length is 32 bits too.
    host.message.as_ref().map_or(0, |it| it.len() as u32)
}

fn read(mut caller: Caller<Host>, address: u32) -> Result<(), Error> {
    let length = caller.data().message.as_ref().map_or(0, Vec::len);
    let (into, host) = span(&mut caller, "read", address, length as u32)?;
    let message = host.message.as_ref();
    into.copy_from_slice(message.ok_or_else(|| failed("called `read` with no message."))?);
    Ok(())
}

fn reply(mut caller: Caller<Host>, address: u32, length: u32) -> Result<(), Error> {
    let (bytes, host) = span(&mut caller, "reply", address, length)?;
    if bytes.len() > MAX_REPLY {
        let most = MAX_REPLY >> 20;
        return Err(failed(format!("sent a reply of more than {most} MB.")));
    }
    (host.message.take()).ok_or_else(|| failed("called `reply` with no message."))?;
    // If the host has gone, the runner is about to end.
    let _ = Frame::Message(bytes.into()).write(&mut host.replies);
    Ok(())
}

fn fail(mut caller: Caller<Host>, address: u32, length: u32) -> Result<(), Error> {
    let (text, _) = span(&mut caller, "fail", address, length)?;
    Err(failed(String::from_utf8_lossy(
        &text[..text.len().min(MAX_FAILURE)],
    )))
}

fn print(mut caller: Caller<Host>, address: u32, length: u32) -> Result<(), Error> {
    let (text, _) = span(&mut caller, "print", address, length)?;
    let _ = io::stderr().write_all(text);
    Ok(())
}

fn clock(caller: Caller<Host>) -> u64 {
    caller.data().began.elapsed().as_nanos() as u64
}

/// The part of the module's memory that it has given to `import`.
fn span<'a>(
    caller: &'a mut Caller<Host>,
    import: &str,
    address: u32,
    length: u32,
) -> Result<(&'a mut [u8], &'a mut Host), Error> {
    let memory = caller.get_export(MEMORY).and_then(|it| it.into_memory());
    let memory = memory.ok_or_else(|| failed(format!("exports no `{MEMORY}`.")))?;
    let (bytes, host) = memory.data_and_store_mut(caller);
    let span = (bytes.get_mut(address as usize..)).and_then(|it| it.get_mut(..length as usize));
    let outside = || {
        failed(format!(
            "gave `{import}` a bad pointer: {length} bytes at {address} are outside its memory."
        ))
    };
    Ok((span.ok_or_else(outside)?, host))
}

fn failed(what: impl Into<String>) -> Error {
    Error::host(Failed(what.into()))
}
