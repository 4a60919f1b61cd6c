//! Copies packages in and out of `NAME.pegboard` zip files, trusting nothing in them.

use std::fs::{self, File};
use std::io::{self, Cursor, Read, Write};
use std::path::{Component, Path, PathBuf};

use pegboard_sdk::t;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{Error, MANIFEST};
use crate::storage;

/// The extension of a zipped package.
pub const EXTENSION: &str = "pegboard";
/// The most bytes that a package may unpack to.
pub const MAX_SIZE: u64 = 256 << 20;
/// The most files and folders that a package may hold.
pub const MAX_FILES: usize = 2000;

/// Copies the package at `source`, a zip file or a folder, into the empty folder `into`.
///
/// Returns the package's folder, which is one level down if the zip was made of a whole folder.
pub fn unpack(source: &Path, into: &Path) -> Result<PathBuf, Error> {
    let mut budget = MAX_SIZE;
    if source.is_dir() {
        if !source.join(MANIFEST).exists() {
            return Err(Error::NoManifest);
        }
        for name in files(source)? {
            let path = source.join(&name);
            extract(storage::open(&path)?, into, &name, &mut budget)?;
        }
    } else {
        let mut zip = open(source)?;
        for file in contents(&mut zip)? {
            let entry = zip.by_index(file.index).map_err(damaged)?;
            extract(entry, into, &file.name, &mut budget)?;
        }
    }
    package_in(into)
}

/// The package's folder, among what was unpacked `into` a folder.
pub(super) fn package_in(into: &Path) -> Result<PathBuf, Error> {
    let mut candidates = std::iter::once(into.to_owned()).chain(storage::list(into));
    candidates
        .find(|folder| folder.join(MANIFEST).is_file())
        .ok_or(Error::NoManifest)
}

/// Whether the zip file at `source` has a manifest where [`unpack`] would look for one.
pub(super) fn has_manifest(source: &Path) -> bool {
    let is_manifest = |name: &Path| name.ends_with(MANIFEST) && name.iter().count() <= 2;
    let names = open(source).and_then(|mut zip| contents(&mut zip));
    names.is_ok_and(|files| files.iter().any(|file| is_manifest(&file.name)))
}

/// Whether `folder` holds just what the zip file at `source` does, undamaged.
pub(super) fn is_unpacked(source: &Path, folder: &Path) -> Result<bool, Error> {
    let packed = contents(&mut open(source)?)?;
    let is_sound = |file: &Packed| {
        let bytes = storage::read(&folder.join(&file.name), MAX_SIZE);
        bytes.is_ok_and(|bytes| crc32fast::hash(&bytes) == file.checksum)
    };
    let is_packed = |name: &PathBuf| packed.iter().any(|file| file.name == *name);
    Ok(packed.iter().all(is_sound) && files(folder).is_ok_and(|found| found.iter().all(is_packed)))
}

/// Zips `folder` into the file `out`.
pub fn pack(folder: &Path, out: &Path) -> Result<(), Error> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for name in files(folder)? {
        let bytes = storage::read(&folder.join(&name), MAX_SIZE)?;
        zip.start_file_from_path(name, SimpleFileOptions::default())
            .map_err(damaged)?;
        zip.write_all(&bytes).map_err(damaged)?;
    }
    Ok(storage::write(
        out,
        zip.finish().map_err(damaged)?.get_ref(),
    )?)
}

/// A file in a zip.
struct Packed {
    index: usize,
    name: PathBuf,
    checksum: u32,
}

fn open(source: &Path) -> Result<ZipArchive<File>, Error> {
    // Opening a pipe would never end.
    if source.metadata().is_ok_and(|about| !about.is_file()) {
        return Err(Error::Archive(t!("package-not-a-file")));
    }
    ZipArchive::new(storage::open(source)?).map_err(damaged)
}

/// The files in `zip`, unless it holds something that a package may not.
fn contents(zip: &mut ZipArchive<File>) -> Result<Vec<Packed>, Error> {
    if zip.len() > MAX_FILES || zip.decompressed_size() > Some(MAX_SIZE.into()) {
        return Err(Error::Oversized);
    }
    let mut files = Vec::new();
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
        let parts = || {
            Path::new(&name)
                .components()
                .filter(|&it| it != Component::CurDir)
        };
        if name.contains(':') || !parts().all(|part| matches!(part, Component::Normal(_))) {
            return Err(Error::Escape(name.escape_debug().to_string()));
        } else if entry.is_symlink() {
            return Err(Error::Link(name.escape_debug().to_string()));
        } else if !name.ends_with('/') && parts().next().is_some() {
            files.push(Packed {
                index,
                name: parts().collect(),
                checksum: entry.crc32(),
            });
        }
    }
    Ok(files)
}

/// Writes one file. Sizes that a zip declares may be false, so the bytes themselves are counted.
fn extract(contents: impl Read, into: &Path, name: &Path, budget: &mut u64) -> Result<(), Error> {
    // To Windows a name such as `NUL` or `COM1` is a device, in whatever folder.
    let resolve = |path: &Path| std::path::absolute(path).map_err(storage::Error::writing(path));
    let path = resolve(&into.join(name))?;
    if !path.starts_with(resolve(into)?) {
        return Err(Error::Escape(
            name.to_string_lossy().escape_debug().to_string(),
        ));
    }
    let mut bytes = Vec::new();
    contents
        .take(*budget + 1)
        .read_to_end(&mut bytes)
        .map_err(damaged)?;
    *budget = budget
        .checked_sub(bytes.len() as u64)
        .ok_or(Error::Oversized)?;
    Ok(storage::keep(&path, &bytes)?)
}

/// The files under `root` that are not hidden, relative to it.
fn files(root: &Path) -> Result<Vec<PathBuf>, Error> {
    let (mut files, mut pending, mut seen) = (Vec::new(), storage::list(root), 0);
    while let Some(path) = pending.pop() {
        let kind = fs::symlink_metadata(&path).map_err(storage::Error::reading(&path))?;
        let name = path.strip_prefix(root).unwrap_or(&path).to_owned();
        seen += 1;
        if seen > MAX_FILES || kind.len() > MAX_SIZE {
            return Err(Error::Oversized);
        } else if kind.is_dir() {
            pending.extend(storage::list(&path));
        } else if kind.is_file() {
            files.push(name);
        } else {
            return Err(Error::Link(name.display().to_string()));
        }
    }
    Ok(files)
}

fn damaged(error: impl Into<io::Error>) -> Error {
    Error::Archive(error.into().to_string())
}
