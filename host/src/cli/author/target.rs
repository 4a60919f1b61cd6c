//! What a plugin is built for, and its build.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::str::FromStr;

use anyhow::{Context, Result, bail};
use pegboard_runtime::package::{PORTABLE_TRIPLE, Runs};
use pegboard_runtime::storage;
use serde_json::Value;

use crate::cli::Usage;

/// As much stack as a native plugin has, where the linker would give a megabyte. The
/// workflow of a new plugin has this too.
const PORTABLE_STACK: &str = "-Clink-arg=-zstack-size=67108864";
const LIBRARIES: [&str; 4] = ["so", "dll", "dylib", "wasm"];

#[derive(Clone, PartialEq)]
pub enum Target {
    Native,
    Portable,
    Triple(String),
}

impl FromStr for Target {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let is_of_a_triple = |it: char| it.is_ascii_alphanumeric() || "-_.".contains(it);
        match name {
            "native" => Ok(Self::Native),
            "portable" | PORTABLE_TRIPLE => Ok(Self::Portable),
            _ if name.starts_with("wasm") => Err("for WebAssembly, say `portable`".into()),
            _ if name.contains('-') && name.chars().all(is_of_a_triple) => {
                Ok(Self::Triple(name.into()))
            }
            _ => Err("say `portable`, `native` or a triple such as x86_64-pc-windows-gnu".into()),
        }
    }
}

impl Target {
    /// The name of its folder in a package, by the compiler that builds the crate in `dir`.
    pub fn platform(&self, dir: &Path) -> Result<String> {
        let triple = match self {
            Self::Native => return Ok(Runs::Native.platform()),
            Self::Portable => return Ok(Runs::Portable.platform()),
            Self::Triple(triple) => triple,
        };
        let facts = ask_rustc("cfg", triple, dir)?.unwrap_or_default();
        let fact = |key| {
            let value = facts.lines().find_map(|line| line.strip_prefix(key));
            value.map(|value: &str| value.trim_matches('"'))
        };
        match (fact("target_os="), fact("target_arch=")) {
            (Some(os), Some(arch)) => Ok(format!("{os}-{arch}")),
            _ => bail!(Usage(format!(
                "Rust has no target `{triple}`. To list those that it has: rustc --print target-list"
            ))),
        }
    }

    /// Builds the crate in `dir`, and returns its library.
    pub fn build(&self, dir: &Path) -> Result<PathBuf> {
        let mut cargo = Command::new("cargo");
        cargo.args(["rustc", "--release", "--lib"]);
        cargo.arg("--message-format=json-render-diagnostics");
        cargo.args(self.triple().iter().flat_map(|it| ["--target", it]));
        if *self == Self::Portable {
            cargo.args(["--", PORTABLE_STACK]);
        }
        let output = (cargo.current_dir(dir).stderr(Stdio::inherit()).output())
            .context("cargo cannot be run; it comes with Rust")?;
        if output.status.success() {
            return library(&output.stdout).context(
                "The crate builds no shared library: give its [lib] `crate-type = [\"cdylib\"]`.",
            );
        }
        // Only now, since cargo can be told to build a standard library that is missing.
        if let Some(triple) = self.triple()
            && let Some(standard) = ask_rustc("target-libdir", triple, dir)?
            && !Path::new(standard.trim()).is_dir()
        {
            bail!("Rust's target {triple} is not installed. To add it: rustup target add {triple}");
        }
        bail!("{} does not build.", dir.display())
    }

    fn triple(&self) -> Option<&str> {
        match self {
            Self::Native => None,
            Self::Portable => Some(PORTABLE_TRIPLE),
            Self::Triple(triple) => Some(triple),
        }
    }
}

/// What rustc prints about a target, if it knows that.
fn ask_rustc(topic: &str, triple: &str, dir: &Path) -> Result<Option<String>> {
    let output = Command::new("rustc")
        .args(["--print", topic, &format!("--target={triple}")])
        .current_dir(dir)
        .output()
        .context("rustc cannot be run; it comes with Rust")?;
    let printed = String::from_utf8_lossy(&output.stdout).into();
    Ok(output.status.success().then_some(printed))
}

/// The crate's own library, which is the last that cargo reports.
fn library(report: &[u8]) -> Option<PathBuf> {
    let messages = serde_json::Deserializer::from_slice(report).into_iter::<Value>();
    let is_cdylib = |it: &Value| {
        let types = it["target"]["crate_types"].as_array();
        types.is_some_and(|it| it.contains(&"cdylib".into()))
    };
    let files = (messages.flatten().filter(is_cdylib))
        .filter_map(|message| message["filenames"].as_array().cloned())
        .flatten();
    let is_library = |file: &PathBuf| LIBRARIES.iter().any(|it| storage::has_extension(file, it));
    (files.filter_map(|file| Some(PathBuf::from(file.as_str()?))))
        .filter(is_library)
        .last()
}
