//! Files as a game sees them: a bare name and the contents, never a path.

use std::collections::VecDeque;
use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::link::Link;
use crate::protocol::{Offer, Want};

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
    /// A number that is the same whenever a file comes from the same place on the disk.
    pub source: Option<u64>,
}

impl File {
    /// A file called `name`.
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self {
            name: name.into(),
            bytes: bytes.into(),
            source: None,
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

/// The files in a folder and below it that have one of the game's extensions, each read when it is
/// reached. A [`Job`](crate::job::Job) can take it along.
#[derive(Debug)]
pub struct Folder {
    /// Its name.
    pub name: String,
    link: Link,
    fetched: VecDeque<Result<File, String>>,
    /// The numbers of the files still to be fetched.
    rest: Range<usize>,
}

impl Folder {
    /// The files `at_hand`, and then those on offer.
    pub(crate) fn new(at_hand: &[File], offer: Offer, link: &Link) -> Self {
        Self {
            name: offer.name,
            link: link.clone(),
            fetched: at_hand.iter().cloned().map(Ok).collect(),
            rest: offer.files,
        }
    }
}

impl Iterator for Folder {
    type Item = Result<File>;

    fn next(&mut self) -> Option<Result<File>> {
        if self.fetched.is_empty() && !self.rest.is_empty() {
            self.fetched = self.link.ask(Want::Files(self.rest.clone())).files.into();
            self.rest.start += self.fetched.len();
        }
        Some(self.fetched.pop_front()?.map_err(Into::into))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.fetched.len() + self.rest.len();
        (len, Some(len))
    }
}

impl ExactSizeIterator for Folder {}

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
