//! What a player sees, in parts that can be compared.

use std::collections::BTreeMap;
use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::Serialize;

use super::figure::Figure;
use super::monkey::Monkey;
use crate::codec;
use crate::host::driver::board::Board;
use crate::host::plugin::Transport;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// A figure of the side panel, by its label.
    Status(String),
    Title,
    Timeline,
    Command(String),
    /// What the texts in a layer say, wherever they are and whatever their colour.
    Words(u8),
    Layer(u8),
}

impl Part {
    pub fn is_picture(&self) -> bool {
        matches!(self, Self::Layer(_))
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Status(label) => write!(f, "the figure `{label}`"),
            Self::Title => f.write_str("the title"),
            Self::Timeline => f.write_str("the timeline"),
            Self::Command(id) => write!(f, "the command `{id}`"),
            Self::Words(layer) => write!(f, "the text in layer {layer}"),
            Self::Layer(layer) => write!(f, "the picture in layer {layer}"),
        }
    }
}

/// Each part with what it shows. The message is left out, since a notice may have covered it.
#[derive(PartialEq)]
pub struct Sight(BTreeMap<Part, Shown>);

#[derive(PartialEq)]
enum Shown {
    Text(String),
    Digest(u64),
}

impl Sight {
    pub fn of(monkey: &Monkey<impl Transport>) -> Self {
        let mut digests: BTreeMap<Part, u64> = BTreeMap::new();
        let mut add = |part, digest| {
            let sum = digests.entry(part).or_default();
            *sum = sum.wrapping_add(digest);
        };
        for item in monkey.board.items.values() {
            add(Part::Layer(item.layer), digest(&(&item.drawing, item.pose)));
        }
        for figure in Figure::all(&monkey.board) {
            if let Some(text) = figure.text() {
                add(Part::Words(figure.item.layer), digest(&text));
            }
        }
        let controls = monkey.session.controls();
        let mut texts = vec![(Part::Title, controls.title.clone())];
        let timeline = controls.timeline.iter();
        texts.extend(timeline.map(|it| (Part::Timeline, format!("{} of {}", it.step, it.steps))));
        let statuses = controls.status.iter();
        texts.extend(statuses.map(|it| (Part::Status(it.label.clone()), it.value.clone())));
        texts.extend(controls.commands.iter().map(|command| {
            let state = match (&command.disabled, command.checked) {
                (Some(_), _) => "disabled",
                (None, Some(true)) => "on",
                (None, Some(false)) => "off",
                (None, None) => "enabled",
            };
            (Part::Command(command.id.clone()), state.into())
        }));
        let texts = texts.into_iter().map(|(part, it)| (part, Shown::Text(it)));
        let digests = digests
            .into_iter()
            .map(|(part, it)| (part, Shown::Digest(it)));
        Self(texts.chain(digests).collect())
    }

    pub fn has(&self, part: &Part) -> bool {
        self.0.contains_key(part)
    }

    /// The parts that `later` shows otherwise.
    pub fn changes(&self, later: &Self) -> Vec<Part> {
        let parts = self
            .0
            .keys()
            .chain(later.0.keys().filter(|it| !self.has(it)));
        let changed = parts.filter(|part| self.0.get(part) != later.0.get(part));
        changed.cloned().collect()
    }

    /// Says how `part` has changed in `later`.
    pub fn change(&self, part: &Part, later: &Self) -> String {
        match (self.0.get(part), later.0.get(part)) {
            (Some(Shown::Text(was)), Some(Shown::Text(is))) => {
                format!("{part} goes from `{was}` to `{is}`")
            }
            (Some(_), None) => format!("{part} is gone"),
            _ => format!("{part} changes"),
        }
    }
}

/// The same for boards that show the same things, in whatever order they were drawn.
pub fn picture(board: &Board) -> u64 {
    let items = board.items.values();
    let items = items.map(|item| digest(&(&item.drawing, item.pose)));
    items.fold(digest(&board.bounds), u64::wrapping_add)
}

pub fn digest(value: &impl Serialize) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(codec::encode(value))
}
