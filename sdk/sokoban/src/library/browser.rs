//! The library as a list to choose from.

use pegboard_sdk::dialog::{Choice, Position};
use pegboard_sdk::prelude::*;
use pegboard_sokoban_rules::files;

use super::draft::Pile;
use super::puzzle::{Origin, name};
use super::shelf::Shelf;
use crate::action::Action;
use crate::art;
use crate::words::{count, listed, sentence};

/// The characters of a collection's credit and notes that fit above its levels.
const DESCRIPTION: usize = 140;
const BUILT_IN: &str = "The levels that come with the game cannot be removed.";
const NO_LEVEL: &str = "There is no level here.";

#[derive(Default)]
pub struct Browser {
    /// The key in the store of what the player was last asked about removing.
    removal: Option<String>,
}

pub enum Event<'a> {
    Play(&'a Shelf, usize),
    Edit(Origin, &'a files::Entry),
}

impl Browser {
    pub fn choose<'a>(
        &mut self,
        choice: &Choice,
        shelves: &'a [Shelf],
        cx: &mut Context,
    ) -> Result<Option<Event<'a>>> {
        let Position { section, index, .. } = choice.position;
        let shelf = shelves.get(section).ok_or("That collection is gone.")?;
        match choice.action.as_deref().map(Action::from_id) {
            None => return Ok(Some(Event::Play(shelf, index))),
            Some(Some(Action::EditLevel)) => {
                let entry = shelf.levels().get(index).ok_or(NO_LEVEL)?;
                return Ok(Some(Event::Edit(shelf.origin(index), entry)));
            }
            Some(Some(Action::OpenFile)) => cx.open_file(),
            Some(Some(Action::Remove)) => {
                self.removal = Some(shelf.stored_key(index).ok_or(BUILT_IN)?.into());
                cx.ask(removal_form(shelf, index));
            }
            Some(_) => {}
        }
        Ok(None)
    }

    /// The key of what the player has just agreed to remove.
    pub fn take_removal(&mut self) -> Option<String> {
        self.removal.take()
    }
}

pub fn list(shelves: &[Shelf], current: Option<&Origin>, cx: &Context) -> List {
    let sections = shelves.iter().map(|shelf| section(shelf, cx));
    let list = sections.fold(List::new(Action::Levels.id(), "Levels"), List::section);
    let selected = current.and_then(|origin| {
        let section = shelves.iter().position(|shelf| shelf.key == origin.shelf)?;
        Some((section, origin.index))
    });
    let (section, index) = selected.unwrap_or_default();
    let actions = [Action::OpenFile, Action::EditLevel, Action::Remove].map(Action::command);
    let offered = actions.into_iter().filter(|_| !cx.is_kiosk());
    offered.fold(list.selected(section, index), List::action)
}

pub fn entry(shelves: &[Shelf], position: &Position, preview: &mut Scene, cx: &Context) -> Entry {
    let index = position.index;
    let shelf = shelves.get(position.section);
    let Some((shelf, level)) = shelf.and_then(|it| Some((it, it.levels().get(index)?))) else {
        return Entry::default();
    };
    let title = name(&level.title, Some(index));
    let survey = match level.survey(shelf.tiling) {
        Ok(survey) => survey,
        Err(refusal) if shelf.is_own() => {
            return Entry::new(title, "Draft").error(sentence(refusal.flaw));
        }
        Err(refusal) => return Entry::new(title, "").error(sentence(refusal)),
    };
    if let Ok(board) = &level.board {
        art::preview(shelf.tiling, board, &survey, preview);
    }
    let id = survey.id(shelf.tiling).to_string();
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
    let reason = if levels > 0 { BUILT_IN } else { NO_LEVEL };
    Section::new(&collection.title, levels)
        .note(note)
        .description(description)
        .enable(Action::EditLevel.id(), levels > 0, NO_LEVEL)
        .enable(Action::Remove.id(), shelf.stored_key(0).is_some(), reason)
}

/// Asks whether to remove a level, or the collection that it is part of.
fn removal_form(shelf: &Shelf, index: usize) -> Form {
    let level = || name(&shelf.levels()[index].title, None);
    let (name, text) = match shelf.pile() {
        Some(Pile::Own) => (level(), "This level of yours will be gone for good."),
        Some(Pile::Played) => (level(), "Your results and solutions are kept."),
        None => (
            shelf.collection().title.clone(),
            "Your results and solutions are kept, and so is the file that it came from.",
        ),
    };
    Form::new(Action::Remove.id(), format!("Remove {name}?"), "Remove").text(text)
}
