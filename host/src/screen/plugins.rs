//! The plugin manager: everything found, why it cannot be played if it cannot, and where to look.

use std::path::PathBuf;

use iced::widget::{Id as WidgetId, column, container, row};
use iced::{Center, Element, Fill};
use pegboard_runtime::package::catalog::{Listing, Source, Unusable};
use pegboard_runtime::transport::runner::Guard;
use pegboard_runtime::{Id, Package};
use pegboard_sdk::controls::Tone;
use pegboard_sdk::key::KeyPress;
use pegboard_sdk::t;

use super::action::Action;
use super::purpose::Purpose;
use super::{Context, Update, emit, nothing};
use crate::icon::Glyph;
use crate::speech;
use crate::theme::{space, surface};
use crate::widget::{self, Button, body, caption, heading, muted, remark, strong, unless_empty};

const BROWSE: &str = "Ctrl+B";

#[derive(Default)]
pub struct Plugins {
    /// The libraries that do not load, each with the reason.
    failures: Vec<(PathBuf, String)>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Ask(Event),
    Tried(Vec<(PathBuf, String)>),
}

#[derive(Clone, Debug)]
pub enum Event {
    Act(Action),
    Browse,
    Choose(Purpose),
    Switch(Id, bool),
    Configure(Box<Package>),
    /// Removes the plugin of this name, at this path.
    Remove(String, PathBuf),
    /// Asks whether a package that is new in an added folder may run.
    Consent(Box<Listing>),
    ForgetFolder(PathBuf),
}

impl Plugins {
    pub fn update(&mut self, message: Message) -> Update<Message, Event> {
        match message {
            Message::Ask(event) => return emit(event),
            Message::Tried(failures) => self.failures = failures,
        }
        nothing()
    }

    pub fn key(press: KeyPress) -> Update<Message, Event> {
        match Action::of_key(press, [Action::Launcher, Action::Open]) {
            Some(Action::Open) => emit(Event::Choose(Purpose::Install)),
            None if press.is(BROWSE) => emit(Event::Browse),
            None if !press.is("Escape") => nothing(),
            _ => emit(Event::Act(Action::Launcher)),
        }
    }

    pub fn view<'a>(&'a self, cx: &'a Context) -> Element<'a, Message> {
        let install = Button::new(t!("plugins-install"), Event::Choose(Purpose::Install))
            .glyph(Glyph::PackagePlus);
        let browse = Button::new(t!("browse"), Event::Browse).glyph(Glyph::Library);
        let bar = widget::bar(row![
            Action::Launcher.button(Event::Act).tool(),
            heading(t!("action-plugins")).width(Fill),
            browse.shortcut(BROWSE),
            install.shortcut(Action::Open.shortcut()).primary(true),
        ]);

        let folders = cx.world.preferences.plugin_folders.iter().map(|folder| {
            let forget = Button::new(
                t!("plugins-forget-folder"),
                Event::ForgetFolder(folder.clone()),
            );
            row![body(folder.display().to_string()).width(Fill), forget]
                .align_y(Center)
                .into()
        });
        let folder = cx.world.home.plugins().display().to_string();
        let installed = t!("plugins-installed-in", folder);
        let add = Button::new(
            t!("plugins-add-folder"),
            Event::Choose(Purpose::PluginFolder),
        );
        let content = column![
            muted(t!("plugins-hint")),
            list(
                cx.world
                    .catalog
                    .listings
                    .iter()
                    .map(|listing| self.listing(listing))
            ),
            strong(t!("plugins-folders")),
            list(
                folders.chain([row![muted(installed).width(Fill), add]
                    .align_y(Center)
                    .into()])
            ),
        ];
        let content = container(content.spacing(space::MEDIUM).max_width(760)).center_x(Fill);
        let content = widget::scroll(WidgetId::new("plugins"), content.padding(space::HUGE));
        Element::from(column![bar, content]).map(Message::Ask)
    }

    fn listing<'a>(&'a self, listing: &'a Listing) -> Element<'a, Event> {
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
        let guard = listing.package.as_ref().map(|it| Guard::of(it.runs()));
        let is_ours = matches!(listing.source, Source::Bundled | Source::Installed);
        let about = column![
            row![strong(listing.name()), caption(facts.join("  ·  "))]
                .spacing(space::SMALL)
                .align_y(Center),
            manifest.and_then(|manifest| unless_empty(manifest.local_description(), muted)),
            guard.ok().map(|guard| caption(guard.brief())),
            (!is_ours).then(|| caption(listing.path.display().to_string())),
            (listing.index.as_ref()).map(|it| caption(t!("plugin-origin", index = it.to_string()))),
            trouble.map(|(tone, why)| remark(tone, body(why))),
        ];

        let remove = Event::Remove(listing.name().into(), listing.path.clone());
        let remove =
            (listing.source == Source::Installed).then(|| Button::new(t!("remove-ask"), remove));
        let consent = || {
            Button::new(
                t!("plugin-review"),
                Event::Consent(Box::new(listing.clone())),
            )
        };
        let consent = listing.is_waiting().then(consent);
        let configure = |it: &Package| {
            Button::new(
                t!("plugin-settings"),
                Event::Configure(Box::new(it.clone())),
            )
        };
        let configure = listing.package.as_ref().ok().map(configure);
        let can_switch = matches!(listing.package, Ok(_) | Err(Unusable::Disabled));
        let switch = manifest.filter(|_| can_switch).map(|manifest| {
            let (is_on, set) = (listing.package.is_ok(), |on| {
                Event::Switch(manifest.id.clone(), on)
            });
            widget::tip(
                widget::switch(listing.name(), is_on, set),
                if is_on {
                    t!("plugin-switch-off")
                } else {
                    t!("plugin-switch-on")
                },
            )
        });
        let row = row![
            about.spacing(space::TINY).width(Fill),
            consent,
            remove,
            configure,
            switch
        ]
        .spacing(space::LARGE)
        .align_y(Center);
        speech::group(row, listing.name())
    }
}

/// Rows on a card, with lines between.
fn list<'a>(rows: impl Iterator<Item = Element<'a, Event>>) -> Element<'a, Event> {
    let padded = |row| container(row).padding([space::MEDIUM, space::LARGE]).into();
    let lined = rows
        .flat_map(|row| [widget::line().into(), padded(row)])
        .skip(1);
    container(column(lined)).style(surface::card).into()
}
