use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serde::de::DeserializeOwned;

use crate::controls::{Message, Tone};
use crate::dialog::{Form, List};
use crate::file::File;
use crate::job::{Awaited, Job, Stopwatch, Worker};
use crate::link::Link;
use crate::protocol::{Effect, Setup};
use crate::records::Records;
use crate::score::{Score, Standing};
use crate::settings::{Misread, Settings, Value};
use crate::{About, Result, save};

/// A game's view of the world, and its way to ask things of the host.
///
/// A plugin can reach nothing else: not files, not the network and not other programs.
pub struct Context {
    pub(crate) about: About,
    pub(crate) setup: Setup,
    pub(crate) features: Vec<String>,
    pub(crate) link: Link,
    pub(crate) now: u64,
    pub(crate) unix_time: u64,
    pub(crate) wake_at: Option<u64>,
    pub(crate) effects: Vec<Effect>,
    pub(crate) notice: Option<Message>,
    pub(crate) jobs: Vec<Arc<Worker>>,
    pub(crate) awaited: Option<Awaited>,
    pub(crate) unchanged: bool,
    rng: ChaCha8Rng,
}

impl Context {
    pub(crate) fn new(link: Link) -> Self {
        Self {
            about: About::new(),
            setup: Setup::default(),
            features: Vec::new(),
            link,
            now: 0,
            unix_time: 0,
            wake_at: None,
            effects: Vec::new(),
            notice: None,
            jobs: Vec::new(),
            awaited: None,
            unchanged: false,
            rng: ChaCha8Rng::seed_from_u64(0),
        }
    }

    pub(crate) fn declare(&mut self, about: About) {
        self.setup.settings = self.setup.settings.completed(&about.settings);
        self.about = about;
    }

    pub(crate) fn prepare(&mut self, mut setup: Setup) {
        setup.settings = setup.settings.completed(&self.about.settings);
        self.rng = ChaCha8Rng::seed_from_u64(setup.seed);
        self.setup = setup;
    }

    /// The settings. Each declared one has a value within its bounds.
    pub fn settings(&self) -> &Settings {
        &self.setup.settings
    }

    /// Changes a setting and keeps it for later runs. It never starts a new game.
    ///
    /// A value that the setting does not allow is ignored.
    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        let value = value.into();
        let Some(field) = self.about.settings.iter().find(|field| field.key == key) else {
            return Misread::note(key);
        };
        if field.check(&value).is_ok() {
            self.setup.settings.set(key, value.clone());
            self.effects.push(Effect::Set {
                key: key.into(),
                value,
            });
        }
    }

    /// Random numbers. The same `--seed` gives the same ones.
    pub fn rng(&mut self) -> &mut (impl rand::Rng + use<>) {
        &mut self.rng
    }

    /// The number after `--seed`, during the [`Game::new`](crate::Game::new) that it was given for.
    pub fn chosen_seed(&self) -> Option<u64> {
        self.setup.seed_chosen.then_some(self.setup.seed)
    }

    /// The time since the game was loaded. Use it rather than the system's clock, so that tests can
    /// move it on.
    pub fn now(&self) -> Duration {
        Duration::from_millis(self.now)
    }

    /// Whole days since 1970 began, in UTC: the same for everyone, for a puzzle of the day.
    pub fn today(&self) -> u64 {
        self.unix_time / (24 * 60 * 60)
    }

    /// Whether Pegboard is locked down. Leave out commands that need files or the clipboard, and
    /// those that change the rules.
    pub fn is_kiosk(&self) -> bool {
        self.setup.kiosk
    }

    /// Whether the player asked for less motion. The host already skips glides.
    pub fn reduce_motion(&self) -> bool {
        self.setup.player.reduce_motion
    }

    /// Whether a screen reader is running.
    pub fn has_reader(&self) -> bool {
        self.setup.player.screen_reader
    }

    /// Whether the host has one of the protocol's [features](crate::protocol::FEATURES).
    pub fn host_has(&self, feature: &str) -> bool {
        self.features.iter().any(|name| name == feature)
    }

    /// Asks for one [`Input::Tick`](crate::input::Input::Tick) after `delay`.
    ///
    /// Only the earliest time asked for is kept, so ask again on each tick for as long as you need.
    pub fn wake_in(&mut self, delay: Duration) {
        let millis = delay.as_millis().try_into().unwrap_or(u64::MAX);
        let at = self.now.saturating_add(millis);
        self.wake_at = Some(self.wake_at.map_or(at, |earlier| earlier.min(at)));
    }

    /// Starts a [`Job`].
    pub fn spawn<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Worker) -> T + Send + 'static,
    ) -> Job<T> {
        let job = Job::spawn(work);
        self.jobs.push(job.worker());
        job
    }

    /// Shows nothing new for up to `patience`. If `job` ends by then, the game gets its tick
    /// first, so that quick work is never seen to be under way.
    pub fn wait_for<T>(&mut self, job: &Job<T>, patience: Duration) {
        self.awaited = Some(Awaited {
            worker: job.worker(),
            since: Stopwatch::start(),
            patience,
        });
    }

    /// Says that this input changed nothing, so that a large game need not be drawn and saved.
    pub fn unchanged(&mut self) {
        self.unchanged = true;
    }

    /// Shows a [`Message`] or plain text in place of the usual message, until the player next acts.
    pub fn say(&mut self, message: impl Into<Message>) {
        self.notice = Some(message.into());
    }

    /// [Says](Self::say) why something that the player tried cannot be done.
    pub fn refuse(&mut self, reason: impl Into<String>) {
        self.say(Message::new(Tone::Warning, reason));
    }

    /// Has a screen reader say what the player would otherwise see happen. Nothing is shown.
    pub fn announce(&mut self, text: impl Into<String>) {
        if self.has_reader() {
            self.effects.push(Effect::Announce { text: text.into() });
        }
    }

    /// Records the result of a game. Call it once, as the game ends; the host celebrates a win.
    pub fn finish(&mut self, score: Score) {
        let standings = &mut self.setup.player.standings;
        let standing = standings.entry(score.board.id.clone()).or_default();
        standing.add(&score, &self.about.metrics);
        self.effects.push(Effect::Finish(score));
    }

    /// Says that the player has gone on to another puzzle, so that Save asks for a new name
    /// instead of replacing the last one's file.
    pub fn new_game(&mut self) {
        self.effects.push(Effect::NewGame);
    }

    /// How the player has done on the board whose id is `board`, if they have finished a game on it.
    pub fn standing(&self, board: &str) -> Option<&Standing> {
        self.setup.player.standings.get(board)
    }

    /// The player's best unassisted figure for `metric` on `board`.
    pub fn best(&self, board: &str, metric: &str) -> Option<f64> {
        self.standing(board)?.bests.get(metric).copied()
    }

    /// Small things of the player's that outlast a game, by key. They are always at hand, so what
    /// is large or many belongs in the [`records`](Self::records).
    pub fn stored(&self) -> &BTreeMap<String, String> {
        &self.setup.store
    }

    /// What is stored under `key`, if anything is, [decoded](save::decode) if its version is no later
    /// than `newest`.
    pub fn load<T: DeserializeOwned>(&self, key: &str, newest: u32) -> Result<Option<T>> {
        let text = self.stored().get(key);
        text.map(|text| save::decode(newest, text)).transpose()
    }

    /// Keeps `text` under `key`, which has at most 64 bytes. The store holds 256 MB.
    ///
    /// If another window has changed that text unseen, the host [keeps](crate::records::DISPLACED)
    /// what this replaces.
    pub fn store(&mut self, key: impl Into<String>, text: impl Into<String>) {
        let (key, text) = (key.into(), text.into());
        self.setup.store.insert(key.clone(), text.clone());
        self.effects.push(Effect::Store {
            key,
            text: Some(text),
        });
    }

    /// Removes what is stored under `key`.
    pub fn forget(&mut self, key: impl Into<String>) {
        let key = key.into();
        self.setup.store.remove(&key);
        self.effects.push(Effect::Store { key, text: None });
    }

    /// The player's [records](crate::records).
    pub fn records(&self) -> Records {
        Records::new(&self.link)
    }

    /// Shows a form. If the player accepts it, [`Input::Answer`](crate::input::Input::Answer) comes.
    pub fn ask(&mut self, form: Form) {
        self.effects.push(Effect::Ask(form));
    }

    /// Shows a list. If the player chooses, [`Input::Choice`](crate::input::Input::Choice) comes.
    pub fn browse(&mut self, list: List) {
        self.effects.push(Effect::Browse(list));
    }

    /// Changes the list that is shown, unless the player has closed it.
    pub fn relist(&mut self, list: List) {
        self.effects.push(Effect::Relist(list));
    }

    /// Lets the player choose a file for [`Game::open`](crate::Game::open).
    ///
    /// This and the next five work only in answer to
    /// [deliberate](crate::input::Input::is_deliberate) input.
    pub fn open_file(&mut self) {
        self.effects.push(Effect::OpenFile);
    }

    /// Lets the player choose a folder for [`Game::open_folder`](crate::Game::open_folder).
    pub fn open_folder(&mut self) {
        self.effects.push(Effect::OpenFolder);
    }

    /// Lets the player choose a file that is no level or save, such as a picture. It comes as
    /// [`Input::File`](crate::input::Input::File), and nothing comes if they cancel.
    ///
    /// The chooser offers those with one of `extensions`, such as `["png", "bmp"]`, or with none
    /// given every file. The player can still give any, so check what comes.
    pub fn pick_file(&mut self, extensions: &[&str]) {
        let extensions = extensions.iter().map(|&it| it.into()).collect();
        self.effects.push(Effect::PickFile { extensions });
    }

    /// Lets the player choose where to write `file`.
    pub fn export(&mut self, file: File) {
        self.effects.push(Effect::Export(file));
    }

    /// Puts `text` on the clipboard.
    pub fn copy(&mut self, text: impl Into<String>) {
        self.effects.push(Effect::Copy { text: text.into() });
    }

    /// Asks for the clipboard's text, which comes as [`Input::Paste`](crate::input::Input::Paste).
    ///
    /// Unless this answers Ctrl+V, the host asks the player first, and nothing comes if they refuse.
    pub fn paste(&mut self) {
        self.effects.push(Effect::Paste);
    }
}
