use std::fmt;
use std::path::Path;

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

use crate::storage;

/// The largest library that is loaded. A build for debugging can be far larger than a package.
pub const MAX_LIBRARY: u64 = 1 << 30;

/// The SHA-256 of a file, in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Digest(String);

impl Digest {
    /// The digest of `bytes`.
    pub fn of(bytes: &[u8]) -> Self {
        let sum = Sha256::digest(bytes);
        Self(sum.iter().map(|byte| format!("{byte:02x}")).collect())
    }

    /// The digest of the library at `path`.
    pub(crate) fn of_library(path: &Path) -> Result<Self, storage::Error> {
        Ok(Self::of(&storage::read(path, MAX_LIBRARY)?))
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
