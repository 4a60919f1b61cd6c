//! The line over the board. Its height never changes, so that the board never jumps.

use iced::widget::{column, container, progress_bar, row};
use iced::{Center, Element, Fill, padding};

use pegboard_sdk::controls::{self, Progress, Tone};

use super::{Message, Play};
use crate::screen::Context;
use crate::speech::{self, Part};
use crate::theme::{self, size, space, surface};
use crate::widget::{body, caption, clipped, letters, remark, shorten, tip};

const HEIGHT: f32 = 48.0;
const CLEARANCE: f32 = 2.0;

pub fn view<'a>(play: &'a Play, cx: &Context, width: f32) -> Element<'a, Message> {
    let controls = &play.controls;
    let message = controls.message.as_ref();
    let tone = message.map_or(Tone::Info, |message| message.tone);
    let actions = message
        .into_iter()
        .flat_map(|message| &message.actions)
        .filter_map(|id| controls.find(id));
    let actions = actions
        .enumerate()
        .map(|(index, it)| play.button(it, cx).primary(index == 0));
    let actions = Vec::from_iter(actions);

    let beside = actions.iter().map(|it| it.rough_width() + space::LARGE);
    let beside = beside.chain(
        controls
            .progress
            .as_ref()
            .map(|it| bar_width(it) + space::SMALL),
    );
    let room = width - 80.0 - beside.sum::<f32>();
    let is_bare = tone == Tone::Info && actions.is_empty() && controls.progress.is_none();
    let words = container(message.map(|message| words(message, room, is_bare))).clip(true);
    let words = if is_bare {
        words.center_x(Fill)
    } else {
        words.width(Fill)
    };
    let content = row![words, controls.progress.as_ref().map(progress)]
        .extend(actions.into_iter().map(Into::into));
    let line = container(content.spacing(space::SMALL).align_y(Center)).center_y(HEIGHT);
    let line = line.padding(padding::left(space::MEDIUM).right(space::SMALL));
    let line = if is_bare {
        line
    } else {
        line.style(surface::tinted(theme::role_of(tone)))
    };
    // A border at the very edge of its layer would leave a trace there, at some scales.
    container(line)
        .padding(
            padding::all(space::MEDIUM)
                .top(space::SMALL - CLEARANCE)
                .bottom(CLEARANCE),
        )
        .into()
}

/// Two lines fit in `room` points, or three in smaller text. A tooltip has whatever does not.
fn words(message: &controls::Message, room: f32, is_centred: bool) -> Element<'_, Message> {
    let fits = |lines: f32, size: f32| (lines * room / (0.52 * size)).max(12.0) as usize;
    let is_long = letters(&message.text) > fits(2.0, size::BODY);
    let text = body(shorten(&message.text, fits(3.0, size::CAPTION))).size(if is_long {
        size::CAPTION
    } else {
        size::BODY
    });
    let text = text.line_height(1.2);
    let words: Element<'_, Message> = match message.tone {
        Tone::Info if is_centred => text.align_x(Center).into(),
        Tone::Info => text.into(),
        tone => remark(tone, text).into(),
    };
    if is_long {
        tip(words, message.text.clone())
    } else {
        words
    }
}

fn progress(progress: &Progress) -> Element<'_, Message> {
    let bar = progress_bar(0.0..=1.0, progress.fraction)
        .girth(4)
        .style(theme::field::progress);
    let bar = speech::describe(bar, || {
        Part::progress(progress.fraction).name(&progress.label)
    });
    column![clipped(caption(&progress.label)), bar]
        .spacing(space::TINY)
        .width(bar_width(progress))
        .into()
}

fn bar_width(progress: &Progress) -> f32 {
    (6.2 * letters(&progress.label) as f32).clamp(140.0, 200.0)
}
