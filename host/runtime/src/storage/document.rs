//! A TOML file of settings that people also edit by hand.
//!
//! Each value is read and written by itself, so one mistake costs one setting, and comments and
//! unknown keys survive.

use std::path::{Path, PathBuf};

use toml::{Table, Value};
use toml_edit::DocumentMut;

use super::{Error, text};

const FORMAT: i64 = 1;
const TABLE: &str = "settings";
const MAX_SIZE: u64 = 1 << 20;

/// A settings file, which need not exist yet.
#[derive(Clone, Debug)]
pub struct Document {
    path: PathBuf,
}

impl Document {
    /// The settings file at `path`.
    pub fn at(path: PathBuf) -> Self {
        Self { path }
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Reads the values, and adds a sentence to `problems` for whatever is amiss.
    pub fn read(&self, problems: &mut Vec<String>) -> Table {
        let document = self.load(problems).unwrap_or_else(|error| {
            problems.push(error.to_string());
            DocumentMut::new()
        });
        let mut table: Table = document.to_string().parse().unwrap_or_default();
        table.remove("format");
        // A key above the heading can mean nothing else, so it counts too.
        if let Some(Value::Table(settings)) = table.remove(TABLE) {
            table.extend(settings);
        }
        table
    }

    /// Changes some values, and leaves the rest as any other copy of Pegboard last wrote them.
    pub fn update(&self, values: impl IntoIterator<Item = (String, Value)>) -> Result<(), Error> {
        let _lock = super::lock(&self.path)?;
        let mut document = self.load(&mut Vec::new())?;
        document.entry("format").or_insert(FORMAT.into());
        if !document
            .get(TABLE)
            .is_some_and(toml_edit::Item::is_table_like)
        {
            document[TABLE] = toml_edit::table();
        }
        for (key, value) in values {
            let Ok(mut value) = value.to_string().parse::<toml_edit::Value>() else {
                continue;
            };
            let slot = &mut document[TABLE][&key];
            if let Some(old) = slot.as_value() {
                *value.decor_mut() = old.decor().clone();
            }
            *slot = value.into();
        }
        super::write(&self.path, document.to_string().as_bytes())
    }

    fn load(&self, problems: &mut Vec<String>) -> Result<DocumentMut, Error> {
        let text = match super::read(&self.path, MAX_SIZE) {
            Err(error) if error.is_missing() => String::new(),
            bytes => text::decode(&bytes?),
        };
        let (document, dropped) = match text::parse(&text) {
            Ok(document) => (document, None),
            Err(_) => salvage(&text),
        };
        let format = document.get("format").and_then(toml_edit::Item::as_integer);
        if format.is_some_and(|format| format > FORMAT) {
            return Err(Error::Newer(self.path.clone()));
        }
        if let Some(dropped) = dropped {
            let aside = super::set_aside(&self.path)?;
            super::write(&self.path, document.to_string().as_bytes())?;
            problems.push(format!(
                "{dropped} could not be read. The file was set aside as {}, and its other settings kept.",
                aside.display()
            ));
        }
        Ok(document)
    }
}

/// Keeps what parses of a file that does not, and names the first line dropped.
fn salvage(text: &str) -> (DocumentMut, Option<String>) {
    /// How many lines one value may span, and how many are worth trying at all.
    const SPAN: usize = 32;
    const LINES: usize = 500;

    let lines: Vec<&str> = text.lines().take(LINES).collect();
    let (mut kept, mut dropped, mut next) = (DocumentMut::new(), None, 0);
    while next < lines.len() {
        let span = if lines[next].contains('[') { SPAN } else { 1 };
        let longer = (next + 1..=lines.len().min(next + span)).find_map(|end| {
            let longer = format!("{kept}{}\n", lines[next..end].join("\n"));
            Some((text::parse(&longer).ok()?, end))
        });
        if let Some(longer) = longer {
            (kept, next) = longer;
            continue;
        }
        dropped.get_or_insert_with(|| match lines[next].split_once('=') {
            Some((key, _)) => format!("The setting `{:.40}` on line {}", key.trim(), next + 1),
            None => format!("Line {} of the settings", next + 1),
        });
        next += 1;
    }
    (
        kept,
        dropped.or_else(|| Some("The end of the settings".into())),
    )
}
