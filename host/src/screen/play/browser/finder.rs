//! A list's search field and filters. They hold what the player wants, which the list lags behind.

use iced::widget::{container, row};
use iced::{Center, Element};
use pegboard_sdk::color::Role;
use pegboard_sdk::dialog::{List, Search};
use pegboard_sdk::key::{Key, KeyPress};

use super::{Message, Step};
use crate::theme::{space, surface};
use crate::widget::{Button, focus, letters, search_field, shorten};

/// The most characters in a search.
const LONGEST: usize = 200;
/// How many letters the filters' names have between them in the smallest window.
const FILTER_LETTERS: usize = 56;

pub struct Finder {
    wanted: Search,
    /// The search that the game is answering. The next waits for that, so that the selection which
    /// goes with it is a place in the game's latest list.
    sent: Option<Search>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Text(String),
    Clear,
    Filter(usize),
    FilterBy(isize),
}

impl Finder {
    pub fn new(list: &List) -> Self {
        Self {
            wanted: list.search.clone().unwrap_or_default(),
            sent: None,
        }
    }

    pub fn has_text(&self) -> bool {
        !self.wanted.text.is_empty()
    }

    pub fn is_answered_by(&self, list: &List) -> bool {
        (list.search.as_ref()).is_none_or(|it| *it == self.wanted && self.sent.is_none())
    }

    pub fn change(&mut self, change: Change, list: &List) {
        let search = &mut self.wanted;
        match change {
            Change::Text(text) => search.text = text.chars().take(LONGEST).collect(),
            Change::Clear => search.text.clear(),
            Change::Filter(filter) => search.filter = filter,
            Change::FilterBy(step) => {
                let last = list.filters.len().saturating_sub(1);
                search.filter = search.filter.saturating_add_signed(step).min(last);
            }
        }
    }

    /// The search to send now, if any.
    pub fn send(&mut self, list: &List) -> Option<Search> {
        let is_due = self.sent.is_none() && !self.is_answered_by(list);
        is_due.then(|| self.sent.insert(self.wanted.clone()).clone())
    }

    /// Notes an answer. A search that the game made unasked is taken over, unless the player's is
    /// under way.
    pub fn follow(&mut self, old: &List, new: &List) {
        if self.is_answered_by(old) {
            *self = Self::new(new);
        }
        self.sent.take_if(|it| new.search.as_ref() == Some(it));
    }

    pub fn view<'a>(&'a self, list: &'a List) -> Option<Element<'a, Message>> {
        list.search.as_ref()?;
        let edit = |text| Message::Find(Change::Text(text));
        let field = search_field(&list.prompt, &self.wanted.text, edit);
        let filters = (!list.filters.is_empty()).then(|| self.filters(&list.filters));
        let bar = row![field, filters].spacing(space::SMALL);
        Some(bar.align_y(Center).into())
    }

    fn filters<'a>(&self, names: &'a [String]) -> Element<'a, Message> {
        let fits = names.iter().map(|it| letters(it)).sum::<usize>() <= FILTER_LETTERS;
        let room = FILTER_LETTERS / if fits { 1 } else { names.len() };
        let filters = names.iter().enumerate().map(|(index, name)| {
            let choose = Message::Find(Change::Filter(index));
            let is_chosen = index == self.wanted.filter;
            let button = Button::new(shorten(name, room), choose.clone()).chosen(is_chosen);
            focus::stop(button.small(), move |key| match key {
                Key::Enter if is_chosen => Some(Message::Step(Step::Choose(None))),
                Key::Enter | Key::Space => Some(choose.clone()),
                _ => None,
            })
        });
        container(row(filters))
            .padding(space::TINY)
            .style(surface::patch(Role::Background))
            .into()
    }
}

/// Whether the search field would take this shortcut for typing.
pub fn takes(shortcut: &str) -> bool {
    shortcut
        .parse()
        .is_ok_and(|press: KeyPress| match press.key {
            Key::Char(letter) if press.modifiers.ctrl => "afv".contains(letter),
            Key::Char(_) => !press.modifiers.alt,
            key => key == Key::Backspace,
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer(text: &str) -> List {
        List::new("list", "").searched("", Search::new(text, 0))
    }

    #[test]
    fn a_change_waits_for_the_last_answer_which_does_not_undo_it() {
        let mut finder = Finder::new(&answer(""));
        finder.change(Change::Text("a".into()), &answer(""));
        assert_eq!(finder.send(&answer("")), answer("a").search);
        finder.change(Change::Clear, &answer(""));
        assert!(!finder.is_answered_by(&answer("")));
        assert_eq!(finder.send(&answer("")), None);

        finder.follow(&answer(""), &answer("a"));
        assert_eq!(finder.send(&answer("a")), answer("").search);
        finder.follow(&answer("a"), &answer(""));
        assert!(finder.is_answered_by(&answer("")));
    }

    #[test]
    fn a_search_of_the_games_own_fills_the_field_unless_the_player_has_typed() {
        let mut finder = Finder::new(&answer(""));
        finder.follow(&answer(""), &answer("own"));
        assert_eq!(finder.wanted.text, "own");
        finder.change(Change::Text("mine".into()), &answer("own"));
        finder.follow(&answer("own"), &answer("other"));
        assert_eq!(finder.wanted.text, "mine");
    }
}
