//! A game's way to the host in the middle of a call.
//!
//! The host only calls and the plugin only answers, yet a game reads a record as it would call a
//! function. So the plugin answers with what the game wants, and takes the supply that comes in
//! place of the next request.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::codec;
use crate::protocol::{Reply, Supply, Want, Write};

mod relay;

pub use relay::{Line, Relay};

/// How many bytes of writes are gathered before the host has to take them.
const BATCH: usize = 8 << 20;

/// How a want gets to the host, and its supply back.
pub trait Way: Debug + Send + Sync + RefUnwindSafe {
    /// Waits for what is wanted. Between two calls, that is until the next.
    fn ask(&self, want: Want) -> Supply;
}

/// The game's end, which any of its jobs may use.
#[derive(Clone, Debug)]
pub struct Link {
    way: Arc<dyn Way>,
    outbox: Outbox,
    /// Whether the host would understand a want. If not, each gets an empty supply.
    pub is_heeded: bool,
}

impl Link {
    /// A link whose writes gather in `outbox`.
    pub fn new(way: impl Way + 'static, outbox: Outbox) -> Self {
        Self {
            way: Arc::new(way),
            outbox,
            is_heeded: false,
        }
    }

    /// Waits for what is wanted.
    pub fn ask(&self, want: Want) -> Supply {
        match self.is_heeded {
            true => self.way.ask(want),
            false => Supply::default(),
        }
    }

    /// Sends `write` with the next reply.
    pub fn write(&self, write: Write) {
        let size = {
            let (writes, size) = &mut *self.outbox.lock();
            *size += size_of::<Write>() + write.key.len();
            *size += write.text.as_ref().map_or(0, String::len);
            writes.push(write);
            *size
        };
        if size > BATCH {
            self.ask(Want::Nothing);
        }
    }
}

/// The writes that the host has yet to be given, and their size.
#[derive(Clone, Debug, Default)]
pub struct Outbox(Arc<Mutex<(Vec<Write>, usize)>>);

impl Outbox {
    /// Encodes `reply`, with the writes.
    pub fn seal(&self, mut reply: Reply) -> Vec<u8> {
        (reply.writes, _) = std::mem::take(&mut *self.lock());
        codec::encode(&reply)
    }

    fn lock(&self) -> MutexGuard<'_, (Vec<Write>, usize)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
