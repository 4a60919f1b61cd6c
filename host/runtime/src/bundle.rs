//! The packages that the binary carries, since `cargo install` copies nothing else.

use std::fs;
use std::path::{Path, PathBuf};

use crate::{Home, storage};

/// Files embedded in the binary.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bundle {
    /// A digest of the files, which keeps different builds apart.
    pub digest: &'static str,
    /// Each file's relative path and contents.
    pub files: &'static [(&'static str, &'static [u8])],
}

impl Bundle {
    /// Unpacks whatever is missing from the cache, and returns the folder.
    ///
    /// Where the cache cannot be written, the user's folder for temporary files stands in.
    pub fn unpack(&self, home: &Home) -> Result<PathBuf, storage::Error> {
        let cached = home.cache("bundled").join(self.digest);
        self.write(&cached).map(|()| cached).or_else(|error| {
            // A name that others could guess would let them plant a library there.
            let spare = tempfile::Builder::new()
                .prefix("pegboard-")
                .tempdir()
                .map_err(|_| error)?;
            self.write(spare.path()).map(|()| spare.keep())
        })
    }

    /// Writes the files under `folder`, but for those already there at the right length.
    pub fn write(&self, folder: &Path) -> Result<(), storage::Error> {
        for (name, bytes) in self.files {
            let path = folder.join(name);
            if !fs::metadata(&path).is_ok_and(|file| file.len() == bytes.len() as u64) {
                storage::write(&path, bytes)?;
            }
        }
        Ok(())
    }
}
