use std::path::PathBuf;

use anyhow::{Error, Result, bail};
use pegboard_runtime::package::{self, archive};
use pegboard_runtime::storage::Scratch;
use pegboard_runtime::{Package, transport};
use pegboard_sdk::host::check::{self, Subject};

use crate::console::say;
use crate::world::World;

#[derive(clap::Args)]
pub struct Check {
    /// A package file or folder, a crate that has been built, or a plugin's id
    #[arg(value_name = "PATH")]
    plugin: PathBuf,
    /// The seed of the random input
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Check {
    pub fn run(self, world: &World) -> Result<()> {
        let (path, unpacked) = (&self.plugin, Scratch::temporary()?);
        let name = path.to_string_lossy();
        let package = if !package::looks_like_one(path) && !path.is_file() {
            world.catalog.game(&name).map_err(Error::msg)?.clone()
        } else if path.is_dir() {
            Package::read(path)?
        } else {
            Package::read(&archive::unpack(path, unpacked.path())?)?
        };

        let subject = Subject {
            load: &|| transport::load(&package, &world.home),
            seed: self.seed,
        };
        for (what, check) in check::all() {
            if let Err(failure) = check(&subject) {
                say(format!("FAILED  {what}"))?;
                let quoted = if name.contains(' ') {
                    format!("'{name}'")
                } else {
                    name.into()
                };
                bail!(
                    "{failure}\nTo repeat this: pegboard plugin check {quoted} --seed {}",
                    self.seed
                );
            }
            say(format!("ok      {what}"))?;
        }
        Ok(())
    }
}
