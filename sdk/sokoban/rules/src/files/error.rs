//! Why a file is refused.

use super::limits::Limit;

/// Why nothing in a file could be read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The file holds no board.
    #[error("there is no level in it")]
    NoLevels,
    /// The file has NULs in it.
    #[error("it is not text, or it is UTF-16 without a byte-order mark; save it as UTF-8")]
    NotText,
    /// SokoSave's own saved game.
    #[error(
        "it is a .sokosave game, whose format is documented in SokoSave's source, which we lack; \
        open its puzzle instead"
    )]
    SokoSave,
    /// An `.slc` file that is not well formed.
    #[error("line {line}: the XML is damaged: {cause}")]
    Xml {
        /// Where the reader stopped, from 1.
        line: usize,
        /// What it found.
        cause: String,
    },
    /// XML of another kind, with the name of its root element.
    #[error("it is XML, but not .slc: it holds <{0}> rather than <SokobanLevels>")]
    OtherXml(String),
    /// A gzip or zip file that is damaged, encrypted or compressed in a rare way.
    #[error("it cannot be unpacked: {0}")]
    Archive(String),
    /// An archive within an archive.
    #[error("it is an archive within an archive; unpack the outer one first")]
    Nested,
    /// A tar archive.
    #[error("it is a tar archive; unpack it first")]
    Tar,
    /// One of the files in a zip.
    #[error("{name}: {cause}")]
    Member {
        /// The file's name.
        name: String,
        /// What is wrong with it.
        cause: Box<Self>,
    },
    /// A file past one of the [`limits`](super::limits).
    #[error(transparent)]
    TooLarge(#[from] Limit),
}
