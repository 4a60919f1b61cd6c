//! A game's way to the host in the middle of a call.
//!
//! The host only calls and the plugin only answers, yet a game reads a record as it would call a
//! function. So the game has a thread of its own, which can wait. A [`Relay`] on the host's thread
//! answers with what the game wants, and gives it the supply that comes as the next request.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::codec;
use crate::protocol::{Reply, Supply, Want, Write};

/// How many bytes of writes are gathered before the host has to take them.
const BATCH: usize = 8 << 20;

/// What a game's threads say to the relay.
enum Message {
    Want(Want, Sender<Supply>),
    Reply(Result<Box<Reply>, String>),
}

/// The writes that the host has yet to be given, and their size.
#[derive(Debug, Default)]
struct Outbox(Mutex<(Vec<Write>, usize)>);

impl Outbox {
    fn lock(&self) -> MutexGuard<'_, (Vec<Write>, usize)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The game's end, which any of its threads may use.
#[derive(Clone, Debug)]
pub struct Link {
    messages: Sender<Message>,
    outbox: Arc<Outbox>,
    /// Whether the host would understand a want. If not, each gets an empty supply.
    pub is_heeded: bool,
}

impl Link {
    /// Waits for what is wanted. Between two calls, that is until the next.
    pub fn ask(&self, want: Want) -> Supply {
        let (asker, supply) = mpsc::channel();
        let message = self.is_heeded.then_some(Message::Want(want, asker));
        let sent = message.and_then(|message| self.messages.send(message).ok());
        sent.and_then(|()| supply.recv().ok()).unwrap_or_default()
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

    /// Ends a call, with its reply or with why the plugin broke.
    pub fn reply(&self, reply: Result<Reply, String>) {
        // Nobody listens once the host has gone.
        let _ = self.messages.send(Message::Reply(reply.map(Box::new)));
    }
}

/// The host's end.
pub struct Relay {
    /// The way to the game's thread, which [serves](crate::server::Server::serve) them.
    pub requests: Option<Sender<Vec<u8>>>,
    messages: Receiver<Message>,
    outbox: Arc<Outbox>,
    /// Who waits for a supply.
    asker: Option<Sender<Supply>>,
}

impl Relay {
    /// A relay that as yet has nowhere to send requests, and the link to it.
    pub fn new() -> (Self, Link) {
        let (sender, messages) = mpsc::channel();
        let link = Link {
            messages: sender,
            outbox: Arc::default(),
            is_heeded: false,
        };
        let relay = Self {
            requests: None,
            messages,
            outbox: Arc::clone(&link.outbox),
            asker: None,
        };
        (relay, link)
    }

    /// Passes on a request or a supply, and returns whatever the game says next.
    pub fn call(&mut self, bytes: Vec<u8>) -> Result<Vec<u8>, String> {
        const ENDED: &str = "has ended its own thread";
        match (self.asker.take(), &self.requests) {
            (Some(asker), _) => _ = asker.send(codec::decode(&bytes)?),
            (None, requests) => (requests.as_ref())
                .and_then(|requests| requests.send(bytes).ok())
                .ok_or(ENDED)?,
        }
        let mut reply = match self.messages.recv().map_err(|_| ENDED)? {
            Message::Reply(reply) => *reply?,
            Message::Want(want, asker) => {
                self.asker = Some(asker);
                Reply {
                    want: Some(want),
                    ..Reply::default()
                }
            }
        };
        (reply.writes, _) = std::mem::take(&mut *self.outbox.lock());
        Ok(codec::encode(&reply))
    }
}
