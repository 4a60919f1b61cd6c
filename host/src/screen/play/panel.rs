//! The panel beside the board: what is being played, its figures and buttons, and the scoreboard.

use iced::widget::{Column, Id, column, container, row};
use iced::{Bottom, Element, Fill};
use pegboard_sdk::color::Role;
use pegboard_sdk::command::Place;
use pegboard_sdk::controls::Status;
use pegboard_sdk::t;

use super::glossary::Glossary;
use super::{Message, Play, rows, upgrade};
use crate::keyboard::native_names;
use crate::screen::Context;
use crate::speech;
use crate::theme::{space, surface};
use crate::widget::{self, Button, body, caption, heading, letters, muted, strong, unless_empty};

const WIDTH: f32 = 240.0;
/// The least room that a figure gets, and how many letters are sure to fit in that.
const FIGURE_WIDTH: f32 = 100.0;
const FIGURE_LETTERS: usize = 9;
const LABEL_LETTERS: usize = 13;

pub fn width(play: &Play, cx: &Context) -> f32 {
    let wide = (play.scoreboard.width() + 2.0 * space::LARGE).min(cx.size.width / 2.0);
    if play.shows_scoreboard(cx) {
        wide.max(WIDTH)
    } else {
        WIDTH
    }
}

pub fn view<'a>(play: &'a Play, cx: &'a Context) -> Element<'a, Message> {
    let controls = &play.controls;
    let title = unless_empty(&controls.title, heading)
        .unwrap_or_else(|| heading(play.package.manifest.local_name()));
    let is_new = !cx.world.preferences.introduced.contains(play.package.id());
    let has_scoreboard = play.shows_scoreboard(cx);
    let width = width(play, cx);
    let above = column![
        column![title, unless_empty(&controls.subtitle, caption)],
        upgrade::view(&play.package, cx).filter(|_| !cx.kiosk),
        unless_empty(&play.about.intro, intro).filter(|_| is_new),
        (!controls.status.is_empty()).then(|| figures(&controls.status, &play.glossary, width)),
    ];
    let rows = (controls.rows.as_ref()).map(|it| {
        rows::view(
            it,
            &play.glossary,
            play.unfolded.as_deref(),
            width - 2.0 * space::LARGE,
        )
    });
    let below = column![
        has_scoreboard.then(|| play
            .scoreboard
            .view(&play.glossary, cx)
            .map(Message::Scoreboard)),
        buttons(play, cx),
    ];
    // The rows reach into the margin, so that their words line up with the rest.
    let [above, below] =
        [above, below].map(|it| it.spacing(space::LARGE).padding([0.0, rows::MARGIN]));
    let content = column![above, rows, below].spacing(space::LARGE);
    let content = content.padding([space::LARGE, space::LARGE - rows::MARGIN]);
    let content = widget::scroll(Id::new("panel"), content);
    let panel = container(content).width(width).height(Fill);
    panel.style(surface::bar).into()
}

/// The first-play note. The first move dismisses it too, but no key or click that does nothing.
fn intro(text: &str) -> Element<'_, Message> {
    let content = column![
        speech::news(body(native_names(text))),
        Button::new(t!("intro-dismiss"), Message::Introduced).primary(true)
    ]
    .spacing(space::SMALL);
    container(content)
        .padding(space::MEDIUM)
        .width(Fill)
        .style(surface::tinted(Role::Accent))
        .into()
}

fn figures<'a>(status: &'a [Status], glossary: &Glossary, width: f32) -> Column<'a, Message> {
    let across = ((width - 2.0 * space::LARGE) / FIGURE_WIDTH) as usize;
    let is_short = |status: &Status| {
        let mut words = status.label.split([' ', '-']);
        letters(&status.value) <= FIGURE_LETTERS && words.all(|it| letters(it) <= LABEL_LETTERS)
    };
    // A long figure or word has a row to itself, so that it is not broken.
    let runs = status.chunk_by(|one, next| is_short(one) && is_short(next));
    // Rows of even length look better than a full one and a stub.
    let rows = runs.flat_map(|run| run.chunks(run.len().div_ceil(run.len().div_ceil(across))));
    let rows = rows.map(|chunk| {
        row(chunk.iter().map(|it| figure(it, glossary)))
            .spacing(space::SMALL)
            .into()
    });
    column(rows).spacing(space::SMALL)
}

fn figure<'a>(status: &'a Status, glossary: &Glossary) -> Element<'a, Message> {
    let value = if letters(&status.value) > 7 {
        strong(&status.value)
    } else {
        heading(&status.value)
    };
    let value = row![
        value.line_height(iced::Pixels(22.0)),
        unless_empty(&status.note, caption)
    ];
    let tile = column![
        caption(&status.label),
        value.spacing(space::TINY).align_y(Bottom).wrap()
    ];
    let tile = container(tile)
        .padding(space::SMALL)
        .width(Fill)
        .style(surface::patch(Role::Background));
    // A note such as "best 12" names a figure of its own.
    let note = status.note.trim_end_matches(|it: char| !it.is_alphabetic());
    glossary.explain(
        speech::together(tile),
        [status.label.as_str(), &status.value, note],
    )
}

fn buttons<'a>(play: &'a Play, cx: &Context) -> Column<'a, Message> {
    let (mut buttons, mut group) = (column![].spacing(space::TINY), "");
    for command in play
        .controls
        .commands
        .iter()
        .filter(|command| command.place == Place::Panel)
    {
        if std::mem::replace(&mut group, &command.group) != command.group {
            let heading = container(muted(group)).padding(iced::padding::top(space::TINY));
            buttons = buttons.push(play.glossary.explain(heading, [group]));
        }
        buttons = buttons.push(play.button(command, cx).wide());
    }
    buttons
}
