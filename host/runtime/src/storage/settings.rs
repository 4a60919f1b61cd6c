//! A game's settings, held against the fields that it declares.

use pegboard_sdk::settings::{Field, Settings};

use super::Error;
use super::document::Document;

/// Reads a value for each of `fields`. A wrong one is named in `problems`, and takes its default.
pub fn read(file: &Document, fields: &[Field], problems: &mut Vec<String>) -> Settings {
    let mut settings = Settings::new();
    file.read(problems, |key, written| {
        let typed = written
            .as_str()
            .map_or_else(|| written.to_string(), Into::into);
        Field::parse_among(fields, &key, &typed).map(|value| settings.set(key, value))
    });
    settings.completed(fields)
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
