//! What takes the board's place when a plugin has failed.

use iced::widget::{column, container, row};
use iced::{Center, Element, Fill};
use pegboard_runtime::{Package, transport};
use pegboard_sdk::color::Role;
use pegboard_sdk::host::Failure;

use super::Message;
use crate::icon::{self, Glyph};
use crate::screen::Context;
use crate::theme::{self, space};
use crate::widget::{Button, body, caption, title};

pub fn view<'a>(package: &'a Package, failure: &Failure, cx: &Context) -> Element<'a, Message> {
    let name = &package.manifest.name;
    let restart = |label, afresh| Button::new(label, Message::Restart { afresh });
    let (heading, first, second) = match failure {
        Failure::Unloadable(_) => (
            format!("{name} cannot be loaded"),
            restart("Try again", false),
            None,
        ),
        _ => (
            format!("{name} has stopped"),
            restart("Restart from the last move", false),
            Some(restart("Start a new game", true)),
        ),
    };
    let log = transport::log_file(&cx.world.home, package.id());
    let content = column![
        icon::view(Glyph::Unplug)
            .size(48)
            .style(theme::text(Role::Muted)),
        title(heading),
        body(failure.to_string()).align_x(Center),
        row![
            first
                .glyph(Glyph::RotateCcw)
                .shortcut("Enter")
                .primary(true),
            second
        ]
        .spacing(space::SMALL),
        caption(format!("What it printed is in {}", log.display())).align_x(Center),
    ];
    container(content.spacing(space::LARGE).align_x(Center).max_width(560))
        .center(Fill)
        .into()
}
