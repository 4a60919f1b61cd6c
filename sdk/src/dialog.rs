//! Forms, confirmations and browsable lists, which the host shows over the board.
//!
//! A dialog that the player dismisses sends nothing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::command::Command;
use crate::scene::Patch;
use crate::settings::{Field, Settings};

/// A question for [`Context::ask`](crate::Context::ask). Without fields it is a confirmation.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Form {
    /// What the [`Answer`] will be known by.
    pub id: String,
    /// The heading.
    pub title: String,
    /// Text above the fields.
    pub text: String,
    /// What to fill in. Each starts at its default.
    pub fields: Vec<Field>,
    /// The label of the button that accepts.
    pub accept: String,
}

impl Form {
    /// A form whose accepting button is labelled `accept`.
    pub fn new(id: impl Into<String>, title: impl Into<String>, accept: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            title: title.into(),
            accept: accept.into(),
            ..Self::default()
        }
    }

    /// Sets the text above the fields.
    pub fn text(mut self, text: impl Into<String>) -> Self {
        self.text = text.into();
        self
    }

    /// Adds a field.
    pub fn field(mut self, field: Field) -> Self {
        self.fields.push(field);
        self
    }

    /// The answer that gives `values`.
    pub fn answer(&self, values: Settings) -> Answer {
        Answer {
            id: self.id.clone(),
            values,
        }
    }
}

/// An accepted [`Form`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Answer {
    /// The form's id.
    pub id: String,
    /// A value within bounds for each field.
    pub values: Settings,
}

/// Things to choose from, for [`Context::browse`](crate::Context::browse).
///
/// It holds only their number: the host asks [`Game::entry`](crate::Game::entry) for those in view.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct List {
    /// What a [`Position`] in it will be known by.
    pub id: String,
    /// The heading.
    pub title: String,
    /// Its parts, of which one is shown at a time.
    pub sections: Vec<Section>,
    /// The section that it opens on.
    pub section: usize,
    /// The entry that it opens on.
    pub index: usize,
    /// Buttons under the entries. Each closes the list with a [`Choice`] that names it.
    pub actions: Vec<Command>,
    /// What its entries have been [searched](Self::searched) for, if they can be.
    pub search: Option<Search>,
    /// The names of the filters that the player can choose among.
    pub filters: Vec<String>,
    /// What the empty search field says.
    pub prompt: String,
}

/// What the player is looking for in a [`List`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Search {
    /// What they typed.
    pub text: String,
    /// Which of the list's filters they chose, from 0.
    pub filter: usize,
}

impl Search {
    /// A search for `text` under a filter.
    pub fn new(text: impl Into<String>, filter: usize) -> Self {
        let text = text.into();
        Self { text, filter }
    }
}

impl List {
    /// An empty list.
    pub fn new(id: impl Into<String>, title: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            title: title.into(),
            ..Self::default()
        }
    }

    /// Adds a section.
    pub fn section(mut self, section: Section) -> Self {
        self.sections.push(section);
        self
    }

    /// Sets the entry that it opens on.
    pub fn selected(mut self, section: usize, index: usize) -> Self {
        (self.section, self.index) = (section, index);
        self
    }

    /// Adds a button.
    pub fn action(mut self, command: Command) -> Self {
        self.actions.push(command);
        self
    }

    /// Gives it a search field that says `prompt` while it is empty, and says that its entries are
    /// the answer to `search`. Each change sends [`Input::Search`](crate::input::Input::Search), and
    /// the list waits until it is given that very search back.
    pub fn searched(mut self, prompt: impl Into<String>, search: Search) -> Self {
        (self.prompt, self.search) = (prompt.into(), Some(search));
        self
    }

    /// Adds a filter beside the search field. The first should leave nothing out.
    pub fn filter(mut self, name: impl Into<String>) -> Self {
        self.filters.push(name.into());
        self
    }

    /// The buttons as they are while `section` is shown.
    pub fn actions_in(&self, section: usize) -> impl Iterator<Item = Command> {
        let section = self.sections.get(section);
        self.actions.iter().cloned().map(move |action| {
            match section.and_then(|section| section.disabled.get(&action.id)) {
                Some(reason) => action.enabled(false, reason),
                None => action,
            }
        })
    }

    /// The place of one entry.
    pub fn position(&self, section: usize, index: usize) -> Position {
        Position {
            list: self.id.clone(),
            section,
            index,
        }
    }
}

/// One part of a [`List`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Section {
    /// Its name.
    pub title: String,
    /// Smaller text under the name, such as the player's progress.
    pub note: String,
    /// Text above its entries, such as its authors' credit.
    pub description: String,
    /// How many entries it has.
    pub len: usize,
    /// The ids of the list's buttons that are disabled here, each with the reason.
    pub disabled: BTreeMap<String, String>,
}

impl Section {
    /// A section of `len` entries.
    pub fn new(title: impl Into<String>, len: usize) -> Self {
        Self {
            title: title.into(),
            len,
            ..Self::default()
        }
    }

    /// Sets the text under the name.
    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.note = note.into();
        self
    }

    /// Sets the text above the entries.
    pub fn description(mut self, description: impl Into<String>) -> Self {
        self.description = description.into();
        self
    }

    /// Disables the list's button `action` in this section, unless `enabled`.
    pub fn enable(mut self, action: &str, enabled: bool, otherwise: impl Into<String>) -> Self {
        if !enabled {
            self.disabled.insert(action.into(), otherwise.into());
        }
        self
    }
}

/// The place of an entry in a [`List`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Position {
    /// The list's id.
    pub list: String,
    /// The section, from 0.
    pub section: usize,
    /// The entry in the section, from 0.
    pub index: usize,
}

/// One thing in a [`List`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Entry {
    /// Its name.
    pub title: String,
    /// Smaller text under the name.
    pub note: String,
    /// Whether it is ticked off.
    pub done: bool,
    /// Whether it is marked as under way.
    pub begun: bool,
    /// Longer text, which is shown while it is selected.
    pub description: String,
    /// Why it cannot be chosen, if it cannot.
    pub error: Option<String>,
    /// Its picture, which the SDK fills in.
    pub preview: Option<Patch>,
}

impl Entry {
    /// An entry that can be chosen.
    pub fn new(title: impl Into<String>, note: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            note: note.into(),
            ..Self::default()
        }
    }

    /// Ticks it off.
    pub fn done(mut self, done: bool) -> Self {
        self.done = done;
        self
    }

    /// Marks it as under way.
    pub fn begun(mut self, begun: bool) -> Self {
        self.begun = begun;
        self
    }

    /// Sets the text that is shown while it is selected.
    pub fn description(mut self, description: impl Into<String>) -> Self {
        self.description = description.into();
        self
    }

    /// Says why it cannot be chosen.
    pub fn error(mut self, reason: impl Into<String>) -> Self {
        self.error = Some(reason.into());
        self
    }
}

/// What the player chose from a [`List`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Choice {
    /// The entry that was selected. With an action, its section may be empty.
    pub position: Position,
    /// The id of the button pressed, or `None` if the entry itself was chosen.
    pub action: Option<String>,
}

impl Choice {
    /// The choice of the entry at `position`, or of an action on it.
    pub fn new(position: Position, action: Option<String>) -> Self {
        Self { position, action }
    }
}
