//! Levels and moves going in and out: the clipboard, stored solutions and exports.

use pegboard_sdk::dialog::Answer;
use pegboard_sdk::prelude::*;
use pegboard_sokoban_rules::Tiling;
use pegboard_sokoban_rules::files::{self, Collection, Format, Notation, ReadError, Record};

use crate::action::Action;
use crate::library::{Progress, Puzzle, Shelf, Solutions, puzzle};
use crate::play::Attempt;
use crate::words::{count, file_name, sentence};

/// The key of the field that chooses a solution to watch.
const SOLUTION: &str = "watch";

pub enum Pasted {
    Levels(File),
    Moves(Notation),
}

pub fn commands(attempt: &Attempt, cx: &Context) -> Vec<Command> {
    let puzzle = &attempt.puzzle;
    let has_records = !puzzle.entry.records.is_empty() || Solutions::exist(&puzzle.id, cx);
    let (watch, copy_moves) = (Action::Watch.command(), Action::CopyMoves.command());
    let mut commands = vec![watch.enabled(has_records, "No solution is stored for this level.")];
    if !cx.is_kiosk() {
        commands.extend([
            Action::ExportSolutions.command(),
            Action::CopyLevel.command(),
            copy_moves.enabled(attempt.history.place() > 0, "There are no moves to copy."),
            Action::Paste.command(),
        ]);
    }
    commands
}

pub fn copy_level(puzzle: &Puzzle, cx: &mut Context) {
    let mut entry = puzzle.entry.clone();
    entry.records.clear();
    cx.copy(puzzle::written(entry, Format::Sok));
    cx.say("The level is on the clipboard.");
}

pub fn copy_moves(attempt: &Attempt, cx: &mut Context) {
    let path = attempt.history.path();
    cx.copy(path.to_string());
    cx.say(format!("Copied {}.", count(path.len(), "move")));
}

/// The player's own solutions, and then those that came with the level, with whose they are.
fn records(puzzle: &Puzzle, cx: &Context) -> impl Iterator<Item = (Record, bool)> {
    let own = Solutions::records(&puzzle.id, cx).into_iter();
    let others = puzzle.entry.records.iter().map(|it| (it.clone(), false));
    own.map(|record| (record, true)).chain(others)
}

pub fn watch_form(puzzle: &Puzzle, cx: &Context) -> Form {
    let label = |(index, (record, _)): (usize, (Record, bool))| match record.title.as_str() {
        "" => (index.to_string(), format!("Moves {}", index + 1)),
        _ => (index.to_string(), record.title),
    };
    let choices = records(puzzle, cx).enumerate().map(label);
    Form::new(Action::Watch.id(), "Watch a solution", "Watch")
        .text("It takes the place of your moves on the slider. Watching is not recorded as a win.")
        .field(Field::choice(SOLUTION, "Solution", choices, "0"))
}

/// The moves that the answer to [`watch_form`] names.
pub fn to_watch(answer: &Answer, puzzle: &Puzzle, cx: &Context) -> Result<Progress> {
    let index = answer.values.text(SOLUTION).parse().ok();
    let chosen = index.and_then(|index| records(puzzle, cx).nth(index));
    let (record, is_own) = chosen.ok_or("That solution is gone.")?;
    Ok(Progress {
        moves: record.moves,
        assisted: !is_own,
        recorded: true,
        ..Progress::default()
    })
}

pub fn pasted(text: &str, tiling: &dyn Tiling) -> Result<Pasted> {
    match files::read_text(text, "", tiling) {
        Ok(pasted) => {
            let name = match &pasted.levels[..] {
                [only] => format!("Pasted: {}.txt", puzzle::name(&only.title, None)),
                _ => "Pasted levels.txt".into(),
            };
            // The mark overrides whatever encoding the text declares.
            Ok(Pasted::Levels(File::new(name, format!("\u{feff}{text}"))))
        }
        Err(ReadError::NoLevels) if text.trim().is_empty() => {
            Err("There is no text on the clipboard.".into())
        }
        Err(ReadError::NoLevels) => Ok(Pasted::Moves(text.parse().map_err(sentence)?)),
        Err(error) => Err(sentence(error).into()),
    }
}

/// The levels of this collection that the player has solved, each with those solutions.
pub fn solutions_file(puzzle: &Puzzle, shelf: Option<&Shelf>, cx: &Context) -> Result<File> {
    let solved = |entry: &files::Entry, id: &str| {
        let mut entry = entry.clone();
        (entry.records, entry.game) = (Solutions::records(id, cx), puzzle.tiling.name().into());
        (!entry.records.is_empty()).then_some(entry)
    };
    let levels: Vec<_> = match shelf {
        Some(shelf) => {
            let levels = shelf.levels().iter().enumerate();
            levels
                .filter_map(|(index, entry)| solved(entry, &shelf.id(index)?.to_string()))
                .collect()
        }
        None => solved(&puzzle.entry, &puzzle.id).into_iter().collect(),
    };
    if levels.is_empty() {
        return Err("You have not yet solved a level of this collection without help.".into());
    }
    let collection = Collection {
        title: puzzle.collection.clone(),
        levels,
        ..Collection::default()
    };
    let name = file_name(&format!("{} solutions", puzzle.collection), "sok");
    Ok(File::new(name, collection.write(Format::Sok)))
}
