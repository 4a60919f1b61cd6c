//! A plugin on disk: a folder with `plugin.toml`, its libraries and an icon.

use std::path::{Path, PathBuf};

use crate::{Id, storage};

pub mod archive;
pub mod bundle;
pub mod catalog;
pub(crate) mod consent;
mod digest;
mod in_place;
mod libraries;
mod manifest;
mod origin;

pub use digest::{Digest, MAX_LIBRARY};
pub use libraries::{LIB, PORTABLE_TRIPLE, Runs, platforms};
pub use manifest::Manifest;
pub(crate) use origin::Origin;

/// The name of the manifest in a package.
pub const MANIFEST: &str = "plugin.toml";
/// The names that a package's picture may have.
pub const ICONS: [&str; 2] = ["icon.svg", "icon.png"];
/// The largest picture that is shown.
pub const MAX_ICON: u64 = 2 << 20;

/// A package that this Pegboard should be able to load. None of its code has been run.
#[derive(Clone, Debug, PartialEq)]
pub struct Package {
    /// Its folder.
    pub folder: PathBuf,
    /// What it says about itself.
    pub manifest: Manifest,
    /// The one of its libraries that runs here.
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
    #[error("It is for another platform: it has {0}, and this is {here}.", here = Runs::Native.platform())]
    Platform(String),
    /// It has no library of this kind, or several.
    #[error("It should have one .{} file in {LIB}/{}, and has {}.", .0.extension(), .0.platform(), .1)]
    Libraries(Runs, usize),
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

impl Package {
    /// Reads the package, or the built plugin crate, in `folder`.
    pub fn read(folder: &Path) -> Result<Self, Error> {
        Self::with(Manifest::read(folder)?, folder)
    }

    pub(crate) fn with(manifest: Manifest, folder: &Path) -> Result<Self, Error> {
        let folder = std::path::absolute(folder).map_err(storage::Error::reading(folder))?;
        manifest::check_protocol(manifest.protocol)?;
        let library = match libraries::choose(&folder) {
            Err(Error::Libraries(_, 0)) if is_crate(&folder) => {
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

    /// The kind of its library.
    pub fn runs(&self) -> Runs {
        Runs::of(&self.library)
    }

    /// The package with its library of the other kind, if it has both. One that the player has
    /// agreed to has no other, since they agreed to that library alone.
    pub fn twin(&self) -> Result<Option<Self>, Error> {
        let other = match self.runs() {
            Runs::Native => Runs::Portable,
            Runs::Portable => Runs::Native,
        };
        let library = other
            .library(&self.folder)?
            .filter(|_| self.pinned.is_none());
        Ok(library.map(|library| Self {
            library,
            ..self.clone()
        }))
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
