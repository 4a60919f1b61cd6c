//! Why a file is refused.

use pegboard_language::t;

use super::limits::Limit;

/// Why nothing in a file could be read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The file holds no board.
    #[error("{}", t!("file-no-levels"))]
    NoLevels,
    /// The file has NULs in it.
    #[error("{}", t!("file-not-text"))]
    NotText,
    /// SokoSave's own saved game.
    #[error("{}", t!("file-sokosave"))]
    SokoSave,
    /// An `.slc` file that is not well formed.
    #[error("{}", t!("file-xml", line = .line.to_string(), cause = .cause))]
    Xml {
        /// Where the reader stopped, from 1.
        line: usize,
        /// What it found.
        cause: String,
    },
    /// XML of another kind, with the name of its root element.
    #[error("{}", t!("file-other-xml", root = .0))]
    OtherXml(String),
    /// A gzip or zip file that is damaged, encrypted or compressed in a rare way.
    #[error("{}", t!("file-archive", cause = .0))]
    Archive(String),
    /// An archive within an archive.
    #[error("{}", t!("file-nested"))]
    Nested,
    /// A tar archive.
    #[error("{}", t!("file-tar"))]
    Tar,
    /// One of the files in a zip.
    #[error("{}", t!("file-member", name = .name, cause = .cause.to_string()))]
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
