//! Builds the bundled games as real packages.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::{Files, Result, list, read_toml};

/// The packages of the crates in `plugins` that say `bundled = true`.
pub fn build(root: &Path, out: &Path) -> Result<Files> {
    let crates: Vec<(PathBuf, String)> = list(&root.join("plugins"))
        .into_iter()
        .filter_map(bundled)
        .collect();
    if crates.is_empty() {
        return Ok(Files::new());
    }
    let built = compile(root, out, crates.iter().map(|(_, name)| name.as_str()))?;

    let os = env::var("CARGO_CFG_TARGET_OS")?;
    let platform = format!("{os}-{}", env::var("CARGO_CFG_TARGET_ARCH")?);
    let mut files = Files::new();
    for (folder, name) in crates {
        let stem = name.replace('-', "_");
        let library = match os.as_str() {
            "windows" => format!("{stem}.dll"),
            "macos" => format!("lib{stem}.dylib"),
            _ => format!("lib{stem}.so"),
        };
        let id = folder.file_name().unwrap_or_default().display();
        files.push((
            format!("{id}/lib/{platform}/{library}"),
            fs::read(built.join(&library))?,
        ));
        for file in ["icon.svg", "plugin.toml"] {
            files.push((format!("{id}/{file}"), fs::read(folder.join(file))?));
        }
    }
    Ok(files)
}

fn bundled(folder: PathBuf) -> Option<(PathBuf, String)> {
    let manifest = read_toml(&folder.join("Cargo.toml")).ok()?;
    let package = manifest.get("package")?;
    let bundled = package
        .get("metadata")?
        .get("pegboard")?
        .get("bundled")?
        .as_bool()?;
    bundled.then_some((folder, package.get("name")?.as_str()?.to_owned()))
}

/// Runs a second cargo, and returns the folder of the libraries.
///
/// It needs a target folder of its own, since the first cargo has locked the usual one. It always
/// optimises, so debug and release hosts share its work.
fn compile<'a>(root: &Path, out: &Path, names: impl Iterator<Item = &'a str>) -> Result<PathBuf> {
    // `out` is TARGET/PROFILE/build/PACKAGE/out.
    let mut target = out.ancestors().nth(4).unwrap_or(out).join("bundle");
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo
        .current_dir(root)
        .args(["build", "--release", "--locked", "--target-dir"])
        .arg(&target);
    cargo.args(names.flat_map(|name| ["--package", name]));
    let triple = env::var("TARGET")?;
    if triple != env::var("HOST")? {
        cargo.args(["--target", &triple]);
        target.push(triple);
    }
    if !cargo.stdout(Stdio::null()).status()?.success() {
        return Err("the bundled games did not build".into());
    }
    Ok(target.join("release"))
}
