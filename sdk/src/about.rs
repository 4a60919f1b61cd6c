use serde::{Deserialize, Serialize};

use crate::score::Metric;
use crate::settings::{Field, Preset};
use crate::tool::Tool;

/// What never changes about a game: its help, settings, metrics and tools.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct About {
    /// A sentence or two, shown on first play until the player dismisses it or makes a move.
    pub intro: String,
    /// The pages of the help panel.
    pub help: Vec<Topic>,
    /// The glossary: each [term](Self::term) with its meaning.
    pub terms: Vec<Topic>,
    /// The keys that the game reads itself. Commands' shortcuts are listed without being here.
    pub keys: Vec<Topic>,
    /// The letters that [go by their place](Self::keys_by_place).
    pub placed_keys: String,
    /// The fields of the settings panel.
    pub settings: Vec<Field>,
    /// Named combinations of settings.
    pub presets: Vec<Preset>,
    /// What a [`Score`](crate::score::Score) measures. The scoreboard charts the first.
    pub metrics: Vec<Metric>,
    /// Command-line tools.
    pub tools: Vec<Tool>,
    /// The [features](crate::protocol::FEATURES) without which the game cannot be played.
    pub needs: Vec<String>,
}

/// A heading with plain text under it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Topic {
    /// The heading, the keys or the term.
    pub title: String,
    /// The text.
    pub text: String,
}

impl Topic {
    fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            text: text.into(),
        }
    }
}

impl About {
    /// A game that declares nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the note shown on first play.
    pub fn intro(mut self, text: impl Into<String>) -> Self {
        self.intro = text.into();
        self
    }

    /// Adds a topic to the help panel.
    pub fn help(mut self, title: impl Into<String>, text: impl Into<String>) -> Self {
        self.help.push(Topic::new(title, text));
        self
    }

    /// Says in a sentence or two what `name` means. The help panel lists it, and it is the tooltip of
    /// each figure, metric, reference line, heading and command that has this name, in any case.
    ///
    /// The first meaning of a name is the one that counts, and it replaces any of the host's own.
    pub fn term(mut self, name: impl Into<String>, meaning: impl Into<String>) -> Self {
        self.terms.push(Topic::new(name, meaning));
        self
    }

    /// Adds a line to the list of shortcuts, such as `key("Arrows", "Walk")`.
    pub fn key(mut self, keys: impl Into<String>, does: impl Into<String>) -> Self {
        self.keys.push(Topic::new(keys, does));
        self
    }

    /// Makes `letters`, such as `"wasd"`, mean the keys that have them on a US keyboard, so that
    /// they keep their shape on any other. With Ctrl or Alt a letter is still itself.
    ///
    /// A letter that they displace moves to the key that it is displaced by. Wherever the host shows
    /// a shortcut, or the keys of [`key`](Self::key), it shows what is on the player's keyboard.
    pub fn keys_by_place(mut self, letters: &str) -> Self {
        self.placed_keys = letters.to_lowercase();
        self
    }

    /// Adds a setting.
    pub fn setting(mut self, field: Field) -> Self {
        self.settings.push(field);
        self
    }

    /// Adds a preset.
    pub fn preset(mut self, preset: Preset) -> Self {
        self.presets.push(preset);
        self
    }

    /// Adds a metric.
    pub fn metric(mut self, metric: Metric) -> Self {
        self.metrics.push(metric);
        self
    }

    /// Adds a tool.
    pub fn tool(mut self, tool: Tool) -> Self {
        self.tools.push(tool);
        self
    }

    /// Makes a host that lacks `feature` say that the game needs a newer Pegboard.
    pub fn needs(mut self, feature: impl Into<String>) -> Self {
        self.needs.push(feature.into());
        self
    }
}
