//! The line over the board. Its height never changes, so that the board never jumps.

use iced::widget::{column, container, progress_bar, row};
use iced::{Center, Element, Fill, padding};
use pegboard_sdk::color::Role;
use pegboard_sdk::controls::{self, Controls, Progress, Tone};

use super::{Message, command_button};
use crate::theme::{self, size, space, surface};
use crate::widget::{body, caption, clipped, remark, shorten};

const HEIGHT: f32 = 48.0;

pub fn view(controls: &Controls) -> Element<'_, Message> {
    let message = controls.message.as_ref();
    let tone = message.map_or(Tone::Info, |message| message.tone);
    let actions = message
        .into_iter()
        .flat_map(|message| &message.actions)
        .filter_map(|id| controls.find(id));
    let actions = actions
        .enumerate()
        .map(|(index, it)| command_button(it).primary(index == 0).into());
    let actions: Vec<Element<'_, Message>> = actions.collect();

    let is_bare = tone == Tone::Info && actions.is_empty() && controls.progress.is_none();
    let words = container(message.map(|message| words(message, actions.len()))).clip(true);
    let words = if is_bare {
        words.center_x(Fill)
    } else {
        words.width(Fill)
    };
    let content = row![words, controls.progress.as_ref().map(progress)].extend(actions);
    let line = container(content.spacing(space::SMALL).align_y(Center)).center_y(HEIGHT);
    let line = line.padding(padding::left(space::MEDIUM).right(space::SMALL));
    let line = if is_bare {
        line
    } else {
        line.style(surface::tinted(theme::role_of(tone)))
    };
    container(line)
        .padding(padding::all(space::MEDIUM).top(space::SMALL).bottom(0))
        .into()
}

fn words(message: &controls::Message, actions: usize) -> Element<'_, Message> {
    let is_long = message.text.chars().count() + 40 * actions > 125;
    let text =
        body(shorten(&message.text, 300)).size(if is_long { size::CAPTION } else { size::BODY });
    let text = text.line_height(1.2);
    match message.tone {
        Tone::Info => text.style(theme::text(Role::Text)).into(),
        tone => remark(tone, text).into(),
    }
}

fn progress(progress: &Progress) -> Element<'_, Message> {
    let bar = progress_bar(0.0..=1.0, progress.fraction)
        .girth(4)
        .style(theme::field::progress);
    column![clipped(caption(&progress.label)), bar]
        .spacing(space::TINY)
        .width(140)
        .into()
}
