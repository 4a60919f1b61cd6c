//! Finds what `cargo build` made of a plugin crate, so that it can be played without packing.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};

use super::PORTABLE_TRIPLE;
use super::manifest::MAX_SIZE;
use crate::storage;

/// The most recently built library of the crate in `folder`, native or portable.
pub fn library(folder: &Path) -> Option<PathBuf> {
    let text = storage::read_text(&folder.join("Cargo.toml"), MAX_SIZE).ok()?;
    let cargo: toml::Table = text.parse().ok()?;
    let name = ["lib", "package"]
        .iter()
        .find_map(|table| cargo.get(*table)?.get("name")?.as_str())?;
    let stem = name.replace('-', "_");
    let files = ["debug", "release"].map(|profile| {
        [
            format!("{profile}/{DLL_PREFIX}{stem}{DLL_SUFFIX}"),
            format!("{PORTABLE_TRIPLE}/{profile}/{stem}.wasm"),
        ]
    });

    // A member of a workspace is built in the workspace's folder, which is above it.
    let chosen = std::env::var_os("CARGO_TARGET_DIR").map(|target| folder.join(target));
    let targets = chosen
        .into_iter()
        .chain(folder.ancestors().map(|above| above.join("target")));
    let builds =
        targets.flat_map(|target| files.iter().flatten().map(move |file| target.join(file)));
    let dated = builds.filter_map(|path| {
        let file = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
        Some((file.modified().ok()?, path))
    });
    dated.max().map(|(_, path)| path)
}
