//! What `pegboard plugin` does with the indexes: search, install and update.

use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use indicatif::{ProgressBar, ProgressStyle};
use pegboard_index::fetch::Progress;
use pegboard_index::{Address, Index, Indexes, Item, Shelf, Standing};
use pegboard_runtime::Id;
use pegboard_runtime::install::{self, Offer};
use pegboard_runtime::package::catalog::Source;

use crate::console::{self, say, table, warn};
use crate::world::World;

const NO_INDEX: &str =
    "No index has been added. To add one: pegboard index add ADDRESS --key PUBLIC";

pub fn search(world: &World, text: &str, json: bool) -> Result<()> {
    let indexes = Indexes::read(&world.home)?.all;
    let (shelves, matches) = (refresh(world, &indexes), Item::matcher(text));
    let mut items = Vec::from_iter(
        shelves
            .iter()
            .flat_map(|it| &it.items)
            .filter(|it| matches(it)),
    );
    items.sort_by_key(|it| &it.entry.id);
    let mut rows = vec![
        ["Id", "Version", "Installed", "Index", "Description"]
            .map(String::from)
            .into(),
    ];
    for item @ Item { entry, address, .. } in &items {
        let standing = item.standing(&world.catalog);
        if json {
            let object = serde_json::json!({
                "id": entry.id, "name": entry.name, "version": entry.version, "installed": standing.version(),
                "index": address.to_string(), "update": matches!(standing, Standing::Outdated(_)),
                "description": entry.description, "author": entry.author, "size": entry.package.size,
            });
            console::json(&object.to_string())?;
        }
        let installed = match standing {
            Standing::Absent => String::new(),
            Standing::Current(version) => version.to_string(),
            Standing::Outdated(version) => format!("{version}, can update"),
            Standing::Foreign(version) => format!("{version}, from elsewhere"),
        };
        let about = format!("{}: {}", entry.name, entry.description);
        rows.push(vec![
            entry.id.to_string(),
            entry.version.to_string(),
            installed,
            address.to_string(),
            about,
        ]);
    }
    match items.is_empty() {
        _ if indexes.is_empty() => warn(NO_INDEX),
        _ if json => {}
        true => warn("Nothing was found."),
        false => table(&rows)?,
    }
    let is_refused = |it: &&Shelf| it.trouble.as_ref().is_some_and(|it| !it.is_outage());
    match shelves.iter().find(is_refused) {
        Some(shelf) => bail!("The listing of {} was refused.", shelf.address),
        None => Ok(()),
    }
}

/// Installs `id` from the index `chosen`, or else from the one that it came from, or else from the
/// first that has it.
pub fn install(world: &mut World, id: &Id, chosen: Option<Address>, yes: bool) -> Result<()> {
    let mut indexes = Indexes::read(&world.home)?.all;
    if indexes.is_empty() {
        bail!(
            "`{id}` is not a package here, and there is no index to look it up in. To add one: pegboard index add"
        );
    }
    let is_added = |address: &String| indexes.iter().any(|it| it.address.to_string() == *address);
    let origin = origins(world)
        .into_iter()
        .find(|it| it.0 == id.as_str())
        .and_then(|it| it.1);
    let only = chosen.map(|it| it.to_string()).or(origin.filter(is_added));
    if let Some(address) = &only {
        indexes.retain(|it| it.address.to_string() == *address);
        if indexes.is_empty() {
            bail!("{address} is not one of the indexes. To list them: pegboard index list");
        }
    }
    let shelves = refresh(world, &indexes);
    let mut offers = shelves
        .iter()
        .filter_map(|shelf| Some((shelf, find(shelf, id.as_str())?)));
    let Some((shelf, item)) = offers.next() else {
        match only {
            Some(address) => {
                bail!("{address} has no `{id}` for this system. To look elsewhere, add --index.")
            }
            None => bail!(
                "`{id}` is not a package here, and no index has a plugin of that id for this system."
            ),
        }
    };
    if shelf.trouble.as_ref().is_some_and(|it| !it.is_outage()) {
        bail!(
            "Nothing was installed, as the listing of {} was refused.",
            shelf.address
        );
    }
    for (other, _) in offers {
        warn(format!(
            "{0} has `{id}` too. To take that one, add: --index {0}",
            other.address
        ));
    }
    let offer = download(world, item)?;
    super::accept(world, &offer, id.as_str(), yes)
}

/// Updates `id`, or every plugin, from the index that it came from. One that fails stops no other.
pub fn update(world: &mut World, id: Option<&Id>, yes: bool) -> Result<()> {
    let mut plugins = origins(world);
    if let Some(id) = id {
        plugins.retain(|it| it.0 == id.as_str());
        match plugins.first() {
            Some((_, Some(_))) => {}
            _ if world.catalog.listing(id.as_str()).is_none() => {
                bail!(install::Error::NotInstalled(id.to_string()))
            }
            _ => bail!(
                "`{id}` did not come from an index. To take it from one: pegboard plugin install {id}"
            ),
        }
    }
    let plugins = Vec::from_iter(
        plugins
            .into_iter()
            .filter_map(|(id, origin)| Some((id, origin?))),
    );
    let mut indexes = Indexes::read(&world.home)?.all;
    indexes.retain(|index| plugins.iter().any(|it| it.1 == index.address.to_string()));
    let shelves = refresh(world, &indexes);

    let (mut failed, mut is_quiet) = (Vec::new(), true);
    for (plugin, origin) in &plugins {
        let Some(shelf) = shelves.iter().find(|it| it.address.to_string() == *origin) else {
            warn(format!(
                "`{plugin}` came from {origin}, which is no longer one of the indexes."
            ));
            failed.extend(id.map(|_| plugin.as_str()));
            continue;
        };
        let is_due = |it: &&Item| !matches!(it.standing(&world.catalog), Standing::Current(_));
        if shelf.trouble.is_some() {
            failed.push(plugin);
        } else if let Some(item) = find(shelf, plugin).filter(is_due) {
            is_quiet = false;
            let updated =
                download(world, item).and_then(|it| super::accept(world, &it, plugin, yes));
            if let Err(error) = updated {
                warn(format!("pegboard: {error:#}"));
                failed.push(plugin);
            }
        }
    }
    if !failed.is_empty() {
        bail!("Not updated, or not checked: {}.", failed.join(", "));
    }
    if is_quiet {
        say("There is no update.")?;
    }
    Ok(())
}

/// The id of each installed plugin, with the address of the index that it came from.
fn origins(world: &World) -> Vec<(String, Option<String>)> {
    let installed = world
        .catalog
        .listings
        .iter()
        .filter(|it| it.source == Source::Installed);
    installed
        .map(|it| (it.id.clone(), it.index.clone()))
        .collect()
}

fn find<'a>(shelf: &'a Shelf, id: &str) -> Option<&'a Item> {
    shelf.items.iter().find(|it| it.entry.id.as_str() == id)
}

/// Asks all of `indexes` at once, and says what is wrong with any.
fn refresh(world: &World, indexes: &[Index]) -> Vec<Shelf> {
    let home = &world.home;
    let shelves: Vec<Shelf> = thread::scope(|scope| {
        let asked = Vec::from_iter(indexes.iter().map(|it| scope.spawn(|| it.refresh(home))));
        asked.into_iter().flat_map(|it| it.join()).collect()
    });
    shelves.iter().filter_map(Shelf::complaint).for_each(warn);
    shelves
}

fn download(world: &World, item: &Item) -> Result<Offer> {
    let style = ProgressStyle::with_template("Fetching {msg} {wide_bar} {bytes} of {total_bytes}")?;
    let bar = ProgressBar::new(item.entry.package.size).with_style(style);
    let (bar, progress) = (
        bar.with_message(item.entry.id.to_string()),
        Progress::default(),
    );
    let offer = thread::scope(|scope| {
        scope.spawn(|| {
            while !bar.is_finished() {
                bar.set_position(progress.received());
                thread::sleep(Duration::from_millis(50));
            }
        });
        let offer = item.download(&world.home, &world.catalog, &progress);
        bar.finish_and_clear();
        offer
    });
    offer.map_err(|why| anyhow!("{} cannot be installed. {why}", item.entry.id))
}
