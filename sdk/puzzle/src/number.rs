//! A game's rules, and its number: the value of each rule and then the seed, as in `squares-5-31415`.

use pegboard_sdk::language::english;
use pegboard_sdk::prelude::{About, Board, Field, Result, Settings, t};
use pegboard_sdk::settings::Kind;

use crate::Puzzle;

/// The most parts, between dashes, that one value can have.
const MOST_PARTS: usize = 16;

/// What a puzzle is dealt from.
#[derive(Clone, Debug, PartialEq)]
pub struct Number {
    pub rules: Settings,
    pub seed: u64,
}

/// The settings that decide the deal, and what the player calls their values in the current language.
pub struct Rules {
    fields: Vec<Field>,
    presets: Vec<(String, Settings)>,
}

impl Rules {
    pub fn of<P: Puzzle>() -> Self {
        Self::new(P::about())
    }

    fn new(about: About) -> Self {
        Self {
            fields: about
                .settings
                .into_iter()
                .filter(|field| field.restarts)
                .collect(),
            presets: about
                .presets
                .into_iter()
                .map(|it| (it.label, it.values))
                .collect(),
        }
    }

    /// The rules among `settings`.
    pub fn among(&self, settings: &Settings) -> Settings {
        settings.completed(&self.fields)
    }

    /// What results under `rules` are compared within.
    pub fn board(&self, rules: &Settings) -> Board {
        let id = self.values(rules).join("-");
        let is_preset = |values: &Settings| self.among(values) == *rules;
        let preset = self.presets.iter().find(|(_, values)| is_preset(values));
        let label = preset.map_or_else(|| self.describe(rules), |(label, _)| label.clone());
        Board::new(if id.is_empty() { "puzzle" } else { &id }, label)
    }

    pub fn write(&self, number: &Number) -> String {
        let mut parts = self.values(&number.rules);
        parts.push(number.seed.to_string());
        parts.join("-")
    }

    /// Reads a number as a person types or pastes it. A seed alone goes with the `usual` rules.
    pub fn read(&self, typed: &str, usual: &Settings) -> Result<Number> {
        let typed = typed.replace(['\u{2010}', '\u{2011}', '–', '—', '−'], "-");
        let typed = typed.trim().trim_start_matches('#');
        let mut parts: Vec<&str> = typed.split('-').map(str::trim).collect();
        let last = parts.pop().unwrap_or_default();
        let seed = last
            .parse()
            .map_err(|_| t!("number-bad-end", typed = format!("{last:.30}")))?;
        let mut rules = self.among(usual);
        let mut rest = &parts[..];
        for (place, field) in self.fields.iter().enumerate().filter(|_| !parts.is_empty()) {
            let first = rest
                .first()
                .ok_or_else(|| t!("number-lacks", key = field.key))?;
            // A value may have dashes of its own, but leaves a part for each rule after it.
            let spare = rest.len().saturating_sub(self.fields.len() - place - 1);
            let longest = (2..=spare.min(MOST_PARTS))
                .rev()
                .find_map(|it| Some((field.parse(&rest[..it].join("-")).ok()?, it)));
            let (value, used) = longest.map_or_else(|| field.parse(first).map(|it| (it, 1)), Ok)?;
            rules.set(&field.key, value);
            rest = &rest[used..];
        }
        match rest {
            [] => Ok(Number { rules, seed }),
            _ => Err(t!("number-too-long").into()),
        }
    }

    /// As they are stored and typed, whatever the language.
    fn values(&self, rules: &Settings) -> Vec<String> {
        let values = self.fields.iter().filter_map(|it| rules.get(&it.key));
        english(|| values.map(ToString::to_string).collect())
    }

    /// `Hexagons · Width 9`
    fn describe(&self, rules: &Settings) -> String {
        let describe = |field: &Field| match &field.kind {
            Kind::Toggle { .. } => rules.flag(&field.key).then(|| field.label.clone()),
            Kind::Choice { alternatives, .. } => {
                let chosen = alternatives
                    .iter()
                    .find(|it| it.value == rules.text(&field.key));
                Some(chosen?.label.clone())
            }
            _ => Some(t!(
                "rule",
                setting = field.label,
                value = rules.get(&field.key)?.to_string()
            )),
        };
        self.fields
            .iter()
            .filter_map(describe)
            .collect::<Vec<_>>()
            .join(" · ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_read_as_it_was_written_whatever_dashes_its_values_have() {
        let shapes = ["hex", "hex-torus"].map(|it| (it, it));
        let about = About::new()
            .setting(Field::choice("shape", "Shape", shapes, "hex-torus").restarts())
            .setting(Field::integer("tilt", "Tilt", -9..=9, -2).restarts())
            .setting(Field::text("word", "Word", "jack-in-a-box").restarts());
        let (rules, none) = (Rules::new(about), Settings::new());
        let number = Number {
            rules: rules.among(&none),
            seed: 42,
        };
        assert_eq!(rules.read(&rules.write(&number), &none).unwrap(), number);
    }
}
