//! The player's dealings with the library: its list, and the chores that are done on it.

use std::sync::Arc;

use pegboard_sdk::dialog::Choice;
use pegboard_sdk::prelude::*;

use super::chores::{Chores, Done};
use super::levels::Place;
use super::removal::Removal;
use crate::about::setting;
use crate::action::Action;
use crate::browser::Browser;
use crate::library::{Library, Puzzle, Shelf};

#[derive(Default)]
pub struct Librarian {
    pub chores: Chores,
    /// The list of levels, until the player is seen to be back at the board.
    pub browser: Option<Browser>,
    /// The keys of the collections whose solutions the message offers to take.
    pub offers: Vec<String>,
    /// What the player was last asked about removing.
    removal: Option<Removal>,
    /// The plain level of one that was refused for its numbers, until the player does anything else.
    plain: Option<Puzzle>,
}

pub enum Event {
    Play(Box<Puzzle>),
    Edit(Arc<Shelf>, usize),
    Remove(Removal),
    /// A chore has ended, and may have changed anything.
    Changed {
        has_games: bool,
    },
}

impl Librarian {
    pub fn controls(&self, controls: Controls, place: &Place, cx: &Context) -> Controls {
        let take = (Action::Take.command())
            .enabled(!self.to_take(place).is_empty(), t!("no-solutions-to-take"));
        let optimise = (Action::OptimiseAll.command())
            .enabled(place.shelf.is_some(), t!("no-collection"))
            .enabled(self.chores.is_idle(), t!("chore-busy"));
        let has_solver = cx.settings().flag(setting::SOLVER);
        let offered = [
            (!cx.is_kiosk()).then_some(take),
            has_solver.then_some(optimise),
            self.plain.as_ref().map(|_| Action::AsPlain.command()),
        ];
        self.chores
            .controls(controls.commands(offered.into_iter().flatten()))
    }

    /// Sees every input, whether the board or the editor is shown.
    pub fn input(
        &mut self,
        input: &Input,
        place: &Place,
        library: &Library,
        cx: &mut Context,
    ) -> Result<Option<Event>> {
        if let Input::Key(_) | Input::Press(_) | Input::Command { .. } = input {
            self.browser = None;
            if let Some(plain) = self
                .plain
                .take()
                .filter(|_| Action::of(input) == Some(Action::AsPlain))
            {
                return Ok(Some(Event::Play(plain.into())));
            }
        }
        match (input, Action::of(input), &mut self.browser) {
            (_, Some(Action::Take), _) => self.chores.take(self.to_take(place), library, cx),
            (_, Some(Action::OptimiseAll), _) => cx.ask(Chores::optimise_form()),
            (_, Some(Action::StopChore), _) => self.chores.stop(),
            (Input::Answer(answer), ..) => match (Action::from_id(&answer.id), &place.shelf) {
                (Some(Action::Remove), _) => return Ok(self.removal.take().map(Event::Remove)),
                (Some(Action::OptimiseAll), Some(shelf)) => {
                    self.chores.optimise(answer, Arc::clone(shelf), cx);
                }
                _ => {}
            },
            (Input::Choice(choice), ..) if choice.position.list == Action::Levels.id() => {
                return self.choose(choice, library, cx);
            }
            (Input::Search { search, at }, _, Some(browser)) => browser.search(search, at, cx),
            (Input::Tick, _, browser) => {
                browser.iter_mut().for_each(|browser| browser.tick(cx));
                return Ok(self.collect(cx));
            }
            _ => {}
        }
        Ok(None)
    }

    /// Has any shelves catalogued that the list has found in need of it.
    pub fn settle(&mut self, cx: &mut Context) {
        if let Some(browser) = &mut self.browser {
            self.chores
                .catalogue(std::mem::take(&mut browser.unindexed), cx);
        }
    }

    fn choose(
        &mut self,
        choice: &Choice,
        library: &Library,
        cx: &mut Context,
    ) -> Result<Option<Event>> {
        let chosen = self
            .browser
            .take()
            .ok_or_else(|| t!("list-closed"))?
            .at(&choice.position);
        match choice.action.as_deref().map(Action::from_id) {
            None => {
                let (shelf, index) = chosen?;
                let refusal = match shelf.puzzle(index) {
                    Ok(puzzle) => return Ok(Some(Event::Play(puzzle.into()))),
                    Err(refusal) => refusal.to_string(),
                };
                self.plain = Some(shelf.puzzle_with(index, false).map_err(|_| &*refusal)?);
                cx.say(Message::new(Tone::Warning, refusal).action(Action::AsPlain.id()));
            }
            Some(Some(Action::EditLevel)) => {
                return chosen.map(|(shelf, index)| Some(Event::Edit(shelf, index)));
            }
            Some(Some(Action::OpenFile)) => cx.open_file(),
            Some(Some(Action::OpenFolder)) => cx.open_folder(),
            Some(Some(Action::Take)) => self.chores.take(vec![chosen?.0.key.clone()], library, cx),
            Some(Some(Action::Remove)) => {
                cx.ask(self.removal.insert(Removal::new(chosen?)?).form());
            }
            Some(_) => {}
        }
        Ok(None)
    }

    /// Tells the player what the chores that have ended came to.
    fn collect(&mut self, cx: &mut Context) -> Option<Event> {
        let ended = self.chores.ended();
        let has_games = ended.iter().flatten().any(|done| done.has_games);
        let event = (!ended.is_empty()).then_some(Event::Changed { has_games });
        for done in ended {
            match done {
                Ok(Done {
                    news: Some(news),
                    offers,
                    ..
                }) => {
                    cx.say(news);
                    self.offers = offers;
                }
                Ok(_) => {}
                Err(error) => cx.refuse(error.to_string()),
            }
        }
        event
    }

    /// The keys of the collections whose solutions Take means.
    fn to_take(&self, place: &Place) -> Vec<String> {
        let current = place.opened().filter(|shelf| shelf.label.records > 0);
        match &self.offers[..] {
            [] => current.map(|shelf| shelf.key.clone()).into_iter().collect(),
            offers => offers.into(),
        }
    }
}
