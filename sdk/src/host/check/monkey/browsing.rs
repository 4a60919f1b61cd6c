//! What the monkey does in a list.

use crate::dialog::{Choice, List, Position, Search};
use crate::input::Input;
use crate::rand::RngExt;
use crate::rand::rngs::ChaCha8Rng;
use crate::rand::seq::IndexedRandom;

const TEXTS: [&str; 10] = [
    "",
    " ",
    "e",
    "The A",
    "0",
    "2",
    "-1",
    "99999999999999999999",
    "İß é",
    "\"%_*\\(",
];

/// A list that is open.
pub struct Browsing {
    list: List,
    /// The last search that was sent.
    wanted: Option<Search>,
}

impl Browsing {
    pub fn new(list: List) -> Self {
        Self { list, wanted: None }
    }

    pub fn relist(&mut self, list: List) {
        if list.id == self.list.id {
            self.wanted.take_if(|it| list.search.as_ref() == Some(it));
            self.list = list;
        }
    }

    /// Any place that can be selected, and whether an entry is there.
    pub fn wander(&self, rng: &mut ChaCha8Rng) -> (Position, bool) {
        let section = rng.random_range(0..self.list.sections.len().max(1));
        let len = self.list.sections.get(section).map_or(0, |it| it.len);
        let index = rng.random_range(0..len.max(1));
        (self.list.position(section, index), len > 0)
    }

    /// The next input, or none to close the list. A game that wants a tick `may_answer` then.
    pub fn act(
        &mut self,
        at: Position,
        is_entry: bool,
        may_answer: bool,
        rng: &mut ChaCha8Rng,
    ) -> Result<Option<Input>, String> {
        if let Some(search) = self.wanted.as_ref().filter(|_| !may_answer) {
            return Err(format!(
                "It does not answer {search:?}: call `relist` with a list that is `searched` for just that."
            ));
        }
        Ok(match rng.random_range(0..8) {
            0..4 if self.list.search.is_some() => {
                let text = TEXTS.choose(rng).copied().unwrap_or_default();
                let search = Search::new(text, rng.random_range(0..self.list.filters.len().max(1)));
                self.wanted = Some(search.clone());
                Some(Input::Search { search, at })
            }
            4 => Some(Input::News),
            _ => (is_entry && self.wanted.is_none()).then(|| Input::Choice(Choice::new(at, None))),
        })
    }
}
