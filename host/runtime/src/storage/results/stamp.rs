//! What the system says of a file, which changes whenever the file does.

use std::fs::{File, Metadata};
use std::io;
use std::time::{Duration, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Stamp {
    pub length: u64,
    modified: Option<Duration>,
    node: Option<Node>,
}

/// A file's number and when it last changed, which no program can set back.
type Node = (u64, i64, i64);

impl Stamp {
    pub fn of(file: &File) -> io::Result<Self> {
        let about = file.metadata()?;
        Ok(Self {
            length: about.len(),
            modified: about.modified()?.duration_since(UNIX_EPOCH).ok(),
            node: node(&about),
        })
    }
}

#[cfg(unix)]
fn node(about: &Metadata) -> Option<Node> {
    use std::os::unix::fs::MetadataExt;
    Some((about.ino(), about.ctime(), about.ctime_nsec()))
}

#[cfg(not(unix))]
fn node(_: &Metadata) -> Option<Node> {
    None
}
