//! A plugin on disk: a folder with `plugin.toml`, `lib/<os>-<arch>/` and an icon.

use std::env::consts::{ARCH, DLL_EXTENSION, OS};
use std::path::{Path, PathBuf};

use crate::{Id, storage};

pub mod archive;
pub mod bundle;
pub mod catalog;
pub(crate) mod consent;
mod digest;
mod in_place;
mod manifest;
mod origin;

pub use digest::{Digest, MAX_LIBRARY};
pub use manifest::Manifest;
pub(crate) use origin::Origin;

/// The name of the manifest in a package.
pub const MANIFEST: &str = "plugin.toml";
/// The names that a package's picture may have.
pub const ICONS: [&str; 2] = ["icon.svg", "icon.png"];

/// A package that this Pegboard should be able to load. None of its code has been run.
#[derive(Clone, Debug, PartialEq)]
pub struct Package {
    /// Its folder.
    pub folder: PathBuf,
    /// What it says about itself.
    pub manifest: Manifest,
    /// Its shared library for this system.
    pub library: PathBuf,
    /// The digest that the library must have to be loaded, where others may be able to swap it.
    pub(crate) pinned: Option<Digest>,
    pub(crate) origin: Origin,
}

/// Why a package cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// One of its files cannot be read or written.
    #[error(transparent)]
    Storage(#[from] storage::Error),
    /// It has no manifest.
    #[error("It has no {MANIFEST}, so it is not a Pegboard package.")]
    NoManifest,
    /// Its manifest is wrong.
    #[error("Its {MANIFEST} is wrong: {0}.")]
    Manifest(String),
    /// It asks for more than this release has.
    #[error("It needs a newer Pegboard: {0}.")]
    Newer(String),
    /// It has libraries, but only for the platforms listed.
    #[error("It is for another platform: it has {0}, and this is {here}.", here = platform())]
    Platform(String),
    /// It has no library, or several.
    #[error("It should have one .{DLL_EXTENSION} file in lib/{here}, and has {0}.", here = platform())]
    Libraries(usize),
    /// It is a crate that has not been built.
    #[error("It has not been built yet: run `cargo build` in its folder.")]
    NotBuilt,
    /// It is not a whole zip file.
    #[error("It is truncated, damaged or not a zip file: {0}.")]
    Archive(String),
    /// It holds the link named.
    #[error("It contains a link, `{0}`, which packages may not.")]
    Link(String),
    /// It holds the path named, which is not inside it.
    #[error("It contains a path that leaves its folder: `{0}`.")]
    Escape(String),
    /// It holds too much.
    #[error(
        "It is too large: a package may unpack to {} MB in {} files.",
        archive::MAX_SIZE >> 20,
        archive::MAX_FILES
    )]
    Oversized,
}

/// The name of this system's folder under `lib`.
pub fn platform() -> String {
    format!("{OS}-{ARCH}")
}

impl Package {
    /// Reads the package, or the built plugin crate, in `folder`.
    pub fn read(folder: &Path) -> Result<Self, Error> {
        Self::with(Manifest::read(folder)?, folder)
    }

    pub(crate) fn with(manifest: Manifest, folder: &Path) -> Result<Self, Error> {
        let folder = std::path::absolute(folder).map_err(storage::Error::reading(folder))?;
        manifest::check_protocol(manifest.protocol)?;
        let library = match library(&folder) {
            Err(Error::Libraries(0)) if is_crate(&folder) => {
                in_place::library(&folder).ok_or(Error::NotBuilt)
            }
            packaged => packaged,
        }?;
        Ok(Self {
            folder,
            manifest,
            library,
            pinned: None,
            origin: Origin::Itself,
        })
    }

    /// Ties it to its library as that is now.
    pub(crate) fn pin(self) -> Result<Self, Error> {
        Ok(Self {
            pinned: Some(Digest::of_library(&self.library)?),
            ..self
        })
    }

    /// Unpacks it again, if it is a copy in the cache that has been damaged or deleted.
    pub(crate) fn restore(&self) -> Result<(), Error> {
        self.origin.restore(&self.folder).map(drop)
    }

    /// Its id.
    pub fn id(&self) -> &Id {
        &self.manifest.id
    }

    /// Its picture, if it has one.
    pub fn icon(&self) -> Option<PathBuf> {
        ICONS
            .iter()
            .map(|name| self.folder.join(name))
            .find(|path| path.is_file())
    }
}

/// Whether `path` is meant as a package: it is named as one, or is a folder or a `.zip` with a
/// manifest. Any other `.zip` is for the games that claim such files.
pub fn looks_like_one(path: &Path) -> bool {
    storage::has_extension(path, archive::EXTENSION)
        || path.join(MANIFEST).exists()
        || storage::has_extension(path, "zip") && archive::has_manifest(path)
}

/// Whether `folder` is a plugin's source rather than its package.
pub fn is_crate(folder: &Path) -> bool {
    folder.join("Cargo.toml").is_file()
}

fn library(folder: &Path) -> Result<PathBuf, Error> {
    let lib = folder.join("lib");
    let mut libraries = storage::list(&lib.join(platform()));
    libraries.retain(|path| storage::has_extension(path, DLL_EXTENSION) && path.is_file());
    if let [library] = libraries.as_slice() {
        return Ok(library.clone());
    }
    let platforms: Vec<String> = storage::list(&lib)
        .iter()
        .map(|it| storage::file_name(it))
        .collect();
    if platforms.is_empty() || platforms.contains(&platform()) {
        Err(Error::Libraries(libraries.len()))
    } else {
        Err(Error::Platform(platforms.join(", ")))
    }
}
