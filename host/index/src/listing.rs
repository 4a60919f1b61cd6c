//! `index.json`: what an index has. Unknown keys are allowed, for later releases to use.

use pegboard_runtime::package::{Digest, MAX_ICON, Translations, archive};
use pegboard_runtime::{Id, terminal};
use pegboard_sdk::t;
use semver::Version;
use serde::{Deserialize, Serialize};

use crate::Error;

/// The listing's name in its index.
pub const FILE: &str = "index.json";
/// The name of its signature.
pub const SIGNATURE: &str = "index.json.minisig";
/// The most bytes that it may have.
pub const MAX_SIZE: u64 = 16 << 20;
/// The most packages that it may name.
pub const MAX_ENTRIES: usize = 20_000;
const FORMAT: u64 = 1;

/// What an index has.
#[derive(Debug, Serialize, Deserialize)]
pub struct Listing {
    format: u64,
    /// Larger in each later listing of one index.
    pub serial: u64,
    /// Its packages. Several may be of one plugin.
    pub packages: Vec<Entry>,
}

/// One package. What it says of the plugin is from the manifest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the manifest describes these")]
pub struct Entry {
    pub id: Id,
    pub name: String,
    pub version: Version,
    pub protocol: u32,
    #[serde(default)]
    pub description: String,
    #[serde(default)]
    pub author: String,
    #[serde(default, skip_serializing_if = "Translations::is_empty")]
    pub translations: Translations,
    /// The folders of its libraries, such as `portable` and `linux-x86_64`.
    pub systems: Vec<String>,
    #[serde(flatten)]
    pub package: File,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub icon: Option<File>,
}

/// A file of the index.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct File {
    /// Its path inside the index, with `/` between the parts.
    pub file: String,
    /// How many bytes it has.
    pub size: u64,
    /// Their digest.
    pub sha256: Digest,
}

impl Listing {
    pub(crate) fn new(serial: u64, packages: Vec<Entry>) -> Self {
        Self {
            format: FORMAT,
            serial,
            packages,
        }
    }

    /// Reads a listing, and makes its texts fit to show.
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Head {
            format: u64,
        }
        let wrong = |error: serde_json::Error| Error::Listing(brief(&error.to_string(), 300));
        if serde_json::from_slice::<Head>(bytes).map_err(wrong)?.format > FORMAT {
            return Err(Error::Newer);
        }
        let mut listing: Self = serde_json::from_slice(bytes).map_err(wrong)?;
        if listing.packages.len() > MAX_ENTRIES {
            return Err(Error::Listing(t!(
                "listing-too-long",
                most = MAX_ENTRIES.to_string()
            )));
        }
        for entry in &mut listing.packages {
            entry.vet().map_err(Error::Listing)?;
        }
        Ok(listing)
    }
}

impl Entry {
    /// Its name in the current language.
    pub fn local_name(&self) -> &str {
        self.translations.name().unwrap_or(&self.name)
    }

    /// Its description in the current language.
    pub fn local_description(&self) -> &str {
        self.translations.description().unwrap_or(&self.description)
    }

    fn vet(&mut self) -> Result<(), String> {
        let id = self.id.as_str();
        self.package.vet(id, archive::MAX_SIZE)?;
        self.icon.iter().try_for_each(|it| it.vet(id, MAX_ICON))?;
        if self.version.to_string().len() > 100 {
            return Err(t!("entry-version", id));
        }
        self.name = brief(&self.name, 60);
        self.description = brief(&self.description, 300);
        self.author = brief(&self.author, 120);
        Ok(())
    }
}

impl File {
    pub(crate) fn of(file: String, bytes: &[u8]) -> Self {
        Self {
            file,
            size: bytes.len() as u64,
            sha256: Digest::of(bytes),
        }
    }

    fn vet(&self, id: &str, limit: u64) -> Result<(), String> {
        // Windows drops the dots and spaces that end a name, and some servers decode `%` twice.
        let is_name = |part: &str| {
            let is_special = |it: char| it.is_control() || "\\:%".contains(it);
            !part.trim_end_matches(['.', ' ']).is_empty() && !part.contains(is_special)
        };
        let file = brief(&self.file, 100);
        if !self.file.split('/').all(is_name) {
            Err(t!("entry-outside", id, file))
        } else if self.size > limit {
            Err(t!("entry-too-large", id, limit = limit >> 20, file))
        } else {
            Ok(())
        }
    }
}

pub(crate) fn brief(text: &str, limit: usize) -> String {
    terminal::one_line(text).chars().take(limit).collect()
}
