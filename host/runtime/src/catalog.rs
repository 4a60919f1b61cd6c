//! Finds packages by reading manifests. No plugin code runs.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use crate::package::{self, MANIFEST, Manifest, archive};
use crate::{Home, Package, Preferences, home, install, storage};

/// Where a package was found. Earlier sources hide later ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// A folder after `--plugin-dir`.
    CommandLine,
    /// A folder in the preferences.
    Folder,
    /// The folder that `plugin install` uses.
    Installed,
    /// A folder for every user.
    System,
    /// The binary itself.
    Bundled,
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::CommandLine => "command line",
            Self::Folder => "folder",
            Self::Installed => "installed",
            Self::System => "system",
            Self::Bundled => "bundled",
        })
    }
}

/// Why something found cannot be played.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Unusable {
    /// The player switched it off.
    #[error("It is switched off.")]
    Disabled,
    /// The package in this folder has the same id, and came first.
    #[error("It is hidden by {}.", .0.display())]
    Hidden(PathBuf),
    /// Something is wrong with it.
    #[error("{0}")]
    Broken(String),
}

/// Something that looks like a package.
#[derive(Clone, Debug)]
pub struct Listing {
    /// Its id, or failing that the name of its folder.
    pub id: String,
    /// Its folder or zip file.
    pub path: PathBuf,
    /// Where it was found.
    pub source: Source,
    /// Its manifest, if that could be read.
    pub manifest: Option<Manifest>,
    /// The package, or why it cannot be played.
    pub package: Result<Package, Unusable>,
}

impl Listing {
    /// Its name for people.
    pub fn name(&self) -> &str {
        self.manifest
            .as_ref()
            .map_or(&self.id, |manifest| &manifest.name)
    }
}

/// Every package found.
#[derive(Clone, Debug, Default)]
pub struct Catalog {
    /// The packages, in the order that they were found.
    pub listings: Vec<Listing>,
}

impl Catalog {
    /// Looks in each [`Source`]. A folder may be a package itself, or hold packages.
    pub fn discover(
        home: &Home,
        preferences: &Preferences,
        command_line: &[PathBuf],
        bundled: Option<&Path>,
    ) -> Self {
        install::recover(home);
        let sources = [
            (Source::CommandLine, command_line.to_vec()),
            (Source::Folder, preferences.plugin_folders.clone()),
            (Source::Installed, vec![home.plugins()]),
            (Source::System, home::system_plugins()),
            (
                Source::Bundled,
                bundled.into_iter().map(Into::into).collect(),
            ),
        ];
        let mut listings = Vec::new();
        for (source, folders) in sources {
            let paths = folders.iter().flat_map(|folder| candidates(folder, source));
            listings.extend(paths.map(|path| examine(path, source, home)));
        }

        let mut winners = HashMap::new();
        for listing in &mut listings {
            // A broken package hides nothing, so that a working one of that id can be played.
            let Ok(package) = &listing.package else {
                continue;
            };
            if let Some(winner) = winners.get(package.id()) {
                listing.package = Err(Unusable::Hidden(PathBuf::clone(winner)));
                continue;
            }
            winners.insert(package.id().clone(), listing.path.clone());
            if preferences.disabled.contains(package.id()) {
                listing.package = Err(Unusable::Disabled);
            }
        }
        Self { listings }
    }

    /// The packages that can be played.
    pub fn games(&self) -> impl Iterator<Item = &Package> {
        self.listings
            .iter()
            .filter_map(|listing| listing.package.as_ref().ok())
    }

    /// The listing that `id` means, preferring one that can be played.
    pub fn listing(&self, id: &str) -> Option<&Listing> {
        let named = self.listings.iter().filter(|listing| listing.id == id);
        named.min_by_key(|listing| listing.package.is_err())
    }

    /// The game `id`, or a sentence on why it cannot be played.
    pub fn game(&self, id: &str) -> Result<&Package, String> {
        let Some(listing) = self.listing(id) else {
            let ids: Vec<&str> = self.games().map(|game| game.id().as_str()).collect();
            return Err(format!(
                "There is no game `{id}`. There are: {}.",
                ids.join(", ")
            ));
        };
        listing
            .package
            .as_ref()
            .map_err(|why| format!("{} cannot be played. {why}", listing.name()))
    }
}

fn candidates(folder: &Path, source: Source) -> Vec<PathBuf> {
    let named = matches!(source, Source::CommandLine | Source::Folder);
    if folder.join(MANIFEST).exists() || named && !folder.is_dir() {
        return vec![folder.into()];
    }
    let mut paths = storage::list(folder);
    paths.retain(|path| package::looks_like_one(path) || path.join("lib").is_dir());
    paths
}

fn examine(path: PathBuf, source: Source, home: &Home) -> Listing {
    let folder = if path.is_dir() {
        Ok(path.clone())
    } else {
        unzipped(&path, home)
    };
    let mut manifest = None;
    let package = folder.and_then(|folder| {
        let read = manifest.insert(Manifest::read(&folder)?);
        Package::with(read.clone(), &folder)
    });
    let stem = || {
        path.file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into()
    };
    Listing {
        id: manifest
            .as_ref()
            .map_or_else(stem, |manifest| manifest.id.to_string()),
        package: package.map_err(|error| Unusable::Broken(error.to_string())),
        manifest,
        path,
        source,
    }
}

/// A library cannot be loaded from inside a zip, so each version of one is unpacked to the cache.
fn unzipped(zip: &Path, home: &Home) -> Result<PathBuf, package::Error> {
    let about = fs::metadata(zip).map_err(storage::Error::reading(zip))?;
    let version = (zip, about.len(), about.modified().ok());
    let digest = BuildHasherDefault::<DefaultHasher>::default().hash_one(version);
    let cache = home.cache("unzipped");
    let folder = cache.join(format!("{digest:016x}"));
    if !folder.exists() {
        let staging = install::staging(&cache)?;
        let moved = fs::rename(archive::unpack(zip, staging.path())?, &folder);
        // Another copy of Pegboard may have got there first.
        if !folder.exists() {
            moved.map_err(storage::Error::writing(&folder))?;
        }
    }
    Ok(folder)
}
