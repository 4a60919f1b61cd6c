//! Plays a plugin at random, on a clock of its own so that a run can be repeated.

use crate::About;
use crate::dialog::Form;
use crate::geometry::{Point, Rect};
use crate::input::{Button, Input, Pointer};
use crate::key::{Key, KeyPress, Modifiers};
use crate::protocol::{Effect, Setup};
use crate::rand::rngs::ChaCha8Rng;
use crate::rand::seq::IndexedRandom;
use crate::rand::{RngExt, SeedableRng};
use crate::settings::{Field, Kind, Settings, Value};

use super::declarations;
use crate::host::event::{Error, Event};
use crate::host::memory::Memory;
use crate::host::plugin::{Clock, Failure, Plugin, Transport};
use crate::host::session::Session;
use crate::host::store::Saved;

mod browsing;
#[cfg(test)]
mod tests;

use browsing::Browsing;

/// The least time between ticks, in milliseconds: a frame.
const PACE: u64 = 16;
const KEYS: [Key; 13] = [
    Key::Left,
    Key::Right,
    Key::Up,
    Key::Down,
    Key::Enter,
    Key::Space,
    Key::Escape,
    Key::Backspace,
    Key::Delete,
    Key::Home,
    Key::End,
    Key::PageUp,
    Key::PageDown,
];

/// What is checked. The same seed gives the same inputs.
pub struct Subject<'a, T> {
    /// Loads the plugin afresh.
    pub load: &'a dyn Fn() -> Result<Plugin<T>, Failure>,
    /// The seed of the game and of the inputs.
    pub seed: u64,
}

pub struct Monkey<T> {
    session: Session<T, Memory>,
    rng: ChaCha8Rng,
    inputs: usize,
    /// The last thing that the game asked for that wants an answer.
    asked: Option<Asked>,
    pub bounds: Rect,
    pub drawn: bool,
}

enum Asked {
    Form(Form),
    List(Browsing),
    Clipboard,
}

impl<T: Transport> Monkey<T> {
    pub fn start(subject: &Subject<T>) -> Result<Self, String> {
        let setup = Setup {
            seed: subject.seed,
            ..Setup::default()
        };
        let (monkey, refusal) = Self::launch(subject, Memory::new(setup))?;
        refusal.map_or(Ok(monkey), |why| Err(format!("It does not begin: {why}")))
    }

    /// Loads the plugin again, with this one's save and store.
    pub fn relaunch(&self, subject: &Subject<T>) -> Result<Self, String> {
        match Self::launch(subject, self.session.store.clone())? {
            (monkey, None) => Ok(monkey),
            (_, Some(why)) => Err(format!(
                "It refuses its own save: {why}\n{:.600}",
                self.save()
            )),
        }
    }

    fn launch(subject: &Subject<T>, memory: Memory) -> Result<(Self, Option<String>), String> {
        let mut plugin = (subject.load)().map_err(|it| it.to_string())?;
        plugin.clock = Clock::Still(0);
        let mut monkey = Self {
            session: Session::new(plugin, memory),
            rng: ChaCha8Rng::seed_from_u64(subject.seed),
            inputs: 0,
            asked: None,
            bounds: Rect::default(),
            drawn: false,
        };
        let refusal = monkey.ask(Session::resume)?;
        Ok((monkey, refusal))
    }

    pub fn about(&self) -> &About {
        self.session.plugin.about()
    }

    pub fn save(&self) -> &str {
        self.session.save()
    }

    /// Asks something of the session, and returns the plugin's reason if it refuses.
    fn ask(
        &mut self,
        request: impl FnOnce(&mut Session<T, Memory>) -> Result<(), Error>,
    ) -> Result<Option<String>, String> {
        let mut refusal = match request(&mut self.session) {
            Err(Error::Failed(failure)) => return Err(failure.to_string()),
            outcome => outcome.err().map(|refusal| refusal.to_string()),
        };
        for event in self.session.events() {
            match event {
                Event::Changed(patch, controls) => {
                    controls.as_deref().map_or(Ok(()), declarations::controls)?;
                    if let Some(patch) = patch {
                        self.bounds = patch.bounds;
                        self.drawn |= !patch.put.is_empty();
                    }
                }
                Event::Effect(Effect::Finish(score)) => declarations::score(&score, self.about())?,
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
                Event::Problem(problem) => return Err(problem),
                Event::Leaving(_) => refusal = self.ask(Session::leave)?,
                _ => {}
            }
        }
        Ok(refusal)
    }

    /// Restores a save, and returns the plugin's reason if it refuses.
    pub fn restore(&mut self, text: &str) -> Result<Option<String>, String> {
        let saved = Saved {
            title: String::new(),
            text: text.into(),
            dealt: self.session.settings(),
        };
        self.ask(|session| session.restore(saved))
    }

    /// Changes the settings, and returns the plugin's reason if it refuses.
    pub fn configure(&mut self, settings: Settings) -> Result<Option<String>, String> {
        self.ask(|session| session.configure(settings, true))
    }

    /// Does `count` things that a player could.
    pub fn play(&mut self, count: usize) -> Result<(), String> {
        for _ in 0..count {
            let end = self.session.plugin.clock.now() + self.rng.random_range(0..400);
            while self.session.advance(end, PACE) {
                self.input(Input::Tick)?;
            }
            for input in self.next_act()? {
                self.inputs += 1;
                self.input(input)?;
            }
        }
        Ok(())
    }

    fn input(&mut self, input: Input) -> Result<(), String> {
        match self.ask(|session| session.input(input.clone())) {
            Ok(None) => Ok(()),
            Ok(Some(why)) | Err(why) => {
                Err(format!("{why}\nThat was input {}: {input:?}", self.inputs))
            }
        }
    }

    /// `save` cut short, or with a line or a character changed.
    pub fn damage(&mut self, save: &str) -> String {
        let mut text: Vec<char> = save.chars().chain(['\n']).collect();
        let at = self.rng.random_range(0..text.len());
        let digits: Vec<usize> = (0..text.len())
            .filter(|&it| text[it].is_ascii_digit())
            .collect();
        let line_end = (at..text.len()).find(|&it| text[it] == '\n').unwrap_or(at);
        match (self.rng.random_range(0..5), digits.choose(&mut self.rng)) {
            (0, _) => text.truncate(at),
            (1, _) => _ = text.drain(at..line_end),
            (2, Some(&digit)) => text[digit] = self.rng.random_range('0'..='9'),
            (3, Some(&digit)) => _ = text.splice(digit..digit, ['9'; 2]),
            _ => text[at] = self.rng.random_range(' '..='~'),
        }
        text.into_iter().collect()
    }

    fn next_act(&mut self) -> Result<Vec<Input>, String> {
        Ok(match self.asked.take() {
            Some(Asked::List(browsing)) => Vec::from_iter(self.browse(browsing)?),
            Some(Asked::Form(form)) => vec![self.answer(&form)],
            Some(Asked::Clipboard) => {
                let save = self.save().to_owned();
                let text = self.damage(&save);
                vec![Input::Paste { text }]
            }
            None => self.gesture(),
        })
    }

    fn gesture(&mut self) -> Vec<Input> {
        let (first, second) = (self.pointer(), self.pointer());
        let last = Pointer::new(second.at, first.button, first.modifiers);
        let controls = self.session.controls();
        let steps = controls.timeline.map_or(0, |timeline| timeline.steps);
        let command = controls.commands.choose(&mut self.rng);
        let command = command.map_or(Input::Tick, |command| Input::command(&command.id));
        match self.rng.random_range(0..22) {
            0..6 => vec![
                Input::Hover(first),
                Input::Press(first),
                Input::Release(first),
            ],
            6 | 7 => vec![Input::Press(first), Input::Drag(last), Input::Release(last)],
            8 => vec![
                Input::Press(first),
                Input::Cancel,
                Input::FocusLost,
                Input::FocusGained,
            ],
            9..15 => vec![Input::Key(self.key())],
            15..18 => vec![command],
            18 => vec![Input::Seek {
                step: self.rng.random_range(0..=steps.saturating_add(2)),
            }],
            19 => vec![self.row().unwrap_or(Input::Tick)],
            20 => vec![Input::News],
            _ => vec![Input::Tick],
        }
    }

    /// A row or one of its buttons, and sometimes a row that has gone.
    fn row(&mut self) -> Option<Input> {
        let rows = self.session.controls().rows.as_ref()?;
        let id = rows.rows.choose(&mut self.rng)?.id.clone();
        let is_gone = self.rng.random_ratio(1, 8);
        let action = rows.actions.choose(&mut self.rng);
        let action = action.filter(|it| it.disabled.is_none() && self.rng.random());
        Some(Input::Row {
            id: if is_gone { id + "?" } else { id },
            action: action.map(|it| it.id.clone()),
        })
    }

    /// Mostly on the board, and sometimes just off it.
    fn pointer(&mut self) -> Pointer {
        let Rect {
            x,
            y,
            width,
            height,
        } = self.bounds;
        let mut share = || self.rng.random_range(-0.1..1.1);
        let at = Point::new(x + width * share(), y + height * share());
        let button = if self.rng.random_ratio(1, 8) {
            Button::Secondary
        } else {
            Button::Primary
        };
        Pointer::new(at, button, self.modifiers())
    }

    fn key(&mut self) -> KeyPress {
        let key = match self.rng.random_range(0..3) {
            0 => Key::Char(self.rng.random_range('0'..='9')),
            1 => Key::Char(self.rng.random_range('a'..='z')),
            _ => KEYS[self.rng.random_range(0..KEYS.len())],
        };
        KeyPress::new(key, self.rng.random_ratio(1, 8), self.modifiers())
    }

    fn modifiers(&mut self) -> Modifiers {
        let mut held = || self.rng.random_ratio(1, 16);
        Modifiers::new(held(), held(), held())
    }

    fn answer(&mut self, form: &Form) -> Input {
        let mut values = Settings::new();
        for field in &form.fields {
            if let Some(value) = extremes(field).choose(&mut self.rng) {
                values.set(&field.key, value.clone());
            }
        }
        Input::Answer(form.answer(values))
    }

    fn browse(&mut self, mut browsing: Browsing) -> Result<Option<Input>, String> {
        let (at, is_entry) = browsing.wander(&mut self.rng);
        if is_entry {
            self.ask(|session| session.entries(at.clone(), 1).map(drop))?;
        }
        let may_answer = self.session.wake_at().is_some();
        let input = browsing.act(at, is_entry, may_answer, &mut self.rng)?;
        if matches!(input, Some(Input::Search { .. } | Input::News)) {
            self.asked = Some(Asked::List(browsing));
        }
        Ok(input)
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
        _ => vec!["".into(), "\"é\n<&>\\".repeat(50).into()],
    }
}
