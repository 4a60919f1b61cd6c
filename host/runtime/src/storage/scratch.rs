//! Files and folders for work in progress.
//!
//! Each deletes itself when dropped. It is also occupied while in use, so one that is found vacant
//! was left by a process that was killed, and can be [swept](sweep) away.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::{Builder, NamedTempFile};

use super::{Error, folder};
use crate::system;

const PREFIX: &str = ".pegboard-scratch-";

/// A hidden folder that only its owner can enter.
#[derive(Debug)]
pub struct Scratch(NamedTempFile<Option<File>>);

impl Scratch {
    /// A folder from which a rename reaches `parent`.
    pub fn inside(parent: &Path) -> Result<Self, Error> {
        sweep(parent);
        let make = |path: &Path| {
            system::private_folder().create(path)?;
            let handle = system::occupy_folder(path).ok();
            unless_swept(path).map(|()| handle)
        };
        let made = folder::make(parent).and_then(|()| builder().make_in(parent, make));
        made.map(Self).map_err(Error::writing(parent))
    }

    /// A folder among the user's temporary files, under a name that nobody else can guess.
    pub fn temporary() -> Result<Self, Error> {
        Self::inside(&std::env::temp_dir())
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(self.path());
    }
}

/// A hidden, empty file in `folder`.
pub(super) fn file(folder: &Path) -> io::Result<NamedTempFile> {
    builder().make_in(folder, |path| {
        let file = File::create_new(path)?;
        system::occupy(&file);
        unless_swept(path).map(|()| file)
    })
}

/// Deletes what killed processes left in `folder`.
pub(crate) fn sweep(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for entry in entries.filter(|it| it.file_name().to_string_lossy().starts_with(PREFIX)) {
        let path = entry.path();
        if let Ok(kind) = entry.file_type()
            && (kind.is_dir() || kind.is_file())
            && let Some(_handle) = system::seize(&path)
        {
            let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
        }
    }
}

fn builder() -> Builder<'static, 'static> {
    let mut builder = Builder::new();
    builder.prefix(PREFIX);
    builder
}

/// If a sweep got to what has just been made before it was occupied, the error has another name tried.
fn unless_swept(path: &Path) -> io::Result<()> {
    match path.exists() {
        true => Ok(()),
        false => Err(io::ErrorKind::AlreadyExists.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sweep_takes_what_was_abandoned_and_nothing_else() {
        let root = tempfile::tempdir().unwrap();
        let in_use = (
            Scratch::inside(root.path()).unwrap(),
            file(root.path()).unwrap(),
        );
        let [file, folder, other] = [&format!("{PREFIX}a"), &format!("{PREFIX}b"), ".tmp"]
            .map(|name| root.path().join(name));
        fs::create_dir_all(folder.join("full")).unwrap();
        fs::write(&file, "").unwrap();
        fs::write(&other, "").unwrap();

        sweep(root.path());
        assert_eq!(
            [&file, &folder, &other, in_use.0.path(), in_use.1.path()].map(Path::exists),
            [false, false, true, true, true]
        );
    }
}
