//! The plugin manager: everything found, why it cannot be played if it cannot, and where to look.

use std::path::PathBuf;

use iced::widget::{Id as WidgetId, column, container, row, toggler};
use iced::{Center, Element, Fill, Task};
use pegboard_runtime::catalog::{Listing, Source, Unusable};
use pegboard_runtime::{Id, Plugin};
use pegboard_sdk::controls::Tone;
use pegboard_sdk::key::{Key, KeyPress};

use super::action::Action;
use super::{Purpose, Request, Shell};
use crate::icon::Glyph;
use crate::task;
use crate::theme::{self, space, surface};
use crate::widget::{
    self, Button, body, caption, focus, heading, muted, remark, strong, unless_empty,
};

pub struct Plugins {
    /// The libraries that do not load, each with the reason.
    failures: Vec<(PathBuf, String)>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Act(Action),
    Choose(Purpose),
    Switch(Id, bool),
    Remove(String, PathBuf),
    Consent(Box<Listing>),
    ForgetFolder(PathBuf),
    Tried(Vec<(PathBuf, String)>),
}

impl Plugins {
    pub fn new(shell: &Shell) -> (Self, Task<Message>) {
        let (home, catalog) = (shell.world.home.clone(), shell.world.catalog.clone());
        let task = task::blocking(move || {
            let failure = |game| Plugin::load(game, &home).err().map(|it| it.to_string());
            let failures = catalog
                .games()
                .filter_map(|it| Some((it.library.clone(), failure(it)?)));
            Message::Tried(failures.collect())
        });
        (
            Self {
                failures: Vec::new(),
            },
            task,
        )
    }

    pub fn update(&mut self, message: Message, shell: &mut Shell) {
        match message {
            Message::Act(action) => shell.requests.extend(action.request()),
            Message::Choose(purpose) => shell.request(Request::Choose(purpose)),
            Message::Remove(name, path) => shell.request(Request::Remove(name, path)),
            Message::Consent(listing) => shell.request(Request::Consent(listing)),
            Message::Switch(id, is_on) => {
                shell
                    .world
                    .prefer(|preferences| preferences.switch(&id, is_on));
                shell.world.discover();
            }
            Message::ForgetFolder(folder) => {
                shell
                    .world
                    .prefer(|preferences| preferences.plugin_folders.retain(|it| *it != folder));
                shell.world.discover();
            }
            Message::Tried(failures) => self.failures = failures,
        }
    }

    pub fn key(press: KeyPress, shell: &mut Shell) {
        if press.is("Escape") || press.is(Action::Launcher.shortcut()) {
            shell.request(Request::Launcher);
        } else if press.is(Action::Open.shortcut()) {
            shell.request(Request::Choose(Purpose::Install));
        }
    }

    pub fn view<'a>(&'a self, shell: &'a Shell) -> Element<'a, Message> {
        let install =
            Button::new("Install…", Message::Choose(Purpose::Install)).glyph(Glyph::PackagePlus);
        let bar = widget::bar(row![
            Action::Launcher.button(Message::Act).tool(),
            heading("Plugins").width(Fill),
            install.shortcut(Action::Open.shortcut()).primary(true),
        ]);

        let folders = shell.world.preferences.plugin_folders.iter().map(|folder| {
            let forget = Button::new("Stop looking here", Message::ForgetFolder(folder.clone()));
            row![body(folder.display().to_string()).width(Fill), forget]
                .align_y(Center)
                .into()
        });
        let installed = format!(
            "Plugins are installed in {}.",
            shell.world.home.plugins().display()
        );
        let add = Button::new("Add a folder…", Message::Choose(Purpose::PluginFolder));
        let content = column![
            muted("To install or upgrade a game, drop its .pegboard file on this window."),
            list(
                shell
                    .world
                    .catalog
                    .listings
                    .iter()
                    .map(|listing| self.listing(listing))
            ),
            strong("Folders"),
            list(
                folders.chain([row![muted(installed).width(Fill), add]
                    .align_y(Center)
                    .into()])
            ),
        ];
        let content = container(content.spacing(space::MEDIUM).max_width(760)).center_x(Fill);
        column![
            bar,
            widget::scroll(WidgetId::new("plugins"), content.padding(space::HUGE))
        ]
        .into()
    }

    fn listing<'a>(&'a self, listing: &'a Listing) -> Element<'a, Message> {
        let manifest = listing.manifest.as_ref();
        let facts = manifest.map(|it| {
            [
                it.version.to_string(),
                it.author.clone(),
                it.license.clone(),
            ]
        });
        let facts = facts
            .into_iter()
            .flatten()
            .chain([listing.source.to_string()]);
        let facts: Vec<String> = facts.filter(|fact| !fact.is_empty()).collect();
        let trouble = match &listing.package {
            Err(Unusable::Disabled) => None,
            Err(why @ Unusable::Hidden(_)) => Some((Tone::Info, why.to_string())),
            Err(why @ Unusable::Waiting(_)) => Some((Tone::Warning, why.to_string())),
            Err(why) => Some((Tone::Danger, why.to_string())),
            Ok(package) => {
                let failure = self
                    .failures
                    .iter()
                    .find(|(library, _)| *library == package.library);
                failure.map(|(_, why)| (Tone::Danger, why.clone()))
            }
        };
        let is_ours = matches!(listing.source, Source::Bundled | Source::Installed);
        let about = column![
            row![strong(listing.name()), caption(facts.join("  ·  "))]
                .spacing(space::SMALL)
                .align_y(Center),
            manifest.and_then(|manifest| unless_empty(&manifest.description, muted)),
            (!is_ours).then(|| caption(listing.path.display().to_string())),
            trouble.map(|(tone, why)| remark(tone, body(why))),
        ];

        let remove = Message::Remove(listing.name().into(), listing.path.clone());
        let remove = (listing.source == Source::Installed).then(|| Button::new("Remove…", remove));
        let consent = || Button::new("Review…", Message::Consent(Box::new(listing.clone())));
        let consent = listing.is_waiting().then(consent);
        let can_switch = matches!(listing.package, Ok(_) | Err(Unusable::Disabled));
        let switch = manifest.filter(|_| can_switch).map(|manifest| {
            let (is_on, set) = (listing.package.is_ok(), |on| {
                Message::Switch(manifest.id.clone(), on)
            });
            let switch = toggler(is_on)
                .on_toggle(set)
                .size(22)
                .style(theme::field::switch);
            let switch = focus::stop(switch, move |key| (key == Key::Space).then(|| set(!is_on)));
            widget::tip(
                switch,
                if is_on { "Switch off" } else { "Switch on" }.into(),
            )
        });
        row![
            about.spacing(space::TINY).width(Fill),
            consent,
            remove,
            switch
        ]
        .spacing(space::LARGE)
        .align_y(Center)
        .into()
    }
}

/// Rows on a card, with lines between.
fn list<'a>(rows: impl Iterator<Item = Element<'a, Message>>) -> Element<'a, Message> {
    let padded = |row| container(row).padding([space::MEDIUM, space::LARGE]).into();
    let lined = rows
        .flat_map(|row| [widget::line().into(), padded(row)])
        .skip(1);
    container(column(lined)).style(surface::card).into()
}
