use std::env::consts::DLL_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, anyhow, bail};
use pegboard_runtime::package::{self, ICONS, MANIFEST, Manifest, archive};
use pegboard_runtime::play::{Launch, Player};
use pegboard_runtime::{Home, Package, storage, transport};
use serde_json::Value;

use super::versions;
use crate::cli::{check_out, render};
use crate::console::{say, warn};
use crate::theme;
use crate::world::World;

#[derive(clap::Args)]
pub struct Pack {
    /// The plugin's crate
    dir: PathBuf,
    /// The package to write [default: ID.pegboard]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Pack {
    pub fn run(self, world: &World) -> Result<()> {
        if let Some(out) = &self.out {
            check_out(out, &[archive::EXTENSION, "zip"], None)?;
        }
        let unfit = |error: String| anyhow!("{} cannot be packed. {error}", self.dir.display());
        let manifest = Manifest::read(&self.dir).map_err(|error| unfit(error.to_string()))?;
        let library = build(&self.dir)?;
        if let Some(warning) = versions::mismatch(&self.dir, &manifest) {
            warn(format!("warning {warning}"));
        }

        let scratch = storage::Scratch::temporary()?;
        let folder = scratch.path().join("package");
        let lib = folder.join("lib").join(package::platform());
        fs::create_dir_all(&lib)?;
        fs::copy(&library, lib.join(storage::file_name(&library)))?;
        for entry in fs::read_dir(&self.dir)? {
            let path = entry?.path();
            if path.is_file() && belongs(&storage::file_name(&path)) {
                fs::copy(&path, folder.join(storage::file_name(&path)))?;
            }
        }

        let package = Package::read(&folder)?;
        transport::load(&package, &world.home).map_err(|failure| unfit(failure.to_string()))?;
        if package.icon().is_none() {
            // An empty home, so that the picture is of a new game rather than the author's own.
            let home = Home::under(scratch.path().join("home"));
            let png = render::png(
                &home,
                Launch::new(package, Player::default()),
                480,
                &theme::LIGHT,
            )?;
            fs::write(folder.join("icon.png"), png)?;
        }
        let out = self
            .out
            .unwrap_or_else(|| format!("{}.{}", manifest.id, archive::EXTENSION).into());
        archive::pack(&folder, &out)?;
        Ok(say(out.to_string_lossy())?)
    }
}

fn belongs(name: &str) -> bool {
    let is_notice = ["LICEN", "README", "COPYING", "NOTICE"]
        .iter()
        .any(|start| name.to_uppercase().starts_with(start));
    is_notice || name == MANIFEST || ICONS.contains(&name)
}

/// Builds the crate in `dir`, and returns its library.
fn build(dir: &Path) -> Result<PathBuf> {
    let output = Command::new("cargo")
        .args([
            "build",
            "--release",
            "--lib",
            "--message-format=json-render-diagnostics",
        ])
        .current_dir(dir)
        .stderr(Stdio::inherit())
        .output()
        .context("cargo cannot be run; it comes with Rust")?;
    if !output.status.success() {
        bail!("{} does not build.", dir.display());
    }
    // The crate's own library is the last that cargo reports.
    let messages = serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter::<Value>()
        .flatten();
    let is_cdylib = |it: &Value| {
        it["target"]["crate_types"]
            .as_array()
            .is_some_and(|it| it.contains(&"cdylib".into()))
    };
    let files = messages
        .filter(is_cdylib)
        .filter_map(|message| message["filenames"].as_array().cloned())
        .flatten();
    let libraries = files.filter_map(|file| Some(PathBuf::from(file.as_str()?)));
    libraries
        .filter(|file| storage::has_extension(file, DLL_EXTENSION))
        .last()
        .context("The crate builds no shared library: give its [lib] `crate-type = [\"cdylib\"]`.")
}
