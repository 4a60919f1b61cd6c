//! Installs, upgrades and removes packages. Saves, settings and results live elsewhere.

use std::fs;
use std::path::{Path, PathBuf};

use pegboard_sdk::host::Failure;
use pegboard_sdk::t;

use crate::package::catalog::{INDEX, Listing, Source, Unusable};
use crate::package::consent::Consents;
use crate::package::{self, archive};
use crate::storage::{Lock, Scratch, folder};
use crate::transport::runner::Guard;
use crate::{Catalog, Home, Id, Package, storage, terminal, transport};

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
    Plugin(#[from] Failure),
    /// The plugins' folder cannot be changed.
    #[error(transparent)]
    Storage(#[from] storage::Error),
    /// It is a plugin's source.
    #[error("{}", t!("package-source"))]
    Source,
    /// There is nothing of that id to remove.
    #[error("{}", t!("package-not-installed", id = .0))]
    NotInstalled(String),
}

/// A package that awaits the player's consent. None of its code has run.
#[derive(Debug)]
pub struct Offer {
    /// The package.
    pub package: Package,
    /// The version and source of the plugin whose place and data it would take.
    pub replaces: Option<(semver::Version, Source)>,
    /// What would confine it.
    pub guard: Guard,
    /// The address of the index that it came from, and would be updated from.
    pub index: Option<String>,
    /// The extensions that it claims, and the plugin that it replaces does not.
    new_claims: Vec<String>,
    place: Place,
}

/// Where an offered package is.
#[derive(Debug)]
enum Place {
    /// Unpacked, to be moved among the installed ones.
    Staged { _folder: Scratch },
    /// At this path in an added folder, where it stays.
    Found(PathBuf),
}

impl Offer {
    /// Unpacks and examines the package file or folder at `path`.
    pub fn new(home: &Home, catalog: &Catalog, path: &Path) -> Result<Self, Error> {
        if package::is_crate(path) && !path.join("lib").exists() {
            return Err(Error::Source);
        }
        let staging = Scratch::inside(&home.plugins())?;
        let package = Package::read(&archive::unpack(path, &staging.path().join("package"))?)?;
        Ok(Self::at(
            Place::Staged { _folder: staging },
            package,
            catalog,
        ))
    }

    /// The offer of a package in an added folder, if `listing` [waits](Listing::is_waiting) for
    /// consent.
    pub fn of_waiting(catalog: &Catalog, listing: &Listing) -> Option<Self> {
        let Err(Unusable::Waiting(package)) = &listing.package else {
            return None;
        };
        let place = Place::Found(listing.path.clone());
        Some(Self::at(place, Package::clone(package), catalog))
    }

    fn at(place: Place, package: Package, catalog: &Catalog) -> Self {
        let rival = catalog.listing(package.id().as_str());
        let rival = rival.filter(|listing| !listing.is_waiting());
        let old = rival.and_then(|it| it.manifest.as_ref());
        let mut new_claims = package.manifest.extensions.clone();
        new_claims.retain(|it| old.is_some_and(|old| !old.extensions.contains(it)));
        Self {
            new_claims,
            replaces: rival.and_then(|it| Some((it.manifest.as_ref()?.version.clone(), it.source))),
            guard: Guard::of(package.runs()),
            index: None,
            package,
            place,
        }
    }

    /// Where the package is, if accepting it only lets it run there, and installs nothing.
    pub fn found_at(&self) -> Option<&Path> {
        match &self.place {
            Place::Staged { .. } => None,
            Place::Found(path) => Some(path),
        }
    }

    /// What the player should know before agreeing: a label and a text each.
    pub fn facts(&self) -> Vec<(String, String)> {
        let manifest = &self.package.manifest;
        let stated = |text: &str| match text {
            "" => t!("offer-not-stated"),
            text => text.into(),
        };
        let files = match manifest.extensions.as_slice() {
            [] => t!("offer-claims-none"),
            claimed => t!("offer-claims", extensions = dotted(claimed)),
        };
        let mut facts = vec![
            (t!("fact-id"), manifest.id.to_string()),
            (t!("fact-version"), self.version()),
            (t!("fact-author"), stated(&manifest.author)),
            (t!("fact-licence"), stated(&manifest.license)),
            (t!("fact-files"), files),
            (t!("fact-clipboard"), t!("offer-clipboard")),
        ];
        if !self.new_claims.is_empty() {
            let extensions = dotted(&self.new_claims);
            facts.push((t!("fact-new"), t!("offer-claims-more", extensions)));
        }
        let path = self.found_at().map(|path| path.to_string_lossy());
        facts.extend(path.map(|path| (t!("fact-found-at"), terminal::one_line(&path))));
        let index = self.index.as_deref();
        facts.extend(index.map(|it| (t!("fact-from"), terminal::one_line(it))));
        facts
    }

    /// Its version, and the one that it would replace.
    fn version(&self) -> String {
        let new = &self.package.manifest.version;
        let Some((old, source)) = &self.replaces else {
            return new.to_string();
        };
        let is_older = new < old;
        let (new, old, source) = (new.to_string(), old.to_string(), source.to_string());
        match is_older {
            true => t!("offer-replaces-newer", new, old, source),
            false => t!("offer-replaces", new, old, source),
        }
    }

    /// Whether it claims more files, or is less confined, than the installed version.
    pub fn wants_more(&self, catalog: &Catalog) -> bool {
        let mut installed = catalog
            .listings
            .iter()
            .filter(|it| it.source == Source::Installed);
        let old = installed.find(|it| it.id == self.package.id().as_str());
        let Some(old) = old.and_then(|it| Package::read(&it.path).ok()) else {
            return true;
        };
        let is_new = |extension| !old.manifest.extensions.contains(extension);
        self.package.manifest.extensions.iter().any(is_new)
            || !self.guard.is_full() && self.guard != Guard::of(old.runs())
    }

    /// Loads the library once, confined. If that works, it installs the package, or for one in an
    /// added folder notes the player's consent.
    pub fn accept(&self, home: &Home) -> Result<(), Error> {
        transport::load(&self.package, home)?;
        match self.found_at() {
            Some(path) => Consents::update(home, |it| it.agree(path, &self.package)).map(drop)?,
            None => self.install(home)?,
        }
        Ok(())
    }

    fn install(&self, home: &Home) -> Result<(), storage::Error> {
        let (place, replaced) = places(home, self.package.id());
        // A package has no say in where it came from.
        let note = self.package.folder.join(INDEX);
        let _ = fs::remove_file(&note).or_else(|_| fs::remove_dir_all(&note));
        if let Some(index) = &self.index {
            storage::keep(&note, index.as_bytes())?;
        }
        let _lock = lock(home)?;
        let _ = fs::remove_dir_all(&replaced);
        if place.exists() {
            storage::rename(&place, &replaced).map_err(storage::Error::writing(&place))?;
        }
        let moved = storage::rename(&self.package.folder, &place);
        settle(&place, &replaced);
        moved.map_err(storage::Error::writing(&place))
    }
}

fn dotted(extensions: &[String]) -> String {
    format!(".{}", extensions.join(", ."))
}

/// Removes the installed package at `path`, as the catalog lists it.
pub fn remove(home: &Home, path: &Path) -> Result<(), Error> {
    if path.parent() != Some(&home.plugins()) || !path.exists() {
        return Err(Error::NotInstalled(storage::file_name(path)));
    }
    let _lock = lock(home)?;
    // One rename takes it out of the catalog whole; the staging folder then deletes itself.
    let staging = Scratch::inside(&home.plugins())?;
    storage::rename(path, staging.path().join("removed")).map_err(storage::Error::writing(path))?;
    folder::flush(&home.plugins());
    Ok(())
}

/// Finishes or undoes any upgrade that was interrupted.
pub fn recover(home: &Home) {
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
    if !place.exists() {
        let _ = storage::rename(replaced, place);
    }
    folder::flush(folder::of(place));
    if place.exists() {
        let _ = fs::remove_dir_all(replaced);
    }
}

fn places(home: &Home, id: &Id) -> (PathBuf, PathBuf) {
    let plugins = home.plugins();
    (
        plugins.join(id.as_str()),
        plugins.join(format!("{REPLACED}{id}")),
    )
}

fn lock(home: &Home) -> Result<Lock, storage::Error> {
    Lock::on(&home.plugins().join("install"))
}
