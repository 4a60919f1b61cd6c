//! The copy of the SDK that a crate carries, so that it builds wherever it is cloned.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use pegboard_runtime::storage;
use toml_edit::{DocumentMut, Item, Value};

use crate::console::say;
use crate::embedded::SDK;

/// The copy's folder in the crate.
const FOLDER: &str = "pegboard-sdk";
/// The crates that a plugin may depend on, each with its place in the SDK.
const CRATES: [(&str, &str); 3] = [
    ("pegboard-sdk", "sdk"),
    ("pegboard-puzzle", "sdk/puzzle"),
    (SOKOBAN, "sdk/sokoban"),
];
const SOKOBAN: &str = "pegboard-sokoban";

#[derive(clap::Args)]
pub struct Sdk {
    /// The plugin's crate
    dir: PathBuf,
}

impl Sdk {
    pub fn run(self) -> Result<()> {
        let file = self.dir.join("Cargo.toml");
        let unreadable = || format!("{} cannot be read", file.display());
        let text = fs::read_to_string(&file).with_context(unreadable)?;
        let mut manifest = text.parse().with_context(unreadable)?;
        copy(&self.dir, &mut manifest)?;
        storage::write(&file, manifest.to_string().as_bytes())?;
        Ok(say(format!(
            "{} now has the SDK of Pegboard {}. Build the crate, and commit it all.",
            self.dir.join(FOLDER).display(),
            env!("CARGO_PKG_VERSION")
        ))?)
    }
}

/// Writes what the crate in `dir` needs of the SDK into it, and points its `manifest` there.
pub fn copy(dir: &Path, manifest: &mut DocumentMut) -> Result<()> {
    let used = point(manifest, FOLDER);
    if used.is_empty() {
        bail!(
            "The crate in {} takes no part of Pegboard's SDK from a path.",
            dir.display()
        );
    }
    exclude(manifest)?;
    let folder = dir.join(FOLDER);
    if folder.exists() && !is_copy(&folder) {
        bail!(
            "{} is in the way, and is not a copy of the SDK.",
            folder.display()
        );
    }
    if folder.exists() {
        fs::remove_dir_all(&folder)
            .with_context(|| format!("{} cannot be replaced", folder.display()))?;
    }

    let is_needed = |path: &str| used.contains(&SOKOBAN) || !path.starts_with("sdk/sokoban");
    for &(name, bytes) in SDK.files.iter().filter(|(name, _)| is_needed(name)) {
        match name {
            "Cargo.lock" => {}
            "Cargo.toml" => {
                let mut root: DocumentMut = str::from_utf8(bytes)?.parse()?;
                let members = root["workspace"]["members"].as_array_mut();
                let members = members.context("The SDK lists no crates.")?;
                members.retain(|member| member.as_str().is_some_and(is_needed));
                storage::write(&folder.join(name), root.to_string().as_bytes())?;
            }
            _ => storage::write(&folder.join(name), bytes)?,
        }
    }
    Ok(())
}

/// Points the SDK's crates in `manifest` at the checkout or the copy in `root`, and returns them.
pub fn point(manifest: &mut DocumentMut, root: &str) -> Vec<&'static str> {
    let mut used = Vec::new();
    for table in ["dependencies", "dev-dependencies"] {
        let Some(table) = manifest.get_mut(table).and_then(Item::as_table_like_mut) else {
            continue;
        };
        for (name, place) in CRATES {
            let dependency = table.get_mut(name).and_then(Item::as_table_like_mut);
            if let Some(dependency) = dependency.filter(|it| it.contains_key("path")) {
                dependency.insert("path", format!("{root}/{place}").into());
                dependency.remove("version");
                dependency.fmt();
                used.push(name);
            }
        }
    }
    used
}

/// Keeps the copy, which is a workspace of its own, out of the crate's.
fn exclude(manifest: &mut DocumentMut) -> Result<()> {
    let Some(workspace) = manifest
        .get_mut("workspace")
        .and_then(Item::as_table_like_mut)
    else {
        return Ok(());
    };
    let excluded = workspace
        .entry("exclude")
        .or_insert(Value::Array(Default::default()).into());
    let excluded = excluded
        .as_array_mut()
        .context("`workspace.exclude` is not a list.")?;
    if excluded.iter().all(|it| it.as_str() != Some(FOLDER)) {
        excluded.push(FOLDER);
    }
    Ok(())
}

/// A checkout of Pegboard has the SDK too, and much else that must not be removed.
fn is_copy(folder: &Path) -> bool {
    folder.join("sdk/abi/Cargo.toml").is_file() && !folder.join("host").exists()
}
