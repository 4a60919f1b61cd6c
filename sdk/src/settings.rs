//! A game's options. It declares them in [`About`](crate::About); the host draws the panel,
//! keeps the values and sees that each is within its bounds.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::color::Color;

mod field;
mod misread;
mod typed;

pub use field::{Alternative, Field, Kind};
pub(crate) use misread::Misread;

/// The value of one [`Field`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Value {
    /// Of a toggle.
    Flag(bool),
    /// Of an integer.
    Integer(i64),
    /// Of a choice, a text, a fraction or a colour.
    Text(String),
    /// Of a kind from a newer SDK. No field allows it.
    #[serde(deserialize_with = "ignore")]
    Unknown,
}

fn ignore<'de, D: serde::Deserializer<'de>>(value: D) -> Result<(), D::Error> {
    serde::de::IgnoredAny::deserialize(value).map(drop)
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(f),
            Self::Integer(integer) => integer.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::Unknown => f.write_str("unknown"),
        }
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<i64> for Value {
    fn from(integer: i64) -> Self {
        Self::Integer(integer)
    }
}

impl From<f64> for Value {
    fn from(fraction: f64) -> Self {
        Self::Text(fraction.to_string())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

/// Values by key. A key that was never declared reads as `false`, 0 or empty, and
/// `pegboard plugin check` warns of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Settings(BTreeMap<String, Value>);

impl Settings {
    /// No values.
    pub fn new() -> Self {
        Self::default()
    }

    /// A value for each of `fields`: this one's where it is allowed, or else the default.
    pub fn completed(&self, fields: &[Field]) -> Self {
        let value = |field: &Field| {
            let own = self
                .get(&field.key)
                .filter(|value| field.check(value).is_ok());
            Some((
                field.key.clone(),
                own.cloned().or_else(|| field.default_value())?,
            ))
        };
        Self(fields.iter().filter_map(value).collect())
    }

    /// Whether going from these values to `next` changes one of `fields` that starts a new game.
    pub fn restarts(&self, next: &Self, fields: &[Field]) -> bool {
        let changes = |field: &Field| self.get(&field.key) != next.get(&field.key);
        fields.iter().any(|field| field.restarts && changes(field))
    }

    /// The value of a toggle.
    pub fn flag(&self, key: &str) -> bool {
        match self.get(key) {
            Some(&Value::Flag(flag)) => flag,
            _ => Misread::note(key),
        }
    }

    /// The value of an integer.
    pub fn integer(&self, key: &str) -> i64 {
        match self.get(key) {
            Some(&Value::Integer(integer)) => integer,
            _ => Misread::note(key),
        }
    }

    /// The value of a choice or a text.
    pub fn text(&self, key: &str) -> &str {
        match self.get(key) {
            Some(Value::Text(text)) => text,
            _ => Misread::note(key),
        }
    }

    /// The value of a fraction.
    pub fn fraction(&self, key: &str) -> f64 {
        self.text(key).parse().unwrap_or_default()
    }

    /// The value of a colour.
    pub fn color(&self, key: &str) -> Color {
        Color::hex(typed::color(self.text(key)).unwrap_or_default())
    }

    /// The value of any field.
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.0.get(key)
    }

    /// Sets a value.
    pub fn set(&mut self, key: impl Into<String>, value: impl Into<Value>) {
        self.0.insert(key.into(), value.into());
    }

    /// These values and one more.
    pub fn with(mut self, key: impl Into<String>, value: impl Into<Value>) -> Self {
        self.set(key, value);
        self
    }

    /// These values, overridden by those of `other`.
    pub fn merged(mut self, other: &Self) -> Self {
        self.0.extend(other.0.clone());
        self
    }

    /// Each key with its value, in the order of the keys.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value))
    }
}

/// A named combination of settings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Preset {
    /// Its name.
    pub label: String,
    /// The values that it sets. Others stay as they are.
    pub values: Settings,
}

impl Preset {
    /// A preset that sets nothing yet.
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            values: Settings::new(),
        }
    }

    /// Adds a value.
    pub fn with(mut self, key: impl Into<String>, value: impl Into<Value>) -> Self {
        self.values.set(key, value);
        self
    }
}
