use std::path::Path;

use pegboard_sdk::{protocol, t};
use serde::Deserialize;

use super::{Error, MANIFEST, Translations};
use crate::storage::{self, text};
use crate::{Id, terminal};

const FORMAT: i64 = 1;
pub const MAX_SIZE: u64 = 1 << 20;
/// The consent step names every one.
const MAX_EXTENSIONS: usize = 100;
/// The characters that are shown of these, in any language.
pub(super) const MAX_NAME: usize = 60;
pub(super) const MAX_DESCRIPTION: usize = 300;

/// The contents of `plugin.toml`. Unknown keys are allowed, for later releases to use.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Manifest {
    /// The protocol that its library speaks.
    pub protocol: u32,
    /// Its name in commands and in paths.
    pub id: Id,
    /// Its name for people, in English.
    pub name: String,
    /// Its own version.
    pub version: semver::Version,
    /// What it is, in a sentence of English.
    #[serde(default)]
    pub description: String,
    /// Who made it.
    #[serde(default)]
    pub author: String,
    /// Its licence.
    #[serde(default, alias = "licence")]
    pub license: String,
    /// The extensions of the files that it may open, in lower case and without the dot.
    #[serde(default)]
    pub extensions: Vec<String>,
    /// Its name and description in other languages.
    #[serde(default)]
    pub translations: Translations,
}

impl Manifest {
    /// Its name in the current language.
    pub fn local_name(&self) -> &str {
        self.translations.name().unwrap_or(&self.name)
    }

    /// Its description in the current language.
    pub fn local_description(&self) -> &str {
        self.translations.description().unwrap_or(&self.description)
    }

    /// Fails on a malformed translation, which only its author is told of.
    pub fn proofread(&self) -> Result<(), Error> {
        let mistake = self.translations.mistake.clone();
        mistake.map_or(Ok(()), |it| Err(Error::Manifest(it)))
    }

    /// Reads the manifest in `folder`.
    pub fn read(folder: &Path) -> Result<Self, Error> {
        let path = folder.join(MANIFEST);
        // Reading a pipe of that name would never end.
        if path.metadata().is_ok_and(|about| !about.is_file()) {
            return Err(Error::NoManifest);
        }
        match storage::read(&path, MAX_SIZE) {
            Err(error) if error.is_missing() => Err(Error::NoManifest),
            bytes => Self::parse(&bytes?),
        }
    }

    /// Parses a manifest.
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        let text = text::decode(bytes).map_err(|why| Error::Manifest(why.to_string()))?;
        let table: toml::Table = text::parse(&text).map_err(|error: toml::de::Error| {
            Error::Manifest(text::locate(&text, error.span(), error.message()))
        })?;
        match table.get("format").and_then(toml::Value::as_integer) {
            Some(FORMAT) => {}
            Some(format) if format > FORMAT => {
                return Err(Error::Newer(t!(
                    "manifest-newer",
                    format = format.to_string()
                )));
            }
            _ => {
                return Err(Error::Manifest(t!("manifest-format", format = FORMAT)));
            }
        }
        // This error's text ends with the key concerned, on a line of its own.
        let wrong = |error: toml::de::Error| Error::Manifest(one_line(&error.to_string(), 300));
        let manifest: Self = table.try_into().map_err(wrong)?;
        if terminal::one_line(&manifest.name).is_empty() {
            return Err(Error::Manifest(t!("manifest-name")));
        }
        if manifest.extensions.len() > MAX_EXTENSIONS {
            return Err(Error::Manifest(t!(
                "manifest-extensions",
                most = MAX_EXTENSIONS
            )));
        }
        let extension = |it: &String| one_line(it, 30).trim_start_matches('.').to_lowercase();
        Ok(Self {
            name: one_line(&manifest.name, MAX_NAME),
            description: one_line(&manifest.description, MAX_DESCRIPTION),
            author: one_line(&manifest.author, 120),
            license: one_line(&manifest.license, 120),
            extensions: manifest.extensions.iter().map(extension).collect(),
            ..manifest
        })
    }
}

/// Refuses a protocol later than this release's.
pub(super) fn check_protocol(theirs: u32) -> Result<(), Error> {
    let ours = protocol::VERSION;
    if theirs > ours {
        return Err(Error::Newer(t!(
            "manifest-protocol",
            theirs = theirs.to_string(),
            ours = ours.to_string()
        )));
    }
    Ok(())
}

/// A stranger's text goes on terminals and in the consent step, where it must not pose as ours.
pub(super) fn one_line(text: &str, limit: usize) -> String {
    terminal::one_line(text).chars().take(limit).collect()
}
