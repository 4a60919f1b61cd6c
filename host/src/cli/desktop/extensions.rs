//! Which of the extensions that games claim are given a file type of Pegboard's.
//!
//! A game may read any file, but one that has a type already keeps it.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use pegboard_runtime::Catalog;
use pegboard_runtime::package::archive;
use pegboard_runtime::storage::saved_game;

/// These belong to other programs, whether or not the desktop's database is there to say so.
const COMMON: &str = "bak bin cfg conf config csv dat data db env gz htm html ini json key list \
                      lock log lua md out pem png pub rc sav save text tmp toml txt xml zip";

/// The extensions that the games claim, and nothing else does.
pub fn unowned<'a>(catalog: &'a Catalog, share: &Path) -> BTreeSet<&'a str> {
    let mut taken = registered(share);
    let ours = [archive::EXTENSION, saved_game::EXTENSION];
    taken.extend(COMMON.split(' ').chain(ours).map(String::from));
    // Digits alone are those of manual pages and rotated logs.
    let is_plain = |it: &str| {
        it.chars().all(|c| c.is_ascii_alphanumeric()) && it.contains(char::is_alphabetic)
    };
    let claimed = catalog.games().flat_map(|game| &game.manifest.extensions);
    let free = claimed.filter(|it| is_plain(it) && !taken.contains(*it));
    free.map(String::as_str).collect()
}

/// The extensions of other programs' types, in the databases under `share` and the system's folders.
fn registered(share: &Path) -> HashSet<String> {
    let chosen = env::var_os("XDG_DATA_DIRS").unwrap_or_default();
    let usual = [share, "/usr/local/share".as_ref(), "/usr/share".as_ref()];
    let folders = env::split_paths(&chosen).chain(usual.map(PathBuf::from));
    let lists = folders.filter_map(|folder| fs::read_to_string(folder.join("mime/globs2")).ok());

    // A line is `weight:type:pattern`, perhaps with flags after it.
    let extension = |line: &str| {
        let mut fields = line.split(':').skip(1);
        let (kind, pattern) = (fields.next()?, fields.next()?);
        let extension = pattern.strip_prefix("*.")?.rsplit('.').next()?;
        (kind != super::PUZZLES).then(|| extension.to_lowercase())
    };
    lists
        .flat_map(|list| list.lines().filter_map(extension).collect::<Vec<_>>())
        .collect()
}
