use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use pegboard_runtime::package::{self, ICONS, LIB, MANIFEST, Manifest, archive};
use pegboard_runtime::play::{Launch, Player};
use pegboard_runtime::{Home, Package, storage, transport};

use super::target::Target;
use super::versions;
use crate::cli::{Usage, check_out, render};
use crate::console::{say, warn};
use crate::theme;
use crate::world::World;

#[derive(clap::Args)]
pub struct Pack {
    /// The plugin's crate
    dir: PathBuf,
    /// What to build for: `portable`, which plays on every system, `native` or a Rust triple.
    /// Repeat it for several
    #[arg(long = "target", value_name = "TARGET", default_value = "native")]
    targets: Vec<Target>,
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
        let scratch = storage::Scratch::temporary()?;
        let folder = scratch.path().join("package");
        for (platform, target) in self.platforms()? {
            let (library, lib) = (target.build(&self.dir)?, folder.join(LIB).join(platform));
            fs::create_dir_all(&lib)?;
            fs::copy(&library, lib.join(storage::file_name(&library)))?;
        }
        if let Some(warning) = versions::mismatch(&self.dir, &manifest) {
            warn(format!("warning {warning}"));
        }
        for entry in fs::read_dir(&self.dir)? {
            let path = entry?.path();
            if path.is_file() && belongs(&storage::file_name(&path)) {
                fs::copy(&path, folder.join(storage::file_name(&path)))?;
            }
        }

        match Package::read(&folder) {
            Err(package::Error::Platform(_)) => {
                warn("warning None of its libraries runs on this system, so none has been tried.");
            }
            package => {
                let package = package?;
                for library in package.twin()?.iter().chain([&package]) {
                    transport::load(library, &world.home).map_err(|it| unfit(it.to_string()))?;
                }
                draw_icon(package, &scratch.path().join("home"))?;
            }
        }
        let out = self
            .out
            .unwrap_or_else(|| format!("{}.{}", manifest.id, archive::EXTENSION).into());
        archive::pack(&folder, &out)?;
        Ok(say(out.to_string_lossy())?)
    }

    /// Each target, by the name of its folder.
    fn platforms(&self) -> Result<BTreeMap<String, &Target>> {
        let mut platforms = BTreeMap::new();
        for target in &self.targets {
            let platform = target.platform(&self.dir)?;
            if (platforms.insert(platform.clone(), target)).is_some_and(|other| other != target) {
                bail!(Usage(format!(
                    "Two of the targets are for {platform}, and a package has one library for each."
                )));
            }
        }
        Ok(platforms)
    }
}

/// Gives a package that has no icon a picture of a new game, played in the empty folder `home`.
fn draw_icon(package: Package, home: &Path) -> Result<()> {
    if package.icon().is_none() {
        let icon = package.folder.join("icon.png");
        let launch = Launch::new(package, Player::default());
        fs::write(
            icon,
            render::png(&Home::under(home.into()), launch, 480, &theme::LIGHT)?,
        )?;
    }
    Ok(())
}

fn belongs(name: &str) -> bool {
    let is_notice = ["LICEN", "README", "COPYING", "NOTICE"]
        .iter()
        .any(|start| name.to_uppercase().starts_with(start));
    is_notice || name == MANIFEST || ICONS.contains(&name)
}
