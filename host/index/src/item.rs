//! A plugin that an index offers.

use std::cmp::Reverse;
use std::fs;
use std::path::PathBuf;

use pegboard_runtime::install::Offer;
use pegboard_runtime::package::catalog::{Source, Unusable};
use pegboard_runtime::package::{Digest, Runs};
use pegboard_runtime::storage::{self, Scratch};
use pegboard_runtime::transport::runner::Guard;
use pegboard_runtime::{Catalog, Home};
use pegboard_sdk::{protocol, t};
use semver::Version;

use crate::fetch::{self, Progress};
use crate::listing::{Entry, brief};
use crate::{Address, Error};

/// The package that an index has of a plugin for this system.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// The index.
    pub address: Address,
    /// What its listing says.
    pub entry: Entry,
    /// All the English that a search looks at, in lower case.
    words: String,
}

/// How an item stands to the plugin of its id that the player has.
#[derive(Clone, Debug, PartialEq)]
pub enum Standing {
    /// They have none that works.
    Absent,
    /// Theirs is from this index, and no older.
    Current(Version),
    /// Theirs is from this index, and older.
    Outdated(Version),
    /// Theirs is from somewhere else, so this is no update of it.
    Foreign(Version),
}

impl Standing {
    /// The version that the player has.
    pub fn version(&self) -> Option<&Version> {
        match self {
            Self::Absent => None,
            Self::Current(it) | Self::Outdated(it) | Self::Foreign(it) => Some(it),
        }
    }
}

impl Item {
    /// For each plugin, the newest of `entries` that can run here. Of two such, the better confined
    /// is taken, and then the faster.
    pub(crate) fn best(mut entries: Vec<Entry>, address: &Address) -> Vec<Self> {
        let platforms = [Runs::Native, Runs::Portable].map(Runs::platform);
        let has = |entry: &Entry| platforms.each_ref().map(|it| entry.systems.contains(it));
        let rank = |entry: &Entry| {
            let [native, portable] = has(entry);
            Reverse((portable || Guard::of(Runs::Native).is_full(), native))
        };
        entries.retain(|it| it.protocol <= protocol::VERSION && has(it).contains(&true));
        entries.sort_by(|a, b| {
            let by_version = a.id.cmp(&b.id).then_with(|| b.version.cmp(&a.version));
            by_version.then_with(|| rank(a).cmp(&rank(b)))
        });
        entries.dedup_by(|a, b| a.id == b.id);
        let item = |entry: Entry| Self {
            words: [
                entry.id.as_str(),
                &entry.name,
                &entry.author,
                &entry.description,
            ]
            .join(" ")
            .to_lowercase(),
            address: address.clone(),
            entry,
        };
        entries.into_iter().map(item).collect()
    }

    /// Whether `other` is of the same plugin and index, in whatever version.
    pub fn is(&self, other: &Self) -> bool {
        self.address == other.address && self.entry.id == other.entry.id
    }

    /// A test of whether an item has every word of `text` in its id, name, author or description,
    /// in English or in the current language.
    pub fn matcher(text: &str) -> impl Fn(&Self) -> bool + use<> {
        let wanted = Vec::from_iter(text.split_whitespace().map(str::to_lowercase));
        move |item| {
            let translations = &item.entry.translations;
            let local = [translations.name(), translations.description()];
            let local = local.map(|it| it.unwrap_or_default().to_lowercase());
            let has = |word: &String| {
                local
                    .iter()
                    .chain([&item.words])
                    .any(|it| it.contains(word))
            };
            wanted.iter().all(has)
        }
    }

    /// How it stands to what the player has.
    pub fn standing(&self, catalog: &Catalog) -> Standing {
        let named = catalog
            .listings
            .iter()
            .filter(|it| it.id == self.entry.id.as_str());
        let working = named.filter(|it| !matches!(it.package, Err(Unusable::Broken(_))));
        let theirs = working.min_by_key(|it| it.source != Source::Installed);
        let Some((listing, manifest)) = theirs.and_then(|it| Some((it, it.manifest.as_ref()?)))
        else {
            return Standing::Absent;
        };
        let version = manifest.version.clone();
        if listing.index != Some(self.address.to_string()) {
            Standing::Foreign(version)
        } else if version < self.entry.version {
            Standing::Outdated(version)
        } else {
            Standing::Current(version)
        }
    }

    /// Fetches its package, and holds that against the listing. None of its code runs.
    pub fn download(
        &self,
        home: &Home,
        catalog: &Catalog,
        progress: &Progress,
    ) -> Result<Offer, Error> {
        let Entry {
            id,
            version,
            package,
            ..
        } = &self.entry;
        let bytes = fetch::listed(&self.address, package, progress)?;
        let scratch = Scratch::inside(&home.plugins())?;
        let file = scratch.path().join("download");
        fs::write(&file, bytes).map_err(|error| storage::Error::Write(file.clone(), error))?;
        let mut offer = Offer::new(home, catalog, &file)?;
        let found = &offer.package.manifest;
        let differs = |how| Err(Error::Differs(brief(&package.file, 100), how));
        if found.id != *id {
            return differs(t!(
                "differs-id",
                found = found.id.as_str(),
                listed = id.as_str()
            ));
        } else if found.version != *version {
            let found = format!("{:.100}", found.version.to_string());
            return differs(t!("differs-version", found, listed = version.to_string()));
        }
        offer.index = Some(self.address.to_string());
        Ok(offer)
    }

    /// Its picture's file, which is fetched unless the cache has it. Only a runner should decode it.
    pub fn icon(&self, home: &Home) -> Option<PathBuf> {
        let icon = self.entry.icon.as_ref()?;
        // The listing's own word for the digest could be any text.
        let name = Digest::of(icon.sha256.to_string().as_bytes());
        let path = home.cache("icons").join(name.to_string());
        if !storage::read(&path, icon.size).is_ok_and(|it| Digest::of(&it) == icon.sha256) {
            let bytes = fetch::listed(&self.address, icon, &Progress::default()).ok()?;
            storage::keep(&path, &bytes).ok()?;
        }
        Some(path)
    }
}

#[cfg(test)]
mod tests {
    use pegboard_sdk::language::Language;

    use super::*;
    use crate::listing::Listing;

    #[test]
    fn an_item_is_named_and_found_in_the_current_language() {
        let listing = r#"{"format": 1, "serial": 1, "packages": [{
            "id": "lamps", "name": "Lamps", "version": "1.0.0", "protocol": 1,
            "description": "Light them.", "systems": ["portable"],
            "translations": {"de": {"name": "Viele\nLeuchten"}, "es": 7},
            "file": "lamps.pegboard", "size": 0, "sha256": ""
        }]}"#;
        // As it is once it has been published.
        let listing = serde_json::to_vec(&Listing::parse(listing.as_bytes()).unwrap()).unwrap();
        let entries = Listing::parse(&listing).unwrap().packages;
        let [item] = &Item::best(entries, &Address::Folder("index".into()))[..] else {
            panic!("there is not just one item");
        };
        let look = || {
            let finds = ["leuchten light", "lamps"].map(|it| Item::matcher(it)(item));
            (
                item.entry.local_name(),
                item.entry.local_description(),
                finds,
            )
        };
        let speaking = |tag| Language::parse(tag).unwrap().speak(look);
        assert_eq!(
            speaking("de"),
            ("Viele Leuchten", "Light them.", [true, true])
        );
        assert_eq!(speaking("es"), ("Lamps", "Light them.", [false, true]));
    }
}
