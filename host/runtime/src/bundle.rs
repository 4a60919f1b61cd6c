//! The packages that the binary carries, since `cargo install` copies nothing else.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use crate::{Home, storage};

/// How long another build's packages are left in the cache, in case it is still running.
const GRACE: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// Files embedded in the binary.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bundle {
    /// A digest of the files, which keeps different builds apart.
    pub digest: &'static str,
    /// Each file's relative path and contents.
    pub files: &'static [(&'static str, &'static [u8])],
}

/// Where a bundle's files are.
#[derive(Debug)]
pub enum Unpacked {
    /// In the cache.
    Cached(PathBuf),
    /// In a folder that goes when this is dropped.
    Temporary(TempDir),
}

impl Unpacked {
    /// The folder.
    pub fn path(&self) -> &Path {
        match self {
            Self::Cached(folder) => folder,
            Self::Temporary(folder) => folder.path(),
        }
    }
}

impl Bundle {
    /// Unpacks whatever is missing from the cache, and returns the folder.
    ///
    /// Where the cache cannot be written, the user's folder for temporary files stands in.
    pub fn unpack(&self, home: &Home) -> Result<Unpacked, storage::Error> {
        let cache = home.cache("bundled");
        let cached = cache.join(self.digest);
        if !cached.exists() {
            sweep(&cache);
        }
        self.write(&cached)
            .map(|()| Unpacked::Cached(cached))
            .or_else(|error| {
                // A name that others could guess would let them plant a library there.
                let spare = tempfile::Builder::new()
                    .prefix("pegboard-")
                    .tempdir()
                    .map_err(|_| error)?;
                self.write(spare.path())
                    .map(|()| Unpacked::Temporary(spare))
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

/// Deletes what other builds unpacked long ago. One that runs again unpacks again.
fn sweep(cache: &Path) {
    for folder in storage::list(cache) {
        let unpacked = fs::metadata(&folder).and_then(|it| it.modified());
        if unpacked.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > GRACE)) {
            let _ = fs::remove_dir_all(folder);
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn a_new_build_clears_out_only_those_unpacked_long_ago() {
        let root = tempfile::tempdir().unwrap();
        let home = Home::under(root.path().into());
        let files: &[(&str, &[u8])] = &[("game", b"code")];
        let unpack = |digest| Bundle { digest, files }.unpack(&home).unwrap();
        let (old, recent) = (unpack("old"), unpack("recent"));
        let long_ago = SystemTime::now() - 2 * GRACE;
        fs::File::open(old.path())
            .unwrap()
            .set_modified(long_ago)
            .unwrap();

        let new = unpack("new");
        assert_eq!(
            [old, recent, new].map(|it| it.path().exists()),
            [false, true, true]
        );
    }
}
