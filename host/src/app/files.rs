//! Chooses files, and does with each what it is for. Whatever is slow runs in the background.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use iced::Task;
use pegboard_runtime::claim::{Opened, claim};
use pegboard_runtime::install::Offer;
use pegboard_runtime::package::catalog::Listing;
use pegboard_runtime::{Catalog, Home, Id, Package, package, storage, transport};
use pegboard_sdk::file::File;
use pegboard_sdk::t;

use crate::screen::purpose::Purpose;
use crate::screen::{Update, emit, nothing};
use crate::system::{self, Choice};
use crate::task;
use crate::world::World;

#[derive(Default)]
pub struct Files {
    /// Whether the system's file chooser is open.
    pub is_choosing: bool,
    /// Whether the window has lost the focus since then, as it does to a chooser that appears.
    pub was_covered: bool,
}

#[derive(Clone, Debug)]
pub enum Message {
    Choose(Purpose),
    Chosen(Purpose, Choice),
    /// Uses a path, after asking if a file would be replaced.
    Confirm(Purpose, PathBuf),
    Use(Purpose, PathBuf),
    /// Offers a package that is new in an added folder.
    Review(Box<Listing>),
    Accept(Arc<Offer>),
    /// Work in the background has ended.
    Ended(Event),
}

#[derive(Clone, Debug)]
pub enum Event {
    AskPath(Purpose),
    AskToReplace(Purpose, PathBuf),
    AskConsent(Arc<Offer>),
    Open(Box<(Package, Opened)>),
    /// The file that this game asked for.
    Picked(Id, File),
    AddFolder(PathBuf),
    Saved(PathBuf),
    Done(String),
    /// The plugin of this name can now be played.
    Accepted(String),
    Problem(String),
}

impl Files {
    /// The game that is `playing` has the first claim on a file that is opened.
    pub fn update(
        &mut self,
        message: Message,
        world: &World,
        playing: Option<Id>,
    ) -> Update<Message, Event> {
        self.is_choosing &= !matches!(message, Message::Chosen(..));
        match message {
            Message::Choose(_) if self.is_choosing => emit(Event::Done(t!("chooser-busy"))),
            Message::Choose(purpose) => {
                (self.is_choosing, self.was_covered) = (true, false);
                let choice = system::choose(purpose.words().0, purpose.wanted());
                (
                    choice.map(move |it| Message::Chosen(purpose.clone(), it)),
                    None,
                )
            }
            Message::Chosen(_, Choice::Cancelled) => nothing(),
            Message::Chosen(_, Choice::Closed) if self.was_covered => nothing(),
            Message::Chosen(purpose, Choice::Closed | Choice::Failed) => {
                emit(Event::AskPath(purpose))
            }
            // The chooser has asked about replacing the name chosen, but not about a longer one.
            Message::Chosen(purpose, Choice::Path(path)) if purpose.completed(&path) == path => {
                use_path(purpose, &path, world, playing)
            }
            Message::Chosen(purpose, Choice::Path(path)) | Message::Confirm(purpose, path) => {
                let path = purpose.completed(&path);
                if purpose.file_name().is_some() && path.is_file() {
                    return emit(Event::AskToReplace(purpose, path));
                }
                use_path(purpose, &path, world, playing)
            }
            Message::Use(purpose, path) => use_path(purpose, &path, world, playing),
            Message::Review(listing) => in_background(world, move |catalog, _| {
                let offer = Offer::of_waiting(catalog, &listing);
                let offer = offer.ok_or_else(|| t!("consent-needless"))?;
                Ok(Event::AskConsent(Arc::new(offer)))
            }),
            Message::Accept(offer) => in_background(world, move |_, home| {
                let name = offer.package.manifest.local_name().to_owned();
                (offer.accept(home))
                    .map_err(|why| t!("plugin-unplayable", name, why = why.to_string()))?;
                Ok(Event::Accepted(name))
            }),
            Message::Ended(event) => emit(event),
        }
    }
}

fn use_path(
    purpose: Purpose,
    path: &Path,
    world: &World,
    playing: Option<Id>,
) -> Update<Message, Event> {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let written = match purpose {
        Purpose::Open | Purpose::OpenFolder if !package::looks_like_one(&path) => {
            return in_background(world, move |catalog, home| {
                let claimed = claim(&path, catalog, home, playing.as_ref())?;
                Ok(Event::Open(Box::new(claimed)))
            });
        }
        Purpose::Open | Purpose::OpenFolder | Purpose::Install => {
            return in_background(world, move |catalog, home| {
                let name = storage::file_name(&path);
                let offer = Offer::new(home, catalog, &path);
                let offer =
                    offer.map_err(|why| t!("plugin-uninstallable", name, why = why.to_string()))?;
                Ok(Event::AskConsent(Arc::new(offer)))
            });
        }
        Purpose::Pick(game, _) => {
            return in_background(world, move |_, _| {
                let file = storage::read_for_game(&path).map_err(|error| error.to_string())?;
                Ok(Event::Picked(game, file))
            });
        }
        Purpose::PluginFolder => return emit(Event::AddFolder(path)),
        Purpose::Save(game, _) => game.write(&path).map(|()| Event::Saved(path)),
        Purpose::Export(file) => storage::write(&path, &file.bytes).map(|()| exported(&path)),
        Purpose::Scores(history, sheet, _) => {
            return in_background(world, move |_, _| {
                history
                    .export(sheet, &path)
                    .map_err(|error| error.to_string())?;
                Ok(exported(&path))
            });
        }
    };
    emit(written.unwrap_or_else(|error| Event::Problem(error.to_string())))
}

fn exported(path: &Path) -> Event {
    Event::Done(t!("notice-exported", file = storage::file_name(path)))
}

/// Loads each game once, and gives the libraries that do not load, each with the reason.
pub fn try_games(world: &World) -> Task<Vec<(PathBuf, String)>> {
    let (catalog, home) = (world.catalog.clone(), world.home.clone());
    task::blocking(move || {
        let failure = |game: &Package| {
            let failure = transport::load(game, &home).err()?;
            Some((game.library.clone(), failure.to_string()))
        };
        catalog.games().filter_map(failure).collect()
    })
}

fn in_background(
    world: &World,
    work: impl FnOnce(&Catalog, &Home) -> Result<Event, String> + Send + 'static,
) -> Update<Message, Event> {
    let (catalog, home) = (world.catalog.clone(), world.home.clone());
    let ended = move || Message::Ended(work(&catalog, &home).unwrap_or_else(Event::Problem));
    (task::blocking(ended), None)
}
