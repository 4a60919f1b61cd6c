//! A part or a text as it is gathered, with what is inside it.

use std::hash::{DefaultHasher, Hash, Hasher};

use accesskit::{Node, Role};
use iced::Rectangle;

#[derive(Clone, Default)]
pub struct Item {
    /// Without a role, it only adds to what it holds.
    pub node: Node,
    pub name: String,
    /// What tells it from its siblings from one frame to the next, if its name does not.
    pub key: Option<u64>,
    pub children: Vec<Item>,
    pub place: Place,
    pub is_focused: bool,
    /// Whether the screen's own keys are about it, so that it has the focus if nothing else does.
    pub is_cursor: bool,
    /// Whether it is spoken when it appears.
    pub is_news: bool,
    /// Where a field's selection starts and where its caret is, in characters.
    pub caret: Option<(usize, usize)>,
}

/// Where a reader's requests go.
#[derive(Clone, Copy, Default)]
pub struct Place {
    /// The number of its wrapper, in the order that they are met.
    pub wrapper: usize,
    /// Which of a drawing's pieces it is.
    pub piece: Option<usize>,
    /// Its bounds before any scrolling, if Tab stops at it.
    pub stop: Option<Rectangle>,
}

pub fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Item {
    pub fn new(role: Role, name: impl Into<String>) -> Self {
        Self {
            node: Node::new(role),
            name: name.into(),
            ..Self::default()
        }
    }

    pub fn is_text(&self) -> bool {
        self.node.role() == Role::Label
    }

    /// What it comes to, now that its children are known.
    pub fn settle(mut self) -> Vec<Self> {
        let is_stop = self.place.stop.is_some();
        let is_all_text = self.children.iter().all(Self::is_text);
        match self.node.role() {
            Role::Unknown if !is_all_text => return self.add_to_first_child(),
            // A stop with nothing in it stands for the list that it lies over.
            Role::Unknown if is_stop && self.children.is_empty() => {
                self.node.set_role(Role::GenericContainer);
            }
            Role::Unknown if !is_stop && self.children.len() == 1 => {
                return self.add_to_first_child();
            }
            Role::Unknown => {
                (self.node).set_role(if is_stop { Role::Button } else { Role::Label });
                self.take_in_text();
            }
            Role::Dialog => {
                let heading = self.children.first().map(|it| it.name.clone());
                self.name = heading.unwrap_or_default();
            }
            Role::Group | Role::Menu | Role::ListBox => {}
            _ => self.take_in_text(),
        }
        Vec::from_iter((!self.is_text() || !self.name.is_empty()).then_some(self))
    }

    /// The text in a control is its name, unless it has one.
    fn take_in_text(&mut self) {
        let texts = self.children.extract_if(.., |it| it.is_text());
        let words = Vec::from_iter(texts.map(|it| it.name));
        if self.name.is_empty() {
            self.name = words.join(", ");
        }
    }

    fn add_to_first_child(mut self) -> Vec<Self> {
        if let Some(child) = self.children.first_mut() {
            if !self.name.is_empty() {
                child.name = self.name;
            }
            if let Some(note) = self.node.description().filter(|it| *it != child.name) {
                let notes = Vec::from_iter(child.node.description().into_iter().chain([note]));
                child.node.set_description(notes.join("\n"));
            }
            child.place.stop = self.place.stop.or(child.place.stop);
            child.is_focused |= self.is_focused;
            child.is_news |= self.is_news;
        }
        self.children
    }
}
