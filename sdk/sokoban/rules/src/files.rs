//! Level files: one reader for plain text, `.sok` and `.slc`, and writers for each.

mod collection;
mod decode;
mod games;
pub mod limits;
mod notation;
mod run_length;
mod slc;
mod text;
mod write;

pub use collection::{Collection, Entry, Flaw, Record, Refusal, Unreadable};
pub use decode::decode;
pub use games::CLASSIC;
pub use notation::{Notation, NotationError};
pub use write::Format;

use crate::tiling::Tiling;

/// Why nothing in a file could be read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The file holds no board.
    #[error("there is no level in it")]
    NoLevels,
    /// SokoSave's own saved game.
    #[error("it is a .sokosave game, and that format is not documented; open its puzzle instead")]
    SokoSave,
    /// An `.slc` file that is not well formed.
    #[error("line {line}: the XML is damaged: {cause}")]
    Xml {
        /// Where the reader stopped, from 1.
        line: usize,
        /// What it found.
        cause: String,
    },
    /// A file past one of the [`limits`].
    #[error("it has more than {limit} {unit}, which is the limit")]
    TooLarge {
        /// The most that is read.
        limit: usize,
        /// What was counted.
        unit: &'static str,
    },
}

/// Reads a collection in any format and encoding.
///
/// `name` is the file's name, whose extension may say which game it is for; it may be empty.
/// `tiling` is the game that opens it. Levels that this game cannot play are kept, and give their
/// reason when compiled.
pub fn read(bytes: &[u8], name: &str, tiling: &dyn Tiling) -> Result<Collection, ReadError> {
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    if extension.eq_ignore_ascii_case("sokosave") {
        return Err(ReadError::SokoSave);
    }
    limits::check(bytes.len(), limits::BYTES, "bytes")?;
    let text = decode(bytes);
    let mut collection = if slc::is_slc(&text) {
        slc::read(&text)?
    } else {
        text::read(&text, tiling)?
    };
    if collection.levels.is_empty() {
        return Err(ReadError::NoLevels);
    }
    if collection.game.is_empty() {
        collection.game = games::by_extension(extension, tiling).unwrap_or("").into();
    }
    collection.hand_down();
    Ok(collection)
}
