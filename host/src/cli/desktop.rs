//! `pegboard desktop`: the menu entry, icon and file types.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::Result;
use pegboard_runtime::Catalog;
use pegboard_runtime::package::archive;
use pegboard_runtime::storage::saved_game;

use crate::console::say;
use crate::system::desktop;
use crate::world::World;

/// These belong to other programs, whether or not the desktop knows it.
const COMMON: &str = "bak bin cfg conf config csv dat data db env gz htm html ini json key list \
                      lock log lua md out pem png pub rc sav save text tmp toml txt xml zip";

#[derive(clap::Subcommand)]
pub enum Desktop {
    /// Add Pegboard to the desktop's menu, and have it open its games' files
    Install {
        /// For packagers on Linux: write under this `share` folder, and run `pegboard` from the PATH
        #[arg(long, value_name = "DIR")]
        share: Option<PathBuf>,
    },
    /// Undo `install`
    Remove,
}

impl Desktop {
    pub fn run(self, world: &World) -> Result<()> {
        match self {
            Self::Install { share } => {
                let place = desktop::install(share.as_deref(), puzzle_extensions(&world.catalog))?;
                if share.is_none() {
                    say(format!(
                        "Added Pegboard to the menu, under {}.",
                        place.display()
                    ))?;
                }
            }
            Self::Remove => {
                desktop::remove()?;
                say("Removed Pegboard from the menu.")?;
            }
        }
        Ok(())
    }
}

/// The extensions that games claim, but for those that plainly belong to something else.
fn puzzle_extensions(catalog: &Catalog) -> BTreeSet<&str> {
    let ours = [archive::EXTENSION, saved_game::EXTENSION];
    let is_taken = |it: &str| COMMON.split(' ').chain(ours).any(|taken| taken == it);
    // Digits alone are those of manual pages and rotated logs.
    let is_plain = |it: &str| {
        it.chars().all(|c| c.is_ascii_alphanumeric()) && it.contains(char::is_alphabetic)
    };
    let claimed = catalog.games().flat_map(|game| &game.manifest.extensions);
    let free = claimed.filter(|it| is_plain(it) && !is_taken(it));
    free.map(String::as_str).collect()
}
