//! The player's work as levels with records, for a `.sok` file.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use pegboard_sdk::prelude::Records;
use pegboard_sokoban_rules::Variant;
use pegboard_sokoban_rules::files::{Entry, Record};

use super::{Kind, Line, Lines, Maker};
use crate::library::{SavedLevel, Shelf};
use crate::record;

/// The note on a line that had help.
pub const HELP: &str = "Played with help";

pub fn origin_note(maker: Maker) -> String {
    format!("Origin: {}", maker.name())
}

/// Lines that are still to be written, by board.
pub struct Exporter(BTreeMap<String, Vec<Line>>);

impl Exporter {
    /// The player's lines on these boards, or on all.
    pub fn new(boards: Option<&HashSet<&str>>, records: &Records) -> Self {
        let mut lines = BTreeMap::<String, Vec<Line>>::new();
        for (key, text) in records.list(Line::PREFIX) {
            if let Some((board, _)) = Line::parse_key(&key)
                && boards.is_none_or(|boards| boards.contains(board))
                && let Some(line) = Line::decode(&key, &text)
            {
                lines.entry(board.into()).or_default().push(line);
            }
        }
        Self(lines)
    }

    /// How many levels are still to be written.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The levels of `shelves` that have lines, in their order. Each board comes once.
    pub fn shelved<'a>(&'a mut self, shelves: &'a [Arc<Shelf>]) -> impl Iterator<Item = Entry> {
        let levels = shelves.iter().flat_map(|shelf| {
            let rows = shelf.index().into_iter().flat_map(|index| index.rows());
            rows.enumerate()
                .map(move |(index, row)| (shelf, index, row.id))
        });
        levels.filter_map(|(shelf, index, id)| {
            let board = id.filter(|&id| self.0.contains_key(id))?;
            Some(with_lines(
                shelf.level(index)?,
                self.0.remove(board)?,
                shelf.variant,
            ))
        })
    }

    /// The levels that are left, from the copies that are kept beside their lines.
    pub fn rest(self, variant: Variant, records: &Records) -> impl Iterator<Item = Entry> {
        self.0.into_iter().filter_map(move |(board, lines)| {
            let level: SavedLevel = record::decode(&records.get(&Lines::copy_key(&board))?)?;
            Some(with_lines(level.entry(variant).ok()?, lines, variant))
        })
    }
}

fn with_lines(mut entry: Entry, mut lines: Vec<Line>, variant: Variant) -> Entry {
    let named = Vec::from_iter(lines.iter().filter(|it| !it.kind.is_automatic()).cloned());
    lines.retain(|line| !line.kind.is_automatic() || named.iter().all(|it| !it.covers(line)));
    Line::sort(&mut lines);
    // The last saved game of a level is the one to go on from.
    let solutions = lines.partition_point(|line| line.kind == Kind::Solution);
    lines[solutions..].reverse();
    lines[solutions..].sort_by_key(|line| line.kind == Kind::Left);
    entry.game = variant.name().into();
    entry.records = lines.into_iter().map(as_record).collect();
    entry
}

/// A line, titled as other programs title them.
pub fn as_record(line: Line) -> Record {
    let title = match line.kind {
        _ if !line.name.is_empty() => line.name.clone(),
        Kind::Solution => format!("Solution {}/{}", line.moves, line.pushes),
        _ => format!("Snapshot {}/{}", line.moves, line.pushes),
    };
    let help = match line.maker {
        Maker::Solver | Maker::Optimised => Some(origin_note(line.maker)),
        _ => line.is_assisted().then(|| HELP.into()),
    };
    Record {
        title,
        moves: line.progress.moves,
        notes: line.notes.into_iter().chain(help).collect(),
    }
}
