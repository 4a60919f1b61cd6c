//! Levels and moves going in and out: the clipboard, stored solutions and exports.

use std::collections::HashSet;
use std::sync::Arc;

use pegboard_sdk::dialog::Answer;
use pegboard_sdk::language::english;
use pegboard_sdk::prelude::*;
use pegboard_sokoban_rules::files::{self, Collection, Format, Notation, ReadError, Record};
use pegboard_sokoban_rules::{Path, Variant};

use super::ledger::loaded;
use crate::action::Action;
use crate::library::{Label, Puzzle, Shelf, puzzle};
use crate::play::Attempt;
use crate::words::{file_name, line_name, sentence};
use crate::work::export::{Exporter, as_record};
use crate::work::{Kind, Line, Lines, Maker, Progress};

/// The key of the field that chooses a solution to watch.
const SOLUTION: &str = "watch";
/// The most levels that are exported while the window waits.
const EXPORTED: usize = 50_000;

pub enum Pasted {
    Levels(File),
    Moves(Notation),
}

pub fn commands(attempt: &Attempt, lines: &Lines, cx: &Context) -> Vec<Command> {
    let puzzle = &attempt.puzzle;
    let has_solution = puzzle.solution.is_some() || lines.of_kind(Kind::Solution).next().is_some();
    let has_records = has_solution || !puzzle.entry.records.is_empty();
    let (watch, copy_moves) = (Action::Watch.command(), Action::CopyMoves.command());
    let mut commands = vec![watch.enabled(has_records, t!("no-stored-solution"))];
    if !cx.is_kiosk() {
        commands.extend([
            Action::ExportSolutions.command(),
            Action::CopyLevel.command(),
            Action::CopySolved
                .command()
                .enabled(has_solution, t!("no-stored-solution")),
            copy_moves.enabled(attempt.history.end() > 0, t!("no-moves-to-copy")),
            Action::Paste.command(),
        ]);
    }
    commands
}

pub fn copy_level(puzzle: &Puzzle, solution: Option<Record>, cx: &mut Context) {
    cx.say(match solution {
        Some(_) => t!("copied-solved"),
        None => t!("copied-level"),
    });
    let mut entry = puzzle.entry.clone();
    entry.records = solution.into_iter().collect();
    cx.copy(puzzle::written(entry, Format::Sok));
}

/// The solution on the slider, or else the player's best, or else the one that comes with the level.
pub fn solution(attempt: &Attempt, lines: &Lines) -> Option<Record> {
    let letters = Path::from_iter(attempt.history.moves()).to_string();
    let own = lines
        .of_kind(Kind::Solution)
        .min_by_key(|it| it.letters != letters);
    let given = || {
        Some(puzzle::solution(
            attempt.puzzle.solution.as_ref()?.to_string(),
        ))
    };
    own.cloned().map(as_record).or_else(given)
}

/// Copies the moves that are made. At the start, or before the end of a solution that the solver has
/// just put on the slider, it copies those to come too.
pub fn copy_moves(attempt: &Attempt, lines: &Lines, cx: &mut Context) {
    let whole = Path::from_iter(attempt.history.moves());
    let letters = whole.to_string();
    let is_found =
        |it: &Line| matches!(it.maker, Maker::Solver | Maker::Optimised) && it.letters == letters;
    let is_whole = attempt.history.place() == 0 || lines.all().iter().any(is_found);
    let path = if is_whole {
        whole
    } else {
        attempt.history.path()
    };
    cx.copy(path.to_string());
    cx.say(t!("copied-moves", moves = path.moves()));
}

/// The player's own solutions and then those that came with the level, each with its name.
fn watchable(puzzle: &Puzzle, lines: &Lines) -> Vec<(String, Progress)> {
    let own = |line: &Line| {
        (
            format!("{} ({})", line.title(), line.summary()),
            loaded(line),
        )
    };
    let others = puzzle
        .entry
        .records
        .iter()
        .enumerate()
        .map(|(index, record)| {
            let title = Some(line_name(&record.title)).filter(|title| !title.is_empty());
            // One that the player has taken is their own.
            let is_taken =
                |line: &&Line| !line.kind.is_automatic() && line.progress.moves == record.moves;
            let given = || Progress {
                recorded: true,
                ..Progress::given(record.moves.clone())
            };
            let progress = lines.all().iter().find(is_taken).map_or_else(given, loaded);
            (
                title.unwrap_or_else(|| t!("untitled-moves", number = (index + 1).to_string())),
                progress,
            )
        });
    let named = lines.all().iter().filter(|line| !line.kind.is_automatic());
    named.map(own).chain(others).collect()
}

pub fn watch_form(puzzle: &Puzzle, lines: &Lines) -> Form {
    let names = watchable(puzzle, lines).into_iter().enumerate();
    let choices = names.map(|(index, (name, _))| (index.to_string(), name));
    Form::new(Action::Watch.id(), t!("watch-title"), t!("watch-accept"))
        .text(t!("watch-text"))
        .field(Field::choice(SOLUTION, t!("solution"), choices, "0"))
}

/// The moves that the answer to [`watch_form`] names.
pub fn to_watch(answer: &Answer, puzzle: &Puzzle, lines: &Lines) -> Result<Progress> {
    let index = answer.values.text(SOLUTION).parse().ok();
    let chosen = index.and_then(|index| watchable(puzzle, lines).into_iter().nth(index));
    Ok(chosen.ok_or_else(|| t!("solution-gone"))?.1)
}

pub fn pasted(text: &str, variant: Variant) -> Result<Pasted> {
    match files::read_text(text, "", variant) {
        Ok(pasted) => {
            let name = match &pasted.levels[..] {
                [only] => format!(
                    "{}: {}.txt",
                    Label::PASTED,
                    english(|| puzzle::name(&only.title, None))
                ),
                _ => format!("{} levels.txt", Label::PASTED),
            };
            // The mark overrides whatever encoding the text declares.
            Ok(Pasted::Levels(File::new(name, format!("\u{feff}{text}"))))
        }
        Err(ReadError::NoLevels) if text.trim().is_empty() => Err(t!("clipboard-empty").into()),
        Err(ReadError::NoLevels) => Ok(Pasted::Moves(text.parse().map_err(sentence)?)),
        Err(error) => Err(sentence(error).into()),
    }
}

/// The levels of this collection that the player has worked on, each with its lines.
pub fn solutions_file(puzzle: &Puzzle, shelf: Option<&Arc<Shelf>>, cx: &Context) -> Result<File> {
    let boards: HashSet<&str> = match shelf.map(|shelf| shelf.index()) {
        Some(index) => {
            let index = index.ok_or_else(|| t!("still-counting"))?;
            index
                .rows()
                .flat_map(|row| [row.id, row.plain_id])
                .flatten()
                .collect()
        }
        None => [&*puzzle.id].into(),
    };
    let records = cx.records();
    let mut exporter = Exporter::new(Some(&boards), &records);
    match exporter.len() {
        0 => return Err(t!("nothing-to-export").into()),
        1..=EXPORTED => {}
        _ => return Err(t!("too-many-to-export").into()),
    }
    let mut levels = Vec::from_iter(exporter.shelved(shelf.map_or(&[], std::slice::from_ref)));
    levels.extend(exporter.rest(puzzle.variant, &records));
    let collection = Collection {
        title: puzzle.collection.clone(),
        levels,
        ..Collection::default()
    };
    let name = file_name(&format!("{} solutions", puzzle.collection), "sok");
    Ok(File::new(name, collection.write(Format::Sok)))
}
