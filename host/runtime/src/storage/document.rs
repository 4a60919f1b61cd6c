//! A TOML file of settings that people also edit.
//!
//! Each value is read and written by itself, so one mistake costs one setting, and comments and
//! unknown keys survive. Reading never changes the file.

use std::io;
use std::path::{Path, PathBuf};

use pegboard_sdk::t;
use toml::{Table, Value};
use toml_edit::{DocumentMut, Item};

use super::mending::mend;
use super::{Error, Lock, text};

const FORMAT: i64 = 1;
const TABLE: &str = "settings";
const MAX_SIZE: u64 = 1 << 20;
/// How many mistakes in one file are named. The rest are counted.
const MAX_NAMED: usize = 5;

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

    /// Gives each value to `take`, which may refuse it with a sentence. Whatever is amiss is added
    /// to `problems`.
    pub fn read(
        &self,
        problems: &mut Vec<String>,
        mut take: impl FnMut(String, Value) -> Result<(), String>,
    ) {
        let (document, mut mistakes) = match self.load() {
            Ok(loaded) => loaded,
            Err(error) => return problems.push(error.to_string()),
        };
        let values = values(&document).into_iter();
        mistakes.extend(values.filter_map(|(key, value)| take(key, value).err()));
        let path = self.path.to_string_lossy();
        let named = mistakes.iter().take(MAX_NAMED);
        problems.extend(named.map(|mistake| t!("settings-mistake", path, why = mistake)));
        if mistakes.len() > MAX_NAMED {
            problems.push(t!("settings-mistakes", path, count = mistakes.len()));
        }
    }

    /// Starts to change it. No other copy of Pegboard can, until the result is saved or dropped.
    pub fn edit(&self) -> Result<Edit<'_>, Error> {
        let lock = Lock::on(&self.path)?;
        let mut edit = Edit {
            document: self.load()?.0,
            path: &self.path,
            _lock: lock,
        };
        edit.document.entry("format").or_insert(FORMAT.into());
        if !edit.document.get(TABLE).is_some_and(Item::is_table_like) {
            edit.retire(TABLE);
            edit.document[TABLE] = toml_edit::table();
        }
        Ok(edit)
    }

    fn load(&self) -> Result<(DocumentMut, Vec<String>), Error> {
        let mended = match super::read_text(&self.path, MAX_SIZE) {
            Err(error) if error.is_missing() => return Ok(Default::default()),
            text => mend(&text?),
        };
        let document: DocumentMut =
            mended.text.parse().map_err(|error: toml_edit::TomlError| {
                let cause = text::locate(&mended.text, error.span(), error.message());
                Error::Damaged(self.path.clone(), cause)
            })?;
        if document.get("format").and_then(Item::as_integer) > Some(FORMAT) {
            return Err(Error::Newer(self.path.clone()));
        }
        Ok((document, mended.mistakes))
    }
}

/// A settings file that is being changed. The lines that could not be read are comments in it.
#[derive(Debug)]
pub struct Edit<'a> {
    document: DocumentMut,
    path: &'a Path,
    _lock: Lock,
}

impl Edit<'_> {
    /// The values as they stand.
    pub fn values(&self) -> Table {
        values(&self.document)
    }

    /// Changes one value, and keeps the comments round it.
    pub fn set(&mut self, key: &str, value: &Value) -> Result<(), Error> {
        let unwritable = |error| Error::Write(self.path.into(), io::Error::other(error));
        let mut value: toml_edit::Value = value.to_string().parse().map_err(unwritable)?;
        let slot = &mut self.document[TABLE][key];
        if let Some(old) = slot.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *slot = value.into();
        Ok(())
    }

    /// Copies a wrong value to a comment at the end, so that replacing it loses nothing.
    pub fn retire(&mut self, key: &str) {
        let under_heading = self.document.get(TABLE).and_then(|table| table.get(key));
        if let Some(old) = under_heading.or(self.document.get(key)) {
            let comment = format!("# {key} ={old}").replace('\n', "\n# ");
            let end = self.document.trailing().as_str().unwrap_or_default();
            let end = format!("{comment}\n{end}");
            self.document.set_trailing(end);
        }
    }

    /// Writes the file.
    pub fn save(self) -> Result<(), Error> {
        let text = self.document.to_string();
        if text.len() as u64 > MAX_SIZE {
            return Err(Error::TooLarge(self.path.into(), MAX_SIZE));
        }
        super::keep(self.path, text.as_bytes())
    }
}

fn values(document: &DocumentMut) -> Table {
    let mut table: Table = document.to_string().parse().unwrap_or_default();
    table.remove("format");
    // A key above the heading can mean nothing else, so it counts too.
    if let Some(Value::Table(settings)) = table.remove(TABLE) {
        table.extend(settings);
    }
    table
}
