//! Finding the boards in a text file.

use super::lines::{self, Raw};
use super::prose::Gap;
use super::shape::{LARGEST, Shape, row};
use crate::board::Board;
use crate::files::collection::{RowLines, board_of};
use crate::files::limits::{self, Budget};
use crate::files::run_length::{self, expand, measure};
use crate::files::{Entry, Flaw, ReadError, Unreadable};
use crate::rules::Variant;
use crate::survey::Survey;

/// The levels of a file, and the prose around them: one gap more than there are levels.
pub(super) fn split<'a>(
    text: &'a str,
    variant: Variant,
    budget: &mut Budget,
) -> Result<(Vec<Entry>, Vec<Gap<'a>>), ReadError> {
    // Cleaning leaves an empty line after the last.
    budget.spend_on_lines(text.trim_end().lines().count())?;
    let mut splitter = Splitter {
        variant,
        budget,
        levels: Vec::new(),
        gaps: Vec::new(),
        gap: Gap::default(),
    };
    let mut block = Vec::new();
    for (number, raw) in lines::numbered(text).chain([(0, Raw::Text(""))]) {
        match raw {
            Raw::Hidden => {}
            Raw::Comment(line) => splitter.gap.push_comment(line),
            Raw::Text(line) => match Shape::of(line, variant.grounds()) {
                Some(shape) => block.push(Row {
                    line,
                    number: number as u32,
                    shape,
                }),
                None => {
                    splitter.take_block(&mut block)?;
                    splitter.gap.push(line);
                    block.clear();
                }
            },
        }
    }
    splitter.gaps.push(splitter.gap);
    Ok((splitter.levels, splitter.gaps))
}

/// A line that could be a row, or several with `|` between them.
struct Row<'a> {
    line: &'a str,
    number: u32,
    shape: Shape,
}

impl Row<'_> {
    fn text(&self) -> &str {
        row(self.line)
    }

    fn height(&self) -> usize {
        self.text().split_terminator('|').count()
    }

    fn has_player(&self) -> bool {
        self.shape == Shape::Walled && self.text().contains(['@', '+', 'p', 'P', '^'])
    }

    /// Whether another board could start with the next row, though no blank line says so.
    fn may_end_before(&self, next: &Self) -> bool {
        next.number != self.number + 1
            || matches!(next.shape, Shape::Doubtful | Shape::Damaged)
            || self.height() > 2
            || next.height() > 2
    }
}

struct Splitter<'a, 'b> {
    variant: Variant,
    budget: &'b mut Budget,
    levels: Vec<Entry>,
    gaps: Vec<Gap<'a>>,
    gap: Gap<'a>,
}

impl<'a> Splitter<'a, '_> {
    /// Takes adjacent lines that could all be rows. They are one board, unless they come apart
    /// into boards with a player each, of which one can be played.
    fn take_block(&mut self, block: &mut [Row<'a>]) -> Result<(), ReadError> {
        settle_letters(block);
        let parts = || block.chunk_by(|row, next| !row.may_end_before(next));
        let manned = || parts().filter(|part| part.iter().any(Row::has_player));
        if manned().nth(1).is_some() && manned().any(|part| self.could_be_played(part)) {
            parts().try_for_each(|part| self.take(part))
        } else {
            self.take(block)
        }
    }

    fn could_be_played(&mut self, part: &[Row]) -> bool {
        if !self.budget.allows_trial() {
            return true;
        }
        let (board, tiles) = board(&part[extent(part)], self.variant);
        self.budget.spend_on_trial(tiles);
        board.is_ok_and(|board| Survey::of(self.variant, &board).is_ok())
    }

    /// Takes lines that have at most one board among them.
    fn take(&mut self, mut lines: &[Row<'a>]) -> Result<(), ReadError> {
        let range = extent(lines);
        let rows = &lines[range.clone()];
        if is_level(rows) {
            lines[..range.start]
                .iter()
                .for_each(|it| self.gap.push(it.line));
            self.gap.leads_on = true;
            self.gaps.push(std::mem::take(&mut self.gap));
            self.add(rows)?;
            let comments = rows.iter().filter_map(|row| row.line.split_once(';'));
            comments.for_each(|(_, comment)| self.gap.push(comment));
            lines = &lines[range.end..];
        }
        lines.iter().for_each(|it| self.gap.push(it.line));
        Ok(())
    }

    fn add(&mut self, rows: &[Row]) -> Result<(), ReadError> {
        let (board, tiles) = board(rows, self.variant);
        self.budget.spend_on_level(tiles)?;
        let board = board.map_err(|(row, flaw)| {
            let rows = rows.iter().map(|row| row.text().to_owned()).collect();
            Unreadable { rows, row, flaw }
        });
        let first = rows[0].number;
        let is_in_place = |(number, row): (u32, &Row)| row.number == number && row.height() == 1;
        let lines = RowLines {
            first: first as usize,
            consecutive: (first..).zip(rows).all(is_in_place),
        };
        self.levels.push(Entry::at(lines, board));
        Ok(())
    }
}

/// Decides whether the lines with a `W` in them are rows.
fn settle_letters(block: &mut [Row]) {
    let has_hashes = block.iter().any(|row| row.shape == Shape::Walled);
    for row in block.iter_mut().filter(|row| row.shape == Shape::Lettered) {
        let is_word = has_hashes && !row.text().contains("WWW");
        row.shape = if is_word {
            Shape::Doubtful
        } else {
            Shape::Walled
        };
    }
}

/// The lines that make the board, which are none without a wall.
fn extent(lines: &[Row]) -> std::ops::Range<usize> {
    let is_walled = |row: &Row| row.shape == Shape::Walled;
    let walled = lines.iter().position(is_walled);
    let Some((first, last)) = walled.zip(lines.iter().rposition(is_walled)) else {
        return 0..0;
    };
    let joins = |row: &&Row| matches!(row.shape, Shape::Loose | Shape::Empty);
    let above = lines[..first].iter().rev().take_while(joins).count();
    let below = lines[last + 1..].iter().take_while(joins).count();
    first - above..last + 1 + below
}

/// Whether rows are meant as a level. One or two rows of `#` are an ornament.
fn is_level(rows: &[Row]) -> bool {
    let is_bomb = |row: &str| {
        let length = measure(row, limits::SIDE);
        row.contains('(') && length.is_err_and(|error| error != run_length::Error::Malformed)
    };
    rows.iter().map(Row::height).sum::<usize>() > 2
        || (rows.iter().map(Row::text)).any(|row| row.contains(['@', '$']) || is_bomb(row))
}

/// The board that rows make, or the row at fault, and the tiles that it took to find out.
fn board(rows: &[Row], variant: Variant) -> (Result<Board, (usize, Flaw)>, usize) {
    let mut text = String::new();
    let board = expand_rows(rows, &mut text)
        .and_then(|()| board_of(text.split_terminator('|'), variant.grounds()));
    let area = board.as_ref().map_or(0, Board::area);
    (board, area.max(text.len()))
}

/// Appends the rows, each ended by `|`.
fn expand_rows(rows: &[Row], text: &mut String) -> Result<(), (usize, Flaw)> {
    for (at, row) in rows.iter().enumerate() {
        if at == limits::SIDE {
            return Err((at, Flaw::TooLarge));
        }
        if row.shape == Shape::Damaged {
            *text += row.text();
        } else {
            let room = LARGEST.saturating_sub(text.len());
            *text += &expand(row.text(), room).map_err(|error| match error {
                run_length::Error::Malformed => (at, Flaw::Malformed),
                run_length::Error::TooLong | run_length::Error::TooDeep => (at, Flaw::TooLarge),
            })?;
        }
        if !text.ends_with('|') {
            text.push('|');
        }
    }
    Ok(())
}
