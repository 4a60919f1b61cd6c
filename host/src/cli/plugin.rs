//! `pegboard plugin`, for players.

use std::io;
use std::path::{self, Path, PathBuf};

use anyhow::{Error, Result, anyhow, bail};
use pegboard_index::Address;
use pegboard_runtime::install::{self, Offer};
use pegboard_runtime::package::catalog::{Listing, Source, Unusable};
use pegboard_runtime::{Id, package, storage};

use super::Usage;
use super::author::{Check, Merge, New, Pack, Sdk};
use super::store::Store;
use crate::console::{self, say, table, warn};
use crate::world::World;

mod indexed;

#[derive(clap::Subcommand)]
pub enum Plugin {
    /// List every plugin found, and why any cannot be played
    List {
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
    },
    /// List what the indexes offer for this system
    Search {
        /// Words that a plugin's id, name, author or description must have
        text: Vec<String>,
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
    },
    /// Install or upgrade a plugin, from its package or from an index
    Install {
        /// A package's file or folder, or else an id to look up in the indexes
        #[arg(value_name = "PATH|ID")]
        path: PathBuf,
        /// Take it from this index, and update it from there
        #[arg(long, value_name = "ADDRESS")]
        index: Option<Address>,
        /// Do not ask first
        #[arg(long, short)]
        yes: bool,
    },
    /// Update a plugin, or all, from the index that each came from
    Update {
        id: Option<Id>,
        /// Do not ask first
        #[arg(long, short)]
        yes: bool,
    },
    /// Remove an installed plugin, and keep its saves, settings and results
    Remove { id: String },
    /// Switch a plugin off without removing it
    Disable { id: String },
    /// Switch a plugin on again, or agree to one that is new in an added folder
    Enable {
        id: String,
        /// Do not ask first
        #[arg(long, short)]
        yes: bool,
    },
    /// List the extra folders that are searched for plugins, or change them
    Folders {
        #[arg(long, value_name = "DIR")]
        add: Option<PathBuf>,
        #[arg(long, value_name = "DIR")]
        remove: Option<PathBuf>,
    },
    /// Print what a game keeps for the player, and for all players
    Store(Store),
    /// Write a working plugin crate to start from
    New(New),
    /// Put this Pegboard's SDK in a plugin's crate, in place of the one that it uses
    Sdk(Sdk),
    /// Build a plugin crate and write its package
    Pack(Pack),
    /// Join packages of one plugin that were built on different systems
    Merge(Merge),
    /// Run the conformance checks on a package, a built crate or an installed id
    Check(Check),
}

impl Plugin {
    /// Whether it runs one game that it knows by id, rather than manage them.
    pub fn runs_a_game(&self) -> bool {
        matches!(self, Self::Check(_))
    }

    pub fn run(self, world: &mut World) -> Result<()> {
        match self {
            Self::List { json } => list(world, json),
            Self::Search { text, json } => indexed::search(world, &text.join(" "), json),
            Self::Install { path, index, yes } => install(world, &path, index, yes),
            Self::Update { id, yes } => indexed::update(world, id.as_ref(), yes),
            Self::Remove { id } => remove(world, &id),
            Self::Disable { id } => switch(world, &id, false),
            Self::Enable { id, yes } => enable(world, &id, yes),
            Self::Folders { add, remove } => folders(world, add, remove),
            Self::Store(store) => store.run(world),
            Self::New(new) => new.run(),
            Self::Sdk(sdk) => sdk.run(),
            Self::Pack(pack) => pack.run(world),
            Self::Merge(merge) => merge.run(),
            Self::Check(check) => check.run(world),
        }
    }
}

fn list(world: &World, json: bool) -> Result<()> {
    let mut rows = vec![
        ["Id", "Version", "Source", "Runs", "State"]
            .map(String::from)
            .into(),
    ];
    for listing in &world.catalog.listings {
        let version = listing
            .manifest
            .as_ref()
            .map(|manifest| manifest.version.to_string());
        let error = trouble(listing, world);
        let runs = listing
            .package
            .as_ref()
            .map(|it| it.runs().to_string())
            .ok();
        if json {
            let library = listing
                .package
                .as_ref()
                .ok()
                .map(|package| package.library.to_string_lossy());
            let object = serde_json::json!({
                "id": listing.id, "version": version, "library": library, "runs": runs, "error": error,
                "name": listing.name(), "source": listing.source.to_string(), "path": listing.path.to_string_lossy(),
                "index": listing.index,
            });
            console::json(&object.to_string())?;
        }
        let state = error.unwrap_or_else(|| "ready".into());
        rows.push(vec![
            listing.id.clone(),
            version.unwrap_or_default(),
            listing.source.to_string(),
            runs.unwrap_or_default(),
            state,
        ]);
    }
    if json { Ok(()) } else { Ok(table(&rows)?) }
}

/// Why a plugin cannot be played. Only loading its library can show that it can.
fn trouble(listing: &Listing, world: &World) -> Option<String> {
    match &listing.package {
        Ok(package) => pegboard_runtime::transport::load(package, &world.home)
            .err()
            .map(|it| it.to_string()),
        Err(why) if listing.is_waiting() => Some(format!(
            "{why} To agree: pegboard plugin enable {}",
            listing.id
        )),
        Err(why) => Some(why.to_string()),
    }
}

fn install(world: &mut World, path: &Path, index: Option<Address>, yes: bool) -> Result<()> {
    let id = path.to_string_lossy().to_lowercase().parse::<Id>();
    // A folder of that name may have nothing to do with the plugin.
    let is_package = path.is_file() || package::looks_like_one(path) || package::is_crate(path);
    match (id, index) {
        (Ok(id), index) if index.is_some() || !is_package => {
            indexed::install(world, &id, index, yes)
        }
        (Err(why), Some(_)) => bail!(Usage(format!(
            "--index takes a plugin by its id, but {why}."
        ))),
        _ => {
            let name = storage::file_name(path);
            let offer = Offer::new(&world.home, &world.catalog, path);
            let offer = offer.map_err(|why| anyhow!("{name} cannot be installed. {why}"))?;
            accept(world, &offer, &name, yes)
        }
    }
}

/// Installs what the player called `name`, if they agree.
fn accept(world: &mut World, offer: &Offer, name: &str, yes: bool) -> Result<()> {
    let refused = |why| anyhow!("{name} cannot be installed. {why}");
    let manifest = &offer.package.manifest;
    if !agrees(offer, "Install it?", yes)? {
        bail!("Nothing was installed. To install without being asked, add --yes.");
    }
    offer.accept(&world.home).map_err(refused)?;

    world.discover();
    say(format!(
        "Installed {} {}. To play it: pegboard play {}",
        manifest.name, manifest.version, manifest.id
    ))?;
    let installed = world
        .catalog
        .listings
        .iter()
        .filter(|it| it.source == Source::Installed);
    for why in installed
        .filter(|it| it.id == manifest.id.as_str())
        .filter_map(|it| it.package.as_ref().err())
    {
        warn(why.to_string());
    }
    Ok(())
}

fn enable(world: &mut World, id: &str, yes: bool) -> Result<()> {
    let catalog = &world.catalog;
    let named = || catalog.listings.iter().filter(|listing| listing.id == id);
    let Some(offer) = named().find_map(|listing| Offer::of_waiting(catalog, listing)) else {
        return switch(world, id, true);
    };
    if agrees(&offer, "Let it run?", yes)? {
        let refused = |error| anyhow!("{id} cannot be played. {error}");
        offer.accept(&world.home).map_err(refused)?;
    } else if !named().any(|listing| listing.package == Err(Unusable::Disabled)) {
        bail!("Nothing was agreed to. To agree without being asked, add --yes.");
    }
    switch(world, id, true)
}

/// The consent step.
fn agrees(offer: &Offer, question: &str, yes: bool) -> io::Result<bool> {
    let manifest = &offer.package.manifest;
    warn(format!("{}: {}", manifest.name, manifest.description));
    for (label, text) in offer.facts() {
        warn(format!("  {label:10} {text}"));
    }
    warn(offer.guard.to_string());
    Ok(yes || console::agrees(question)?)
}

fn remove(world: &World, id: &str) -> Result<()> {
    let mut named = world
        .catalog
        .listings
        .iter()
        .filter(|listing| listing.id == id);
    match (
        named
            .clone()
            .find(|listing| listing.source == Source::Installed),
        named.next(),
    ) {
        (Some(listing), _) => install::remove(&world.home, &listing.path)?,
        (None, Some(other)) => bail!(
            "`{id}` was not installed, so it cannot be removed (its source is: {}). \
             To switch it off: pegboard plugin disable {id}",
            other.source
        ),
        (None, None) => bail!(install::Error::NotInstalled(id.into())),
    }
    Ok(say(format!(
        "Removed {id}. Its saves, settings and results are kept."
    ))?)
}

fn switch(world: &mut World, id: &str, is_on: bool) -> Result<()> {
    if world.catalog.listing(id).is_none() {
        world.catalog.game(id).map_err(Error::msg)?;
    }
    let id: Id = id.parse().map_err(Usage)?;
    world
        .preferences
        .update(&world.home, |preferences| preferences.switch(&id, is_on))?;
    Ok(say(format!(
        "Switched {id} {}.",
        if is_on { "on" } else { "off" }
    ))?)
}

fn folders(world: &mut World, add: Option<PathBuf>, remove: Option<PathBuf>) -> Result<()> {
    if let Some(folder) = remove.map(path::absolute).transpose()? {
        world.preferences.update(&world.home, |preferences| {
            preferences.plugin_folders.retain(|known| *known != folder);
        })?;
    }
    if let Some(folder) = add {
        world.add_folder(&folder)?;
    }
    Ok(world
        .preferences
        .plugin_folders
        .iter()
        .try_for_each(|folder| say(folder.to_string_lossy()))?)
}
