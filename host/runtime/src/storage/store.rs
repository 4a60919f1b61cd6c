//! A game's store: one text file a key, so that two windows never undo each other's work.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use super::{Error, folder};

/// No text is larger than a whole store may be.
const MAX_SIZE: u64 = 256 << 20;

/// The folder of one game's store.
#[derive(Debug)]
pub struct Texts {
    folder: PathBuf,
}

impl Texts {
    /// The store in a game's `folder`. The name carries the version of the layout.
    pub fn in_folder(folder: &Path) -> Self {
        Self {
            folder: folder.join("store-1"),
        }
    }

    /// Reads everything. What cannot be read is named in `problems`, and set aside if damaged.
    pub fn read(&self, problems: &mut Vec<String>) -> BTreeMap<String, String> {
        let mut texts = BTreeMap::new();
        for path in super::list(&self.folder) {
            let Some(key) = key_of(&path) else { continue };
            match read_text(&path) {
                Ok(text) => _ = texts.insert(key, text),
                Err(error) => problems.push(error.to_string()),
            }
        }
        texts
    }

    /// Keeps `text` under `key`, or with `None` removes the key.
    pub fn write(&self, key: &str, text: Option<&str>) -> Result<(), Error> {
        let path = self.folder.join(file_of(key));
        let Some(text) = text else {
            match fs::remove_file(&path) {
                Err(error) if path.exists() => return Err(Error::Write(path, error)),
                _ => folder::flush(&self.folder),
            }
            return Ok(());
        };
        super::keep(&path, text.as_bytes())
    }
}

fn read_text(path: &Path) -> Result<String, Error> {
    String::from_utf8(super::read(path, MAX_SIZE)?).or_else(|_| {
        let aside = super::set_aside(path)?;
        let detail = format!(
            "it is not text, and was set aside as {}",
            super::file_name(&aside)
        );
        Err(Error::Damaged(path.into(), detail))
    })
}

/// A name that is legal on every system, and distinct where case does not count.
fn file_of(key: &str) -> String {
    let escape = |byte: u8| match byte {
        b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    format!("_{}.txt", key.bytes().map(escape).collect::<String>())
}

fn key_of(path: &Path) -> Option<String> {
    let name = path
        .file_name()?
        .to_str()?
        .strip_prefix('_')?
        .strip_suffix(".txt")?;
    Some(percent_decode_str(name).decode_utf8().ok()?.into())
}
