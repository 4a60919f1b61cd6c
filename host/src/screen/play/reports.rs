//! What the screen does about all that the game's thread tells it.

use iced::Task;
use pegboard_runtime::play::Report;
use pegboard_runtime::storage::saved_game;
use pegboard_sdk::controls::Controls;
use pegboard_sdk::host;
use pegboard_sdk::protocol::Effect;
use pegboard_sdk::score::Outcome;

use super::file::SaveFile;
use super::glossary::Glossary;
use super::overlay::{self, Overlay};
use super::{Event, Message, Play, Update, browser, clipboard};
use crate::screen::purpose::Purpose;
use crate::screen::{Context, emit, nothing};
use crate::widget::board::Board;
use crate::widget::form;
use crate::widget::question::Question;
use crate::{console, speech};

impl Play {
    pub(super) fn take_report(&mut self, report: Report, cx: &Context) -> Update {
        match (report, &mut self.overlay) {
            (Report::Loaded(about), _) => {
                self.glossary = Glossary::of(&about);
                (self.about, self.board) = (*about, Board::default());
                (self.failure, self.overlay, self.is_watched) = (None, None, true);
            }
            (Report::Reworded(about), _) => {
                (self.glossary, self.about) = (Glossary::of(&about), *about);
                self.scoreboard.outdate();
            }
            (Report::Started, _) => return emit(Event::Started),
            (Report::Refused(error), _) => return emit(Event::Refused(error.to_string())),
            (Report::Failed(failure), _) => {
                console::warn(format!("{} stopped. {failure}", self.package.manifest.name));
                (self.failure, self.overlay) = (Some(failure), None);
            }
            (Report::Event(event), _) => return self.take_event(event, cx),
            (Report::Checked(refusal), Some(Overlay::Settings(panel))) => panel.refusal = refusal,
            (Report::Results(log), Some(Overlay::Results(results))) => results.receive(*log),
            (Report::Checked(_) | Report::Results(_), _) => {}
            (Report::UnderWay(is_under_way), _) => return emit(Event::TurnOver { is_under_way }),
            (Report::Entries(from, entries), _) => {
                return self.tell_browser(browser::Message::Fetched(from, entries), cx);
            }
            (Report::Scoreboard(shown), _) => self.scoreboard.receive(*shown),
            (Report::ToSave(game), _) => {
                let title = Some(&*game.title).filter(|title| !title.is_empty());
                let title = title.unwrap_or(self.package.manifest.local_name());
                let name = format!("{title}.{}", saved_game::EXTENSION);
                return emit(Event::Choose(Purpose::Save(Box::new(game), name)));
            }
            (Report::Saved(path), _) => return emit(Event::Saved(path)),
            (Report::Done(news), _) => return emit(Event::Done(news)),
        }
        nothing()
    }

    fn take_event(&mut self, event: host::Event, cx: &Context) -> Update {
        use host::Event::{Began, Changed, Described, Leaving, Played, Problem, WantsClipboard};
        let may_move = !cx.world.preferences.reduce_motion;
        match event {
            Changed(patch, controls) => {
                let number = |it: &Controls| it.board.as_ref()?.number.clone();
                let mut is_renumbered = false;
                if let Some(controls) = controls {
                    let numbers = number(&self.controls).zip(number(&controls));
                    is_renumbered = numbers.is_some_and(|(old, new)| old != new);
                    say_changes(&self.controls, &controls);
                    self.controls = *controls;
                }
                if let Some(Err(error)) = patch.map(|it| self.board.apply(it, may_move)) {
                    return emit(Event::Problem(error.to_string()));
                }
                return (Task::none(), is_renumbered.then_some(Event::Renumbered));
            }
            host::Event::Effect(effect) => return self.carry_out(effect, may_move, cx),
            host::Event::Settings(settings) => self.settings = settings,
            Played => return emit(Event::Introduced),
            WantsClipboard => self.overlay = Some(Overlay::Clipboard),
            Leaving(form) => self.overlay = Some(Overlay::Leaving(Question::new(form))),
            Began(path) => self.file = SaveFile::of(path),
            Problem(problem) => return emit(Event::Problem(problem)),
            Described(regions) => self.board.describe(regions),
        }
        nothing()
    }

    fn carry_out(&mut self, effect: Effect, may_move: bool, cx: &Context) -> Update {
        match effect {
            Effect::Finish(score) => {
                self.scoreboard.outdate();
                if score.outcome == Outcome::Won && may_move {
                    self.board.celebrate();
                }
            }
            Effect::Ask(form) => {
                self.overlay = Some(Overlay::Question(Question::new(form)));
                return (form::Form::focus(), None);
            }
            Effect::Browse(list) => {
                let (browser, scroll) = browser::Browser::new(list, cx);
                self.overlay = Some(Overlay::Browser(Box::new(browser)));
                return (scroll, None);
            }
            Effect::Relist(list) => {
                return self.tell_browser(browser::Message::Relisted(Box::new(list)), cx);
            }
            Effect::OpenFile => return emit(Event::Choose(Purpose::Open)),
            Effect::OpenFolder => return emit(Event::Choose(Purpose::OpenFolder)),
            Effect::PickFile { extensions } => {
                return emit(Event::Choose(Purpose::Pick(
                    self.package.id().clone(),
                    extensions,
                )));
            }
            Effect::Export(file) => return emit(Event::Choose(Purpose::Export(file))),
            Effect::Copy { text } => return (iced::clipboard::write(text), None),
            Effect::Announce { text } => speech::say(&text),
            Effect::Paste => return (clipboard::paste(), None),
            _ => {}
        }
        nothing()
    }

    /// Passes `message` on, if a list is open.
    fn tell_browser(&mut self, message: browser::Message, cx: &Context) -> Update {
        self.update(Message::Overlay(overlay::Message::Browser(message)), cx)
    }
}

/// Speaks a new title, and a new message.
fn say_changes(old: &Controls, new: &Controls) {
    if new.title != old.title {
        speech::say(&new.title);
    }
    let [old, new] = [old, new].map(|it| it.message.as_ref().map_or("", |it| &it.text));
    if new != old {
        speech::say(new);
    }
}
