//! Puts inside the binary what `cargo install` would otherwise leave behind: the bundled games'
//! packages, and the SDK's source and templates for `pegboard plugin new`.

use std::fmt::Write;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

mod games;
mod sdk;
mod windows;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
/// Relative paths, each with the file's contents.
type Files = Vec<(String, Vec<u8>)>;

/// Set it to build a host without games, as a check needs.
const SKIP: &str = "PEGBOARD_SKIP_BUNDLE";

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .ok_or("no workspace")?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    println!("cargo::rerun-if-env-changed={SKIP}");
    println!("cargo::rerun-if-env-changed=CLIPPY_ARGS");
    for input in ["Cargo.lock", "Cargo.toml", "levels", "plugins", "sdk"] {
        println!("cargo::rerun-if-changed={}", root.join(input).display());
    }

    let skip = env::var_os(SKIP).is_some() || env::var_os("CLIPPY_ARGS").is_some();
    let games = if skip {
        Files::new()
    } else {
        games::build(root, &out)?
    };
    if !skip && env::var_os("CARGO_CFG_WINDOWS").is_some() {
        windows::dress()?;
    }
    embed(&out, "games", &games)?;
    embed(&out, "sdk", &sdk::source(root)?)?;
    embed(&out, "templates", &sdk::templates(root)?)
}

/// Writes `NAME.rs`, an expression for a `Bundle` of `files`.
fn embed(out: &Path, name: &str, files: &Files) -> Result<()> {
    let digest = BuildHasherDefault::<DefaultHasher>::default().hash_one(files);
    let checksums = Vec::from_iter(files.iter().map(|(_, bytes)| crc32fast::hash(bytes)));
    let mut code =
        format!("Bundle {{ digest: \"{digest:016x}\", checksums: &{checksums:?}, files: &[\n");
    for (index, (path, bytes)) in files.iter().enumerate() {
        let copy = out.join(format!("{name}-{index}"));
        fs::write(&copy, bytes)?;
        writeln!(code, "({path:?}, include_bytes!({copy:?})),")?;
    }
    Ok(fs::write(out.join(format!("{name}.rs")), code + "] }")?)
}

/// What is in `folder`, in order. A missing folder is empty.
fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn read_toml(path: &Path) -> Result<toml::Table> {
    Ok(fs::read_to_string(path)?.parse()?)
}
