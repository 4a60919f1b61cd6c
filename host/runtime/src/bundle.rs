//! The packages that the binary carries, since `cargo install` copies nothing else.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::storage::{self, Error, Scratch};

/// Files embedded in the binary.
#[derive(Clone, Copy, Default)]
pub struct Bundle {
    /// A digest of the files, which keeps different builds apart.
    pub digest: &'static str,
    /// Each file's relative path and contents.
    pub files: &'static [(&'static str, &'static [u8])],
}

/// A bundle whose files are on the disk.
#[derive(Debug)]
pub struct Unpacked {
    bundle: Bundle,
    place: Place,
}

#[derive(Debug)]
enum Place {
    Cached(PathBuf),
    Temporary(Scratch),
}

impl Unpacked {
    /// The bundle.
    pub fn bundle(&self) -> Bundle {
        self.bundle
    }

    /// The folder.
    pub fn path(&self) -> &Path {
        match &self.place {
            Place::Cached(folder) => folder,
            Place::Temporary(folder) => folder.path(),
        }
    }

    /// Writes again whatever has since been damaged or deleted.
    pub fn restore(&self) -> Result<(), Error> {
        self.bundle.restore(self.path(), Path::new(""))
    }
}

impl Bundle {
    /// Unpacks whatever is missing from its folder in `cache`, or damaged there.
    ///
    /// Where the cache cannot be written, a temporary folder stands in until the result is dropped.
    pub fn unpack(self, cache: &Path) -> Result<Unpacked, Error> {
        let cached = cache.join(self.digest);
        if !cached.exists() {
            storage::expire(cache);
        }
        let unpack = |place| {
            let unpacked = Unpacked {
                bundle: self,
                place,
            };
            unpacked.restore().map(|()| unpacked)
        };
        unpack(Place::Cached(cached))
            .or_else(|error| unpack(Place::Temporary(Scratch::temporary().map_err(|_| error)?)))
    }

    /// Restores the one package that was unpacked as `folder`.
    pub(crate) fn restore_package(&self, folder: &Path) -> Result<(), Error> {
        let name = folder.file_name().unwrap_or_default();
        self.restore(storage::folder::of(folder), name.as_ref())
    }

    /// Writes under `root` those of the files in `part` that are not there already, byte for byte.
    fn restore(&self, root: &Path, part: &Path) -> Result<(), Error> {
        for &(name, bytes) in self.files {
            let path = root.join(name);
            if Path::new(name).starts_with(part)
                && !storage::read(&path, bytes.len() as u64).is_ok_and(|found| found == bytes)
            {
                storage::keep(&path, bytes)?;
            }
        }
        Ok(())
    }
}

impl PartialEq for Bundle {
    fn eq(&self, other: &Self) -> bool {
        self.digest == other.digest
    }
}

impl fmt::Debug for Bundle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Bundle").field(&self.digest).finish()
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs;
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn a_new_build_clears_out_only_those_unpacked_long_ago() {
        let cache = tempfile::tempdir().unwrap();
        let files: &[(&str, &[u8])] = &[("game", b"code")];
        let unpack = |digest| Bundle { digest, files }.unpack(cache.path()).unwrap();
        let (old, recent) = (unpack("old"), unpack("recent"));
        fs::File::open(old.path())
            .unwrap()
            .set_modified(SystemTime::UNIX_EPOCH)
            .unwrap();

        let new = unpack("new");
        assert_eq!(
            [old, recent, new].map(|it| it.path().exists()),
            [false, true, true]
        );
    }
}
