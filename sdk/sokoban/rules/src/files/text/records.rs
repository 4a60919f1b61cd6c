//! Finding the solutions and saved games after a board.

use std::cell::LazyCell;

use super::likeness::{Likeness, has_only};
use super::prose::{Gap, Key, Kind, Line};
use crate::board::Board;
use crate::files::limits::Budget;
use crate::files::{Entry, Notation, Record, run_length};
use crate::level::Level;
use crate::rules::Variant;

/// The most that a line which may be a word is expanded to for a trial.
const LONGEST_TRIAL: usize = 1000;
/// The most tiles in a board that is compiled for one.
const LARGEST_TRIAL: usize = 1 << 18;
/// Parts of the titles that announce moves.
const ANNOUNCEMENTS: [&str; 5] = ["solution", "save", "snapshot", "moves", "lurd"];

/// Marks the lines after a level's board that are moves.
pub(super) fn mark_moves(gap: &mut Gap, level: &Entry, variant: Variant, budget: &mut Budget) {
    let compiled = LazyCell::new(|| Level::compile(variant, level.board.as_ref().ok()?).ok());
    let area = level.board.as_ref().map_or(0, Board::area);
    let directions = variant.tiling.directions();
    let likeness_of = |line: &Line| match line.kind {
        Kind::Plain | Kind::Property(Key::Solution) => Likeness::of(line.value(), directions),
        _ => Likeness::Prose,
    };
    // Whether the moves so far have letters of another game, which the next line may have too.
    let mut are_foreign = false;
    for at in 0..gap.lines.len() {
        let line = gap.lines[at];
        let (before, next) = (&gap.lines[..at], gap.lines.get(at + 1));
        let above = before.last().filter(|_| !line.after_blank);
        let continues = line.is_plain() && above.is_some_and(Line::is_moves);
        let could_name_next = gap.leads_on && next.is_none() && above.is_none();
        let is_announced =
            !line.is_plain() || before.last().is_some_and(announces) && !could_name_next;
        let is_titled = above.is_some() && title(before).is_some();
        let likeness = likeness_of(&line);
        let is_moves = match likeness {
            Likeness::Prose => continue,
            Likeness::Words if continues => are_foreign || has_only(line.text, directions),
            _ if continues => true,
            Likeness::Marks => {
                let goes_on =
                    |next: &Line| !next.after_blank && likeness_of(next) != Likeness::Prose;
                is_announced && next.is_some_and(goes_on)
            }
            Likeness::Sure => true,
            _ if is_announced => true,
            Likeness::Short if is_titled && has_only(line.text, directions) => true,
            _ if area <= LARGEST_TRIAL && budget.allows_trial() => {
                budget.spend_on_trial(area + LONGEST_TRIAL / 10);
                (compiled.as_ref()).is_some_and(|it| plays(it, line.text, could_name_next))
            }
            _ => likeness == Likeness::Short && !could_name_next,
        };
        if is_moves {
            are_foreign = continues && are_foreign || !has_only(line.value(), directions);
            gap.lines[at].kind = if continues {
                Kind::MoreMoves
            } else {
                Kind::Moves
            };
        }
    }
}

fn announces(line: &Line) -> bool {
    let has_announcement = || {
        let text = line.text.to_lowercase();
        ANNOUNCEMENTS.iter().any(|word| text.contains(word))
    };
    line.has(Key::Solution) || line.is_plain() && has_announcement()
}

/// Whether a line that nothing announces proves to be moves. Capitals that only walk do not.
fn plays(level: &Level, text: &str, must_win: bool) -> bool {
    let notation = run_length::measure(text, LONGEST_TRIAL)
        .ok()
        .and_then(|_| text.parse().ok());
    let replay = notation.and_then(|moves: Notation| level.replay(&moves.letters).ok());
    replay.is_some_and(|replay| {
        let is_plausible = replay.scores.pushes > 0 || text.contains(char::is_lowercase);
        replay.is_won() || is_plausible && !must_win
    })
}

/// Whether a record's moves are found under a line with its title, legal or not.
pub(in crate::files) fn can_head(title: &str, moves: &str) -> bool {
    let mut gap = Gap::default();
    gap.push(title);
    let is_clear = match Likeness::of(moves, &[]) {
        Likeness::Short => moves
            .chars()
            .all(|it| "lurdLURD*()".contains(it) || it.is_ascii_digit()),
        likeness => likeness == Likeness::Sure,
    };
    !title.ends_with(':') && (is_clear || gap.lines.iter().any(announces))
}

/// The lines before the first record, and the lines of each record.
pub(super) fn split<'a, 'b>(mut lines: &'b [Line<'a>]) -> (&'b [Line<'a>], Vec<Span<'a, 'b>>) {
    let mut spans = Vec::new();
    while let Some(start) = lines.iter().rposition(|line| line.kind == Kind::Moves) {
        let (before, rest) = lines.split_at(start);
        let (moves, notes) = rest.split_at(rest.iter().take_while(|it| it.is_moves()).count());
        let mut span = Span {
            title: None,
            moves,
            notes,
        };
        span.title = title(before).filter(|_| !span.is_property());
        lines = &before[..start - usize::from(span.title.is_some())];
        spans.push(span);
    }
    spans.reverse();
    (lines, spans)
}

/// The lines of one solution or saved game.
pub(super) struct Span<'a, 'b> {
    title: Option<&'a str>,
    moves: &'b [Line<'a>],
    pub notes: &'b [Line<'a>],
}

impl Span<'_, '_> {
    /// Whether the moves start on a `Solution:` line, among the properties of their level.
    pub fn is_property(&self) -> bool {
        self.moves[0].value() != self.moves[0].text
    }

    /// The record, without its notes.
    pub fn record(&self) -> Record {
        let untitled = if self.is_property() { "Solution" } else { "" };
        let words = self.moves.iter().flat_map(|line| line.value().split(' '));
        Record {
            title: self.title.unwrap_or(untitled).trim_end_matches(':').into(),
            moves: words.collect(),
            notes: Vec::new(),
        }
    }
}

/// The last of the lines before some moves, if it is their title.
fn title<'a>(before: &[Line<'a>]) -> Option<&'a str> {
    let (line, earlier) = before.split_last()?;
    let stands_apart = line.after_blank || earlier.last().is_none_or(Line::is_moves);
    (announces(line) || line.is_plain() && stands_apart).then_some(line.text)
}
