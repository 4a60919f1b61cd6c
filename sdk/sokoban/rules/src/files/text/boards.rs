//! Finding the boards in a text file.

use super::prose::Gap;
use crate::board::Tile;
use crate::files::collection::{RowLines, board_of};
use crate::files::limits::{self, Budget};
use crate::files::run_length::{self, expand, measure};
use crate::files::{Entry, Flaw, ReadError, Unreadable};

/// The most that the rows of one board expand to, with a separator after each.
const LARGEST: usize = (limits::SIDE + 1) * limits::SIDE;

/// The levels of a file, and the prose around them: one gap more than there are levels.
pub(super) fn split(text: &str) -> Result<(Vec<Entry>, Vec<Gap<'_>>), ReadError> {
    limits::check(text.lines().count(), limits::LINES, "lines")?;
    let mut splitter = Splitter::default();
    let mut block = Vec::new();
    for (next, line) in (1..).zip(unquoted(text).chain([""])) {
        match shape(line) {
            Some(shape) => block.push((line, shape)),
            None => {
                splitter.take(&block, next - block.len())?;
                splitter.gap.push(line);
                block.clear();
            }
        }
    }
    splitter.gaps.push(splitter.gap);
    Ok((splitter.levels, splitter.gaps))
}

/// The lines without their mail quoting. The space after `>` goes too if every line has one,
/// since indentation decides which way a triangle points.
fn unquoted(text: &str) -> impl Iterator<Item = &str> {
    fn quoted(line: &str) -> Option<&str> {
        let marks = line.len() - line.trim_start_matches(['>', ' ']).len();
        line[..marks].rfind('>').map(|last| &line[last + 1..])
    }
    let spaced = |rest: &str| rest.is_empty() || rest.starts_with(' ');
    let space = usize::from(text.lines().filter_map(quoted).all(spaced));
    text.lines()
        .map(move |line| quoted(line).map_or(line, |rest| rest.get(space..).unwrap_or("")))
}

/// How much a line looks like a row of a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Shape {
    /// Level symbols, with a wall among them.
    Walled,
    /// Crates, goals or a player, but no wall: a row wherever it touches a board.
    Loose,
    /// A lone `-`, which is how an empty row is written.
    Empty,
    /// A row between two others, but otherwise prose: `-----`, `1.` or `B`.
    Doubtful,
    /// Walls at both ends, and something that is no level symbol between.
    Damaged,
}

/// A line without the comment that may follow a row.
fn row(line: &str) -> &str {
    line.split(';').next().unwrap_or(line).trim_end()
}

fn shape(line: &str) -> Option<Shape> {
    let row = row(line).trim_start();
    let is_symbol = |symbol| Tile::from_symbol(symbol).is_some();
    let is_coded = |symbol: char| symbol.is_ascii_digit() || "()|".contains(symbol);
    let reads = row.chars().all(is_symbol)
        || row
            .chars()
            .all(|symbol| is_symbol(symbol) || is_coded(symbol))
            && measure(row, LARGEST) != Err(run_length::Error::Malformed);
    Some(match row {
        "" => return None,
        _ if !reads && row.len() > 2 && row.starts_with('#') && row.ends_with('#') => {
            Shape::Damaged
        }
        _ if !reads => return None,
        _ if row.contains('#') => Shape::Walled,
        "-" | "_" => Shape::Empty,
        _ if row.contains(char::is_alphanumeric) || !row.contains(['$', '*', '.', '@', '+']) => {
            Shape::Doubtful
        }
        _ => Shape::Loose,
    })
}

#[derive(Default)]
struct Splitter<'a> {
    levels: Vec<Entry>,
    gaps: Vec<Gap<'a>>,
    gap: Gap<'a>,
    budget: Budget,
}

impl<'a> Splitter<'a> {
    /// Takes adjacent lines that could all be rows, the first of which has this line number.
    fn take(&mut self, block: &[(&'a str, Shape)], number: usize) -> Result<(), ReadError> {
        let mut prose = block;
        if let Some(range) = extent(block) {
            let rows: Vec<&str> = block[range.clone()]
                .iter()
                .map(|(line, _)| row(line))
                .collect();
            if is_level(&rows) {
                block[..range.start]
                    .iter()
                    .for_each(|(line, _)| self.gap.push(line));
                self.gap.leads_on = true;
                self.gaps.push(std::mem::take(&mut self.gap));
                self.add(&rows, number + range.start)?;
                let comments = block[range.clone()]
                    .iter()
                    .filter_map(|it| it.0.split_once(';'));
                comments.for_each(|(_, comment)| self.gap.push(comment));
                prose = &block[range.end..];
            }
        }
        prose.iter().for_each(|(line, _)| self.gap.push(line));
        Ok(())
    }

    fn add(&mut self, rows: &[&str], first: usize) -> Result<(), ReadError> {
        let mut text = String::new();
        let board = match expand_rows(rows, &mut text) {
            Ok(()) => board_of(text.split_terminator('|')),
            Err(row) => Err((row, Flaw::TooLarge)),
        };
        let board = board.map_err(|(row, flaw)| {
            let rows = rows.iter().map(|&row| row.to_owned()).collect();
            Unreadable { rows, row, flaw }
        });
        self.budget.spend(&board, text.len())?;
        let consecutive = !rows
            .iter()
            .any(|row| row.trim_end_matches('|').contains('|'));
        self.levels
            .push(Entry::at(RowLines { first, consecutive }, board));
        Ok(())
    }
}

/// The lines of a block that make its board.
fn extent(block: &[(&str, Shape)]) -> Option<std::ops::Range<usize>> {
    let is_walled = |(_, shape): &(&str, Shape)| *shape == Shape::Walled;
    let (first, last) = (
        block.iter().position(is_walled)?,
        block.iter().rposition(is_walled)?,
    );
    let joins = |(_, shape): &&(&str, Shape)| matches!(shape, Shape::Loose | Shape::Empty);
    let above = block[..first].iter().rev().take_while(joins).count();
    let below = block[last + 1..].iter().take_while(joins).count();
    Some(first - above..last + 1 + below)
}

/// Whether rows are meant as a level. One or two rows of `#` are an ornament.
fn is_level(rows: &[&str]) -> bool {
    let height: usize = rows
        .iter()
        .map(|row| row.split_terminator('|').count())
        .sum();
    let is_bomb = |row: &&str| row.contains('(') && measure(row, limits::SIDE).is_err();
    height > 2
        || rows
            .iter()
            .any(|row| row.contains(['@', '$']) || is_bomb(row))
}

/// Appends the rows, each ended by `|`. An error gives the row at which they pass the limits.
fn expand_rows(rows: &[&str], text: &mut String) -> Result<(), usize> {
    for (at, row) in rows.iter().enumerate() {
        if shape(row) == Some(Shape::Damaged) {
            *text += row;
        } else {
            *text += &expand(row, LARGEST.saturating_sub(text.len())).map_err(|_| at)?;
        }
        if !text.ends_with('|') {
            text.push('|');
        }
    }
    Ok(())
}
