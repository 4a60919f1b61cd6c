//! Makes one call, keeps what its reply asks to have kept, and passes on what the client may do.

use super::Session;
use crate::host::attempt::Attempt;
use crate::host::event::{Error, Event};
use crate::host::plugin::Transport;
use crate::host::store::{Change, Saved, Store};
use crate::input::Input;
use crate::protocol::{Call, Effect, Owner, Reply, Write};
use crate::records::STORED;
use crate::t;

/// What a reply is an answer to, which decides what it may ask for.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Cause {
    /// Opening a dialog is itself an interruption, so a dialog in answer would never end.
    Interruption,
    Other,
    Deliberate,
    PasteShortcut,
}

impl Cause {
    fn of(call: &Call) -> Self {
        let input = match call {
            Call::Input { input } => input,
            Call::News { .. } => return Self::Interruption,
            _ => return Self::Other,
        };
        match input {
            Input::Key(press) if press.is("Ctrl+V") => Self::PasteShortcut,
            Input::FocusLost | Input::FocusGained | Input::Cancel => Self::Interruption,
            input if input.is_deliberate() => Self::Deliberate,
            _ => Self::Other,
        }
    }
}

impl<T: Transport, S: Store> Session<T, S> {
    /// Makes a call, with all the reads and writes of records that come of it.
    pub(super) fn exchange(&mut self, call: Call) -> Result<Reply, Error> {
        let Self { clerk, store, .. } = self;
        let mut reply = self.plugin.converse(call, |writes, want| {
            clerk.take(writes, store);
            clerk.fetch(want, store)
        })?;
        clerk.take(std::mem::take(&mut reply.writes), store);
        self.misread = self.misread.take().or(reply.misread.take());
        Ok(reply)
    }

    pub(super) fn call(&mut self, call: Call) -> Result<(), Error> {
        let (cause, is_hello) = (Cause::of(&call), matches!(call, Call::Hello { .. }));
        let successor = match &call {
            Call::Begin { save: None } => Some(Attempt::Fresh),
            Call::Begin { .. } => Some(Attempt::Resumed),
            _ => None,
        };
        self.sought = match &call {
            Call::Input { input } => match input {
                Input::Seek { step } => Some(*step),
                Input::Tick | Input::Hover(_) | Input::Cancel => self.sought,
                _ => None,
            },
            _ => None,
        };
        let Reply {
            refusal,
            greeting,
            scene,
            controls,
            regions,
            save,
            effects,
            wake_at,
            busy,
            ..
        } = self.exchange(call)?;
        (self.wake_at, self.is_busy) = (wake_at, busy);
        if let Some(greeting) = greeting.filter(|_| is_hello) {
            self.plugin.redeclare(greeting.about);
        }
        if let Some(successor) = successor.filter(|_| refusal.is_none()) {
            self.abandon();
            self.attempt = successor;
        }

        let title = self.controls.english_title();
        let is_retitled = (controls.as_ref()).is_some_and(|it| it.english_title() != title);
        if let Some(controls) = &controls {
            self.controls.clone_from(controls);
        }
        let shown = self.controls.timeline.map(|timeline| timeline.step);
        (self.sought).take_if(|step| wake_at.is_none() || shown == Some(*step));
        let is_move = cause >= Cause::Deliberate && scene.is_some() && save.is_some();
        if is_move && !std::mem::replace(&mut self.has_played, true) {
            self.events.push(Event::Played);
        }
        if scene.is_some() || controls.is_some() {
            let controls = controls.map(Box::new);
            self.events.push(Event::Changed(scene, controls));
        }
        self.events.extend(regions.map(Event::Described));
        let (has_effects, has_moved) = (!effects.is_empty(), save.is_some() || is_retitled);
        let is_same_game = !effects.contains(&Effect::NewGame);
        if has_effects {
            effects.into_iter().for_each(|it| self.carry_out(it, cause));
            self.events.push(Event::Settings(self.settings()));
        }
        self.attempt.follow(&self.controls, is_move && is_same_game);
        let refusals = self.clerk.quota.settle().into_iter().map(Event::Problem);
        self.events.extend(refusals);
        self.save = save.or(self.save.take());
        if let Some(text) = self.save.as_ref().filter(|_| has_moved) {
            self.store.keep(Change::Game(Saved {
                title: self.controls.english_title().into(),
                text: text.clone(),
                dealt: self.rules.dealt.clone(),
            }));
        }
        if std::mem::take(&mut self.clerk.has_written) || has_effects || has_moved {
            self.flush();
        }
        refusal.map_or(Ok(()), |refusal| Err(Error::Refused(refusal)))
    }

    /// Keeps what `effect` asks to have kept, and passes it on if the client may do it.
    fn carry_out(&mut self, effect: Effect, cause: Cause) {
        let event = match effect {
            Effect::Finish(ref score) => {
                self.attempt = Attempt::Over;
                self.store.keep(Change::Finished(score.clone()));
                Event::Effect(effect)
            }
            Effect::Store { key, text } => {
                let write = Write::new(Owner::Player, format!("{STORED}{key}"), text);
                return self.clerk.take([write], &mut self.store);
            }
            Effect::Set { key, value }
                if self.is_kiosk && self.rules.are_changed_by(&key, &value) =>
            {
                self.has_strayed = true;
                return;
            }
            Effect::Set { key, value } if self.rules.in_force.get(&key).is_some() => {
                self.rules.in_force.set(&key, value.clone());
                return self.store.keep(Change::Setting(key, value));
            }
            Effect::NewGame => {
                self.abandon();
                self.rules.dealt.clone_from(&self.rules.in_force);
                Event::Began(None)
            }
            Effect::Ask(form) if cause > Cause::Interruption => {
                Event::Effect(Effect::Ask(self.worded(form)))
            }
            Effect::Browse(_) if cause > Cause::Interruption => Event::Effect(effect),
            Effect::Relist(_) | Effect::Announce { .. } => Event::Effect(effect),
            Effect::OpenFile
            | Effect::OpenFolder
            | Effect::PickFile { .. }
            | Effect::Export(_)
            | Effect::Copy { .. }
            | Effect::Paste
                if cause >= Cause::Deliberate =>
            {
                if self.is_kiosk {
                    Event::Problem(t!("kiosk-files"))
                } else if effect == Effect::Paste && cause < Cause::PasteShortcut {
                    Event::WantsClipboard
                } else {
                    Event::Effect(effect)
                }
            }
            _ => return,
        };
        self.events.push(event);
    }
}
