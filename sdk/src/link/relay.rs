//! The link of a game that has a thread of its own, which can wait while the host's thread returns.

use std::sync::mpsc::{self, Receiver, Sender};

use super::{Link, Outbox, Way};
use crate::codec;
use crate::protocol::{Reply, Supply, Want};
use crate::server::Serve;

/// What a game's threads say to the relay.
enum Message {
    Want(Want, Sender<Supply>),
    Reply(Result<Box<Reply>, String>),
}

/// The game's end.
#[derive(Clone, Debug)]
pub struct Line {
    messages: Sender<Message>,
    outbox: Outbox,
}

impl Line {
    /// A link that goes by this line.
    pub fn link(&self) -> Link {
        Link::new(self.clone(), self.outbox.clone())
    }

    /// Has `server` answer encoded requests, until there are no more.
    pub fn serve(&self, server: &mut impl Serve, requests: Receiver<Vec<u8>>) {
        for request in requests {
            self.reply(server.accept(&request).map(|()| {
                if let Some((worker, patience)) = server.awaited() {
                    worker.await_end(patience);
                }
                server.conclude()
            }));
        }
    }

    /// Ends a call, with its reply or with why the plugin broke.
    pub fn reply(&self, reply: Result<Reply, String>) {
        // Nobody listens once the host has gone.
        let _ = self.messages.send(Message::Reply(reply.map(Box::new)));
    }
}

impl Way for Line {
    fn ask(&self, want: Want) -> Supply {
        let (asker, supply) = mpsc::channel();
        let _ = self.messages.send(Message::Want(want, asker));
        supply.recv().unwrap_or_default()
    }
}

/// The host's end.
pub struct Relay {
    /// The way to the game's thread, which [serves](Line::serve) them.
    pub requests: Option<Sender<Vec<u8>>>,
    messages: Receiver<Message>,
    outbox: Outbox,
    /// Who waits for a supply.
    asker: Option<Sender<Supply>>,
}

impl Relay {
    /// A relay that as yet has nowhere to send requests, and the line to it.
    pub fn new() -> (Self, Line) {
        let (sender, messages) = mpsc::channel();
        let line = Line {
            messages: sender,
            outbox: Outbox::default(),
        };
        let relay = Self {
            requests: None,
            messages,
            outbox: line.outbox.clone(),
            asker: None,
        };
        (relay, line)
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
        let reply = match self.messages.recv().map_err(|_| ENDED)? {
            Message::Reply(reply) => *reply?,
            Message::Want(want, asker) => {
                self.asker = Some(asker);
                Reply::wanting(want)
            }
        };
        Ok(self.outbox.seal(reply))
    }
}
