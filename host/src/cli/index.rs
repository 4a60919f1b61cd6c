//! `pegboard index`.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use pegboard_index::{Address, Indexes, SecretKey, publish};
use pegboard_sdk::words::count;

use super::Usage;
use crate::console::{self, say, warn};
use crate::world::World;

pub const COMMAND: &str = "index";

#[derive(clap::Subcommand)]
pub enum Index {
    /// Add an index, or give one that has been added another key
    Add {
        /// The URL or the path of its folder, or the publisher's line with that and the key
        #[arg(required = true)]
        address: Vec<String>,
        /// Its public key: the 56 characters, not a file
        #[arg(long, value_name = "PUBLIC")]
        key: Option<String>,
    },
    /// Remove an index, and keep what was installed from it
    Remove { address: String },
    /// Print each index's address and key
    List {
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
    },
    /// For publishers: write a new secret key, and print its public key
    Key { file: PathBuf },
    /// For publishers: write the signed listing of the packages in a folder, into it
    Build {
        dir: PathBuf,
        /// The secret key
        #[arg(long, value_name = "FILE")]
        key: PathBuf,
    },
    #[command(external_subcommand)]
    Tool(Vec<OsString>),
}

impl Index {
    pub fn run(self, world: &World) -> Result<()> {
        let home = &world.home;
        match self {
            Self::Add { mut address, key } => {
                address.extend(key);
                let index: pegboard_index::Index = address.join(" ").parse().map_err(usage)?;
                let refused = |why| anyhow!("{} cannot be added. {why}", index.address);
                let plugins = count(
                    Indexes::add(home, &index).map_err(refused)?.items.len(),
                    "plugin",
                );
                say(format!(
                    "Added {}, which has {plugins} for this system. To list them: pegboard plugin search",
                    index.address
                ))?;
            }
            Self::Remove { address } => {
                let address: Address = address.parse().map_err(usage)?;
                Indexes::remove(home, &address)?;
                say(format!(
                    "Removed {address}. What was installed from it stays."
                ))?;
            }
            Self::List { json } => {
                for index in Indexes::read(home)?.all {
                    let (address, key) = (index.address.to_string(), index.key.to_string());
                    match json {
                        true => console::json(
                            &serde_json::json!({"address": address, "key": key}).to_string(),
                        )?,
                        false => say(index.to_string())?,
                    }
                }
            }
            Self::Key { file } => key(&file)?,
            Self::Build { dir, key } => build(&dir, &key)?,
            Self::Tool(_) => unreachable!("a game's tool is picked out earlier"),
        }
        Ok(())
    }
}

fn usage(error: pegboard_index::Error) -> Usage {
    Usage(error.to_string())
}

fn key(file: &Path) -> Result<()> {
    if file.exists() {
        bail!(
            "{} already exists. A key is never overwritten.",
            file.display()
        );
    }
    let mut password = String::new();
    if io::stdin().is_terminal() {
        password = console::password("A password for the key, or Enter for none: ")?;
        if !password.is_empty() && password != console::password("The same again: ")? {
            bail!("The two differ, so no key was written.");
        }
    }
    let public = SecretKey::create(file, &password)?;
    let guard = if password.is_empty() {
        "without a password"
    } else {
        "under its password"
    };
    warn(format!(
        "Wrote the secret key to {}, {guard}. Keep it safe. Players need its public key:",
        file.display()
    ));
    Ok(say(public.to_string())?)
}

fn build(dir: &Path, key: &Path) -> Result<()> {
    if let (Ok(dir), Ok(real)) = (dir.canonicalize(), key.canonicalize())
        && real.starts_with(dir)
    {
        bail!(
            "{} is inside the index, where everyone could fetch it. Move it out first.",
            key.display()
        );
    }
    let key = SecretKey::read(key, || console::password("The key's password: "))?;
    let built = publish::build(dir, &key)?;
    if built.is_key_new {
        warn(
            "warning The last listing was signed with another key. Players will refuse this one until they add the index again.",
        );
    }
    Ok(say(format!(
        "Listed {} in {}. Publish that folder, and give players this line, with its address:\n\n    ADDRESS {}",
        count(built.packages, "package"),
        dir.display(),
        built.key
    ))?)
}
