//! Cuts what the host lays out as widgets down to size. Too much is no reason to end a game: a
//! title a megabyte long may have come from the player's own file.

use crate::About;
use crate::command::Command;
use crate::controls::Controls;
use crate::protocol::{Effect, Reply};
use crate::score::Board;
use crate::settings::{Field, Kind};
use crate::speech::MAX_REGIONS;

/// The most bytes in a label, a region and a text, and the most things in a list of widgets.
const LABEL: usize = 200;
const SPOKEN: usize = 1000;
const TEXT: usize = 4000;
const WIDGETS: usize = 100;

pub fn trim(reply: &mut Reply) {
    if let Some(refusal) = &mut reply.refusal {
        cut(TEXT, [&mut refusal.reason]);
    }
    if let Some(greeting) = &mut reply.greeting {
        about(&mut greeting.about);
    }
    if let Some(shown) = &mut reply.controls {
        controls(shown);
    }
    if let Some(regions) = &mut reply.regions {
        regions.truncate(MAX_REGIONS);
        cut(SPOKEN, regions.iter_mut().map(|region| &mut region.label));
    }
    cut(TEXT, few(&mut reply.mistranslated));
    cut(TEXT, few(&mut reply.untranslated));
    for entry in &mut reply.entries {
        cut(LABEL, [&mut entry.title, &mut entry.note]);
        cut(LABEL, &mut entry.error);
        cut(TEXT, [&mut entry.description]);
    }
    reply.effects.iter_mut().for_each(effect);
}

fn about(about: &mut About) {
    cut(TEXT, [&mut about.intro]);
    cut(LABEL, [&mut about.placed_keys]);
    for topic in few(&mut about.help).chain(few(&mut about.keys)) {
        cut(TEXT, [&mut topic.title, &mut topic.text]);
    }
    for term in few(&mut about.terms) {
        cut(LABEL, [&mut term.title]);
        cut(TEXT, [&mut term.text]);
    }
    fields(&mut about.settings);
    cut(
        LABEL,
        few(&mut about.presets).map(|preset| &mut preset.label),
    );
    for metric in few(&mut about.metrics) {
        cut(LABEL, [&mut metric.label]);
        metric.summaries.truncate(4);
    }
}

fn controls(controls: &mut Controls) {
    cut(LABEL, [&mut controls.title, &mut controls.subtitle]);
    if let Some(english) = &mut controls.english {
        cut(LABEL, [&mut english.title, &mut english.board]);
    }
    cut(TEXT, &mut controls.stake);
    commands(&mut controls.commands);
    for status in few(&mut controls.status) {
        cut(
            LABEL,
            [&mut status.label, &mut status.value, &mut status.note],
        );
    }
    if let Some(message) = &mut controls.message {
        cut(TEXT, [&mut message.text]);
        message.actions.truncate(4);
    }
    cut(
        LABEL,
        controls
            .progress
            .as_mut()
            .map(|progress| &mut progress.label),
    );
    controls.board.iter_mut().for_each(board);
    if let Some(rows) = &mut controls.rows {
        cut(LABEL, [&mut rows.title]);
        rows.actions.truncate(4);
        commands(&mut rows.actions);
        for row in few(&mut rows.rows) {
            cut(LABEL, [&mut row.title, &mut row.note]);
        }
    }
}

fn effect(effect: &mut Effect) {
    match effect {
        Effect::Finish(score) => board(&mut score.board),
        Effect::Announce { text } => cut(TEXT, [text]),
        Effect::PickFile { extensions } => {
            // They become patterns for the system's chooser.
            let is_plain = |it: &str| it.bytes().all(|byte| byte.is_ascii_alphanumeric());
            extensions.retain(|it| (1..=16).contains(&it.len()) && is_plain(it));
            extensions.truncate(WIDGETS);
        }
        Effect::Ask(form) => {
            cut(LABEL, [&mut form.title, &mut form.accept]);
            cut(TEXT, [&mut form.text]);
            fields(&mut form.fields);
        }
        Effect::Browse(list) | Effect::Relist(list) => {
            cut(LABEL, [&mut list.title, &mut list.prompt]);
            list.filters.truncate(6);
            cut(LABEL, &mut list.filters);
            commands(&mut list.actions);
            list.sections.truncate(100_000);
            for section in &mut list.sections {
                cut(LABEL, [&mut section.title, &mut section.note]);
                cut(TEXT, [&mut section.description]);
                cut(TEXT, section.disabled.values_mut());
                section.len = section.len.min(10_000_000);
            }
        }
        _ => {}
    }
}

fn board(board: &mut Board) {
    cut(LABEL, [&mut board.label]);
    cut(LABEL, &mut board.number);
    cut(
        LABEL,
        few(&mut board.references).map(|reference| &mut reference.label),
    );
}

fn commands(commands: &mut Vec<Command>) {
    for command in few(commands) {
        cut(LABEL, [&mut command.label, &mut command.group]);
        cut(LABEL, few(&mut command.shortcuts));
        cut(TEXT, &mut command.disabled);
    }
}

fn fields(fields: &mut Vec<Field>) {
    fields.retain(|field| field.kind != Kind::Unknown);
    for field in few(fields) {
        cut(LABEL, [&mut field.label, &mut field.group]);
        cut(TEXT, [&mut field.help]);
        match &mut field.kind {
            Kind::Choice { alternatives, .. } => {
                cut(
                    LABEL,
                    few(alternatives).map(|alternative| &mut alternative.label),
                );
            }
            Kind::Text { default, .. } | Kind::Color { default, .. } => cut(TEXT, [default]),
            _ => {}
        }
    }
}

fn few<T>(list: &mut Vec<T>) -> std::slice::IterMut<'_, T> {
    list.truncate(WIDGETS);
    list.iter_mut()
}

fn cut<'a>(limit: usize, texts: impl IntoIterator<Item = &'a mut String>) {
    for text in texts.into_iter().filter(|text| text.len() > limit) {
        text.truncate(text.floor_char_boundary(limit));
        text.push('…');
    }
}
