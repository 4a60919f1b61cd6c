//! One level as the list shows it.

use pegboard_sdk::prelude::*;

use crate::art;
use crate::library::{Pile, Shelf, is_vast};
use crate::words::{listed, sentence};
use crate::work::{Kind, Line};

/// How many of a level's notes are shown.
const NOTES: usize = 40;

/// A level's entry, which names its collection if it `is_mixed` with those of others.
pub fn card(
    shelf: &Shelf,
    index: usize,
    is_mixed: bool,
    preview: &mut Scene,
    cx: &Context,
) -> Option<Entry> {
    let (level, variant, label) = (shelf.level(index)?, shelf.variant, &shelf.label);
    let number = (index + 1).to_string();
    let title = match &*level.title {
        title if title.is_empty() || title == number => t!("level-number", number),
        title => format!("{number}. {}", shelf.worded(title)),
    };
    let (collection, credit) = (shelf.title(), shelf.worded(&level.author));
    let place = if is_mixed { &*collection } else { "" };
    let author = if level.author == label.author && !is_mixed {
        ""
    } else {
        &credit
    };
    let notes = Vec::from_iter(level.notes.iter().take(NOTES).map(|it| shelf.worded(it)));
    let notes = notes.iter().map(String::as_str);
    let entry = Entry::new(title, "").description(listed([place, author].into_iter().chain(notes)));

    let (id, size) = match &level.board {
        Ok(board) if is_vast(&level) => (
            shelf.id(index),
            t!("card-size", columns = board.columns(), rows = board.rows()),
        ),
        board => match level.survey(variant) {
            Ok(survey) => {
                board
                    .iter()
                    .for_each(|board| art::preview(variant, board, &survey, preview));
                (
                    Some(survey.id().to_string()),
                    t!("card-crates", crates = survey.crates.len()),
                )
            }
            Err(refusal) if shelf.pile() == Some(Pile::Own) => {
                return Some(with_note(entry, t!("card-draft")).error(sentence(refusal.flaw)));
            }
            Err(refusal) => return Some(entry.error(sentence(refusal))),
        },
    };
    let id: String = id.unwrap_or_default();
    let lines = Line::all(&id, &cx.records());
    let is_solved = lines.iter().any(|it| it.kind == Kind::Solution)
        || cx.standing(&id).is_some_and(|it| it.wins > 0);
    let is_begun = Line::waiting(&lines).is_some();
    let best = |key, count: fn(&Line) -> usize| {
        let kept = lines.iter().filter(|it| it.is_ranked()).map(count);
        kept.chain(cx.best(&id, key).map(|best| best as usize))
            .min()
    };
    let progress = match best("moves", |it| it.moves).zip(best("pushes", |it| it.pushes)) {
        Some((moves, pushes)) => t!("card-best", moves, pushes),
        None if is_solved => t!("card-helped"),
        None if is_begun => t!("card-begun"),
        None => size,
    };
    let note = listed([&*progress, if is_mixed { place } else { author }]);
    Some(with_note(entry, note).done(is_solved).begun(is_begun))
}

fn with_note(mut entry: Entry, note: String) -> Entry {
    entry.note = note;
    entry
}
