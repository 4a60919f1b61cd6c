//! The packages that the binary carries, since `cargo install` copies nothing else.

use std::env::consts::DLL_EXTENSION;
use std::fmt;
use std::fs::File;
use std::io::Read;
use std::iter::zip;
use std::path::{Path, PathBuf};

use crate::storage::{self, Error, Scratch};

/// Files embedded in the binary.
#[derive(Clone, Copy, Default)]
pub struct Bundle {
    /// A digest of the files, which keeps different builds apart.
    pub digest: &'static str,
    /// Each file's relative path and contents.
    pub files: &'static [(&'static str, &'static [u8])],
    /// Each file's CRC-32, by which a copy is checked without bringing the original into memory.
    pub checksums: &'static [u32],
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

    /// Writes again whatever has since been damaged or deleted. A library is large, so only its
    /// length is looked at until it is loaded.
    pub fn restore(&self) -> Result<(), Error> {
        for (&(name, bytes), &checksum) in zip(self.bundle.files, self.bundle.checksums) {
            let path = self.path().join(name);
            let is_sound = match storage::has_extension(&path, DLL_EXTENSION) {
                true => path
                    .metadata()
                    .is_ok_and(|it| it.len() == bytes.len() as u64),
                false => checksum_of(&path) == Some(checksum),
            };
            if !is_sound {
                storage::keep(&path, bytes)?;
            }
        }
        Ok(())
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

    /// Restores, library and all, the one package that was unpacked as `folder`.
    pub(crate) fn restore_package(&self, folder: &Path) -> Result<(), Error> {
        for (&(name, bytes), &checksum) in zip(self.files, self.checksums) {
            let path = storage::folder::of(folder).join(name);
            if path.starts_with(folder) && checksum_of(&path) != Some(checksum) {
                storage::keep(&path, bytes)?;
            }
        }
        Ok(())
    }
}

fn checksum_of(path: &Path) -> Option<u32> {
    let (mut file, mut buffer) = (File::open(path).ok()?, [0; 64 << 10]);
    let mut hasher = crc32fast::Hasher::new();
    while let length @ 1.. = file.read(&mut buffer).ok()? {
        hasher.update(&buffer[..length]);
    }
    Some(hasher.finalize())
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

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn a_new_build_clears_out_only_those_unpacked_long_ago() {
        let cache = tempfile::tempdir().unwrap();
        let files: &[(&str, &[u8])] = &[("game", b"code")];
        let checksums = &[0];
        let unpack = |digest| {
            Bundle {
                digest,
                files,
                checksums,
            }
            .unpack(cache.path())
            .unwrap()
        };
        let (old, recent) = (unpack("old"), unpack("recent"));
        crate::system::occupy_folder(old.path())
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
