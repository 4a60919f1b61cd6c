//! Installs, upgrades and removes packages. Saves, settings and results live elsewhere.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::catalog::Source;
use crate::package::{self, archive};
use crate::runner::Confinement;
use crate::{Catalog, Home, Id, Package, Plugin, plugin, storage};

/// Marks the old version for the moment when the new one is not yet in its place.
const REPLACED: &str = ".replaced-";

/// Why a package was not installed or removed.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The package is wrong.
    #[error(transparent)]
    Package(#[from] package::Error),
    /// Its library does not load.
    #[error(transparent)]
    Plugin(#[from] plugin::Failure),
    /// The plugins' folder cannot be changed.
    #[error(transparent)]
    Storage(#[from] storage::Error),
    /// It is a plugin's source.
    #[error("It is a plugin's source: make a package of it with `pegboard plugin pack`.")]
    Source,
    /// There is nothing of that id to remove.
    #[error("No plugin `{0}` has been installed.")]
    NotInstalled(String),
}

/// A package that is unpacked and awaits the player's consent. None of its code has run.
#[derive(Debug)]
pub struct Offer {
    /// The package.
    pub package: Package,
    /// The version and source of the plugin whose place and data it would take.
    pub replaces: Option<(semver::Version, Source)>,
    /// What would confine it.
    pub confinement: Confinement,
    _staging: TempDir,
}

impl Offer {
    /// Unpacks and examines the package file or folder at `path`.
    pub fn new(home: &Home, catalog: &Catalog, path: &Path) -> Result<Self, Error> {
        if package::is_crate(path) && !path.join("lib").exists() {
            return Err(Error::Source);
        }
        let staging = staging(&home.plugins())?;
        let package = Package::read(&archive::unpack(path, &staging.path().join("package"))?)?;
        let rival = catalog.listing(package.id().as_str());
        Ok(Self {
            replaces: rival.and_then(|it| Some((it.manifest.as_ref()?.version.clone(), it.source))),
            confinement: Confinement::probe(),
            package,
            _staging: staging,
        })
    }

    /// What the player should know before agreeing: a label and a text each.
    pub fn facts(&self) -> Vec<(&'static str, String)> {
        let manifest = &self.package.manifest;
        let stated = |text: &str| if text.is_empty() { "not stated" } else { text }.to_owned();
        let replacing = self
            .replaces
            .as_ref()
            .map(|(old, source)| format!(", replacing {old} ({source}) and taking over its saves"));
        vec![
            ("Id", manifest.id.to_string()),
            (
                "Version",
                format!("{}{}", manifest.version, replacing.unwrap_or_default()),
            ),
            ("Author", stated(&manifest.author)),
            ("Licence", stated(&manifest.license)),
        ]
    }

    /// Loads the library once, confined, and if that works puts the package in its place.
    pub fn accept(&self, home: &Home) -> Result<(), Error> {
        Plugin::load(&self.package, home)?;
        let (place, replaced) = places(home, self.package.id());
        let _lock = lock(home)?;
        let _ = fs::remove_dir_all(&replaced);
        if place.exists() {
            fs::rename(&place, &replaced).map_err(storage::Error::writing(&place))?;
        }
        let moved = fs::rename(&self.package.folder, &place);
        settle(&place, &replaced);
        Ok(moved.map_err(storage::Error::writing(&place))?)
    }
}

/// Removes the installed package at `path`, as the catalog lists it.
pub fn remove(home: &Home, path: &Path) -> Result<(), Error> {
    if path.parent() != Some(&home.plugins()) || !path.exists() {
        return Err(Error::NotInstalled(storage::file_name(path)));
    }
    let _lock = lock(home)?;
    // One rename takes it out of the catalog whole; the staging folder then deletes itself.
    let staging = staging(&home.plugins())?;
    fs::rename(path, staging.path().join("removed")).map_err(storage::Error::writing(path))?;
    Ok(())
}

/// Finishes or undoes any upgrade that was interrupted.
pub(crate) fn recover(home: &Home) {
    for entry in fs::read_dir(home.plugins()).into_iter().flatten().flatten() {
        let name = storage::file_name(&entry.path());
        if let Some(Ok(id)) = name.strip_prefix(REPLACED).map(str::parse)
            && let Ok(_lock) = lock(home)
        {
            let (place, replaced) = places(home, &id);
            settle(&place, &replaced);
        }
    }
}

/// Drops the old version if the new one arrived, or else puts it back. What fails here is tried
/// again at the next discovery.
fn settle(place: &Path, replaced: &Path) {
    let _ = if place.exists() {
        fs::remove_dir_all(replaced)
    } else {
        fs::rename(replaced, place)
    };
}

fn places(home: &Home, id: &Id) -> (PathBuf, PathBuf) {
    let plugins = home.plugins();
    (
        plugins.join(id.as_str()),
        plugins.join(format!("{REPLACED}{id}")),
    )
}

fn lock(home: &Home) -> Result<fs::File, storage::Error> {
    storage::lock(&home.plugins().join("install"))
}

/// A hidden folder that deletes itself, from which a rename reaches `parent`.
pub(crate) fn staging(parent: &Path) -> Result<TempDir, storage::Error> {
    fs::create_dir_all(parent)
        .and_then(|()| tempfile::tempdir_in(parent))
        .map_err(storage::Error::writing(parent))
}
