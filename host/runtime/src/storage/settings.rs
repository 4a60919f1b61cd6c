//! A game's settings, held against the fields that it declares.

use pegboard_sdk::settings::{Field, Settings, Value};

use super::Error;
use super::document::Document;

/// Reads a value for each of `fields`. A wrong one is named in `problems`, and takes its default.
pub fn read(file: &Document, fields: &[Field], problems: &mut Vec<String>) -> Settings {
    let mut settings = Settings::new();
    file.read(problems, |key, written| {
        let typed = written
            .as_str()
            .map_or_else(|| written.to_string(), Into::into);
        parse(fields, &key, &typed).map(|value| settings.set(key, value))
    });
    settings.completed(fields)
}

/// Reads what a person typed for `key`.
pub fn parse(fields: &[Field], key: &str, typed: &str) -> Result<Value, String> {
    let Some(field) = fields.iter().find(|field| field.key == key) else {
        let keys: Vec<&str> = fields.iter().map(|field| field.key.as_str()).collect();
        return Err(match keys.is_empty() {
            true => format!("There is no setting `{key}`: this game has none."),
            false => format!(
                "There is no setting `{key}`. There are: {}.",
                keys.join(", ")
            ),
        });
    };
    field.parse(typed)
}

/// Writes `settings`, and leaves the file's other keys alone.
pub fn write(file: &Document, settings: &Settings) -> Result<(), Error> {
    let mut edit = file.edit()?;
    for (key, value) in settings.iter() {
        if let Ok(value) = toml::Value::try_from(value) {
            edit.set(key, &value)?;
        }
    }
    edit.save()
}
