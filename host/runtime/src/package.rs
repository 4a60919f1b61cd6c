//! A plugin on disk: a folder with `plugin.toml`, its libraries and an icon.

use std::path::{Path, PathBuf};

use pegboard_sdk::t;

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
mod translations;

pub use digest::{Digest, MAX_LIBRARY};
pub use libraries::{LIB, PORTABLE_TRIPLE, Runs, platforms};
pub use manifest::Manifest;
pub(crate) use origin::Origin;
pub use translations::Translations;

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
    #[error("{}", t!("package-no-manifest", manifest = MANIFEST))]
    NoManifest,
    /// Its manifest is wrong.
    #[error("{}", t!("package-manifest", manifest = MANIFEST, cause = .0))]
    Manifest(String),
    /// It asks for more than this release has.
    #[error("{}", t!("package-newer", cause = .0))]
    Newer(String),
    /// It has libraries, but only for the platforms listed.
    #[error("{}", t!("package-platform", theirs = .0, ours = Runs::Native.platform()))]
    Platform(String),
    /// It has no library of this kind, or several.
    #[error("{}", t!("package-libraries", extension = .0.extension(), folder = format!("{LIB}/{}", .0.platform()), count = .1))]
    Libraries(Runs, usize),
    /// It is a crate that has not been built.
    #[error("{}", t!("package-not-built"))]
    NotBuilt,
    /// It is not a whole zip file.
    #[error("{}", t!("package-archive", cause = .0))]
    Archive(String),
    /// It holds the link named.
    #[error("{}", t!("package-link", path = .0))]
    Link(String),
    /// It holds the path named, which is not inside it.
    #[error("{}", t!("package-escape", path = .0))]
    Escape(String),
    /// It holds too much.
    #[error("{}", t!("package-oversized", size = archive::MAX_SIZE >> 20, files = archive::MAX_FILES.to_string()))]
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
