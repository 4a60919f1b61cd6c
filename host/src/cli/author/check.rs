use std::path::{Path, PathBuf};

use anyhow::{Error, Result, bail};
use pegboard_runtime::package::{self, archive};
use pegboard_runtime::storage::Scratch;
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

        let load = || transport::load(&package, &world.home);
        let load_older = older.as_ref().map(|it| || transport::load(it, &world.home));
        let mut subject = Subject::new(&load, self.seed, palette);
        subject.older = load_older.as_ref().map(|it| it as _);

        let repeat = format!("To repeat this: {}", self.command());
        let warn = |warning| say(format!("warning {warning}\n        {repeat}"));
        versions::mismatch(&package.folder, &package.manifest).map_or(Ok(()), warn)?;
        for (what, check) in check::all(&subject) {
            let (finding, warnings) = (check(&subject), subject.warnings());
            say(match finding {
                Ok(Verdict::Passed) if warnings.is_empty() => format!("ok      {what}"),
                Ok(Verdict::Passed) => format!("doubt   {what}"),
                Ok(Verdict::Untried(why)) => format!("untried {what}: {why}"),
                Err(_) => format!("FAILED  {what}"),
            })?;
            warnings.into_iter().try_for_each(warn)?;
            if let Err(failure) = finding {
                bail!("{failure}\n{repeat}");
            }
        }
        Ok(())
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
