//! What takes the board's place when a plugin has failed.

use iced::widget::{column, container, row};
use iced::{Center, Element, Fill};
use pegboard_runtime::{Package, transport};
use pegboard_sdk::color::Role;
use pegboard_sdk::host::Failure;
use pegboard_sdk::t;

use super::Message;
use crate::icon::{self, Glyph};
use crate::screen::Context;
use crate::speech;
use crate::theme::{self, space};
use crate::widget::{Button, body, caption, title};

pub fn view<'a>(package: &'a Package, failure: &Failure, cx: &Context) -> Element<'a, Message> {
    let game = package.manifest.local_name();
    let restart = |label, afresh| Button::new(label, Message::Restart { afresh });
    let (heading, first, second) = match failure {
        Failure::Unloadable(_) => (
            t!("failure-unloadable", game),
            restart(t!("try-again"), false),
            None,
        ),
        _ => (
            t!("failure-stopped", game),
            restart(t!("failure-restart"), false),
            Some(restart(t!("failure-new-game"), true)),
        ),
    };
    let log = transport::log_file(&cx.world.home, package.id());
    let content = column![
        icon::view(Glyph::Unplug)
            .size(48)
            .style(theme::text(Role::Muted)),
        speech::news(title(heading).align_x(Center)),
        speech::news(body(failure.to_string()).align_x(Center)),
        row![
            first
                .glyph(Glyph::RotateCcw)
                .shortcut("Enter")
                .primary(true),
            second
        ]
        .spacing(space::SMALL)
        .wrap(),
        caption(t!("failure-log", file = log.display().to_string())).align_x(Center),
    ];
    container(content.spacing(space::LARGE).align_x(Center).max_width(560))
        .center(Fill)
        .into()
}
