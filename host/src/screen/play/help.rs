//! How to play, with the glossary, and the list of shortcuts.

use iced::widget::{Column, column, container, row};
use iced::{Center, Element, Fill};
use pegboard_sdk::color::Role;
use pegboard_sdk::t;

use super::{Message, Play};
use crate::keyboard::{key_names, native_names};
use crate::screen::Context;
use crate::screen::action::Action;
use crate::speech;
use crate::theme::{size, space, surface};
use crate::widget::{Button, body, dialog, heading, letters, line, strong};

pub fn how_to_play(play: &Play) -> Element<'_, Message> {
    let manifest = &play.package.manifest;
    let summary = if play.about.intro.is_empty() {
        manifest.local_description()
    } else {
        &play.about.intro
    };
    let topics = play.about.help.iter().map(|topic| {
        column![
            strong(&topic.title),
            body(native_names(&topic.text)).line_height(1.45)
        ]
        .spacing(space::TINY)
        .into()
    });
    let content = column![
        play.about
            .help
            .is_empty()
            .then(|| body(native_names(summary)))
    ]
    .extend(topics)
    .push(line())
    .push(terms(play))
    .spacing(space::LARGE);
    let buttons = [
        Action::Shortcuts.button(Message::Act),
        Button::new(t!("back-to-game"), Message::Close).primary(true),
    ];
    let title = t!("help-title", game = manifest.local_name());
    dialog::view(
        title,
        content,
        Some(dialog::footer(None, buttons)),
        dialog::NARROW,
        Message::Close,
    )
}

fn terms(play: &Play) -> Column<'_, Message> {
    let words = play.glossary.terms().flat_map(|(name, _)| name.split(' '));
    let width = (8.0 * words.map(letters).max().unwrap_or(0) as f32).clamp(130.0, 220.0);
    let terms = play.glossary.terms().map(|(name, meaning)| {
        row![strong(name).width(width), body(meaning).width(Fill)]
            .spacing(space::MEDIUM)
            .into()
    });
    column![heading(t!("help-terms"))]
        .extend(terms)
        .spacing(space::SMALL)
}

pub fn shortcuts<'a>(play: &'a Play, cx: &Context) -> Element<'a, Message> {
    let keys = play
        .about
        .keys
        .iter()
        .map(|key| (key.text.clone(), play.legend(&key.title, cx)));
    let commands = play.controls.commands.iter();
    let commands = commands.filter(|it| !it.shortcuts.is_empty());
    let commands = commands.map(|command| {
        (
            command.label.clone(),
            play.legend(&command.shortcuts.join(", "), cx),
        )
    });
    let actions = play
        .actions(cx)
        .chain([Action::Menu])
        .map(|it| (it.label(), it.shortcut().into()));
    let general = [
        (t!("shortcut-pan"), t!("key-ctrl-arrows")),
        (t!("shortcut-next-button"), "Tab".to_owned()),
    ];
    let wheel = play.wheel_modifiers(cx).map(|held| {
        let keys = if held.alt {
            t!("key-alt-wheel")
        } else {
            t!("key-wheel")
        };
        (t!("shortcut-history"), keys)
    });
    let exploring = speech::is_on().then(|| {
        [
            (t!("shortcut-explore"), t!("key-alt-arrows")),
            (
                t!("shortcut-explore-in-order"),
                "Alt+PageUp, Alt+PageDown".into(),
            ),
            (t!("shortcut-explore-click"), "Alt+Enter".into()),
        ]
    });
    let content = row![
        list(play.package.manifest.local_name(), keys.chain(commands)),
        list(
            "Pegboard",
            actions
                .chain(general)
                .chain(wheel)
                .chain(exploring.into_iter().flatten())
        ),
    ];
    dialog::view(
        t!("action-shortcuts"),
        content.spacing(2.0 * space::LARGE),
        None,
        dialog::WIDE,
        Message::Close,
    )
}

fn list<'a>(
    heading: &'a str,
    lines: impl Iterator<Item = (String, String)>,
) -> Column<'a, Message> {
    let lines = lines.map(|(does, keys)| {
        let keys = container(body(key_names(&keys)).size(size::CAPTION))
            .padding([2.0, space::SMALL])
            .max_width(170);
        let keys = keys.style(surface::patch(Role::Sunken));
        let line = row![body(native_names(&does)).width(Fill), keys];
        speech::together(line.spacing(space::SMALL).align_y(Center))
    });
    column![strong(heading)]
        .extend(lines)
        .spacing(space::TINY)
        .width(Fill)
}
