use std::panic::{RefUnwindSafe, UnwindSafe};
use std::time::Duration;

use super::event::{Error, Event};
use super::memory::Memory;
use super::session::Session;
use super::store::Saved;
use crate::dialog::{Form, List};
use crate::file::File;
use crate::input::Input;
use crate::language::Language;
use crate::link::Relay;
use crate::protocol::{Effect, Refusal, Setup};
use crate::score::Score;
use crate::settings::Settings;
use crate::speech::Region;
use crate::tool::{Invocation, Output};
use crate::{Game, Result};

mod act;
mod bench;
pub(super) mod board;
mod look;

use bench::Bench;
use board::Board;

/// Plays a game without a window, for tests.
///
/// It is the window's own host, with a player who agrees whenever the host asks. Time stands still
/// until you [`wait`](Self::wait). A method that is asked the impossible panics, which fails the
/// test, and so does a reply that the window would stop the game for.
pub struct Driver<G> {
    session: Session<Relay, Memory>,
    bench: Bench<G>,
    board: Board,
    scores: Vec<Score>,
    form: Option<Form>,
    list: Option<List>,
    exports: Vec<File>,
    problems: Vec<String>,
    regions: Vec<Region>,
    heard: Vec<String>,
    clipboard: String,
    wants_file: bool,
}

// A test may catch a driver's panic. All that it shares with other threads is behind locks and channels.
impl<G: UnwindSafe> UnwindSafe for Driver<G> {}
impl<G: RefUnwindSafe> RefUnwindSafe for Driver<G> {}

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

    /// Starts the game again as after a crash, with its save, store, records, settings and results.
    pub fn relaunch(&self) -> Self {
        Self::resume_own(self.session.store.apart())
    }

    /// Opens a second window on the game, which shares this one's store and records.
    pub fn second_window(&self) -> Self {
        Self::resume_own(self.session.store.clone())
    }

    /// Runs a tool to its end, with nothing stored. Returns what it prints with `--json`, and how
    /// it ended.
    pub fn tool(invocation: Invocation) -> (String, Result) {
        Self::run_tool(invocation, Memory::default())
    }

    /// Runs a tool as [`tool`](Self::tool) does, but on this game's records.
    pub fn tool_beside(&self, invocation: Invocation) -> (String, Result) {
        Self::run_tool(invocation, self.session.store.clone())
    }

    /// Gives the game any input.
    pub fn input(&mut self, input: Input) {
        self.ask(|it| it.input(input)).expect("the game failed");
    }

    /// Starts a screen reader, for [`regions`](Self::regions) and [`heard`](Self::heard).
    pub fn listen(&mut self) {
        self.session.store.setup.player.screen_reader = true;
        self.ask(Session::change_player).expect("the game failed");
    }

    /// Goes on in the language of a tag such as `de`.
    pub fn speak(&mut self, tag: &str) {
        let language = Language::parse(tag).expect("that is no language's tag");
        let changed = self.ask(|it| language.speak(|| it.change_language()));
        changed.expect("the game failed");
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

    fn run_tool(invocation: Invocation, memory: Memory) -> (String, Result) {
        let mut printed = String::new();
        let ended = Self::load(memory).ask(|session| {
            session.run_tool(invocation, |output| {
                match output {
                    Output::Record { json, .. } => printed.extend([json, "\n".into()]),
                    Output::Text { text } => printed.push_str(&text),
                    _ => {}
                }
                Ok(())
            })
        });
        (printed, ended)
    }

    fn load(memory: Memory) -> Self {
        let greeted = Bench::greet();
        let (bench, plugin) = greeted.unwrap_or_else(|why| panic!("the game does not load. {why}"));
        Self {
            session: Session::new(plugin, memory),
            bench,
            board: Board::default(),
            scores: Vec::new(),
            form: None,
            list: None,
            exports: Vec::new(),
            problems: Vec::new(),
            regions: Vec::new(),
            heard: Vec::new(),
            clipboard: String::new(),
            wants_file: false,
        }
    }

    fn resume_own(mut memory: Memory) -> Self {
        memory.setup.seed_chosen = false;
        Self::resume(memory).expect("the game refuses its own save")
    }

    fn resume(memory: Memory) -> Result<Self> {
        let mut driver = Self::load(memory);
        driver.ask(Session::resume)?;
        Ok(driver)
    }

    /// Asks something of the session, and does what the window would with its events.
    fn ask(
        &mut self,
        request: impl FnOnce(&mut Session<Relay, Memory>) -> Result<(), Error> + Send,
    ) -> Result {
        self.board.sent = 0;
        let mut outcome = match self.bench.ask(&mut self.session, request) {
            Ok(()) => Ok(()),
            Err(Error::Refused(refusal) | Error::Unopened(_, refusal)) => Err(error(refusal)),
            Err(Error::Unkept(why)) => Err(why.into()),
            Err(Error::Failed(failure)) => panic!("the host stops the game. {failure}"),
        };
        for event in self.session.events() {
            match event {
                Event::Changed(Some(patch), _) => self.board.apply(patch),
                Event::Effect(Effect::Finish(score)) => self.scores.push(score),
                Event::Effect(Effect::Ask(form)) => self.form = Some(form),
                Event::Effect(Effect::Browse(list)) => self.list = Some(list),
                Event::Effect(Effect::Relist(list)) => {
                    let shown = self.list.as_mut().filter(|shown| shown.id == list.id);
                    shown.into_iter().for_each(|shown| shown.clone_from(&list));
                }
                Event::Effect(Effect::OpenFile | Effect::OpenFolder | Effect::PickFile { .. }) => {
                    self.wants_file = true;
                }
                Event::Effect(Effect::Export(file)) => self.exports.push(file),
                Event::Effect(Effect::Copy { text }) => self.clipboard = text,
                Event::Effect(Effect::Paste) | Event::WantsClipboard => {
                    let text = self.clipboard.clone();
                    self.input(Input::Paste { text });
                }
                Event::Described(regions) => self.regions = regions,
                Event::Effect(Effect::Announce { text }) => self.heard.push(text),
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
