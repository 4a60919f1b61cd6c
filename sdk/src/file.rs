//! Files as a game sees them: a bare name and the contents, never a path.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A file that the player opened, or one that a game offers.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct File {
    /// Its name, with the extension and without a folder.
    pub name: String,
    /// Its contents.
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

impl File {
    /// A file called `name`.
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self {
            name: name.into(),
            bytes: bytes.into(),
        }
    }

    /// What follows the last dot of the name, in lower case.
    pub fn extension(&self) -> Option<String> {
        let (_, extension) = self.name.rsplit_once('.')?;
        Some(extension.to_lowercase())
    }
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "File({:?}, {} bytes)", self.name, self.bytes.len())
    }
}

/// How sure a game is that a file is its own.
///
/// The surest game opens it. But a game that it was opened in, and that thinks it possible, keeps
/// it unless another is surer and finds it at least [`Likely`](Self::Likely).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Confidence {
    /// It is not this game's.
    No,
    /// Nothing in it says whose it is.
    Possible,
    /// Nothing in it says whose it is, but such files are usually this game's.
    Usual,
    /// Its name or its contents suggest this game.
    Likely,
    /// It names this game.
    Certain,
}
