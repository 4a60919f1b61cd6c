//! Choosing files, and doing with each what it is for.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use iced::Task;
use pegboard_runtime::claim::Opened;
use pegboard_runtime::install::Offer;
use pegboard_runtime::package::archive;
use pegboard_runtime::session::{Launch, Order};
use pegboard_runtime::storage::{self, saved_game};
use pegboard_runtime::{Package, package};

use super::{App, Dialog, Screen};
use crate::screen::{Purpose, Request};
use crate::task;

/// `rfd` gives the same answer for "cancelled" and for "there is no chooser". Nobody cancels this
/// fast.
const TOO_QUICK: Duration = Duration::from_millis(500);

#[derive(Clone, Debug)]
pub enum Message {
    Chosen(Purpose, Option<PathBuf>),
    NoChooser(Purpose),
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
            Self::Save(_) => ("Save the game", "Save"),
            Self::Export(_) => ("Export", "Export"),
        }
    }

    /// The name to suggest, if a file is to be written. A game gave it, so it may name no folder.
    pub fn file_name(&self) -> Option<String> {
        let name = match self {
            Self::Save(name) => name,
            Self::Export(file) => &file.name,
            _ => return None,
        };
        let is_illegal = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
        Some(name.replace(is_illegal, "-").trim_start_matches('.').into())
    }

    async fn choose(self) -> Message {
        let (dialog, start) = (
            rfd::AsyncFileDialog::new().set_title(self.words().0),
            Instant::now(),
        );
        let chosen = match (&self, self.file_name()) {
            (_, Some(name)) => dialog.set_file_name(name).save_file().await,
            (Self::PluginFolder, _) => dialog.pick_folder().await,
            (Self::Install, _) => {
                dialog
                    .add_filter("Pegboard plugins", &[archive::EXTENSION])
                    .pick_file()
                    .await
            }
            _ => dialog.pick_file().await,
        };
        match chosen {
            None if start.elapsed() < TOO_QUICK => Message::NoChooser(self),
            chosen => Message::Chosen(self, chosen.map(|file| file.path().into())),
        }
    }

    /// `path` with the extension that lets it be opened again.
    fn completed(&self, path: &Path) -> PathBuf {
        match self {
            Self::Save(_) if !storage::has_extension(path, saved_game::EXTENSION) => {
                path.with_added_extension(saved_game::EXTENSION)
            }
            _ => path.into(),
        }
    }
}

impl App {
    pub(super) fn choose(&mut self, purpose: Purpose) -> Task<super::Message> {
        if std::mem::replace(&mut self.is_choosing, true) {
            return Task::none();
        }
        Task::perform(purpose.choose(), super::Message::Files)
    }

    pub(super) fn update_files(&mut self, message: Message) -> Task<super::Message> {
        self.is_choosing &= !matches!(message, Message::Chosen(..) | Message::NoChooser(_));
        match message {
            // The chooser has asked about replacing the name chosen, but not about a longer one.
            Message::Chosen(purpose, Some(path)) if purpose.completed(&path) == path => {
                return self.use_path(purpose, path);
            }
            Message::Chosen(purpose, Some(path)) => return self.confirm(purpose, &path),
            Message::Chosen(_, None) => {}
            Message::NoChooser(purpose) => return self.show(Dialog::path(purpose)),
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
                self.shell.notices.done(format!("{name} is installed."));
                return self.rediscover();
            }
            Message::Failed(reason) => self.shell.notices.problem(reason),
        }
        Task::none()
    }

    /// Uses a path that was typed rather than chosen.
    pub(super) fn typed(&mut self, purpose: Purpose, typed: &str) -> Task<super::Message> {
        let typed = typed.trim().trim_matches(['"', '\'']);
        let at_home = typed
            .strip_prefix("~/")
            .zip(std::env::home_dir())
            .map(|(rest, home)| home.join(rest));
        self.confirm(purpose, &at_home.unwrap_or_else(|| typed.into()))
    }

    fn confirm(&mut self, purpose: Purpose, path: &Path) -> Task<super::Message> {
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
            Purpose::Save(_) => self
                .playing()
                .into_iter()
                .for_each(|play| play.order(Order::Save(path.clone()))),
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

    pub(super) fn install(&self, offer: Arc<Offer>) -> Task<super::Message> {
        let (home, name) = (
            self.shell.world.home.clone(),
            offer.package.manifest.name.clone(),
        );
        in_background(move || match offer.accept(&home) {
            Ok(()) => Ok(Message::Installed(name)),
            Err(error) => Err(format!("{name} was not installed. {error}")),
        })
    }

    /// Looks for games again, and shows any screen that lists them afresh.
    fn rediscover(&mut self) -> Task<super::Message> {
        self.shell.world.discover();
        match self.screen {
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
