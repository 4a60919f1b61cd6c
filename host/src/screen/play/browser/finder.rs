//! A list's search field and filters. They hold what the player wants, which the list lags behind.

use iced::widget::{container, row, text_input};
use iced::{Center, Element, Fill};
use pegboard_sdk::color::Role;
use pegboard_sdk::dialog::{List, Search};
use pegboard_sdk::key::{Key, KeyPress};

use super::{Message, Step};
use crate::icon::{self, Glyph};
use crate::theme::{self, space, surface};
use crate::widget::{Button, focus, shorten};

const WIDTH: f32 = 320.0;
/// The most characters in a search.
const LONGEST: usize = 200;
/// How many characters the filters' names have between them in the smallest window.
const FILTER_LETTERS: usize = 48;

pub struct Finder {
    wanted: Search,
    /// Each search that the game has been sent.
    asked: Vec<Search>,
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
            asked: Vec::new(),
        }
    }

    pub fn has_text(&self) -> bool {
        !self.wanted.text.is_empty()
    }

    pub fn is_answered_by(&self, list: &List) -> bool {
        list.search.as_ref().is_none_or(|it| *it == self.wanted)
    }

    /// Returns the search to send, if it is another one now.
    pub fn change(&mut self, change: Change, list: &List) -> Option<Search> {
        let mut search = self.wanted.clone();
        match change {
            Change::Text(text) => search.text = text.chars().take(LONGEST).collect(),
            Change::Clear => search.text.clear(),
            Change::Filter(filter) => search.filter = filter,
            Change::FilterBy(step) => {
                let last = list.filters.len().saturating_sub(1);
                search.filter = search.filter.saturating_add_signed(step).min(last);
            }
        }
        (list.search.is_some() && search != self.wanted).then(|| {
            self.wanted = search.clone();
            self.asked.push(search.clone());
            search
        })
    }

    /// Takes over a search that the game made of its own accord, unless the player's is under way.
    pub fn follow(&mut self, old: &List, new: &List) {
        let is_asked = (new.search.as_ref()).is_some_and(|it| self.asked.contains(it));
        if self.is_answered_by(old) && !is_asked {
            *self = Self::new(new);
        }
    }

    pub fn view<'a>(&'a self, list: &'a List) -> Option<Element<'a, Message>> {
        list.search.as_ref()?;
        let field = text_input(&list.prompt, &self.wanted.text)
            .id(focus::SEARCH)
            .on_input(|text| Message::Find(Change::Text(text)))
            .icon(icon::in_field(Glyph::Search))
            .padding([space::SMALL, space::MEDIUM])
            .style(theme::field::text);
        let field = container(container(field).max_width(WIDTH)).align_right(Fill);
        let filters = (!list.filters.is_empty()).then(|| self.filters(&list.filters));
        let bar = row![field, filters].spacing(space::SMALL);
        Some(bar.align_y(Center).into())
    }

    fn filters<'a>(&self, names: &'a [String]) -> Element<'a, Message> {
        let fits = names.iter().map(|it| it.chars().count()).sum::<usize>() <= FILTER_LETTERS;
        let room = FILTER_LETTERS / if fits { 1 } else { names.len() };
        let filters = names.iter().enumerate().map(|(index, name)| {
            let choose = Message::Find(Change::Filter(index));
            let is_chosen = index == self.wanted.filter;
            let button = Button::new(shorten(name, room), choose.clone()).checked(is_chosen);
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
    fn a_late_answer_does_not_bring_back_what_was_rubbed_out() {
        let mut finder = Finder::new(&answer(""));
        finder.change(Change::Text("a".into()), &answer(""));
        finder.change(Change::Clear, &answer(""));
        finder.follow(&answer(""), &answer("a"));
        assert!(!finder.has_text() && !finder.is_answered_by(&answer("a")));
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
