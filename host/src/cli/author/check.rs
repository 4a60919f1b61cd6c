use std::path::{Path, PathBuf};

use anyhow::{Error, Result, bail};
use pegboard_runtime::package::{self, archive};
use pegboard_runtime::storage::Scratch;
use pegboard_runtime::transport::runner::Guard;
use pegboard_runtime::{Package, transport};
use pegboard_sdk::color::Role;
use pegboard_sdk::host::check::{self, Subject, Theme, Verdict};

use super::versions;
use crate::console::say;
use crate::theme;
use crate::world::World;

#[derive(clap::Args)]
pub struct Check {
    /// A package file or folder, a crate that has been built, or a plugin's id
    #[arg(value_name = "PATH")]
    plugin: PathBuf,
    /// The seed of the games and of the random input
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// An older package of the plugin, whose saves it must restore
    #[arg(long, value_name = "OLD")]
    against: Option<PathBuf>,
}

impl Check {
    pub fn run(self, world: &World) -> Result<()> {
        let (unpacked, older_unpacked) = (Scratch::temporary()?, Scratch::temporary()?);
        let package = find(&self.plugin, &unpacked, world)?;
        let older = self
            .against
            .as_ref()
            .map(|path| find(path, &older_unpacked, world));
        let older = older.transpose()?;
        if let Some(other) = older
            .as_ref()
            .map(Package::id)
            .filter(|&id| id != package.id())
        {
            bail!(
                "`--against` takes an older package of `{}`, and that is one of `{other}`.",
                package.id()
            );
        }

        if let Some(warning) = versions::mismatch(&package.folder, &package.manifest) {
            self.warn(warning)?;
        }
        // A player may have installed it only because the library that runs is confined.
        let is_installed = world.catalog.game(&self.plugin.to_string_lossy()) == Ok(&package);
        let may_run = |twin: &Package| !is_installed || Guard::of(twin.runs()).is_full();
        let Some(twin) = package.twin()?.filter(may_run) else {
            return self.library(&package, None, older.as_ref(), world);
        };
        for (package, twin) in [(&package, None), (&twin, Some(&package))] {
            say(format!("The {} library:", package.runs()))?;
            self.library(package, twin, older.as_ref(), world)?;
        }
        Ok(())
    }

    /// Runs every check on the one library of `package`.
    fn library(
        &self,
        package: &Package,
        twin: Option<&Package>,
        older: Option<&Package>,
        world: &World,
    ) -> Result<()> {
        let loader = |it| move || transport::load(it, &world.home);
        let (load, load_twin, load_older) = (loader(package), twin.map(loader), older.map(loader));
        let mut subject = Subject::new(&load, self.seed, palette);
        subject.twin = load_twin.as_ref().map(|it| it as _);
        subject.older = load_older.as_ref().map(|it| it as _);
        for (what, check) in check::all(&subject) {
            let (finding, warnings) = (check(&subject), subject.warnings());
            say(match finding {
                Ok(Verdict::Passed) if warnings.is_empty() => format!("ok      {what}"),
                Ok(Verdict::Passed) => format!("doubt   {what}"),
                Ok(Verdict::Untried(why)) => format!("untried {what}: {why}"),
                Err(_) => format!("FAILED  {what}"),
            })?;
            warnings.into_iter().try_for_each(|it| self.warn(it))?;
            if let Err(failure) = finding {
                bail!("{failure}\nTo repeat this: {}", self.command());
            }
        }
        Ok(())
    }

    fn warn(&self, warning: String) -> Result<()> {
        let command = self.command();
        Ok(say(format!(
            "warning {warning}\n        To repeat this: {command}"
        ))?)
    }

    /// This command, as it could be typed.
    fn command(&self) -> String {
        let quoted = |path: &Path| match path.to_string_lossy() {
            name if name.contains(' ') => format!("'{name}'"),
            name => name.into(),
        };
        let against = self
            .against
            .as_deref()
            .map(|it| format!(" --against {}", quoted(it)));
        let (plugin, against) = (quoted(&self.plugin), against.unwrap_or_default());
        format!(
            "pegboard plugin check {plugin} --seed {}{against}",
            self.seed
        )
    }
}

fn find(path: &Path, unpacked: &Scratch, world: &World) -> Result<Package> {
    Ok(if !package::looks_like_one(path) && !path.is_file() {
        let name = path.to_string_lossy();
        world.catalog.game(&name).map_err(Error::msg)?.clone()
    } else if path.is_dir() {
        Package::read(path)?
    } else {
        Package::read(&archive::unpack(path, unpacked.path())?)?
    })
}

fn palette(theme: Theme, role: Role) -> [f32; 3] {
    let color = match theme {
        Theme::Light => theme::LIGHT.role(role),
        Theme::Dark => theme::DARK.role(role),
    };
    [color.r, color.g, color.b]
}
