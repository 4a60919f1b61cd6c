//! Packages whose folder is only a copy in the cache, which may be damaged or deleted at any time.

use std::path::{Path, PathBuf};

use super::{Digest, Error, archive};
use crate::package::bundle::Bundle;
use crate::storage::{self, Lock, Scratch};

/// What a package's folder can be made again from.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// Nothing: the folder is the package itself.
    Itself,
    /// The binary.
    Bundle(Bundle),
    /// A zip file, since a library cannot be loaded from inside one.
    Zip {
        /// The zip file.
        zip: PathBuf,
        /// The folder that it is unpacked in.
        copy: PathBuf,
    },
}

impl Origin {
    /// The zip file at `path`, which has one folder in `cache` however often it changes.
    pub(crate) fn zip(path: &Path, cache: &Path) -> Result<Self, Error> {
        let zip = std::path::absolute(path).map_err(storage::Error::reading(path))?;
        let name = Digest::of(zip.as_os_str().as_encoded_bytes());
        Ok(Self::Zip {
            copy: cache.join(format!("{name:.16}")),
            zip,
        })
    }

    /// Unpacks the package again unless its copy is sound, and returns its folder. That is
    /// `folder`, but for a zip file.
    pub(crate) fn restore(&self, folder: &Path) -> Result<PathBuf, Error> {
        match self {
            Self::Itself => {}
            Self::Bundle(bundle) => bundle.restore_package(folder)?,
            Self::Zip { zip, copy } => {
                if !archive::is_unpacked(zip, copy)? {
                    unzip(zip, copy)?;
                }
                return archive::package_in(copy);
            }
        }
        Ok(folder.into())
    }
}

fn unzip(zip: &Path, copy: &Path) -> Result<(), Error> {
    let cache = storage::folder::of(copy);
    let _lock = Lock::on(&cache.join("unzip"))?;
    // Another copy of Pegboard may have got there first.
    if archive::is_unpacked(zip, copy)? {
        return Ok(());
    }
    storage::expire(cache);
    let staging = Scratch::inside(cache)?;
    let unpacked = staging.path().join("new");
    archive::unpack(zip, &unpacked)?;
    let _ = storage::rename(copy, staging.path().join("old"));
    Ok(storage::rename(unpacked, copy).map_err(storage::Error::writing(copy))?)
}
