//! Keeps a game on its test's thread, where the test can look at it.
//!
//! A game waits for the host in the middle of a call, so they need a thread each. In a plugin the
//! game gets a new one. Here the host does, for as long as it has something to ask.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Sender};
use std::thread;

use crate::Game;
use crate::host::memory::Memory;
use crate::host::plugin::{Clock, Failure, Plugin};
use crate::host::session::Session;
use crate::link::{Line, Relay};
use crate::server::Server;

pub struct Bench<G> {
    pub server: Server<G>,
    line: Line,
}

impl<G: Game> Bench<G> {
    pub fn greet() -> Result<(Self, Plugin<Relay>), Failure> {
        let (mut relay, line) = Relay::new();
        let server = Server::new(String::new(), line.link());
        let mut bench = Self { server, line };
        let plugin = bench.serve(|requests| {
            relay.requests = Some(requests);
            let mut plugin = Plugin::greet(relay, "", Clock::Still(0))?;
            plugin.transport.requests = None;
            Ok(plugin)
        })?;
        Ok((bench, plugin))
    }

    pub fn ask<R: Send>(
        &mut self,
        session: &mut Session<Relay, Memory>,
        request: impl FnOnce(&mut Session<Relay, Memory>) -> R + Send,
    ) -> R {
        self.serve(|requests| {
            session.plugin.transport.requests = Some(requests);
            let outcome = request(session);
            session.plugin.transport.requests = None;
            outcome
        })
    }

    /// Answers `host` until it drops its way to send requests.
    fn serve<R: Send>(&mut self, host: impl FnOnce(Sender<Vec<u8>>) -> R + Send) -> R {
        let (sender, requests) = mpsc::channel();
        let outcome = thread::scope(|scope| {
            let host = scope.spawn(|| host(sender));
            let serve = || self.line.serve(&mut self.server, requests);
            let served = panic::catch_unwind(AssertUnwindSafe(serve));
            if served.is_err() {
                self.line.reply(Err("panicked".into()));
            }
            served.and(host.join())
        });
        outcome.unwrap_or_else(|payload| panic::resume_unwind(payload))
    }
}
