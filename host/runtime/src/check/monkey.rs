//! Plays a plugin at random, on a clock of its own so that a run can be repeated.

use pegboard_sdk::About;
use pegboard_sdk::controls::Controls;
use pegboard_sdk::dialog::{Choice, Form, List};
use pegboard_sdk::geometry::{Point, Rect};
use pegboard_sdk::input::{Button, Input, Pointer};
use pegboard_sdk::key::{Key, KeyPress, Modifiers};
use pegboard_sdk::protocol::{Call, Effect, Request, Setup};
use pegboard_sdk::rand::rngs::ChaCha8Rng;
use pegboard_sdk::rand::seq::IndexedRandom;
use pegboard_sdk::rand::{RngExt, SeedableRng};
use pegboard_sdk::settings::Settings;

use super::{Subject, declarations, extremes};
use crate::Plugin;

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

pub struct Monkey {
    plugin: Plugin,
    rng: ChaCha8Rng,
    setup: Setup,
    now: u64,
    inputs: usize,
    controls: Controls,
    /// The last thing that the game asked for that wants an answer.
    asked: Option<Effect>,
    pub bounds: Rect,
    pub drawn: bool,
    pub save: String,
}

impl Monkey {
    pub fn start(subject: &Subject) -> Result<Self, String> {
        let mut setup = Setup::default();
        setup.seed = subject.seed;
        Self::launch(subject, setup, None)
    }

    /// Starts a second process from this one's save and store.
    pub fn relaunch(&self, subject: &Subject) -> Result<Self, String> {
        Self::launch(subject, self.setup.clone(), Some(self.save.clone()))
    }

    fn launch(subject: &Subject, setup: Setup, save: Option<String>) -> Result<Self, String> {
        let mut monkey = Self {
            plugin: Plugin::load(subject.package, subject.home).map_err(|it| it.to_string())?,
            rng: ChaCha8Rng::seed_from_u64(subject.seed),
            setup: setup.clone(),
            now: 0,
            inputs: 0,
            controls: Controls::new(),
            asked: None,
            bounds: Rect::default(),
            drawn: false,
            save: String::new(),
        };
        if let Some(reason) = monkey.try_call(Call::Prepare(setup))? {
            return Err(format!(
                "It refuses settings that it should allow: {reason}"
            ));
        }
        match (monkey.try_call(Call::Begin { save: save.clone() })?, save) {
            (None, _) => Ok(monkey),
            (Some(reason), None) => Err(format!("It does not begin: {reason}")),
            (Some(reason), Some(save)) => {
                Err(format!("It refuses its own save: {reason}\n{save:.600}"))
            }
        }
    }

    pub fn about(&self) -> &About {
        self.plugin.about()
    }

    /// Makes a call, and returns the plugin's reason if it refuses.
    pub fn try_call(&mut self, call: Call) -> Result<Option<String>, String> {
        let request = Request::new(self.now, self.now / 1000, call);
        let reply = self
            .plugin
            .request(&request)
            .map_err(|failure| failure.to_string())?;
        if let (Call::Configure { settings, .. }, None) = (request.call, &reply.refusal) {
            self.setup.settings = settings;
        }
        if let Some(patch) = reply.scene {
            self.bounds = patch.bounds;
            self.drawn |= !patch.put.is_empty();
        }
        if let Some(controls) = reply.controls {
            declarations::controls(&controls)?;
            self.controls = controls;
        }
        if let Some(save) = reply.save {
            self.save = save;
        }
        for effect in reply.effects {
            match effect {
                Effect::Finish(score) => declarations::score(&score, self.about())?,
                Effect::Store {
                    key,
                    text: Some(text),
                } => _ = self.setup.store.insert(key, text),
                Effect::Store { key, text: None } => _ = self.setup.store.remove(&key),
                Effect::Set { key, value } => self.setup.settings.set(key, value),
                Effect::Ask(_) | Effect::Browse(_) | Effect::Paste => self.asked = Some(effect),
                _ => {}
            }
        }
        Ok(reply.refusal.map(|refusal| refusal.reason))
    }

    /// Changes the settings, and returns the plugin's reason if it refuses.
    pub fn configure(&mut self, settings: Settings) -> Result<Option<String>, String> {
        let dealt = Settings::new();
        self.try_call(Call::Configure { settings, dealt })
    }

    /// Does `count` things that a player could.
    pub fn play(&mut self, count: usize) -> Result<(), String> {
        for _ in 0..count {
            self.now += self.rng.random_range(0..400);
            for call in self.next_act() {
                self.inputs += 1;
                let failure = match self.try_call(call.clone()) {
                    Ok(None) => continue,
                    Ok(Some(failure)) | Err(failure) => failure,
                };
                return Err(format!(
                    "{failure}\nThat was input {}: {call:?}",
                    self.inputs
                ));
            }
        }
        Ok(())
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

    fn next_act(&mut self) -> Vec<Call> {
        let inputs = match self.asked.take() {
            Some(Effect::Browse(list)) => return self.browse(&list),
            Some(Effect::Ask(form)) => vec![self.answer(&form)],
            Some(_) => vec![Input::Paste {
                text: self.damage(&self.save.clone()),
            }],
            None => self.gesture(),
        };
        inputs
            .into_iter()
            .map(|input| Call::Input { input })
            .collect()
    }

    fn gesture(&mut self) -> Vec<Input> {
        let (first, second) = (self.pointer(), self.pointer());
        let last = Pointer::new(second.at, first.button, first.modifiers);
        let steps = self.controls.timeline.map_or(0, |timeline| timeline.steps);
        let command = self.controls.commands.choose(&mut self.rng);
        let command = command.map_or(Input::Tick, |command| Input::command(&command.id));
        match self.rng.random_range(0..20) {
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
            _ => vec![Input::Tick],
        }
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

    fn browse(&mut self, list: &List) -> Vec<Call> {
        let section = self.rng.random_range(0..list.sections.len().max(1));
        let Some(len @ 1..) = list.sections.get(section).map(|it| it.len) else {
            return Vec::new();
        };
        let from = list.position(section, self.rng.random_range(0..len));
        let input = Input::Choice(Choice::new(from.clone(), None));
        vec![Call::Entries { from, count: 1 }, Call::Input { input }]
    }
}
