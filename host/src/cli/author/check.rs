use std::path::Path;

use anyhow::{Error, Result, bail};
use pegboard_runtime::Package;
use pegboard_runtime::check::{CHECKS, Subject};
use pegboard_runtime::package::{self, archive};

use crate::cli::say;
use crate::world::World;

#[derive(clap::Args)]
pub struct Check {
    /// A package file or folder, a crate that has been built, or a plugin's id
    #[arg(value_name = "PATH")]
    plugin: String,
    /// The seed of the random input
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Check {
    pub fn run(self, world: &World) -> Result<()> {
        let (path, unpacked) = (Path::new(&self.plugin), tempfile::tempdir()?);
        let package = if !package::looks_like_one(path) && !path.is_file() {
            world
                .catalog
                .game(&self.plugin)
                .map_err(Error::msg)?
                .clone()
        } else if path.is_dir() {
            Package::read(path)?
        } else {
            Package::read(&archive::unpack(path, unpacked.path())?)?
        };

        let subject = Subject {
            package: &package,
            home: &world.home,
            seed: self.seed,
        };
        for check in CHECKS {
            if let Err(failure) = check.run(&subject) {
                say(format!("FAILED  {}", check.name))?;
                let quoted = if self.plugin.contains(' ') {
                    format!("'{}'", self.plugin)
                } else {
                    self.plugin
                };
                bail!(
                    "{failure}\nTo repeat this: pegboard plugin check {quoted} --seed {}",
                    self.seed
                );
            }
            say(format!("ok      {}", check.name))?;
        }
        Ok(())
    }
}
