//! A teacher's list of players: a name a line.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use pegboard_sdk::t;

use super::name::{self, Key, Unfit};
use crate::storage;

const MAX_SIZE: u64 = 1 << 20;

/// Why a list of players cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum Unlisted {
    /// The line with this number is no name.
    #[error("{}", t!("class-line", path = .0.to_string_lossy(), line = .1.to_string(), why = .2.to_string()))]
    Unfit(PathBuf, usize, Unfit),
    /// It has only blank lines.
    #[error("{}", t!("class-empty", path = .0.to_string_lossy()))]
    Empty(PathBuf),
    /// It is a word processor's or a spreadsheet's own file, or the like.
    #[error("{}", t!("class-not-text", path = .0.to_string_lossy()))]
    NotText(PathBuf),
    /// It cannot be read.
    #[error(transparent)]
    Storage(storage::Error),
}

/// The names in the file at `path`, in its order, and each once.
pub fn read(path: &Path) -> Result<Vec<String>, Unlisted> {
    let text = match storage::read_text(path, MAX_SIZE) {
        Ok(text) if !text.starts_with(r"{\rtf") => text,
        Ok(_) | Err(storage::Error::Damaged(..)) => return Err(Unlisted::NotText(path.into())),
        Err(error) => return Err(Unlisted::Storage(error)),
    };
    let (mut names, mut seen) = (Vec::new(), HashSet::new());
    for (number, line) in (1..).zip(text.lines()) {
        // A spreadsheet puts tabs between a first name and a last.
        match name::new(&unquoted(&line.replace('\t', " "))) {
            Ok(name) if seen.insert(Key::of(&name)) => names.push(name),
            Ok(_) | Err(Unfit::Empty) => {}
            Err(why) => return Err(Unlisted::Unfit(path.into(), number, why)),
        }
    }
    match names.is_empty() {
        true => Err(Unlisted::Empty(path.into())),
        false => Ok(names),
    }
}

/// `line` without what a spreadsheet adds to one column: empty cells after it, and quotes round it.
fn unquoted(line: &str) -> String {
    let cell = line.trim().trim_end_matches([',', ';']);
    let inside = cell.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    let inside = inside.filter(|it| !it.replace("\"\"", "").contains('"'));
    inside.map_or_else(|| cell.into(), |it| it.replace("\"\"", "\""))
}
