//! A game's settings: those in force, and those that the game in progress was dealt under.

use crate::settings::{Field, Settings, Value};

#[derive(Debug)]
pub struct Rules {
    pub fields: Vec<Field>,
    /// What the next game will be dealt under.
    pub in_force: Settings,
    pub dealt: Settings,
}

impl Rules {
    pub fn new(fields: &[Field]) -> Self {
        Self {
            fields: fields.into(),
            in_force: Settings::new(),
            dealt: Settings::new(),
        }
    }

    /// What the game in progress was dealt under, of the settings whose change starts a new one.
    pub fn binding(&self) -> Settings {
        let mut binding = Settings::new();
        for field in self.fields.iter().filter(|field| field.restarts) {
            if let Some(value) = self.dealt.get(&field.key) {
                binding.set(&field.key, value.clone());
            }
        }
        binding
    }

    /// Whether giving the setting `key` this `value` would start another kind of game.
    pub fn are_changed_by(&self, key: &str, value: &Value) -> bool {
        let next = self.in_force.clone().with(key, value.clone());
        self.in_force.restarts(&next, &self.fields)
    }

    /// The settings as the player finds them: a restored game brings its own rules.
    pub fn shown(&self) -> Settings {
        self.in_force.clone().merged(&self.binding())
    }
}
