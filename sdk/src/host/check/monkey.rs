//! Plays a plugin, on a clock of its own so that a run can be repeated, and fails at any reply
//! that is a mistake wherever it comes.

use std::thread;
use std::time::{Duration, Instant};

use super::figure::Figure;
use super::subject::{Doubt, Subject};
use super::{declarations, picture};
use crate::About;
use crate::dialog::Form;
use crate::host::driver::board::Board;
use crate::host::event::{Error, Event};
use crate::host::memory::Memory;
use crate::host::plugin::{Clock, Transport};
use crate::host::session::Session;
use crate::host::store::Saved;
use crate::input::Input;
use crate::protocol::{Effect, Setup};
use crate::rand::rngs::ChaCha8Rng;
use crate::rand::{RngExt, SeedableRng};
use crate::score::Score;
use crate::settings::{Field, Kind, Settings, Value};
use crate::shape::Outline;

mod browsing;
mod gestures;
mod moves;
#[cfg(test)]
mod tests;

use browsing::Browsing;
pub use gestures::KEYS;
pub use moves::{ARROWS, Hand, click, press};

/// The least time between ticks, in milliseconds: a frame.
const PACE: u64 = 16;
/// How long a job is waited for that the check cannot go on without, and any other.
pub const PATIENCE: Duration = Duration::from_secs(10);
pub const MOMENT: Duration = Duration::from_millis(200);

pub struct Monkey<'a, T> {
    subject: &'a Subject<'a, T>,
    pub session: Session<T, Memory>,
    pub rng: ChaCha8Rng,
    pub board: Board,
    /// How each game has ended, in order.
    pub results: Vec<Score>,
    /// How many games have been dealt, and how many things the host has been asked to do.
    pub deals: usize,
    pub effects: usize,
    /// The last thing that the game asked for that wants an answer.
    pub asked: Option<Asked>,
    inputs: usize,
    /// The board of the last result and the save that came with it, until the game moves on.
    ended: Option<(String, String)>,
}

pub enum Asked {
    Form(Form),
    List(Browsing),
    Clipboard,
    /// A file with one of these extensions.
    File(Vec<String>),
}

impl<'a, T: Transport> Monkey<'a, T> {
    /// Deals a game under the default settings.
    pub fn start(subject: &'a Subject<'a, T>, seed: u64) -> Result<Self, String> {
        Self::start_under(subject, seed, Settings::new())?
            .map_err(|why| format!("It does not begin: {why}"))
    }

    /// Deals a game, or returns the plugin's reason for refusing `settings`.
    pub fn start_under(
        subject: &'a Subject<'a, T>,
        seed: u64,
        settings: Settings,
    ) -> Result<Result<Self, String>, String> {
        let setup = Setup {
            seed,
            settings,
            ..Setup::default()
        };
        Self::deal(subject, setup)
    }

    /// Deals a game, or returns the plugin's reason for refusing `setup`.
    pub fn deal(subject: &'a Subject<'a, T>, setup: Setup) -> Result<Result<Self, String>, String> {
        let mut launched = Self::launch(subject, Memory::new(setup))?;
        if let Ok(monkey) = &mut launched {
            monkey.settle(PATIENCE)?;
        }
        Ok(launched)
    }

    /// Loads the plugin again, with a copy of this one's save and store.
    pub fn relaunch(&self) -> Result<Self, String> {
        Self::launch(self.subject, self.session.store.apart())?.map_err(|why| {
            let advice = "`restore` must take whatever `save` writes";
            self.placed(format!(
                "It refuses its own save: {why}\n{advice}:\n{:.600}",
                self.save()
            ))
        })
    }

    /// Starts from `memory`, or returns the plugin's reason for refusing to.
    pub fn launch(
        subject: &'a Subject<'a, T>,
        memory: Memory,
    ) -> Result<Result<Self, String>, String> {
        let mut plugin = (subject.load)().map_err(|it| it.to_string())?;
        plugin.clock = Clock::Still(0);
        let mut monkey = Self {
            subject,
            rng: ChaCha8Rng::seed_from_u64(memory.setup.seed),
            session: Session::new(plugin, memory),
            board: Board::default(),
            results: Vec::new(),
            deals: 0,
            effects: 0,
            asked: None,
            inputs: 0,
            ended: None,
        };
        let refusal = monkey.ask(Session::resume)?;
        Ok(refusal.map_or(Ok(monkey), Err))
    }

    pub fn about(&self) -> &About {
        self.session.plugin.about()
    }

    pub fn save(&self) -> &str {
        self.session.save()
    }

    /// A finding, with the settings that it was made under unless they are the defaults.
    pub fn placed(&self, finding: String) -> String {
        let defaults = Settings::new().completed(&self.about().settings);
        let settings = self.session.settings();
        let unusual = settings
            .iter()
            .filter(|&(key, it)| defaults.get(key) != Some(it));
        let options = unusual.map(|(key, it)| format!("--set {key}={:.40}", it.to_string()));
        match Vec::from_iter(options).join(" ") {
            options if options.is_empty() => finding,
            options => format!("{finding}\nThe game was played with `{options}`."),
        }
    }

    pub fn warn(&self, doubt: Doubt, warning: String) {
        self.subject.warn(doubt, self.placed(warning));
    }

    /// Warns of whatever is wrong with the picture as it is.
    pub fn look(&self) {
        if let Some(warning) = picture::stray(&self.board) {
            self.warn(Doubt::Bounds, warning);
        }
        let figures = Figure::all(&self.board);
        if (figures.iter()).any(|figure| figure.shape.outline == Outline::Unknown) {
            let warning = "A shape is not drawn: its outline's `type` must be `rect`, `ellipse`, `path`, `text` or `image`.";
            self.warn(Doubt::Outline, warning.into());
        }
        if let Some(warning) = picture::illegible(&self.board, self.subject.palette) {
            self.warn(Doubt::Contrast, warning);
        }
    }

    /// Asks something of the session, and returns the plugin's reason if it refuses.
    pub fn ask(
        &mut self,
        request: impl FnOnce(&mut Session<T, Memory>) -> Result<(), Error>,
    ) -> Result<Option<String>, String> {
        let outcome = request(&mut self.session);
        if let Some(key) = self.session.misread.take() {
            let warning = declarations::misread(&key, self.about());
            self.warn(Doubt::Setting(key), warning);
        }
        let mut refusal = match outcome {
            Err(Error::Failed(failure)) => return Err(self.placed(failure.to_string())),
            outcome => outcome.err().map(|refusal| refusal.to_string()),
        };
        for event in self.session.events() {
            match event {
                Event::Leaving(_) => refusal = self.ask(Session::leave)?,
                event => self.heed(event).map_err(|it| self.placed(it))?,
            }
        }
        Ok(refusal)
    }

    fn heed(&mut self, event: Event) -> Result<(), String> {
        self.effects += usize::from(!matches!(event, Event::Changed(..) | Event::Played));
        match event {
            Event::Changed(patch, controls) => {
                controls.as_deref().map_or(Ok(()), declarations::controls)?;
                if let Some(patch) = patch {
                    picture::apply(&mut self.board, patch)?;
                    self.ended.take_if(|(_, save)| save != self.session.save());
                }
            }
            Event::Began(_) => (self.deals, self.ended) = (self.deals + 1, None),
            Event::Effect(Effect::Finish(score)) => self.record(score)?,
            Event::Effect(Effect::Ask(form)) => self.asked = Some(Asked::Form(form)),
            Event::Effect(Effect::Browse(list)) => {
                self.asked = Some(Asked::List(Browsing::new(list)));
            }
            Event::Effect(Effect::Relist(list)) => {
                if let Some(Asked::List(browsing)) = &mut self.asked {
                    browsing.relist(list);
                }
            }
            Event::Effect(Effect::Paste) | Event::WantsClipboard => {
                self.asked = Some(Asked::Clipboard);
            }
            Event::Effect(Effect::PickFile { extensions }) => {
                self.asked = Some(Asked::File(extensions));
            }
            Event::Problem(problem) => return Err(problem),
            _ => {}
        }
        Ok(())
    }

    fn record(&mut self, score: Score) -> Result<(), String> {
        declarations::score(&score, self.about())?;
        self.results.push(score.clone());
        match self
            .ended
            .replace((score.board.id.clone(), self.save().into()))
        {
            Some((board, _)) if board == score.board.id => Err(
                "It records one game twice: call `cx.finish` once, on the move that ends it."
                    .into(),
            ),
            _ => Ok(()),
        }
    }

    /// Restores a save, and returns the plugin's reason if it refuses.
    pub fn restore(&mut self, text: &str) -> Result<Option<String>, String> {
        let saved = Saved {
            title: String::new(),
            text: text.into(),
            dealt: self.session.settings(),
        };
        self.ended = None;
        self.ask(|session| session.restore(saved))
    }

    /// Changes the settings, and returns the plugin's reason if it refuses.
    pub fn configure(&mut self, settings: Settings) -> Result<Option<String>, String> {
        self.ask(|session| session.configure(settings, true))
    }

    /// Starts a screen reader, so that the game describes its board from now on.
    pub fn listen(&mut self) -> Result<(), String> {
        self.session.store.setup.player.screen_reader = true;
        self.ask(Session::change_player).map(drop)
    }

    /// Does `count` things that a player could, with time between them.
    pub fn play(&mut self, count: usize) -> Result<(), String> {
        for _ in 0..count {
            let millis = self.rng.random_range(0..400);
            self.wait(millis)?;
            let inputs = self.next_act()?;
            inputs.into_iter().try_for_each(|it| self.input(it))?;
        }
        Ok(())
    }

    /// Gives `inputs`, having closed any dialog.
    pub fn act(&mut self, inputs: impl IntoIterator<Item = Input>) -> Result<(), String> {
        self.asked = None;
        inputs.into_iter().try_for_each(|it| self.input(it))
    }

    /// Moves the game's clock on.
    pub fn wait(&mut self, millis: u64) -> Result<(), String> {
        let end = self.session.plugin.clock.now() + millis;
        while self.session.advance(end, PACE) {
            self.input(Input::Tick)?;
        }
        Ok(())
    }

    /// Waits for the game's jobs while its clock stands still, and says whether they have ended.
    pub fn settle(&mut self, patience: Duration) -> Result<bool, String> {
        let began = Instant::now();
        while self.session.is_busy() && began.elapsed() < patience {
            thread::sleep(began.elapsed() / 4);
            self.input(Input::Tick)?;
        }
        Ok(!self.session.is_busy())
    }

    fn input(&mut self, input: Input) -> Result<(), String> {
        self.inputs += usize::from(input != Input::Tick);
        let give = |session: &mut Session<T, Memory>| {
            let outcome = session.input(input.clone());
            // An answer's values are read as settings are, but each form has other fields.
            session
                .misread
                .take_if(|_| matches!(input, Input::Answer(_)));
            outcome
        };
        match self.ask(give) {
            Ok(None) => Ok(()),
            Ok(Some(why)) | Err(why) => {
                Err(format!("{why}\nThat was input {}: {input:?}", self.inputs))
            }
        }
    }
}

/// The values at the edges of what `field` allows.
pub fn extremes(field: &Field) -> Vec<Value> {
    match &field.kind {
        Kind::Toggle { .. } => vec![false.into(), true.into()],
        Kind::Integer { min, max, .. } => vec![(*min).into(), (*max).into()],
        Kind::Choice { alternatives, .. } => alternatives
            .iter()
            .map(|alternative| alternative.value.clone().into())
            .collect(),
        Kind::Fraction { min, max, .. } => vec![(*min).into(), (*max).into()],
        Kind::Color { .. } => vec!["#000000".into(), "#ffffff".into()],
        _ => vec!["".into(), "\"é\n<&>\\".repeat(50).into()],
    }
}
