//! What the system says of a file, which changes whenever the file does.

use std::fs::File;
use std::io;
use std::time::{Duration, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use crate::system;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Stamp {
    pub length: u64,
    modified: Option<Duration>,
    changed: Option<(u64, i64, i64)>,
}

impl Stamp {
    pub fn of(file: &File) -> io::Result<Self> {
        let about = file.metadata()?;
        Ok(Self {
            length: about.len(),
            modified: about.modified()?.duration_since(UNIX_EPOCH).ok(),
            changed: system::change_time(&about),
        })
    }
}
