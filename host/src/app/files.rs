//! Choosing files, and doing with each what it is for.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use iced::Task;
use pegboard_runtime::catalog::Listing;
use pegboard_runtime::claim::Opened;
use pegboard_runtime::install::Offer;
use pegboard_runtime::package::archive;
use pegboard_runtime::session::{Launch, Order};
use pegboard_runtime::storage::{self, saved_game};
use pegboard_runtime::{Package, package};

use super::{App, Dialog, Screen};
use crate::screen::{Purpose, Request};
use crate::system::{self, Choice, Wanted};
use crate::task;

#[derive(Clone, Debug)]
pub enum Message {
    Chosen(Purpose, Choice),
    Claimed(Box<(Package, Opened)>),
    Offered(Arc<Offer>),
    Installed(String),
    Failed(String),
}

impl Purpose {
    /// The chooser's title, and the label of its button.
    pub fn words(&self) -> (&'static str, &'static str) {
        match self {
            Self::Open => ("Open a file", "Open"),
            Self::Install => ("Install a plugin", "Continue"),
            Self::PluginFolder => ("Add a folder of plugins", "Add"),
            Self::Save(..) => ("Save the game", "Save"),
            Self::Export(_) => ("Export", "Export"),
        }
    }

    /// The name to suggest, if a file is to be written. A game gave it, so it may name no folder.
    pub fn file_name(&self) -> Option<String> {
        let name = match self {
            Self::Save(_, name) => name,
            Self::Export(file) => &file.name,
            _ => return None,
        };
        let is_illegal = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
        Some(name.replace(is_illegal, "-").trim_start_matches('.').into())
    }

    fn wanted(&self) -> Wanted {
        match (self, self.file_name()) {
            (_, Some(name)) => Wanted::Place(name),
            (Self::PluginFolder, _) => Wanted::Folder,
            (Self::Install, _) => Wanted::File(Some(archive::EXTENSION)),
            _ => Wanted::File(None),
        }
    }

    /// The path that the player means by `typed`, or why it will not do.
    pub(super) fn typed(&self, typed: &str) -> Result<PathBuf, String> {
        let typed = typed.trim().trim_matches(['"', '\'']);
        let at_home = typed.strip_prefix("~/").zip(std::env::home_dir());
        let path = at_home.map_or_else(|| typed.into(), |(rest, home)| home.join(rest));
        let is_folder = typed.ends_with(std::path::is_separator) || path.is_dir();
        match self.wanted() {
            _ if typed.is_empty() => Err("Type a path, or press Cancel.".into()),
            Wanted::Place(_) if is_folder => {
                Err("That is a folder. Add a name for the file.".into())
            }
            _ => Ok(path),
        }
    }

    /// `path` with the extension that lets it be opened again.
    fn completed(&self, path: &Path) -> PathBuf {
        match self {
            Self::Save(..) if !storage::has_extension(path, saved_game::EXTENSION) => {
                path.with_added_extension(saved_game::EXTENSION)
            }
            _ => path.into(),
        }
    }
}

impl App {
    pub(super) fn choose(&mut self, purpose: Purpose) -> Task<super::Message> {
        if std::mem::replace(&mut self.is_choosing, true) {
            let news = "A file chooser is already open.";
            self.shell.notices.done(news.into());
            return Task::none();
        }
        if let (Purpose::Save(..), Some(play)) = (&purpose, self.playing()) {
            play.await_name();
        }
        let choice = system::choose(purpose.words().0, purpose.wanted());
        choice.map(move |it| super::Message::Files(Message::Chosen(purpose.clone(), it)))
    }

    pub(super) fn update_files(&mut self, message: Message) -> Task<super::Message> {
        self.is_choosing &= !matches!(message, Message::Chosen(..));
        match message {
            // The chooser has asked about replacing the name chosen, but not about a longer one.
            Message::Chosen(purpose, Choice::Path(path)) if purpose.completed(&path) == path => {
                return self.use_path(purpose, path);
            }
            Message::Chosen(purpose, Choice::Path(path)) => return self.confirm(purpose, &path),
            Message::Chosen(_, Choice::Cancelled) => {}
            Message::Chosen(purpose, Choice::Failed) => return self.show(Dialog::path(purpose)),
            Message::Claimed(claimed) => {
                let (package, opened) = *claimed;
                match self
                    .playing()
                    .filter(|play| play.package.id() == package.id())
                {
                    Some(play) => play.order(Order::Open(opened)),
                    None => {
                        return self.launch(Launch {
                            file: Some(opened),
                            ..self.shell.world.launch(&package)
                        });
                    }
                }
            }
            Message::Offered(offer) => return self.show(Dialog::Consent(offer)),
            Message::Installed(name) => {
                self.shell.notices.done(format!("{name} is ready to play."));
                return self.rediscover();
            }
            Message::Failed(reason) => self.shell.notices.problem(reason),
        }
        Task::none()
    }

    pub(super) fn confirm(&mut self, purpose: Purpose, path: &Path) -> Task<super::Message> {
        let path = purpose.completed(path);
        if purpose.file_name().is_some() && path.is_file() {
            return self.show(Dialog::replace(purpose, path));
        }
        self.use_path(purpose, path)
    }

    pub(super) fn use_path(&mut self, purpose: Purpose, path: PathBuf) -> Task<super::Message> {
        let path = std::path::absolute(&path).unwrap_or(path);
        match purpose {
            Purpose::Open => return self.open(path),
            Purpose::Install => return self.offer(path),
            Purpose::PluginFolder => {
                if let Err(error) = self.shell.world.add_folder(&path) {
                    self.shell.notices.problem(error.to_string());
                }
                return self.rediscover();
            }
            Purpose::Save(game, _) => match game.write(&path) {
                Ok(()) => {
                    let name = storage::file_name(&path);
                    self.shell.notices.done(format!("Saved as {name}."));
                    self.playing().into_iter().for_each(|it| it.name(&path));
                }
                Err(error) => self.shell.notices.problem(error.to_string()),
            },
            Purpose::Export(file) => match storage::write(&path, &file.bytes) {
                Ok(()) => self
                    .shell
                    .notices
                    .done(format!("Exported {}.", storage::file_name(&path))),
                Err(error) => self.shell.notices.problem(error.to_string()),
            },
        }
        Task::none()
    }

    /// Opens a package, a saved game or a game's own file, whichever `path` is.
    pub(super) fn open(&mut self, path: PathBuf) -> Task<super::Message> {
        if package::looks_like_one(&path) {
            return self.offer(path);
        }
        let current = self.playing().map(|play| play.package.id().clone());
        let (catalog, home) = (
            self.shell.world.catalog.clone(),
            self.shell.world.home.clone(),
        );
        in_background(move || {
            let opened = Opened::read(&path).map_err(|error| error.to_string())?;
            let package = opened.claimant(&catalog, &home, current.as_ref())?;
            Ok(Message::Claimed(Box::new((package, opened))))
        })
    }

    pub(super) fn offer(&self, path: PathBuf) -> Task<super::Message> {
        let (catalog, home) = (
            self.shell.world.catalog.clone(),
            self.shell.world.home.clone(),
        );
        in_background(move || match Offer::new(&home, &catalog, &path) {
            Ok(offer) => Ok(Message::Offered(Arc::new(offer))),
            Err(error) => Err(format!(
                "{} cannot be installed. {error}",
                storage::file_name(&path)
            )),
        })
    }

    pub(super) fn offer_waiting(&self, listing: Listing) -> Task<super::Message> {
        let catalog = self.shell.world.catalog.clone();
        task::blocking(move || Offer::of_waiting(&catalog, &listing))
            .and_then(|offer| Task::done(super::Message::Files(Message::Offered(Arc::new(offer)))))
    }

    pub(super) fn install(&self, offer: Arc<Offer>) -> Task<super::Message> {
        let (home, name) = (
            self.shell.world.home.clone(),
            offer.package.manifest.name.clone(),
        );
        in_background(move || match offer.accept(&home) {
            Ok(()) => Ok(Message::Installed(name)),
            Err(error) => Err(format!("{name} cannot be played. {error}")),
        })
    }

    /// Takes in what another program has done to the plugins.
    pub(super) fn follow_plugins(&mut self) -> Task<super::Message> {
        self.shell.world.reread_plugin_preferences();
        self.rediscover()
    }

    /// Looks for games again, and if they have changed shows any screen that lists them afresh.
    fn rediscover(&mut self) -> Task<super::Message> {
        let before = std::mem::take(&mut self.shell.world.catalog);
        self.shell.world.discover();
        match self.screen {
            _ if before == self.shell.world.catalog => Task::none(),
            Screen::Launcher(_) => self.grant(Request::Launcher),
            Screen::Plugins(_) => self.grant(Request::Plugins),
            _ => Task::none(),
        }
    }
}

fn in_background(
    work: impl FnOnce() -> Result<Message, String> + Send + 'static,
) -> Task<super::Message> {
    task::blocking(|| super::Message::Files(work().unwrap_or_else(Message::Failed)))
}
