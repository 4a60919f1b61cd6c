//! What sits under the board: the pad of small buttons, and the timeline.

use std::collections::BTreeMap;

use iced::widget::{column, container, mouse_area, row, slider, space, stack};
use iced::{Center, Element, Fill};
use pegboard_sdk::command::Place;
use pegboard_sdk::controls::Timeline;
use pegboard_sdk::input::Input;
use pegboard_sdk::key::Key;
use pegboard_sdk::language::number;
use pegboard_sdk::t;

use super::{Message, Play};
use crate::screen::Context;
use crate::speech::{self, Part};
use crate::theme::{self, CONTROL, space as gap};
use crate::widget::{Button, caption, focus};

/// The side of the buttons of a pad that has only icons. Text needs that of any other button.
const KEY: f32 = 26.0;

pub fn view<'a>(play: &'a Play, cx: &Context) -> Option<Element<'a, Message>> {
    let controls = &play.controls;
    let beside = controls
        .commands
        .iter()
        .filter(|command| command.place == Place::Timeline);
    let parts = pad(play, cx)
        .into_iter()
        .chain(controls.timeline.map(timeline));
    let parts: Vec<_> = parts
        .chain(beside.map(|command| play.button(command, cx).tool().into()))
        .collect();
    (!parts.is_empty()).then(|| {
        let dock = row(parts).spacing(gap::SMALL).align_y(Center);
        let dock = container(dock)
            .center_x(Fill)
            .padding(iced::padding::all(gap::MEDIUM).top(0).bottom(gap::SMALL));
        // In front of the slider, which has its own idea of what Ctrl with the wheel does.
        let wheel = mouse_area(space().width(Fill).height(Fill)).on_scroll(Message::Wheel);
        stack![dock, controls.timeline.map(|_| wheel)].into()
    })
}

fn pad<'a>(play: &'a Play, cx: &Context) -> Option<Element<'a, Message>> {
    let mut rows = BTreeMap::<u8, BTreeMap<u8, _>>::new();
    for command in &play.controls.commands {
        if let Place::Pad { row, column } = command.place {
            rows.entry(row.min(2))
                .or_default()
                .insert(column.min(32), play.button(command, cx));
        }
    }
    let has_text = rows
        .values()
        .flat_map(BTreeMap::values)
        .any(|it| !it.has_glyph());
    let side = if has_text { CONTROL } else { KEY };
    let rows: Vec<Element<'_, Message>> = rows.into_values().map(|it| pad_row(it, side)).collect();
    (!rows.is_empty()).then(|| column(rows).into())
}

fn pad_row(buttons: BTreeMap<u8, Button<'_, Message>>, side: f32) -> Element<'_, Message> {
    let (mut keys, mut end) = (row![], 0);
    for (column, button) in buttons {
        let skipped = f32::from(column.saturating_sub(end)) * (side + 2.0) / 2.0;
        let key = container(button.key(side)).padding(1);
        (keys, end) = (keys.push(space().width(skipped)).push(key), column + 2);
    }
    keys.into()
}

fn timeline<'a>(timeline: Timeline) -> Element<'a, Message> {
    let Timeline { step, steps, .. } = timeline;
    let seek = move |step: usize| {
        Message::Input(Input::Seek {
            step: step.min(steps),
        })
    };
    let slider = slider(0.0..=steps.max(1) as f64, step as f64, move |to: f64| {
        seek(to as usize)
    });
    let slider = speech::describe(slider.style(theme::field::timeline), || {
        let part = Part::slider(0.0..=steps as f64, step as f64, 1.0, move |to| {
            seek(to as usize)
        });
        part.name(t!("reader-history"))
    });
    let slider = focus::stop(slider, move |key| match key {
        Key::Left => Some(seek(step.saturating_sub(1))),
        Key::Right => Some(seek(step.saturating_add(1))),
        Key::Home => Some(seek(0)),
        Key::End => Some(seek(steps)),
        _ => None,
    });
    // As wide as its longest reading, so that the slider does not shift under the pointer.
    let width = 16.0 + 16.0 * number(steps).chars().count().max(2) as f32;
    let reading = caption(format!("{} / {}", number(step), number(steps)))
        .width(width)
        .align_x(Center);
    row![slider, reading]
        .spacing(gap::SMALL)
        .padding(iced::padding::left(gap::SMALL))
        .align_y(Center)
        .into()
}
