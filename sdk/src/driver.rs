use std::collections::HashMap;
use std::time::Duration;

use crate::controls::Controls;
use crate::dialog::{Form, List};
use crate::file::File;
use crate::geometry::{Point, Rect};
use crate::input::Input;
use crate::protocol::{Call, Effect, Reply, Request, Setup};
use crate::scene::{Item, Patch, Symbol};
use crate::score::Score;
use crate::server::Server;
use crate::settings::Settings;
use crate::shape::Shape;
use crate::tool::{Invocation, Output};
use crate::{Game, Result};

mod act;
mod look;

/// Noon on 1 January 2026, so that tests do not depend on the day that they run.
const EPOCH: u64 = 1_767_268_800;

/// Plays a game without a window, for tests.
///
/// It stands in for the host and speaks the real protocol. Time stands still until you
/// [`wait`](Self::wait). A method that is asked the impossible panics, which fails the test.
pub struct Driver<G> {
    server: Server<G>,
    setup: Setup,
    now: u64,
    wake_at: Option<u64>,
    busy: bool,
    bounds: Rect,
    followed: Option<Point>,
    items: HashMap<u64, Item>,
    symbols: HashMap<Symbol, Vec<Shape>>,
    controls: Controls,
    save: String,
    scores: Vec<Score>,
    form: Option<Form>,
    list: Option<List>,
    exports: Vec<File>,
    clipboard: String,
    wants_file: bool,
    sent: usize,
}

impl<G: Game> Driver<G> {
    /// Starts a new game with the default settings.
    pub fn start() -> Self {
        Self::with(Settings::new(), 0).expect("the default settings are refused")
    }

    /// Starts a new game with other settings, dealt from `seed` as by `--seed` unless that is 0.
    pub fn with(settings: Settings, seed: u64) -> Result<Self> {
        let seed_chosen = seed != 0;
        Self::launch(
            Setup {
                settings,
                seed,
                seed_chosen,
                ..Setup::default()
            },
            None,
        )
    }

    /// Starts from any setup, and from a save if there is one.
    pub fn launch(setup: Setup, save: Option<&str>) -> Result<Self> {
        let mut driver = Self::loaded();
        driver.setup = setup.clone();
        driver.call(Call::Prepare(setup))?;
        driver.call(Call::Begin {
            save: save.map(Into::into),
        })?;
        Ok(driver)
    }

    /// Starts the game again as after a crash, with its save, store, settings and results.
    pub fn relaunch(&self) -> Self {
        let setup = Setup {
            seed_chosen: false,
            ..self.setup.clone()
        };
        Self::launch(setup, Some(&self.save)).expect("the game refuses its own save")
    }

    /// Runs a tool to its end. Returns what it prints with `--json`, and how it ended.
    pub fn tool(invocation: Invocation) -> (String, Result) {
        let (mut driver, mut printed) = (Self::loaded(), String::new());
        let mut reply = driver.exchange(Call::Tool(invocation));
        loop {
            for output in &reply.output {
                match output {
                    Output::Record { json, .. } => printed.extend([json, "\n"]),
                    Output::Text { text } => printed.push_str(text),
                    _ => {}
                }
            }
            if !reply.busy {
                return (printed, refusal(&reply));
            }
            reply = driver.exchange(Call::Poll);
        }
    }

    /// Gives the game any input.
    pub fn input(&mut self, input: Input) {
        self.call(Call::Input { input }).expect("the game failed");
    }

    /// Lets `time` pass, with every tick that the game asks for on the way.
    pub fn wait(&mut self, time: Duration) {
        let end = self.now + time.as_millis() as u64;
        while let Some(at) = self.wake_at.filter(|&at| at <= end && self.now < end) {
            self.now = at.max(self.now + 1);
            self.input(Input::Tick);
        }
        self.now = end;
    }

    /// Waits, in real time, until the game's jobs have ended.
    pub fn finish_jobs(&mut self) {
        while self.busy {
            std::thread::sleep(Duration::from_millis(1));
            self.input(Input::Tick);
        }
    }

    fn loaded() -> Self {
        let mut driver = Self {
            server: Server::new(String::new()),
            setup: Setup::default(),
            now: 0,
            wake_at: None,
            busy: false,
            bounds: Rect::default(),
            followed: None,
            items: HashMap::new(),
            symbols: HashMap::new(),
            controls: Controls::new(),
            save: String::new(),
            scores: Vec::new(),
            form: None,
            list: None,
            exports: Vec::new(),
            clipboard: String::new(),
            wants_file: false,
            sent: 0,
        };
        driver.exchange(Call::hello());
        driver
    }

    fn exchange(&mut self, call: Call) -> Reply {
        let request = Request::new(self.now, EPOCH + self.now / 1000, call);
        let reply = self.server.call(&request.to_bytes());
        reply
            .and_then(|bytes| Reply::from_bytes(&bytes))
            .expect("a message did not decode")
    }

    fn call(&mut self, call: Call) -> Result {
        let deliberate = matches!(&call, Call::Input { input } if input.is_deliberate());
        let reply = self.exchange(call);
        let result = refusal(&reply);
        (self.wake_at, self.busy) = (reply.wake_at, reply.busy);
        self.sent = reply.scene.as_ref().map_or(0, |patch| patch.put.len());
        if let Some(patch) = reply.scene {
            self.apply(patch);
        }
        if let Some(controls) = reply.controls {
            self.controls = controls;
        }
        if let Some(save) = reply.save {
            self.save = save;
        }
        for effect in reply.effects {
            self.carry_out(effect, deliberate);
        }
        result
    }

    fn apply(&mut self, patch: Patch) {
        (self.bounds, self.followed) = (patch.bounds, patch.follow);
        self.symbols.extend(patch.define);
        for id in patch.remove {
            self.items.remove(&id);
        }
        self.items
            .extend(patch.put.into_iter().map(|item| (item.id, item)));
        for symbol in patch.forget {
            self.symbols.remove(&symbol);
        }
    }

    fn carry_out(&mut self, effect: Effect, deliberate: bool) {
        match effect {
            Effect::Finish(score) => {
                let standing = self.setup.player.standings.entry(score.board.id.clone());
                standing.or_default().add(&score, &G::about().metrics);
                self.scores.push(score);
            }
            Effect::Store {
                key,
                text: Some(text),
            } => _ = self.setup.store.insert(key, text),
            Effect::Store { key, text: None } => _ = self.setup.store.remove(&key),
            Effect::Set { key, value } => self.setup.settings.set(key, value),
            Effect::Ask(form) => self.form = Some(form),
            Effect::Browse(list) => self.list = Some(list),
            Effect::NewGame | Effect::Unknown => {}
            _ if !deliberate => panic!("the host allows {effect:?} only after deliberate input"),
            Effect::OpenFile => self.wants_file = true,
            Effect::Export(file) => self.exports.push(file),
            Effect::Copy { text } => self.clipboard = text,
            Effect::Paste => self.input(Input::Paste {
                text: self.clipboard.clone(),
            }),
        }
    }
}

fn refusal(reply: &Reply) -> Result {
    match &reply.refusal {
        None => Ok(()),
        Some(refusal) if refusal.newer => Err(crate::save::Newer.into()),
        Some(refusal) if refusal.usage => Err(crate::tool::Usage(refusal.reason.clone()).into()),
        Some(refusal) => Err(refusal.reason.clone().into()),
    }
}
