use std::time::Duration;

use super::event::{Error, Event};
use super::plugin::{Clock, Failure, Plugin, Transport};
use super::session::Session;
use super::store::{Memory, Saved};
use crate::dialog::{Form, List};
use crate::file::File;
use crate::input::Input;
use crate::protocol::{Effect, Refusal, Setup};
use crate::score::Score;
use crate::server::Server;
use crate::settings::Settings;
use crate::tool::{Invocation, Output};
use crate::{Game, Result};

mod act;
mod board;
mod look;

use board::Board;

/// Plays a game without a window, for tests.
///
/// It is the window's own host, with a player who agrees whenever the host asks. Time stands still
/// until you [`wait`](Self::wait). A method that is asked the impossible panics, which fails the
/// test, and so does a reply that the window would stop the game for.
pub struct Driver<G> {
    session: Session<Server<G>, Memory>,
    board: Board,
    scores: Vec<Score>,
    form: Option<Form>,
    list: Option<List>,
    exports: Vec<File>,
    problems: Vec<String>,
    clipboard: String,
    wants_file: bool,
}

impl<G: Game> Transport for Server<G> {
    fn exchange(&mut self, request: Vec<u8>, _: Duration) -> Result<Vec<u8>, Failure> {
        self.call(&request).map_err(Failure::Fault)
    }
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
        let mut memory = Memory::new(setup);
        memory.game = save.map(|text| saved(text, memory.setup.settings.clone()));
        Self::resume(memory)
    }

    /// Starts the game again as after a crash, with its save, store, settings and results.
    pub fn relaunch(&self) -> Self {
        let mut memory = self.session.store.clone();
        memory.setup.seed_chosen = false;
        Self::resume(memory).expect("the game refuses its own save")
    }

    /// Runs a tool to its end. Returns what it prints with `--json`, and how it ended.
    pub fn tool(invocation: Invocation) -> (String, Result) {
        let mut printed = String::new();
        let refusal = Self::load().run_tool::<Failure>(invocation, |output| {
            match output {
                Output::Record { json, .. } => printed.extend([json, "\n".into()]),
                Output::Text { text } => printed.push_str(&text),
                _ => {}
            }
            Ok(())
        });
        let refusal = refusal.expect("the game failed");
        (printed, refusal.map_or(Ok(()), |it| Err(error(it))))
    }

    /// Gives the game any input.
    pub fn input(&mut self, input: Input) {
        self.ask(|it| it.input(input)).expect("the game failed");
    }

    /// Lets `time` pass, with every tick that the game asks for on the way.
    pub fn wait(&mut self, time: Duration) {
        let end = self.session.plugin.clock.now() + time.as_millis() as u64;
        while self.session.advance(end, 1) {
            self.input(Input::Tick);
        }
    }

    /// Waits, in real time, until the game's jobs have ended.
    pub fn finish_jobs(&mut self) {
        while self.session.is_busy() {
            std::thread::sleep(Duration::from_millis(1));
            self.input(Input::Tick);
        }
    }

    fn load() -> Plugin<Server<G>> {
        let greeted = Plugin::greet(Server::new(String::new()), "", Clock::Still(0));
        greeted.unwrap_or_else(|failure| panic!("the game does not load. {failure}"))
    }

    fn resume(memory: Memory) -> Result<Self> {
        let mut driver = Self {
            session: Session::new(Self::load(), memory),
            board: Board::default(),
            scores: Vec::new(),
            form: None,
            list: None,
            exports: Vec::new(),
            problems: Vec::new(),
            clipboard: String::new(),
            wants_file: false,
        };
        driver.ask(Session::resume)?;
        Ok(driver)
    }

    /// Asks something of the session, and does what the window would with its events.
    fn ask(
        &mut self,
        request: impl FnOnce(&mut Session<Server<G>, Memory>) -> Result<(), Error>,
    ) -> Result {
        self.board.sent = 0;
        let mut outcome = match request(&mut self.session) {
            Ok(()) => Ok(()),
            Err(Error::Refused(refusal) | Error::Unopened(_, refusal)) => Err(error(refusal)),
            Err(Error::Failed(failure)) => panic!("the host stops the game. {failure}"),
        };
        for event in self.session.events() {
            match event {
                Event::Changed(Some(patch), _) => self.board.apply(patch),
                Event::Effect(Effect::Finish(score)) => self.scores.push(score),
                Event::Effect(Effect::Ask(form)) => self.form = Some(form),
                Event::Effect(Effect::Browse(list)) => self.list = Some(list),
                Event::Effect(Effect::OpenFile) => self.wants_file = true,
                Event::Effect(Effect::Export(file)) => self.exports.push(file),
                Event::Effect(Effect::Copy { text }) => self.clipboard = text,
                Event::Effect(Effect::Paste) | Event::WantsClipboard => {
                    let text = self.clipboard.clone();
                    self.input(Input::Paste { text });
                }
                Event::Leaving(_) => outcome = self.ask(Session::leave),
                Event::Problem(problem) => self.problems.push(problem),
                _ => {}
            }
        }
        outcome
    }
}

fn saved(text: &str, dealt: Settings) -> Saved {
    Saved {
        title: String::new(),
        text: text.into(),
        dealt,
    }
}

/// The error that the game gave.
fn error(refusal: Refusal) -> crate::Error {
    match refusal {
        Refusal { newer: true, .. } => crate::save::Newer.into(),
        Refusal { usage: true, .. } => crate::tool::Usage(refusal.reason).into(),
        _ => refusal.reason.into(),
    }
}
