//! A game's store: one text file a key, so that two windows never undo each other's work.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use super::{Error, folder};

/// With every byte escaped, a key still fits in a file's name.
const MAX_KEY: usize = 64;
const MAX_SIZE: u64 = 256 << 20;
/// What a file costs beyond its text, so that empty ones count too.
const OVERHEAD: u64 = 1024;

/// Why a change was not made.
#[derive(Debug, thiserror::Error)]
pub enum Unchanged {
    /// The key is too long, and always will be.
    #[error("The game's key `{0:.80}` is longer than {MAX_KEY} bytes.")]
    LongKey(String),
    /// There is no room for the text.
    #[error("The game's store is full: it holds {} MB.", MAX_SIZE >> 20)]
    Full,
    /// The disk refused, and may not next time.
    #[error(transparent)]
    Disk(#[from] Error),
}

/// The folder of one game's store.
#[derive(Debug)]
pub struct Store {
    folder: PathBuf,
    sizes: BTreeMap<String, u64>,
}

impl Store {
    /// The store in a game's `folder`. The name carries the version of the layout.
    pub fn in_folder(folder: &Path) -> Self {
        Self {
            folder: folder.join("store-1"),
            sizes: BTreeMap::new(),
        }
    }

    /// Reads everything. What cannot be read is named in `problems`, and set aside if damaged.
    pub fn read(&mut self, problems: &mut Vec<String>) -> BTreeMap<String, String> {
        let mut texts = BTreeMap::new();
        for path in super::list(&self.folder) {
            let Some(key) = key_of(&path) else { continue };
            match read_text(&path) {
                Ok(text) => {
                    self.sizes.insert(key.clone(), text.len() as u64 + OVERHEAD);
                    texts.insert(key, text);
                }
                Err(error) => problems.push(error.to_string()),
            }
        }
        texts
    }

    /// Whether anything is kept under `key`.
    pub fn has(&self, key: &str) -> bool {
        self.sizes.contains_key(key)
    }

    /// Keeps `text` under `key`, or with `None` removes the key.
    pub fn write(&mut self, key: &str, text: Option<&str>) -> Result<(), Unchanged> {
        if key.len() > MAX_KEY {
            return Err(Unchanged::LongKey(key.into()));
        }
        let path = self.folder.join(file_of(key));
        let Some(text) = text else {
            match fs::remove_file(&path) {
                Err(error) if path.exists() => return Err(Error::Write(path, error).into()),
                _ => folder::flush(&self.folder),
            }
            self.sizes.remove(key);
            return Ok(());
        };
        let size = text.len() as u64 + OVERHEAD;
        let others = self.sizes.values().sum::<u64>() - self.sizes.get(key).unwrap_or(&0);
        if others + size > MAX_SIZE {
            return Err(Unchanged::Full);
        }
        super::keep(&path, text.as_bytes())?;
        self.sizes.insert(key.into(), size);
        Ok(())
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
