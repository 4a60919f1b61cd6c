use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use pegboard_runtime::package::{self, ICONS, LIB, MANIFEST, Manifest, archive};
use pegboard_runtime::storage::{self, Scratch};

use crate::cli::check_out;
use crate::console::say;

#[derive(clap::Args)]
pub struct Merge {
    /// Packages of one id and version. Where their other files differ, the first one's are kept
    #[arg(value_name = "PACKAGE", required = true)]
    packages: Vec<PathBuf>,
    /// The package to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

impl Merge {
    pub fn run(self) -> Result<()> {
        check_out(&self.out, &[archive::EXTENSION, "zip"], None)?;
        let scratch = Scratch::temporary()?;
        let mut parts = (self.packages.iter().enumerate())
            .map(|(number, path)| Part::unpack(path, &scratch.path().join(number.to_string())));
        let Some(whole) = parts.next().transpose()? else {
            return Ok(());
        };
        for part in parts {
            let part = part?;
            whole.take(&part).map_err(|why| unfit(part.path, why))?;
        }
        archive::pack(&whole.folder, &self.out)?;
        Ok(say(self.out.to_string_lossy())?)
    }
}

/// A package, unpacked.
struct Part<'a> {
    path: &'a Path,
    folder: PathBuf,
    manifest: Manifest,
}

impl<'a> Part<'a> {
    fn unpack(path: &'a Path, into: &Path) -> Result<Self> {
        if package::is_crate(path) && !path.join(LIB).exists() {
            return Err(unfit(path, pegboard_runtime::install::Error::Source));
        }
        let folder = archive::unpack(path, into).map_err(|why| unfit(path, why))?;
        if package::platforms(&folder).is_empty() {
            return Err(unfit(path, "It has no library."));
        }
        Ok(Self {
            manifest: Manifest::read(&folder).map_err(|why| unfit(path, why))?,
            path,
            folder,
        })
    }

    /// Moves in the libraries of `other`, and whatever else this lacks.
    fn take(&self, other: &Self) -> Result<()> {
        let (ours, theirs, first) = (&self.manifest, &other.manifest, self.path.display());
        if (&ours.id, &ours.version) != (&theirs.id, &theirs.version) {
            bail!(
                "It is {} {}, and {first} is {} {}.",
                theirs.id,
                theirs.version,
                ours.id,
                ours.version
            );
        }
        let keys = [
            ("protocol", ours.protocol == theirs.protocol),
            ("name", ours.name == theirs.name),
            ("description", ours.description == theirs.description),
            ("author", ours.author == theirs.author),
            ("license", ours.license == theirs.license),
            ("extensions", ours.extensions == theirs.extensions),
        ];
        if let Some((key, _)) = keys.iter().find(|(_, is_same)| !is_same) {
            bail!("Its {MANIFEST} has another `{key}` than that of {first}.");
        }
        for platform in package::platforms(&other.folder) {
            let [ours, theirs] = [self, other].map(|it| it.folder.join(LIB).join(&platform));
            if ours.exists() && contents(&ours)? != contents(&theirs)? {
                bail!("An earlier package has another library for {platform}. Build that once.");
            }
            move_in(&theirs, &ours)?;
        }
        let has_icon = ICONS.iter().any(|name| self.folder.join(name).exists());
        for path in storage::list(&other.folder) {
            let name = storage::file_name(&path);
            if !(has_icon && ICONS.contains(&name.as_str())) {
                move_in(&path, &self.folder.join(name))?;
            }
        }
        Ok(())
    }
}

fn move_in(from: &Path, to: &Path) -> std::io::Result<()> {
    if to.exists() {
        Ok(())
    } else {
        fs::rename(from, to)
    }
}

fn contents(folder: &Path) -> Result<Vec<Vec<u8>>> {
    let files = storage::list(folder).into_iter().filter(|it| it.is_file());
    Ok(files.map(fs::read).collect::<Result<_, _>>()?)
}

fn unfit(path: &Path, why: impl std::fmt::Display) -> anyhow::Error {
    anyhow!("{} cannot be merged. {why}", path.display())
}
