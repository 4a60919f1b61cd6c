//! A crate states its version twice, and players see only the one in its manifest.

use std::path::Path;
use std::process::Command;

use pegboard_runtime::package::{self, MANIFEST, Manifest};
use serde_json::Value;

/// A warning, if `dir` is a crate whose two versions differ.
pub fn mismatch(dir: &Path, manifest: &Manifest) -> Option<String> {
    let (ours, cargos) = (&manifest.version, of_crate(dir)?);
    (cargos != ours.to_string()).then(|| {
        format!(
            "{MANIFEST} has the version {ours}, which players see, but Cargo.toml has {cargos}: make them the same."
        )
    })
}

/// Cargo is asked, since the version may come from a workspace.
fn of_crate(dir: &Path) -> Option<String> {
    let file = package::is_crate(dir).then(|| dir.join("Cargo.toml"))?;
    let file = file.canonicalize().ok()?;
    let output = Command::new("cargo")
        .args(["metadata", "--no-deps", "--offline", "--format-version=1"])
        .arg("--manifest-path")
        .arg(&file)
        .output();
    let metadata: Value = serde_json::from_slice(&output.ok()?.stdout).ok()?;
    let is_ours = |package: &&Value| {
        let path = package["manifest_path"].as_str().map(Path::new);
        path.is_some_and(|path| path.canonicalize().is_ok_and(|path| path == file))
    };
    let package = metadata["packages"].as_array()?.iter().find(is_ours)?;
    Some(package["version"].as_str()?.into())
}
