//! Makes an index of a folder of packages.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::Path;
use std::time::SystemTime;

use pegboard_runtime::package::{self, Digest, MAX_ICON, Manifest, archive};
use pegboard_runtime::storage::{self, Scratch};

use crate::listing::{self, Entry, File, Listing};
use crate::{Error, PublicKey, SecretKey};

/// The folder of an index that its icons are written in.
const ICONS: &str = "icons";

/// What [`build`] has done.
pub struct Built {
    /// How many packages it listed.
    pub packages: usize,
    /// The key that players need.
    pub key: PublicKey,
    /// Whether the listing that it replaced was signed with another.
    pub is_key_new: bool,
}

/// Writes the signed listing of the packages in `folder`, and their icons, into it. If any package
/// is unfit, nothing is written. No package's code runs.
pub fn build(folder: &Path, key: &SecretKey) -> Result<Built, Error> {
    fs::read_dir(folder).map_err(|error| storage::Error::Read(folder.into(), error))?;
    let mut files = storage::list(folder);
    files.retain(|it| storage::has_extension(it, archive::EXTENSION));
    let mut icons = BTreeMap::new();
    let describe = |path: &Path| {
        let unfit = |why| Error::Unfit(format!("{} cannot be listed. {why}", path.display()));
        describe(path, &mut icons).map_err(unfit)
    };
    let entries = Result::<Vec<_>, _>::from_iter(files.iter().map(AsRef::as_ref).map(describe))?;
    refuse_rivals(&entries)?;

    let text = serde_json::to_vec_pretty(&Listing::new(next_serial(folder), entries));
    let text = text.map_err(|error| Error::Listing(error.to_string()))?;
    if text.len() as u64 > listing::MAX_SIZE {
        return Err(storage::Error::TooLarge(folder.join(listing::FILE), listing::MAX_SIZE).into());
    }
    // What a player would refuse is refused here.
    let listing = Listing::parse(&text)?;
    let (signature, public) = key.sign(&text)?;
    let last = fs::read(folder.join(listing::SIGNATURE)).unwrap_or_default();
    let is_key_new = matches!(public.verify(&[], &last), Err(Error::OtherKey));
    for (name, bytes) in icons {
        if fs::read(folder.join(&name)).ok().as_ref() != Some(&bytes) {
            storage::write(&folder.join(name), &bytes)?;
        }
    }
    storage::write(&folder.join(listing::FILE), &text)?;
    storage::write(&folder.join(listing::SIGNATURE), signature.as_bytes())?;
    Ok(Built {
        packages: listing.packages.len(),
        key: public,
        is_key_new,
    })
}

/// The entry of the package at `path`, whose icon joins `icons`.
fn describe(path: &Path, icons: &mut BTreeMap<String, Vec<u8>>) -> Result<Entry, package::Error> {
    let name = path.file_name().and_then(|it| it.to_str());
    let name = name.ok_or_else(|| package::Error::Archive("its name is not UTF-8".into()))?;
    let file = File::of(name.into(), &storage::read(path, archive::MAX_SIZE)?);
    let scratch = Scratch::temporary()?;
    let folder = archive::unpack(path, &scratch.path().join("package"))?;
    let (manifest, systems) = (Manifest::read(&folder)?, package::platforms(&folder));
    if systems.is_empty() {
        return Err(package::Error::Libraries(package::Runs::Portable, 0));
    }
    let icon = package::ICONS.iter().find_map(|icon| {
        let bytes = storage::read(&folder.join(icon), MAX_ICON).ok()?;
        let name = format!("{ICONS}/{}-{icon}", &Digest::of(&bytes).to_string()[..32]);
        let file = File::of(name.clone(), &bytes);
        icons.insert(name, bytes);
        Some(file)
    });
    Ok(Entry {
        id: manifest.id,
        name: manifest.name,
        version: manifest.version,
        protocol: manifest.protocol,
        description: manifest.description,
        author: manifest.author,
        translations: manifest.translations,
        systems,
        package: file,
        icon,
    })
}

/// Refuses two different packages of one version for the same systems, as either might be meant.
fn refuse_rivals(entries: &[Entry]) -> Result<(), Error> {
    let mut seen = HashMap::new();
    for Entry {
        id,
        version,
        systems,
        package,
        ..
    } in entries
    {
        let rival = seen.insert((id, version, systems), package);
        if let Some(rival) = rival.filter(|it| it.sha256 != package.sha256) {
            return Err(Error::Unfit(format!(
                "{} and {} are both {id} {version}. Remove one, or give it another version.",
                rival.file, package.file
            )));
        }
    }
    Ok(())
}

/// The time in milliseconds, so that a listing that is built in a new folder is still the later.
/// A clock that is behind makes no listing older than the one that it replaces.
fn next_serial(folder: &Path) -> u64 {
    let now = SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |it| it.as_millis() as u64);
    let last = storage::read(&folder.join(listing::FILE), listing::MAX_SIZE).ok();
    let last = last.and_then(|bytes| Listing::parse(&bytes).ok());
    last.map_or(now, |it| now.max(it.serial.saturating_add(1)))
}
