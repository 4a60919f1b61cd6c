//! Finding the solutions and saved games after a board.

use std::cell::LazyCell;

use super::prose::{Gap, Key, Kind, Line};
use crate::files::{Entry, Notation, Record, run_length};
use crate::level::Level;
use crate::tiling::Tiling;

/// The letters of the common games, so that each keeps the others' solutions whole.
const LETTERS: &str = "lurdnswe";
/// Words such as "Rules" and "Sudden" are made of move letters, but none is longer than this.
const LONGEST_WORD: usize = 16;
/// The most that a line which may be a word is expanded to for a trial.
const LONGEST_TRIAL: usize = 1000;
/// Parts of the titles that announce moves.
const ANNOUNCEMENTS: [&str; 5] = ["solution", "save", "snapshot", "moves", "lurd"];

/// Marks the lines after a level's board that are moves.
pub(super) fn mark_moves(gap: &mut Gap, level: &Entry, tiling: &dyn Tiling) {
    let compiled = LazyCell::new(|| Level::compile(tiling, level.board.as_ref().ok()?).ok());
    for at in 0..gap.lines.len() {
        let line = gap.lines[at];
        let is_candidate = line.is_plain() || line.has(Key::Solution);
        if !is_candidate || !has_only_moves(line.value(), tiling) {
            continue;
        }
        let before = at.checked_sub(1).map(|before| gap.lines[before]);
        let is_last = gap.leads_on && at + 1 == gap.lines.len();
        let could_name_next = is_last && (line.after_blank || before.is_none());
        let plays = || {
            compiled
                .as_ref()
                .is_some_and(|it| plays(it, line.value(), could_name_next))
        };
        let is_announced = before.as_ref().is_some_and(announces) && !could_name_next;
        if line.is_plain() && !line.after_blank && before.is_some_and(|it| it.is_moves()) {
            gap.lines[at].kind = Kind::MoreMoves;
        } else if !line.is_plain() || is_announced || !could_be_words(line.text) || plays() {
            gap.lines[at].kind = Kind::Moves;
        }
    }
}

fn has_only_moves(text: &str, tiling: &dyn Tiling) -> bool {
    let is_move = |symbol: char| {
        let small = symbol.to_ascii_lowercase();
        LETTERS.contains(small) || tiling.directions().iter().any(|way| way.letter == small)
    };
    let is_mark = |symbol: char| symbol.is_ascii_digit() || " ()[]{}*".contains(symbol);
    text.chars()
        .all(|symbol| is_move(symbol) || is_mark(symbol))
        && text.contains(is_move)
}

fn could_be_words(text: &str) -> bool {
    text.len() <= 2 * LONGEST_WORD && text.split(' ').all(|word| word.len() <= LONGEST_WORD)
}

fn announces(line: &Line) -> bool {
    let text = line.text.to_lowercase();
    let is_heading = line.is_plain() || line.has(Key::Solution) && line.value().is_empty();
    is_heading && ANNOUNCEMENTS.iter().any(|word| text.contains(word))
}

fn plays(level: &Level, text: &str, must_win: bool) -> bool {
    let notation = run_length::measure(text, LONGEST_TRIAL)
        .ok()
        .and_then(|_| text.parse().ok());
    let replay = notation.and_then(|moves: Notation| level.replay(&moves.letters).ok());
    replay.is_some_and(|replay| replay.is_won() || !must_win)
}

/// Whether a record's title reads back as a title, on any tiling, if it has a line to itself.
pub(in crate::files) fn is_safe_title(title: &str) -> bool {
    let mut gap = Gap::default();
    gap.push(title);
    let is_prose = |symbol: char| symbol.is_alphabetic() && !"lurdnswebp".contains(symbol);
    matches!(gap.lines[..], [line] if line.is_plain() && line.text == title)
        && title.to_lowercase().contains(is_prose)
        && !title.starts_with(['#', '>'])
}

/// The lines before the first record, and each record with the lines that follow it.
pub(super) fn split<'a, 'b>(
    mut lines: &'b [Line<'a>],
) -> (&'b [Line<'a>], Vec<(Record, &'b [Line<'a>])>) {
    let mut records = Vec::new();
    while let Some(start) = lines.iter().rposition(|line| line.kind == Kind::Moves) {
        let (before, rest) = lines.split_at(start);
        let (moves, notes) = rest.split_at(rest.iter().take_while(|it| it.is_moves()).count());
        let (title, before) = match before {
            _ if moves[0].value() != moves[0].text => ("Solution", before),
            [earlier @ .., title] if is_title(title, earlier.last()) => (title.text, earlier),
            _ => ("", before),
        };
        let record = Record {
            title: title.trim_end_matches(':').to_owned(),
            moves: moves
                .iter()
                .flat_map(|line| line.value().split(' '))
                .collect(),
            notes: Vec::new(),
        };
        records.push((record, notes));
        lines = before;
    }
    records.reverse();
    (lines, records)
}

fn is_title(line: &Line, before: Option<&Line>) -> bool {
    let stands_apart = line.after_blank || before.is_none_or(Line::is_moves);
    announces(line) || line.is_plain() && stands_apart
}
