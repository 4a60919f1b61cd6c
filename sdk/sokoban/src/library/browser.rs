//! The library as a list to choose from.

use pegboard_sdk::dialog::Position;
use pegboard_sdk::prelude::*;

use super::{Library, Shelf};
use crate::art;
use crate::puzzle::{Origin, name};
use crate::words::{count, listed, sentence};

/// The characters of a collection's credit and notes that fit above its levels.
const DESCRIPTION: usize = 140;

impl Library {
    /// `finish` has the last word on each shelf's section.
    pub fn list(
        &self,
        current: Option<&Origin>,
        cx: &Context,
        finish: impl Fn(Section, &Shelf) -> Section,
    ) -> List {
        let sections = self
            .shelves
            .iter()
            .map(|shelf| finish(section(shelf, cx), shelf));
        let list = sections.fold(List::new("levels", "Levels"), List::section);
        let selected = current.and_then(|origin| {
            let section = self
                .shelves
                .iter()
                .position(|shelf| shelf.key == origin.shelf)?;
            Some((section, origin.index))
        });
        let (section, index) = selected.unwrap_or_default();
        list.selected(section, index)
    }

    pub fn entry(&self, position: &Position, preview: &mut Scene, cx: &Context) -> Entry {
        let index = position.index;
        let shelf = self.shelves.get(position.section);
        let Some((shelf, level)) = shelf.and_then(|it| Some((it, it.levels().get(index)?))) else {
            return Entry::default();
        };
        let title = name(&level.title, Some(index));
        let survey = match level.survey(self.tiling) {
            Ok(survey) => survey,
            Err(refusal) if shelf.is_own() => {
                return Entry::new(title, "Draft").error(sentence(refusal.flaw));
            }
            Err(refusal) => return Entry::new(title, "").error(sentence(refusal)),
        };
        if let Ok(board) = &level.board {
            art::preview(self.tiling, board, &survey, preview);
        }
        let id = survey.id(self.tiling).to_string();
        let progress = match cx.best(&id, "moves").zip(cx.best(&id, "pushes")) {
            Some((moves, pushes)) => format!("Best {moves}/{pushes}"),
            None if shelf.is_won(index, cx) => "Solved with help".into(),
            None => count(survey.crates.len(), "crate"),
        };
        let author = if level.author == shelf.collection().author {
            ""
        } else {
            &level.author
        };
        Entry::new(title, listed([&progress, author])).done(shelf.is_won(index, cx))
    }
}

fn section(shelf: &Shelf, cx: &Context) -> Section {
    let (collection, levels) = (shelf.collection(), shelf.levels().len());
    let won = (0..levels).filter(|&index| shelf.is_won(index, cx)).count();
    let credit = (!collection.author.is_empty()).then(|| format!("By {}", collection.author));
    let mut description = listed(credit.iter().chain(&collection.notes).map(String::as_str));
    if let Some((end, _)) = description.char_indices().nth(DESCRIPTION) {
        description.truncate(description[..end].rfind(' ').unwrap_or(end));
        description.push('…');
    }
    let (note, description) = match shelf.damage() {
        Some(damage) => ("Damaged".into(), damage),
        None => (format!("{won} of {levels} solved"), description),
    };
    Section::new(&collection.title, levels)
        .note(note)
        .description(description)
}
