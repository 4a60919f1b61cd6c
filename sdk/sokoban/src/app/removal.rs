//! Removing a collection, or one level of a pile.

use std::sync::Arc;

use pegboard_sdk::prelude::{Form, Records, Result, t};

use crate::action::Action;
use crate::library::puzzle::name;
use crate::library::{Pile, Puzzle, Shelf};

pub struct Removal {
    shelf: Arc<Shelf>,
    index: usize,
}

impl Removal {
    pub fn new((shelf, index): (Arc<Shelf>, usize)) -> Result<Self> {
        if shelf.is_bundled() {
            return Err(t!("built-in").into());
        }
        Ok(Self { shelf, index })
    }

    pub fn form(&self) -> Form {
        let level = || {
            name(
                &self
                    .shelf
                    .level(self.index)
                    .map(|it| it.title)
                    .unwrap_or_default(),
                None,
            )
        };
        let (name, text) = match self.shelf.pile() {
            Some(Pile::Own) => (level(), t!("remove-own")),
            Some(Pile::Played) => (level(), t!("remove-played")),
            None => (self.shelf.title(), t!("remove-collection")),
        };
        Form::new(
            Action::Remove.id(),
            t!("remove-title", name),
            t!("remove-accept"),
        )
        .text(text)
    }

    /// Whether `puzzle` goes with it.
    pub fn takes(&self, puzzle: &Puzzle) -> bool {
        match (self.shelf.pile(), &puzzle.origin) {
            (None, origin) => origin.as_ref().is_some_and(|it| it.shelf == self.shelf.key),
            (Some(Pile::Played), None) => self.shelf.id(self.index).as_ref() == Some(&puzzle.id),
            (Some(_), origin) => *origin == Some(self.shelf.origin(self.index)),
        }
    }

    pub fn carry_out(&self, records: &Records) {
        self.shelf.remove(self.index, records);
    }
}
