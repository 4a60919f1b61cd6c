use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Settings, Value, typed};
use crate::t;

/// One setting, or one field of a [`Form`](crate::dialog::Form).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Field {
    /// Its name in the settings file and after `--set`.
    pub key: String,
    /// Its name in the panel.
    pub label: String,
    /// Smaller text under the label.
    pub help: String,
    /// The heading that it is under.
    pub group: String,
    /// What it holds.
    pub kind: Kind,
    /// Whether changing it starts a new game.
    pub restarts: bool,
    /// The key of the field that it [depends on](Self::when), with the values that bring it into view.
    pub when: Option<(String, Vec<Value>)>,
}

/// What a [`Field`] holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Kind {
    /// On or off.
    #[non_exhaustive]
    Toggle {
        /// What it starts as.
        default: bool,
    },
    /// A whole number.
    #[non_exhaustive]
    Integer {
        /// What it starts as.
        default: i64,
        /// The least allowed.
        min: i64,
        /// The most allowed.
        max: i64,
    },
    /// One of a few alternatives.
    #[non_exhaustive]
    Choice {
        /// The value of the one that it starts as.
        default: String,
        /// The alternatives.
        alternatives: Vec<Alternative>,
    },
    /// A line of text.
    #[non_exhaustive]
    Text {
        /// What it starts as.
        default: String,
    },
    /// A number that need not be whole. Its value is its digits, as text.
    #[non_exhaustive]
    Fraction {
        /// What it starts as.
        default: f64,
        /// The least allowed.
        min: f64,
        /// The most allowed.
        max: f64,
    },
    /// A colour. Its value is text such as `#3584e4`.
    #[non_exhaustive]
    Color {
        /// What it starts as.
        default: String,
    },
    /// A kind from a newer SDK. The host leaves the field out, so it keeps its default.
    #[default]
    #[serde(other)]
    Unknown,
}

/// One alternative of a choice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Alternative {
    /// What is stored.
    pub value: String,
    /// What is shown.
    pub label: String,
}

impl Field {
    fn new(key: impl Into<String>, label: impl Into<String>, kind: Kind) -> Self {
        Self {
            key: key.into(),
            label: label.into(),
            kind,
            ..Self::default()
        }
    }

    /// A switch.
    pub fn toggle(key: impl Into<String>, label: impl Into<String>, default: bool) -> Self {
        Self::new(key, label, Kind::Toggle { default })
    }

    /// A whole number in `range`.
    pub fn integer(
        key: impl Into<String>,
        label: impl Into<String>,
        range: RangeInclusive<i64>,
        default: i64,
    ) -> Self {
        let (min, max) = range.into_inner();
        Self::new(key, label, Kind::Integer { default, min, max })
    }

    /// One of `alternatives`, each a stored value and a label.
    pub fn choice(
        key: impl Into<String>,
        label: impl Into<String>,
        alternatives: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
        default: impl Into<String>,
    ) -> Self {
        let alternatives = alternatives
            .into_iter()
            .map(|(value, label)| Alternative {
                value: value.into(),
                label: label.into(),
            })
            .collect();
        let default = default.into();
        Self::new(
            key,
            label,
            Kind::Choice {
                default,
                alternatives,
            },
        )
    }

    /// A line of text.
    pub fn text(
        key: impl Into<String>,
        label: impl Into<String>,
        default: impl Into<String>,
    ) -> Self {
        let default = default.into();
        Self::new(key, label, Kind::Text { default })
    }

    /// A number in `range` that need not be whole. [`Settings::fraction`] reads it.
    pub fn fraction(
        key: impl Into<String>,
        label: impl Into<String>,
        range: RangeInclusive<f64>,
        default: f64,
    ) -> Self {
        let (min, max) = range.into_inner();
        Self::new(key, label, Kind::Fraction { default, min, max })
    }

    /// A colour that starts as `0xRRGGBB`. [`Settings::color`] reads it.
    pub fn color(key: impl Into<String>, label: impl Into<String>, default: u32) -> Self {
        let default = format!("#{:06x}", default & 0xFF_FFFF);
        Self::new(key, label, Kind::Color { default })
    }

    /// Shows it only while the field `key` has `value`, or a value given in another call. It keeps
    /// its own value while it is hidden.
    pub fn when(mut self, key: impl Into<String>, value: impl Into<Value>) -> Self {
        let key = key.into();
        let earlier = self.when.take().filter(|(earlier, _)| *earlier == key);
        let mut values = earlier.map(|(_, values)| values).unwrap_or_default();
        values.push(value.into());
        self.when = Some((key, values));
        self
    }

    /// Whether it is shown while the fields that are have `values`.
    pub fn is_shown(&self, values: &Settings) -> bool {
        (self.when.as_ref())
            .is_none_or(|(key, any)| values.get(key).is_some_and(|it| any.contains(it)))
    }

    /// Sets the text under the label.
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = help.into();
        self
    }

    /// Puts it under a heading.
    pub fn group(mut self, group: impl Into<String>) -> Self {
        self.group = group.into();
        self
    }

    /// Makes a change to it start a new game, through [`Game::new`](crate::Game::new).
    pub fn restarts(mut self) -> Self {
        self.restarts = true;
        self
    }

    /// What it starts as, unless its kind is unknown.
    pub fn default_value(&self) -> Option<Value> {
        match &self.kind {
            Kind::Toggle { default } => Some((*default).into()),
            Kind::Integer { default, .. } => Some((*default).into()),
            Kind::Fraction { default, .. } => Some((*default).into()),
            Kind::Choice { default, .. } | Kind::Text { default } | Kind::Color { default } => {
                Some(default.clone().into())
            }
            Kind::Unknown => None,
        }
    }

    /// Says what is wrong with `value`, naming the key.
    pub fn check(&self, value: &Value) -> Result<(), String> {
        let allowed = match (&self.kind, value) {
            (Kind::Toggle { .. }, Value::Flag(_)) | (Kind::Text { .. }, Value::Text(_)) => true,
            (Kind::Integer { min, max, .. }, Value::Integer(n)) => (min..=max).contains(&n),
            (Kind::Fraction { min, max, .. }, Value::Text(text)) => {
                text.parse().is_ok_and(|it| (min..=max).contains(&&it))
            }
            (Kind::Color { .. }, Value::Text(text)) => typed::color(text).is_some(),
            (Kind::Choice { alternatives, .. }, Value::Text(text)) => {
                alternatives.iter().any(|choice| choice.value == *text)
            }
            _ => false,
        };
        if allowed {
            return Ok(());
        }
        Err(self.refusal(value))
    }

    /// Reads a value as a person types it, and [checks](Self::check) it.
    pub fn parse(&self, typed: &str) -> Result<Value, String> {
        let word = typed.trim().to_lowercase();
        let value = match &self.kind {
            Kind::Toggle { .. } => match word.as_str() {
                "true" | "yes" | "on" => Some(true.into()),
                "false" | "no" | "off" => Some(false.into()),
                _ => None,
            },
            Kind::Integer { .. } => word.parse().ok().map(Value::Integer),
            Kind::Choice { alternatives, .. } => alternatives
                .iter()
                .find(|choice| choice.value.to_lowercase() == word)
                .map(|choice| choice.value.clone().into()),
            Kind::Fraction { .. } => typed::fraction(&word).map(Value::from),
            Kind::Color { .. } => typed::color(&word).map(|rgb| format!("#{rgb:06x}").into()),
            Kind::Text { .. } | Kind::Unknown => None,
        };
        let value = value.unwrap_or_else(|| typed.into());
        self.check(&value).map(|()| value)
    }

    /// Reads what a person typed for the one of `fields` that has `key`.
    pub fn parse_among(fields: &[Self], key: &str, typed: &str) -> Result<Value, String> {
        let keys: Vec<&str> = fields.iter().map(|field| field.key.as_str()).collect();
        match (fields.iter().find(|it| it.key == key), keys.join(", ")) {
            (Some(field), _) => field.parse(typed),
            (None, keys) if keys.is_empty() => Err(t!("setting-none", key)),
            (None, keys) => Err(t!("setting-unknown", key, keys)),
        }
    }

    fn refusal(&self, value: &Value) -> String {
        let (key, value) = (&self.key, value.to_string());
        // The bounds are written as they must be typed.
        match &self.kind {
            Kind::Toggle { .. } => t!("must-be-toggle", key, value),
            Kind::Integer { min, max, .. } => {
                let (min, max) = (min.to_string(), max.to_string());
                t!("must-be-integer", key, min, max, value)
            }
            Kind::Choice { alternatives, .. } => {
                let values: Vec<&str> = alternatives.iter().map(|a| a.value.as_str()).collect();
                t!("must-be-choice", key, values = values.join(", "), value)
            }
            Kind::Fraction { min, max, .. } => {
                let (min, max) = (min.to_string(), max.to_string());
                t!("must-be-fraction", key, min, max, value)
            }
            Kind::Color { .. } => t!("must-be-color", key, value),
            Kind::Text { .. } => t!("must-be-text", key, value),
            Kind::Unknown => t!("must-be-newer", key, value),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_values_are_read_by_kind() {
        assert_eq!(Field::toggle("a", "A", false).parse("Yes"), Ok(true.into()));
        assert_eq!(Field::integer("a", "A", 2..=8, 4).parse(" 5"), Ok(5.into()));
        assert_eq!(Field::text("a", "A", "").parse("5"), Ok("5".into()));
    }

    #[test]
    fn fractions_and_colours_are_read_as_people_write_them() {
        let (share, ink) = (
            Field::fraction("a", "A", 0.0..=0.5, 0.1),
            Field::color("b", "B", 0),
        );
        for typed in ["0.25", " .250", "0,25", "25 %", "1/4"] {
            assert_eq!(share.parse(typed), Ok(0.25.into()), "{typed}");
        }
        let third = Field::fraction("c", "C", 0.0..=2.0 / 3.0, 2.0 / 3.0);
        let usual = third.default_value().unwrap();
        assert_eq!(third.parse(&usual.to_string()), Ok(usual));
        assert_eq!(third.parse("0.7%"), Ok(0.007.into()));
        for typed in ["#FF8800", "ff8800", " #f80"] {
            let settings = Settings::new().with("b", ink.parse(typed).unwrap());
            assert_eq!(settings.color("b"), crate::color::Color::hex(0xFF8800));
        }
        assert!(
            ["0.6", "nan", "1/0", "", "1,2,3"]
                .iter()
                .all(|it| share.parse(it).is_err())
        );
        assert!(
            ["#12345", "red", "+12345", "#ééé"]
                .iter()
                .all(|it| ink.parse(it).is_err())
        );
        assert_eq!(Settings::new().completed(&[share]).fraction("a"), 0.1);
    }

    #[test]
    fn a_refusal_names_the_key_and_the_bounds() {
        let refusal = Field::integer("pegs", "Pegs", 2..=8, 4).parse("9");
        assert_eq!(
            refusal.unwrap_err(),
            "`pegs` must be a whole number from 2 to 8, not `9`."
        );
    }
}
