//! One game being played, and all that a client can ask of it.

mod reply;

use std::path::PathBuf;
use std::sync::Arc;

use super::attempt::Attempt;
use super::clerk::{Clerk, Source};
use super::event::{Error, Event};
use super::memory::Memory;
use super::plugin::{Clock, Plugin, Transport};
use super::rules::Rules;
use super::store::{Change, Saved, Store};
use crate::controls::{Controls, LEAVING};
use crate::dialog::{Entry, Form, Position};
use crate::file::File;
use crate::input::Input;
use crate::protocol::{Call, Effect, Offer, Setup};
use crate::score::Score;
use crate::settings::Settings;
use crate::t;
use crate::tool::{Invocation, Output};

/// A plugin in play. Each method is one thing that a client can ask, and leaves
/// [events](Self::events) behind it.
pub struct Session<T, S> {
    /// The game's plugin.
    pub plugin: Plugin<T>,
    /// The game's data.
    pub store: S,
    /// Whether files and the clipboard are off limits, the rules are locked, and a game that is
    /// left counts as given up.
    pub is_kiosk: bool,
    /// Whether changes are being held back, so that a launch which is refused writes nothing.
    pub(super) is_on_trial: bool,
    /// The key of a setting that the game has asked for in vain.
    pub(super) misread: Option<String>,
    rules: Rules,
    /// Whether the game has changed a rule that is locked, since the last input came.
    has_strayed: bool,
    attempt: Attempt,
    clerk: Clerk,
    controls: Controls,
    save: Option<String>,
    wake_at: Option<u64>,
    is_busy: bool,
    has_played: bool,
    /// The step of the timeline that was last asked for, while the game may be on its way there.
    sought: Option<usize>,
    /// What waits for the player to agree to leave the game in progress.
    waiting: Option<Successor>,
    events: Vec<Event>,
}

/// Where a new game's random numbers come from.
#[derive(Clone, Copy, Debug)]
pub struct Seed {
    /// The seed.
    pub number: u64,
    /// Whether the player chose it.
    pub is_chosen: bool,
}

/// A file for a game to open.
#[derive(Clone, Debug)]
pub enum GameFile {
    /// One of its saves, and where that came from.
    Save(Saved, PathBuf),
    /// One of its own files.
    File(File),
    /// A folder's name, and its files.
    Folder(String, Vec<Arc<dyn Source>>),
}

/// What takes the place of the game in progress.
#[derive(Clone, Debug)]
pub enum Successor {
    /// A new game under these settings and from this seed, if any, and then a file, a level or both.
    Game(Option<(Settings, Seed)>, Option<GameFile>, Option<usize>),
    /// A new game under these settings, which are saved if the flag is set.
    Rules(Settings, bool),
}

impl<T: Transport, S: Store> Session<T, S> {
    /// A session whose game is yet to be [prepared](Self::prepare) and begun.
    pub fn new(plugin: Plugin<T>, store: S) -> Self {
        Self {
            rules: Rules::new(&plugin.about().settings),
            clerk: Clerk::new(&plugin.about().metrics),
            plugin,
            store,
            is_kiosk: false,
            is_on_trial: false,
            misread: None,
            has_strayed: false,
            attempt: Attempt::default(),
            controls: Controls::new(),
            save: None,
            wake_at: None,
            is_busy: false,
            has_played: false,
            sought: None,
            waiting: None,
            events: Vec::new(),
        }
    }

    /// Gives the game `settings`, `seed` and what it has stored.
    pub fn prepare(&mut self, settings: &Settings, seed: Seed) -> Result<(), Error> {
        self.rules.in_force = settings.completed(&self.rules.fields);
        let setup = Setup {
            settings: self.rules.in_force.clone(),
            store: self.clerk.stored(&mut self.store),
            player: self.store.player(&self.plugin.about().metrics),
            seed: seed.number,
            seed_chosen: seed.is_chosen,
            kiosk: self.is_kiosk,
        };
        self.call(Call::Prepare(setup))
    }

    /// Begins a new game under the settings in force.
    pub fn deal(&mut self) -> Result<(), Error> {
        self.begin(None, self.rules.in_force.clone())?;
        self.events.push(Event::Began(None));
        Ok(())
    }

    /// Goes on with a saved game. If it is refused, any game in progress stays as it was.
    pub fn restore(&mut self, saved: Saved) -> Result<(), Error> {
        self.begin(Some(saved.text), saved.dealt.completed(&self.rules.fields))
    }

    fn begin(&mut self, save: Option<String>, dealt: Settings) -> Result<(), Error> {
        let before = std::mem::replace(&mut self.rules.dealt, dealt);
        let begun = self.call(Call::Begin { save });
        if begun.is_err() {
            self.rules.dealt = before;
        }
        self.events.push(Event::Settings(self.settings()));
        begun
    }

    /// Passes on an input.
    pub fn input(&mut self, input: Input) -> Result<(), Error> {
        self.hear()?;
        self.has_strayed = false;
        self.call(Call::Input { input })?;
        if self.has_strayed {
            self.complain(t!("kiosk-rules"));
            // The game finds that these differ from its own, and so deals again.
            let (settings, dealt) = (self.rules.in_force.clone(), Settings::new());
            self.call(Call::Configure { settings, dealt })?;
        }
        Ok(())
    }

    /// Whether the player has begun a game that has no result yet.
    pub fn is_under_way(&self) -> bool {
        matches!(self.attempt, Attempt::UnderWay(_))
    }

    /// Leaves the game in progress for good. A kiosk records one that is under way as given up.
    pub fn abandon(&mut self) {
        if let Some(score) = self.forfeit() {
            self.store.keep(Change::Finished(score.clone()));
            self.events.push(Event::Effect(Effect::Finish(score)));
        }
        self.attempt = Attempt::Fresh;
    }

    /// The result that [abandoning](Self::abandon) the game now would have.
    pub fn forfeit(&self) -> Option<Score> {
        self.attempt.given_up().filter(|_| self.is_kiosk)
    }

    /// A form, which in a kiosk says what leaving costs there if that is what it asks.
    fn worded(&self, form: Form) -> Form {
        match form.id == LEAVING && self.is_kiosk && self.is_under_way() {
            true => form.text(t!("leave-gives-up")),
            false => form,
        }
    }

    /// Moves along the timeline, if there is one. It counts from where a game that animates its way
    /// is heading, so that quick steps add up.
    pub fn step(&mut self, by: isize) -> Result<(), Error> {
        let Some(timeline) = self.controls.timeline else {
            return Ok(());
        };
        let from = self.sought.unwrap_or(timeline.step);
        let step = from.saturating_add_signed(by).min(timeline.steps);
        if step == from {
            return Ok(());
        }
        self.input(Input::Seek { step })
    }

    /// Tells the game of other windows' writes, if there are any and it would understand.
    pub fn hear(&mut self) -> Result<(), Error> {
        if !self.plugin.knows("records") || !self.store.has_news() {
            return Ok(());
        }
        let store = self.clerk.stored(&mut self.store);
        self.call(Call::News { store })
    }

    /// Lets the game ask for `files`, as those of a folder called `name`.
    pub fn offer(&mut self, name: String, files: Vec<Arc<dyn Source>>) -> Offer {
        self.clerk.offer(name, files)
    }

    /// Runs a tool to its end, and gives `print` what it says, once what it wrote before is kept.
    pub fn run_tool<E: From<Error>>(
        &mut self,
        invocation: Invocation,
        mut print: impl FnMut(Output) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut call = Call::Tool(invocation);
        loop {
            let reply = self.exchange(call)?;
            let mut unkept = self.clerk.quota.settle();
            let is_kept = !std::mem::take(&mut self.clerk.has_written) || self.store.flush();
            if !is_kept || self.store.has_failed() {
                unkept.extend(self.store.problems());
            }
            if !unkept.is_empty() {
                return Err(Error::Unkept(unkept.join(" ")).into());
            }
            reply.output.into_iter().try_for_each(&mut print)?;
            match reply.refusal {
                Some(refusal) => return Err(Error::Refused(refusal).into()),
                None if reply.busy => call = Call::Poll,
                None => return Ok(()),
            }
        }
    }

    /// Goes on to `successor`, or if the game says that something would be lost, asks first.
    pub fn leave_for(&mut self, successor: Successor) -> Result<(), Error> {
        self.hear()?;
        self.waiting = Some(successor);
        let Some(question) = self.controls.leaving() else {
            return self.leave();
        };
        self.events.push(Event::Leaving(self.worded(question)));
        Ok(())
    }

    /// Does what the last [`Event::Leaving`] asked about.
    pub fn leave(&mut self) -> Result<(), Error> {
        match self.waiting.take() {
            None => Ok(()),
            Some(Successor::Rules(settings, keep)) => self.adopt(settings, keep),
            Some(Successor::Game(deal, file, level)) => {
                if let Some((settings, seed)) = deal {
                    self.prepare(&settings, seed)?;
                    self.deal()?;
                }
                self.open(file, level)
            }
        }
    }

    pub(super) fn open(
        &mut self,
        file: Option<GameFile>,
        level: Option<usize>,
    ) -> Result<(), Error> {
        let (name, opened) = match file {
            None if level.is_none() => return Ok(()),
            None => return self.call(Call::Open { file: None, level }),
            Some(GameFile::File(file)) => {
                let (name, file) = (file.name.clone(), Some(file));
                (name, self.call(Call::Open { file, level }))
            }
            Some(GameFile::Folder(name, _)) if !self.plugin.knows("folders") => {
                let why = crate::Error::from(t!("no-folders"));
                (name, Err(Error::Refused(why.into())))
            }
            Some(GameFile::Folder(name, files)) => {
                let offer = self.offer(name.clone(), files);
                (name, self.call(Call::OpenFolder(offer)))
            }
            Some(GameFile::Save(saved, path)) => {
                let name = path.file_name().unwrap_or_default().display().to_string();
                let restored = self.restore(saved);
                (
                    name,
                    restored.map(|()| self.events.push(Event::Began(Some(path)))),
                )
            }
        };
        opened.map_err(|error| match error {
            Error::Refused(refusal) => Error::Unopened(name, refusal),
            error => error,
        })
    }

    /// Asks whether the game would refuse `settings`.
    pub fn check(&mut self, settings: &Settings) -> Result<(), Error> {
        let settings = settings.clone();
        self.call(Call::Check { settings })
    }

    /// Changes the settings, and if told to `keep` them saves them too.
    pub fn configure(&mut self, settings: Settings, keep: bool) -> Result<(), Error> {
        self.check(&settings)?;
        if self.settings().restarts(&settings, &self.rules.fields) {
            self.leave_for(Successor::Rules(settings, keep))
        } else {
            self.adopt(settings, keep)
        }
    }

    fn adopt(&mut self, settings: Settings, keep: bool) -> Result<(), Error> {
        self.rules.in_force = settings.completed(&self.rules.fields);
        if keep {
            self.store.keep(Change::Settings(settings.clone()));
            self.flush();
        }
        let dealt = self.rules.binding();
        let adopted = self.call(Call::Configure { settings, dealt });
        self.events.push(Event::Settings(self.settings()));
        adopted
    }

    /// Tells the game that the store has another player.
    pub fn change_player(&mut self) -> Result<(), Error> {
        let player = self.store.player(&self.plugin.about().metrics);
        self.call(Call::Player(player))
    }

    /// Has the game go on in the current language, if it can.
    pub fn change_language(&mut self) -> Result<(), Error> {
        match self.plugin.knows("languages") {
            true => self.call(Call::hello()),
            false => Ok(()),
        }
    }

    /// Describes `count` entries of a list.
    pub fn entries(&mut self, from: Position, count: usize) -> Result<Vec<Entry>, Error> {
        let mut entries = self.exchange(Call::Entries { from, count })?.entries;
        entries.resize_with(count, Entry::default);
        Ok(entries)
    }

    /// Moves a clock that stands still on towards `end`, and says whether it has stopped early for
    /// a tick that the game wants. Ticks are at least `pace` milliseconds apart.
    pub fn advance(&mut self, end: u64, pace: u64) -> bool {
        let now = self.plugin.clock.now();
        let tick = self.wake_at.filter(|&at| at <= end && now < end);
        self.plugin.clock = Clock::Still(tick.map_or(end, |at| at.max(now + pace).min(end)));
        tick.is_some()
    }

    /// Takes what has happened since this was last called.
    pub fn events(&mut self) -> Vec<Event> {
        let problems = self.store.problems().into_iter().map(Event::Problem);
        self.events.drain(..).chain(problems).collect()
    }

    /// The settings, as the game in progress has them.
    pub fn settings(&self) -> Settings {
        self.rules.shown()
    }

    /// The settings that the next game will be dealt under.
    pub fn settings_in_force(&self) -> &Settings {
        &self.rules.in_force
    }

    /// The controls.
    pub fn controls(&self) -> &Controls {
        &self.controls
    }

    /// The latest save, which is empty until a game has begun.
    pub fn save(&self) -> &str {
        self.save.as_deref().unwrap_or_default()
    }

    /// When the game wants its next tick, by the plugin's clock.
    pub fn wake_at(&self) -> Option<u64> {
        self.wake_at
    }

    /// Whether the game has a job running.
    pub fn is_busy(&self) -> bool {
        self.is_busy
    }

    pub(super) fn complain(&mut self, problem: String) {
        self.events.push(Event::Problem(problem));
    }

    pub(super) fn flush(&mut self) {
        if !self.is_on_trial {
            self.store.flush();
        }
    }
}

impl<T: Transport> Session<T, Memory> {
    /// Starts from exactly what is in memory. Unlike a [`Start`](super::Start), it fails if any of
    /// that is refused.
    pub fn resume(&mut self) -> Result<(), Error> {
        let setup = &self.store.setup;
        let seed = Seed {
            number: setup.seed,
            is_chosen: setup.seed_chosen,
        };
        self.is_kiosk = setup.kiosk;
        self.prepare(&setup.settings.clone(), seed)?;
        match self.store.game() {
            Some(saved) => self.restore(saved),
            None => self.deal(),
        }
    }
}
