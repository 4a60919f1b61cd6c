//! The plugin's end of the protocol: turns requests into calls on a [`Game`].

use std::time::Duration;

use crate::controls::{Captions, Controls, LEAVING};
use crate::dialog::{Entry, Position};
use crate::file::Folder;
use crate::image::Gallery;
use crate::input::Input;
use crate::job::Worker;
use crate::language::{self, Language};
use crate::link::Link;
use crate::protocol::{self, Call, Effect, Greeting, Reply, Request};
use crate::scene::Stage;
use crate::settings::{Misread, Settings};
use crate::speech::Region;
use crate::{Context, Game, Result, t};

mod tool_run;

use tool_run::ToolRun;

/// Milliseconds between ticks while a job runs.
const JOB_TICK: u64 = 30;

/// Answers a request in two steps, between which a job may be given time.
pub trait Serve {
    /// Carries out an encoded request, or says why that is none.
    fn accept(&mut self, request: &[u8]) -> Result<(), String>;

    /// The job that the reply [waits for](Context::wait_for), and how much longer.
    fn awaited(&self) -> Option<(&Worker, Duration)>;

    /// The reply.
    fn conclude(&mut self) -> Reply;
}

/// One loaded plugin.
pub struct Server<G> {
    id: String,
    pub(crate) game: Option<G>,
    cx: Context,
    language: Language,
    tool: Option<ToolRun>,
    /// The id of the command that waits for the player to agree to leave the game.
    leaving: Option<String>,
    /// The reply so far, and whether it is to have the view.
    reply: Reply,
    shows: bool,
    // What the host was last sent.
    stage: Stage,
    gallery: Gallery,
    controls: Option<Controls>,
    regions: Option<Vec<Region>>,
    save: Option<String>,
}

impl<G: Game> Serve for Server<G> {
    fn accept(&mut self, request: &[u8]) -> Result<(), String> {
        let request = Request::from_bytes(request)?;
        (self.cx.now, self.cx.unix_time) = (request.now, request.unix_time);
        if let Some(language) = &request.language {
            self.language = Language::parse(language).unwrap_or_default();
        }
        let answered = (self.language).speak(|| self.answer(request.call).map_err(Into::into));
        self.reply.refusal = answered.err();
        Ok(())
    }

    fn awaited(&self) -> Option<(&Worker, Duration)> {
        let awaited = self.cx.awaited.as_ref()?;
        Some((&awaited.worker, awaited.left()?))
    }

    fn conclude(&mut self) -> Reply {
        self.language.speak(|| self.complete())
    }
}

impl<G: Game> Server<G> {
    /// A plugin that introduces itself as `id`.
    pub fn new(id: String, link: Link) -> Self {
        Self {
            id,
            game: None,
            cx: Context::new(link),
            language: Language::default(),
            tool: None,
            leaving: None,
            reply: Reply::default(),
            shows: false,
            stage: Stage::default(),
            gallery: Gallery::default(),
            controls: None,
            regions: None,
            save: None,
        }
    }

    fn complete(&mut self) -> Reply {
        let mut reply = std::mem::take(&mut self.reply);
        let shows = std::mem::take(&mut self.shows);
        if shows && (self.cx.awaited.as_ref()).is_some_and(|it| it.worker.has_ended()) {
            let was_unchanged = std::mem::take(&mut self.cx.unchanged);
            self.input(Input::Tick);
            self.cx.unchanged &= was_unchanged;
        }
        self.cx.awaited = None;
        if shows {
            // A result may be on the board that was in play, or on the one that now is.
            self.relabel_results();
            self.show(&mut reply);
            self.relabel_results();
        }
        self.gallery.furnish(&mut reply, &self.stage);
        reply.effects = std::mem::take(&mut self.cx.effects);
        reply.misread = Misread::take();
        reply.busy |= !self.cx.jobs.is_empty();
        let job_tick = reply.busy.then_some(self.cx.now + JOB_TICK);
        reply.wake_at = self.cx.wake_at.into_iter().chain(job_tick).min();
        reply
    }

    fn relabel_results(&mut self) {
        for effect in &mut self.cx.effects {
            if let (Effect::Finish(score), Some(controls)) = (effect, &self.controls) {
                controls.relabel(&mut score.board);
            }
        }
    }

    fn answer(&mut self, call: Call) -> Result {
        match call {
            Call::Hello { features, .. } => {
                self.cx.declare(G::about());
                self.stage.forget_versions();
                (self.controls, self.cx.notice, self.shows) = (None, None, true);
                self.cx.features = features;
                self.cx.link.is_heeded = self.cx.host_has("records");
                self.reply.greeting = Some(Greeting {
                    protocol: protocol::VERSION,
                    id: self.id.clone(),
                    about: self.cx.about.clone(),
                    features: protocol::FEATURES.iter().map(|&it| it.into()).collect(),
                });
            }
            Call::Prepare(setup) => {
                self.checked(&setup.settings)?;
                self.cx.prepare(setup);
            }
            Call::Check { settings } => _ = self.checked(&settings)?,
            Call::Claim { file } => self.reply.confidence = Some(G::claim(&file)),
            Call::Entries { from, count } => self.reply.entries = self.entries(from, count),
            Call::Tool(invocation) => {
                self.tool = Some(ToolRun::start::<G>(invocation, &self.cx)?);
                return self.answer(Call::Poll);
            }
            Call::Poll => self
                .tool
                .as_mut()
                .ok_or("No tool is running.")?
                .poll(&mut self.reply)?,
            Call::Proofread => {
                let proof = language::proofread();
                (self.reply.mistranslated, self.reply.untranslated) = (proof.mistakes, proof.gaps);
            }
            Call::Unknown => {}
            call => {
                self.play(call)?;
                self.shows = true;
            }
        }
        Ok(())
    }

    /// Handles the calls that can change what the player sees.
    fn play(&mut self, call: Call) -> Result {
        match call {
            Call::Begin { save } => self.begin(save.as_deref())?,
            Call::Input { input } => self.input(input),
            Call::Player(player) => self.cx.setup.player = player,
            Call::Open { file, level } => {
                let game = self.game.as_mut().ok_or("No game has begun.")?;
                self.cx.notice = None;
                game.open(file.as_ref(), level, &mut self.cx)?;
                self.cx.new_game();
            }
            Call::OpenFolder(offer) => {
                let game = self.game.as_mut().ok_or("No game has begun.")?;
                self.cx.notice = None;
                game.open_folder(Folder::new(&[], offer, &self.cx.link), &mut self.cx)?;
            }
            Call::News { store } => {
                self.cx.setup.store = store;
                self.input(Input::News);
            }
            Call::Configure { settings, dealt } => {
                let next = self.checked(&settings)?;
                let current = self.cx.settings().clone().merged(&dealt);
                let restarts = current.restarts(&next, &self.cx.about.settings);
                self.cx.setup.settings = next;
                if restarts {
                    self.begin(None)?;
                    self.cx.new_game();
                } else {
                    self.input(Input::Settings);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn checked(&self, settings: &Settings) -> Result<Settings> {
        let settings = settings.completed(&self.cx.about.settings);
        G::check_settings(&settings)?;
        Ok(settings)
    }

    fn begin(&mut self, save: Option<&str>) -> Result {
        self.cx.notice = None;
        if let Some(game) = &self.game {
            game.leave(&mut self.cx);
        }
        self.game = Some(match save {
            Some(text) => G::restore(text, &mut self.cx)?,
            None => G::new(&mut self.cx),
        });
        self.cx.setup.seed_chosen = false;
        Ok(())
    }

    fn input(&mut self, input: Input) {
        // A release belongs to its press, whose notice it must not wipe away.
        if input.is_deliberate() && !matches!(input, Input::Release(_)) {
            self.cx.notice = None;
        }
        if input == Input::Tick {
            self.cx.wake_at = self.cx.wake_at.filter(|&at| at > self.cx.now);
            // Before the game polls them, so that no result is left without a tick to fetch it.
            self.cx.jobs.retain(|job| !job.has_ended());
        }
        if let (Some(input), Some(game)) = (self.resolve(input), &mut self.game) {
            game.input(input, &mut self.cx);
        }
    }

    /// Turns a shortcut into its command, refuses a command that is not on offer, and asks before
    /// one that would lose the game in progress.
    ///
    /// The host cannot do this: keys may arrive faster than it learns what is enabled.
    fn resolve(&mut self, input: Input) -> Option<Input> {
        let Some(controls) = &self.controls else {
            return Some(input).filter(|input| *input == Input::Tick);
        };
        let command = match &input {
            Input::Unknown => return None,
            Input::Command { id } => controls.find(id)?,
            Input::Answer(answer) if answer.id == LEAVING => {
                return self.leaving.take().map(Input::command);
            }
            Input::Key(press) => {
                let bound = controls.commands.iter().filter_map(|command| {
                    let fits = command.shortcuts.iter().filter_map(|it| press.fit(it));
                    Some((fits.min()?, command))
                });
                match bound.min_by_key(|&(fit, command)| (fit, command.disabled.is_some())) {
                    Some((_, command)) => command,
                    None => return Some(input),
                }
            }
            _ => return Some(input),
        };
        match &command.disabled {
            None if command.leaves
                && let Some(question) = controls.leaving() =>
            {
                self.leaving = Some(command.id.clone());
                self.cx.ask(question);
            }
            None => return Some(Input::command(&command.id)),
            Some(reason) if reason.is_empty() => {}
            Some(reason) => self.cx.refuse(reason),
        }
        None
    }

    /// Puts in `reply` whatever differs from what the host has.
    fn show(&mut self, reply: &mut Reply) {
        let unchanged = std::mem::take(&mut self.cx.unchanged);
        let Some(game) = &self.game else { return };
        if !unchanged {
            reply.scene = self.stage.update(|scene| game.draw(scene, &self.cx));
            if self.cx.has_reader() {
                reply.regions = replace(&mut self.regions, game.describe(&self.cx));
            }
            match game.save() {
                Ok(save) => reply.save = replace(&mut self.save, save),
                Err(error) => self.cx.refuse(t!("not-saved", cause = error.to_string())),
            }
        }
        let mut controls = game.controls(&self.cx);
        if let Some(notice) = &self.cx.notice {
            controls.cover_message(notice.clone());
        }
        controls.english = self.in_english(game, controls.captions());
        reply.controls = replace(&mut self.controls, controls);
    }

    /// What the captions that are `shown` are stored as, if that is anything else.
    fn in_english(&self, game: &G, shown: Captions) -> Option<Captions> {
        match &self.controls {
            _ if self.language == Language::default() => None,
            Some(sent) if sent.captions() == shown => sent.english.clone(),
            _ => Some(language::english(|| game.controls(&self.cx)).captions())
                .filter(|english| *english != shown),
        }
    }

    fn entries(&mut self, from: Position, count: usize) -> Vec<Entry> {
        let Some(game) = &mut self.game else {
            return Vec::new();
        };
        let describe = |index| {
            let position = Position {
                index,
                ..from.clone()
            };
            let mut entry = Entry::default();
            let preview = Stage::default().update(|scene| {
                entry = game.entry(&position, scene, &self.cx);
            });
            Entry { preview, ..entry }
        };
        (from.index..from.index.saturating_add(count))
            .map(describe)
            .collect()
    }
}

/// Keeps `new` in `sent`, and returns it if it differs from what was there.
fn replace<T: Clone + PartialEq>(sent: &mut Option<T>, new: T) -> Option<T> {
    (sent.as_ref() != Some(&new)).then(|| sent.insert(new).clone())
}
