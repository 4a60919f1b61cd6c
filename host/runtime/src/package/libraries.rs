//! A package's libraries, each in a folder of `lib`, and which of them runs here.

use std::env::consts::{ARCH, DLL_EXTENSION, OS};
use std::fmt;
use std::path::{Path, PathBuf};

use super::Error;
use crate::storage;
use crate::transport::runner::Confinement;

/// The folder that holds a folder for each platform.
pub const LIB: &str = "lib";
/// The Rust target that a portable library is built for.
pub const PORTABLE_TRIPLE: &str = "wasm32-unknown-unknown";

/// The kind of a library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Runs {
    /// A shared library of this system's.
    Native,
    /// A WebAssembly module.
    Portable,
}

impl Runs {
    /// The kind of the library at `path`.
    pub fn of(library: &Path) -> Self {
        match storage::has_extension(library, Self::Portable.extension()) {
            true => Self::Portable,
            false => Self::Native,
        }
    }

    /// The name of its folder in [`LIB`].
    pub fn platform(self) -> String {
        match self {
            Self::Native => format!("{OS}-{ARCH}"),
            Self::Portable => self.to_string(),
        }
    }

    /// The extension of its file.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Native => DLL_EXTENSION,
            Self::Portable => "wasm",
        }
    }

    /// The library of this kind in the package at `folder`, if it has a folder for one.
    pub(super) fn library(self, folder: &Path) -> Result<Option<PathBuf>, Error> {
        let folder = folder.join(LIB).join(self.platform());
        let mut files = storage::list(&folder);
        files.retain(|path| storage::has_extension(path, self.extension()) && path.is_file());
        match files.len() {
            0 if !folder.exists() => Ok(None),
            1 => Ok(files.pop()),
            count => Err(Error::Libraries(self, count)),
        }
    }
}

impl fmt::Display for Runs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Native => "native",
            Self::Portable => "portable",
        })
    }
}

/// The library to run: the native one if it can be confined, and otherwise the portable one if
/// there is one.
pub(super) fn choose(folder: &Path) -> Result<PathBuf, Error> {
    let [native, portable] = [Runs::Native, Runs::Portable].map(|runs| runs.library(folder));
    match (native?, portable) {
        (Some(_), Ok(Some(portable))) if !Confinement::here().is_full() => Ok(portable),
        (Some(native), _) => Ok(native),
        (None, portable) => portable?.ok_or_else(|| match platforms(folder).join(", ") {
            none if none.is_empty() => Error::Libraries(Runs::Native, 0),
            others => Error::Platform(others),
        }),
    }
}

/// The names of the folders in [`LIB`].
pub fn platforms(folder: &Path) -> Vec<String> {
    let folders = storage::list(&folder.join(LIB));
    folders.iter().map(|it| storage::file_name(it)).collect()
}
