//! A game in play: carries out orders, and keeps and passes on what the plugin replies.

use std::path::PathBuf;

use pegboard_sdk::dialog::Form;
use pegboard_sdk::input::Input;
use pegboard_sdk::protocol::{self, Call, Effect, Refusal, Reply};
use pegboard_sdk::settings::{Field, Settings};

use super::keeper::Keeper;
use super::leave::Successor;
use super::{Event, Launch, Mode, Order};
use crate::Plugin;
use crate::claim::Opened;
use crate::plugin::{self, Failure};
use crate::storage;
use crate::storage::results::{self, Record};
use crate::storage::saved_game::SavedGame;

/// What outlasts a plugin's process.
pub struct Table<'a> {
    pub launch: Launch,
    pub keeper: Keeper,
    pub tell: &'a dyn Fn(Event),
    /// The settings that the plugin declares.
    pub fields: Vec<Field>,
    /// Whether a launch has succeeded. Until then the game that was in progress stays as it was.
    pub has_started: bool,
    /// The settings in force, once they have been read.
    pub settings: Option<Settings>,
    /// Those in the file, as far as this window knows.
    pub stored: Settings,
    /// Those that the game in progress was dealt under.
    pub dealt: Settings,
    /// The latest save, and the title that goes with it.
    pub game: Option<SavedGame>,
    pub title: String,
    /// What to ask before the game in progress is left, and what waits for the answer.
    pub question: Option<Form>,
    pub waiting: Option<Successor>,
    pub wake_at: Option<u64>,
}

/// What a reply is an answer to, which decides what it may ask for.
#[derive(Clone, Copy, PartialEq)]
enum Cause {
    PasteShortcut,
    Deliberate,
    /// Opening a dialog is itself an interruption, so a dialog in answer would never end.
    Interruption,
    Other,
}

impl Table<'_> {
    /// Does what needs no plugin, after one has failed.
    pub fn obey_alone(&mut self, order: Order) {
        match order {
            Order::Save(path) => self.complain(self.save(path).map(|refusal| refusal.reason)),
            Order::SaveAs => self
                .game
                .clone()
                .map(Event::ToSave)
                .into_iter()
                .for_each(self.tell),
            Order::Player(player) => self.launch.player = player,
            Order::Results => self.tell_results(),
            _ => {}
        }
    }

    pub fn obey(&mut self, plugin: &mut Plugin, order: Order) -> Result<(), Failure> {
        let refusal = match order {
            Order::Input(input) => self.call(plugin, Call::Input { input })?,
            Order::Open(opened) => {
                let (deal, file, level) = (None, Some(opened), None);
                self.leave_for(plugin, Successor::Game { deal, file, level })?
            }
            Order::Leave => self.leave(plugin)?,
            Order::Examine => return plugin.is_well(),
            Order::Configure { settings, keep } => self.configure(plugin, settings, keep)?,
            Order::Player(player) => {
                self.launch.player = player;
                let player = self.player(plugin, &self.keeper.records(&mut Vec::new()));
                self.call(plugin, Call::Player(player))?
            }
            Order::Check(settings) => {
                let refusal = self.check(plugin, &settings)?;
                (self.tell)(Event::Checked(refusal.map(|refusal| refusal.reason)));
                None
            }
            Order::Entries(from, count) => {
                let mut entries = plugin
                    .call(Call::Entries {
                        from: from.clone(),
                        count,
                    })?
                    .entries;
                entries.resize_with(count, Default::default);
                (self.tell)(Event::Entries(from, entries));
                None
            }
            order => {
                self.obey_alone(order);
                None
            }
        };
        self.complain(refusal.map(|refusal| refusal.reason));
        Ok(())
    }

    /// Makes a call and acts on the reply, but for any refusal, which is returned.
    pub fn call(&mut self, plugin: &mut Plugin, call: Call) -> Result<Option<Refusal>, Failure> {
        let cause = match &call {
            Call::Input {
                input: Input::Key(press),
            } if press.is("Ctrl+V") => Cause::PasteShortcut,
            Call::Input { input } if input.is_deliberate() => Cause::Deliberate,
            Call::Input {
                input: Input::FocusLost | Input::FocusGained | Input::Cancel,
            } => Cause::Interruption,
            _ => Cause::Other,
        };
        let reply = plugin.call(call)?;
        Ok(self.absorb(reply, cause))
    }

    fn absorb(&mut self, reply: Reply, cause: Cause) -> Option<Refusal> {
        self.wake_at = reply.wake_at;
        if let Some(controls) = &reply.controls {
            self.title.clone_from(&controls.title);
            self.question = controls.leaving();
        }
        if reply.save.is_none()
            && let Some(game) = self.game.as_mut().filter(|game| game.title != self.title)
        {
            game.title.clone_from(&self.title);
            self.keeper.unwritten.game.clone_from(&self.game);
        }
        let has_effects = !reply.effects.is_empty();
        let to_write = reply.save.is_some() || has_effects;
        let effects = reply.effects.into_iter();
        let events: Vec<Event> = effects.filter_map(|it| self.keep(it, cause)).collect();
        if let Some(save) = reply.save {
            let id = self.launch.package.id().clone();
            self.game = Some(SavedGame::new(
                id,
                self.title.clone(),
                save,
                self.dealt.clone(),
            ));
            self.keeper.unwritten.game.clone_from(&self.game);
        }
        if to_write && self.has_started {
            self.flush();
        }

        if reply.scene.is_some() || reply.controls.is_some() {
            (self.tell)(Event::Changed(reply.scene, reply.controls.map(Box::new)));
        }
        let finished = events
            .iter()
            .any(|it| matches!(it, Event::Effect(Effect::Finish(_))));
        events.into_iter().for_each(self.tell);
        if has_effects {
            self.tell_settings();
        }
        if finished {
            self.tell_results();
        }
        reply.refusal
    }

    /// Notes what `effect` asks to have kept, and returns what the window should hear of it.
    fn keep(&mut self, effect: Effect, cause: Cause) -> Option<Event> {
        let unwritten = &mut self.keeper.unwritten;
        match effect {
            Effect::Finish(ref score) => {
                let player = self.launch.player.name.clone();
                unwritten
                    .records
                    .push(Record::new(score.clone(), player, plugin::unix_time()));
                Some(Event::Effect(effect))
            }
            Effect::Store { key, text } => {
                unwritten.store(key, text);
                None
            }
            Effect::Set { key, value } => {
                let settings = self.settings.as_mut().filter(|it| it.get(&key).is_some())?;
                settings.set(&key, value.clone());
                self.stored.set(&key, value.clone());
                unwritten.settings.set(key, value);
                None
            }
            Effect::NewGame => {
                self.dealt = self.settings.clone().unwrap_or_else(|| self.dealt.clone());
                Some(Event::Named(None))
            }
            Effect::Ask(_) | Effect::Browse(_) if cause != Cause::Interruption => {
                Some(Event::Effect(effect))
            }
            Effect::OpenFile | Effect::Export(_) | Effect::Copy { .. } | Effect::Paste
                if matches!(cause, Cause::Deliberate | Cause::PasteShortcut) =>
            {
                Some(match self.launch.mode {
                    Mode::Normal if effect == Effect::Paste && cause != Cause::PasteShortcut => {
                        Event::WantsClipboard
                    }
                    Mode::Normal => Event::Effect(effect),
                    _ => Event::Problem("Files and the clipboard are off in kiosk mode.".into()),
                })
            }
            _ => None,
        }
    }

    pub fn open(
        &mut self,
        plugin: &mut Plugin,
        opened: Option<Opened>,
        level: Option<usize>,
    ) -> Result<Option<Refusal>, Failure> {
        let (name, refused) = match opened {
            None if level.is_none() => return Ok(None),
            None => return self.call(plugin, Call::Open { file: None, level }),
            Some(Opened::File(file)) => (
                file.name.clone(),
                self.call(
                    plugin,
                    Call::Open {
                        file: Some(file),
                        level,
                    },
                )?,
            ),
            Some(Opened::Save(saved, path)) => (
                storage::file_name(&path),
                self.restore(plugin, saved, path)?,
            ),
        };
        Ok(refused.map(|it| refusal(format!("{name} cannot be opened. {}", it.reason))))
    }

    fn restore(
        &mut self,
        plugin: &mut Plugin,
        saved: SavedGame,
        path: PathBuf,
    ) -> Result<Option<Refusal>, Failure> {
        if saved.game != *self.launch.package.id() {
            return Ok(Some(refusal(format!("It is a save of `{}`.", saved.game))));
        }
        let refused = self.begin_from(plugin, saved)?;
        if refused.is_none() {
            (self.tell)(Event::Named(Some(path)));
            self.tell_settings();
        }
        Ok(refused)
    }

    pub fn begin_from(
        &mut self,
        plugin: &mut Plugin,
        saved: SavedGame,
    ) -> Result<Option<Refusal>, Failure> {
        let before = std::mem::replace(&mut self.dealt, saved.settings.completed(&self.fields));
        let refused = self.call(
            plugin,
            Call::Begin {
                save: Some(saved.save),
            },
        )?;
        if refused.is_some() {
            self.dealt = before;
        }
        Ok(refused)
    }

    fn save(&self, path: PathBuf) -> Option<Refusal> {
        if let Err(error) = self.game.as_ref()?.write(&path) {
            return Some(refusal(error.to_string()));
        }
        (self.tell)(Event::Done(format!(
            "Saved as {}.",
            storage::file_name(&path)
        )));
        (self.tell)(Event::Named(Some(path)));
        None
    }

    pub fn tick(&mut self, plugin: &mut Plugin) -> Result<(), Failure> {
        self.obey(plugin, Order::Input(Input::Tick))
    }

    pub fn player(&self, plugin: &Plugin, records: &[Record]) -> protocol::Player {
        let mut player = protocol::Player::default();
        let (who, metrics) = (&self.launch.player, &plugin.about().metrics);
        player.standings = results::standings(records, &who.name, metrics);
        player.reduce_motion = who.reduce_motion;
        player
    }

    pub fn flush(&mut self) {
        let problem = self.keeper.flush();
        self.complain(problem);
    }

    pub fn complain(&self, problems: impl IntoIterator<Item = String>) {
        problems.into_iter().map(Event::Problem).for_each(self.tell);
    }

    fn tell_results(&self) {
        (self.tell)(Event::Results(self.keeper.records(&mut Vec::new())));
    }
}

fn refusal(reason: String) -> Refusal {
    pegboard_sdk::Error::from(reason).into()
}
