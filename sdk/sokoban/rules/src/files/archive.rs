//! Gzip and zip.

use std::io::{Cursor, Read};

use flate2::read::MultiGzDecoder;
use pegboard_language::t;
use zip::ZipArchive;

use super::decode::one_line;
use super::games::{self, extension};
use super::limits::{self, Limit};
use super::{Document, Entry, ReadError};
use crate::rules::Variant;

/// What each entry in the directory of a zip starts with.
const ENTRY: &[u8] = b"PK\x01\x02";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Packing {
    Gzip,
    Zip,
    Tar,
}

impl Packing {
    pub fn of(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0x1f, 0x8b, ..] => Some(Self::Gzip),
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Some(Self::Zip),
            _ if matches!(bytes.get(257..265), Some(b"ustar\x0000" | b"ustar  \0")) => {
                Some(Self::Tar)
            }
            _ => None,
        }
    }
}

/// Gives `read` the file inside, under its own name.
pub(super) fn gzip(
    bytes: &[u8],
    name: &str,
    mut read: impl FnMut(&[u8], &str) -> Result<Document, ReadError>,
) -> Result<Document, ReadError> {
    let mut decoder = MultiGzDecoder::new(bytes);
    let recorded = decoder.header().and_then(|header| header.filename());
    let recorded = recorded.map(|name| one_line(&pegboard_text::decode(name)));
    let stem = match name.rsplit_once('.') {
        Some((stem, last)) if last.eq_ignore_ascii_case("gz") => stem,
        _ => name,
    };
    let name = recorded.filter(|_| extension(stem).is_empty());
    read(
        &unpack(&mut decoder, &mut 0)?,
        name.as_deref().unwrap_or(stem),
    )
}

/// Gives `read` each file inside, and keeps those that are collections.
pub(super) fn zip(
    bytes: &[u8],
    variant: Variant,
    mut read: impl FnMut(&[u8], &str) -> Result<Document, ReadError>,
) -> Result<Vec<Document>, ReadError> {
    // Counted here, since opening the archive takes in its whole directory.
    let entries = bytes.windows(ENTRY.len()).filter(|&it| it == ENTRY).count();
    Limit::Entries.check(entries)?;
    let mut archive =
        ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged(t!("archive-cut-short")))?;
    let claimed = archive.decompressed_size().unwrap_or(0);
    Limit::Unpacked.check(claimed.try_into().unwrap_or(usize::MAX))?;
    let (mut collections, mut leaflets, mut unpacked) = (Vec::new(), Vec::new(), 0);
    for index in 0..archive.len() {
        let path = archive.name_for_index(index);
        let Some(name) = path.and_then(file_name).map(one_line) else {
            continue;
        };
        let file = archive.by_index(index).map_err(damaged);
        let content = file.and_then(|file| unpack(file, &mut unpacked));
        match content.and_then(|content| read(&content, &name)) {
            Ok(document) if is_leaflet(&document) => leaflets.push(document),
            Ok(document) => collections.push(document),
            Err(error) if is_litter(&name, &error, variant) => {}
            Err(error @ ReadError::TooLarge(_)) => return Err(error),
            Err(cause) => {
                let cause = cause.into();
                return Err(ReadError::Member { name, cause });
            }
        }
    }
    let documents = [collections, leaflets]
        .into_iter()
        .find(|it| !it.is_empty());
    documents.ok_or(ReadError::NoLevels)
}

/// Reads no further than the limit, whatever size the archive claims, and adds to `total`.
fn unpack(packed: impl Read, total: &mut usize) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    let mut allowed = packed.take((limits::BYTES - *total + 1) as u64);
    *total += allowed.read_to_end(&mut bytes).map_err(damaged)?;
    Limit::Unpacked.check(*total)?;
    Ok(bytes)
}

fn damaged(error: impl ToString) -> ReadError {
    ReadError::Archive(error.to_string())
}

/// The last part of a path, unless that is a folder, or hidden as macOS's additions are.
fn file_name(path: &str) -> Option<&str> {
    let parts = || path.split(['/', '\\']);
    let is_hidden = |part: &str| part == "__MACOSX" || part.starts_with('.') && part.len() > 2;
    let name = parts().next_back().filter(|name| !name.is_empty());
    name.filter(|_| !parts().any(is_hidden))
}

/// Whether its boards only illustrate a text.
fn is_leaflet(document: &Document) -> bool {
    let is_drawing = |entry: &Entry| {
        let board = entry.board.as_ref();
        board.is_ok_and(|board| !board.symbols().any(|(_, tile)| tile.has_player()))
    };
    let letters = document.name.chars().filter(char::is_ascii_alphabetic);
    String::from_iter(letters.take(6)).eq_ignore_ascii_case("readme")
        || document.collection.levels.iter().all(is_drawing)
}

/// Whether a file that cannot be read was never meant to hold levels.
fn is_litter(name: &str, error: &ReadError, variant: Variant) -> bool {
    let is_one_of = |kinds: &[&str]| {
        let mut kinds = kinds.iter();
        kinds.any(|kind| kind.eq_ignore_ascii_case(extension(name)))
    };
    match error {
        ReadError::NoLevels | ReadError::SokoSave => true,
        ReadError::NotText | ReadError::OtherXml(_) => {
            !is_one_of(&["sok", "slc"]) && games::by_extension(extension(name), variant).is_none()
        }
        // Office documents are zips too.
        ReadError::Nested => !is_one_of(&["zip", "gz", "tgz", "tar"]),
        _ => false,
    }
}
