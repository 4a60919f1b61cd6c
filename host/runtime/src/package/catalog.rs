//! Finds packages by reading manifests. No plugin code runs.

use std::collections::HashMap;
use std::fmt;
use std::path::{Path, PathBuf};

use pegboard_sdk::t;

use crate::package::bundle::Unpacked;
use crate::package::consent::Consents;
use crate::package::{self, MANIFEST, Manifest, Origin, archive};
use crate::{Home, Package, Preferences, storage, system};

/// The file in an installed package that names the index which it came from. It arrives and goes
/// with the package, so the two cannot disagree.
pub(crate) const INDEX: &str = ".index";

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
        f.pad(&match self {
            Self::CommandLine => t!("source-command-line"),
            Self::Folder => t!("source-folder"),
            Self::Installed => t!("source-installed"),
            Self::System => t!("source-system"),
            Self::Bundled => t!("source-bundled"),
        })
    }
}

/// Why something found cannot be played.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Unusable {
    /// The player switched it off.
    #[error("{}", t!("game-disabled"))]
    Disabled,
    /// The package in this folder has the same id, and came first.
    #[error("{}", t!("game-hidden", path = .0.to_string_lossy()))]
    Hidden(PathBuf),
    /// It has appeared or changed in an added folder, and waits for the player's consent: see
    /// [`Offer::of_waiting`](install::Offer::of_waiting).
    #[error("{}", t!("game-waiting"))]
    Waiting(Box<Package>),
    /// Something is wrong with it.
    #[error("{0}")]
    Broken(String),
}

/// Something that looks like a package.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    /// Its id, or failing that the name of its folder.
    pub id: String,
    /// Its folder or zip file.
    pub path: PathBuf,
    /// Where it was found.
    pub source: Source,
    /// The address of the index that it was installed from, if it was.
    pub index: Option<String>,
    /// Its manifest, if that could be read.
    pub manifest: Option<Manifest>,
    /// The package, or why it cannot be played.
    pub package: Result<Package, Unusable>,
}

impl Listing {
    /// Its name in the current language.
    pub fn name(&self) -> &str {
        self.manifest
            .as_ref()
            .map_or(&self.id, Manifest::local_name)
    }

    /// Whether it waits for the player's consent.
    pub fn is_waiting(&self) -> bool {
        matches!(self.package, Err(Unusable::Waiting(_)))
    }

    /// What is wrong with it, if it is broken and was asked for with `--plugin-dir`.
    pub fn complaint(&self) -> Option<String> {
        match (self.source, &self.package) {
            (Source::CommandLine, Err(Unusable::Broken(why))) => {
                Some(t!("game-unusable", path = self.path.to_string_lossy(), why))
            }
            _ => None,
        }
    }
}

/// Every package found.
#[derive(Clone, Debug, Default, PartialEq)]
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
        bundled: Option<&Unpacked>,
    ) -> Self {
        let look = |source, folders: &[PathBuf]| -> Vec<Listing> {
            let found = |folder: &PathBuf| search(folder, source, &Origin::Itself, home);
            folders.iter().flat_map(found).collect()
        };
        let mut listings = look(Source::CommandLine, command_line);
        for folder in &preferences.plugin_folders {
            listings.extend(search_added(folder, home));
        }
        listings.extend(look(Source::Installed, &[home.plugins()]));
        listings.extend(look(Source::System, &system::shared_plugins()));
        if let Some(bundled) = bundled {
            let origin = Origin::Bundle(bundled.bundle());
            listings.extend(search(bundled.path(), Source::Bundled, &origin, home));
        }

        let mut winners = HashMap::new();
        for listing in &mut listings {
            // What cannot run hides nothing, so that a working package of that id can be played.
            // But whoever names a package on the command line wants that one or none.
            if listing.package.is_err() && listing.source != Source::CommandLine {
                continue;
            }
            let winner = winners.get(&listing.id).cloned();
            if winner.is_none() {
                winners.insert(listing.id.clone(), listing.path.clone());
            }
            match (&listing.package, winner) {
                (Ok(_), Some(winner)) => listing.package = Err(Unusable::Hidden(winner)),
                (Ok(package), None) if preferences.disabled.contains(package.id()) => {
                    listing.package = Err(Unusable::Disabled);
                }
                _ => {}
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
        named.min_by_key(|listing| (listing.package.is_err(), listing.is_waiting()))
    }

    /// The game `id`, or a sentence on why it cannot be played.
    pub fn game(&self, id: &str) -> Result<&Package, String> {
        let Some(listing) = self.listing(id) else {
            let ids: Vec<&str> = self.games().map(|game| game.id().as_str()).collect();
            return Err(t!("game-unknown", id, ids = ids.join(", ")));
        };
        listing.package.as_ref().map_err(|why| {
            let (name, why) = (listing.name(), why.to_string());
            let command = format!("pegboard plugin enable {id}");
            match listing.is_waiting() {
                true => t!("game-unagreed", name, why, command),
                false => t!("game-unplayable", name, why),
            }
        })
    }
}

/// Why a folder cannot be added to those that are searched.
#[derive(Debug, thiserror::Error)]
pub enum Unadded {
    /// There is no such folder.
    #[error("{}", t!("folder-missing", path = .0.to_string_lossy()))]
    Missing(PathBuf),
    /// The preferences could not hold its path.
    #[error("{}", t!("folder-not-utf8", path = .0.to_string_lossy()))]
    NotText(PathBuf),
    /// The change could not be written.
    #[error(transparent)]
    Storage(#[from] storage::Error),
}

/// Adds a folder to look for games in, which is to agree to the packages that are in it now.
pub fn add_folder(
    home: &Home,
    preferences: &mut Preferences,
    folder: &Path,
) -> Result<(), Unadded> {
    let absolute = std::path::absolute(folder).ok().filter(|it| it.is_dir());
    let folder = absolute.ok_or_else(|| Unadded::Missing(folder.into()))?;
    if folder.to_str().is_none() {
        return Err(Unadded::NotText(folder));
    }
    if !preferences.plugin_folders.contains(&folder) {
        let found = search(&folder, Source::Folder, &Origin::Itself, home);
        Consents::update(home, |consents| consents.add_folder(&folder, sound(&found)))?;
    }
    Ok(preferences.update(home, |preferences| preferences.add_folder(&folder))?)
}

/// The packages in a folder of the preferences, of which only those agreed to can be played.
fn search_added(folder: &Path, home: &Home) -> Vec<Listing> {
    let mut found = search(folder, Source::Folder, &Origin::Itself, home);
    // The first release noted nothing of a folder, and nor does a person who edits the
    // preferences. Such a folder counts as added now.
    let consents = Consents::read(home).and_then(|consents| match consents.knows(folder) {
        true => Ok(consents),
        false => Consents::update(home, |consents| consents.add_folder(folder, sound(&found))),
    });
    for listing in &mut found {
        let Ok(package) = &listing.package else {
            continue;
        };
        listing.package = Err(match &consents {
            Ok(consents) if consents.covers(&listing.path, package) => continue,
            // What is not on record has not been agreed to. Agreeing replaces a damaged record.
            Ok(_) | Err(storage::Error::Damaged(..)) => {
                Unusable::Waiting(Box::new(package.clone()))
            }
            Err(error) => Unusable::Broken(error.to_string()),
        });
    }
    found
}

fn sound(listings: &[Listing]) -> impl Iterator<Item = (&Path, &Package)> {
    (listings.iter()).filter_map(|it| Some((it.path.as_path(), it.package.as_ref().ok()?)))
}

fn search(folder: &Path, source: Source, origin: &Origin, home: &Home) -> Vec<Listing> {
    let examine = |path| examine(path, source, origin, home);
    let named = matches!(source, Source::CommandLine | Source::Folder);
    if folder.join(MANIFEST).exists() || named && !folder.is_dir() {
        return vec![examine(folder.into())];
    }
    let is_package = |path: &PathBuf| {
        storage::has_extension(path, archive::EXTENSION)
            || path.join(MANIFEST).exists()
            || path.join("lib").is_dir()
    };
    let paths = storage::list(folder).into_iter().filter(is_package);
    paths.map(examine).collect()
}

fn examine(path: PathBuf, source: Source, origin: &Origin, home: &Home) -> Listing {
    let mut manifest = None;
    let mut read = || -> Result<Package, package::Error> {
        let (folder, origin) = if path.is_dir() {
            (path.clone(), origin.clone())
        } else {
            let zip = Origin::zip(&path, &home.cache("unzipped"))?;
            (zip.restore(&path)?, zip)
        };
        let read = manifest.insert(Manifest::read(&folder)?);
        let package = Package {
            origin,
            ..Package::with(read.clone(), &folder)?
        };
        match source {
            Source::Folder => package.pin(),
            _ => Ok(package),
        }
    };
    let package = read().map_err(|error| Unusable::Broken(error.to_string()));
    let stem = || {
        path.file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into()
    };
    let note = (source == Source::Installed).then(|| path.join(INDEX));
    Listing {
        index: note.and_then(|it| storage::read_text(&it, 64 << 10).ok()),
        id: manifest
            .as_ref()
            .map_or_else(stem, |manifest| manifest.id.to_string()),
        package,
        manifest,
        path,
        source,
    }
}
