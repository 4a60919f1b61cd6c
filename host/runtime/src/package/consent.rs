//! Which of the packages in the player's own plugin folders they have agreed to run.
//!
//! Others may be able to put things in such a folder: it may be shared, or be where downloads go.
//! So agreement is to one library at one path, with the files that it then claimed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::package::Digest;
use crate::storage::{self, Error, Lock};
use crate::{Home, Id, Package, Preferences};

const FORMAT: u64 = 1;
const MAX_SIZE: u64 = 16 << 20;

/// What the player agrees to, in agreeing to a package.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Terms {
    id: Id,
    extensions: Vec<String>,
    library: Option<Digest>,
}

impl Terms {
    fn of(package: &Package) -> Self {
        Self {
            id: package.id().clone(),
            extensions: package.manifest.extensions.clone(),
            library: package.pinned.clone(),
        }
    }
}

/// The contents of `agreed.json`.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Consents {
    format: u64,
    /// The folders whose contents were noted when they were added.
    folders: BTreeSet<PathBuf>,
    packages: BTreeMap<String, Terms>,
}

impl Consents {
    pub fn read(home: &Home) -> Result<Self, Error> {
        Ok(storage::json::read(&home.consents(), FORMAT, MAX_SIZE)?.unwrap_or_default())
    }

    /// Makes a change to the file. One that is damaged is set aside, and its agreements are void.
    pub fn update(home: &Home, change: impl FnOnce(&mut Self)) -> Result<Self, Error> {
        let path = home.consents();
        let _lock = Lock::on(&path)?;
        let mut consents = match Self::read(home) {
            Err(Error::Damaged(..)) => {
                storage::set_aside(&path)?;
                // Otherwise these would be taken for new, with all that has appeared in them.
                let folders = Preferences::read(home, &mut Vec::new()).plugin_folders;
                Self {
                    folders: folders.into_iter().collect(),
                    ..Self::default()
                }
            }
            consents => consents?,
        };
        consents.format = FORMAT;
        change(&mut consents);
        storage::json::keep(&path, &consents)?;
        Ok(consents)
    }

    /// Whether what was in `folder` when it was added has been noted.
    pub fn knows(&self, folder: &Path) -> bool {
        self.folders.contains(folder)
    }

    /// Notes that `folder` has been added, with these packages at these paths.
    pub fn add_folder<'a>(
        &mut self,
        folder: &Path,
        packages: impl Iterator<Item = (&'a Path, &'a Package)>,
    ) {
        self.folders.insert(folder.into());
        for (path, package) in packages {
            self.agree(path, package);
        }
    }

    pub fn agree(&mut self, path: &Path, package: &Package) {
        self.packages.insert(key(path), Terms::of(package));
    }

    pub fn covers(&self, path: &Path, package: &Package) -> bool {
        self.packages.get(&key(path)) == Some(&Terms::of(package))
    }
}

fn key(path: &Path) -> String {
    path.to_string_lossy().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sample_of_format_1_opens_whole() {
        let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/format-1");
        let consents = Consents::read(&Home::under(samples)).unwrap();
        let terms = Terms {
            id: "sample".parse().unwrap(),
            extensions: vec!["smp".into()],
            library: Some(Digest::of(b"")),
        };
        assert!(consents.knows("/opt/puzzles".as_ref()));
        assert_eq!(consents.packages["/opt/puzzles/sample"], terms);
    }
}
