//! Takes the solutions and saved games that come with levels as the player's own.

use std::collections::{BTreeMap, HashSet};

use pegboard_sdk::prelude::{Records, t};

use pegboard_sokoban_rules::files::{Entry, Notation, Record, Refusal, limits};
use pegboard_sokoban_rules::{Level, Variant};

use super::export::{HELP, origin_note};
use super::{Kind, Line, Lines, Maker, Progress, publish_progress};
use crate::errand::Errand;
use crate::library::{SavedLevel, Shelf};
use crate::words::{listed, sentence};

/// The most moves that are replayed for one collection, since a few characters can stand for millions.
const MOVES: usize = 2 * limits::BYTES;
/// What a note starts with that gives another name of a line.
pub const ALIAS: &str = "Also named ";
/// How many refusals are named.
const NAMED: usize = 1000;

/// What has been taken that the player did not have, and what could not be.
#[derive(Default)]
pub struct Haul {
    pub solutions: usize,
    pub snapshots: usize,
    /// Those with the same moves as one that the player has.
    pub repeated: usize,
    pub refused: usize,
    pub reasons: Vec<String>,
}

impl Haul {
    pub fn summary(&self) -> String {
        let taken = match (self.solutions, self.snapshots) {
            (0, 0) => t!("took-nothing"),
            (solutions, 0) => t!("took-solutions", solutions),
            (0, games) => t!("took-games", games),
            (solutions, games) => t!("took-both", solutions, games),
        };
        let repeated = (self.repeated > 0).then(|| t!("took-repeated", count = self.repeated));
        let refused = (self.refused > 0).then(|| t!("took-refused", count = self.refused));
        Vec::from_iter([taken].into_iter().chain(repeated).chain(refused)).join(" ")
    }
}

pub struct Importer<'a> {
    /// Whether every level is taken without its numbers.
    pub is_plain: bool,
    records: &'a Records,
    /// The keys of the player's lines.
    known: HashSet<String>,
    haul: Haul,
}

impl<'a> Importer<'a> {
    pub fn new(records: &'a Records) -> Self {
        let known = records.keys(Line::PREFIX).collect();
        Self {
            is_plain: false,
            records,
            known,
            haul: Haul::default(),
        }
    }

    pub fn take(&mut self, shelf: &Shelf, errand: Errand) {
        let mut room = MOVES;
        let levels = if shelf.label.records > 0 {
            shelf.whole()
        } else {
            &[]
        };
        let levels = levels.iter().enumerate().take_while(|_| errand.goes_on());
        for (index, entry) in levels.filter(|(_, entry)| !entry.records.is_empty()) {
            let plain = entry.is_numbered().then(|| entry.clone().plain());
            let readings = match &plain {
                Some(plain) if self.is_plain => vec![plain],
                _ => [entry].into_iter().chain(&plain).collect(),
            };
            let reading = |&entry| Reading::of(entry, shelf.variant);
            let mut readings = Vec::from_iter(readings.iter().map(reading));
            for (order, record) in (0..).zip(&entry.records) {
                let mut tries = readings
                    .iter_mut()
                    .map(|it| (it.verified(record, &mut room), it));
                // Moves that win only without the numbers belong to the plain level.
                let wins = |(line, _): &(Result<Line, _>, _)| {
                    line.as_ref().is_ok_and(|it| it.kind == Kind::Solution)
                };
                let Some(first) = tries.next() else { continue };
                let other = if wins(&first) { None } else { tries.find(wins) };
                match other.unwrap_or(first) {
                    (Err(reason), _) => self.refuse(shelf, index, record, &reason),
                    // The same moves are one solution, which notes each name that they had.
                    (Ok(line), Reading { lines, .. }) if lines.contains_key(&line.id) => {
                        lines.entry(line.id.clone()).and_modify(|first| {
                            let name =
                                (line.name != first.name).then(|| format!("{ALIAS}{}", line.name));
                            first.notes.extend(name.into_iter().chain(line.notes));
                        });
                        self.haul.repeated += 1;
                    }
                    (Ok(line), it) => _ = it.lines.insert(line.id.clone(), Line { order, ..line }),
                }
            }
            for Reading {
                entry,
                level,
                lines,
            } in readings
            {
                if let Ok((board, _)) = &level
                    && lines.values().filter(|line| self.add(board, line)).count() > 0
                {
                    Lines::keep_copy(board, &SavedLevel::of(entry), self.records);
                }
            }
        }
    }

    pub fn finish(self) -> Haul {
        if self.haul.solutions > 0 {
            publish_progress(self.records);
        }
        self.haul
    }

    /// Adds a line unless the player has it, and says whether it did.
    fn add(&mut self, board: &str, line: &Line) -> bool {
        let twin = Some(Line::key(board, &line.twin())).filter(|key| self.known.contains(key));
        let is_new = !line.letters.is_empty()
            && (twin.is_none() || !line.is_assisted())
            && self.known.insert(Line::key(board, &line.id));
        *match line.kind {
            _ if !is_new => &mut self.haul.repeated,
            Kind::Solution => &mut self.haul.solutions,
            _ => &mut self.haul.snapshots,
        } += 1;
        if is_new {
            line.store(board, self.records);
            twin.into_iter()
                .for_each(|helped| self.records.remove(helped));
        }
        is_new
    }

    fn refuse(&mut self, shelf: &Shelf, index: usize, record: &Record, reason: &str) {
        self.haul.refused += 1;
        if self.haul.reasons.len() < NAMED {
            let what = listed([
                &*shelf.label.name,
                &t!("refused-level", number = (index + 1).to_string()),
                &record.title,
            ]);
            self.haul
                .reasons
                .push(format!("{what}: {}", sentence(reason)));
        }
    }
}

/// A level with its numbers or without, and the lines that have been found for it.
struct Reading<'a> {
    entry: &'a Entry,
    /// Its id, and the level itself.
    level: Result<(String, Level), Refusal>,
    lines: BTreeMap<String, Line>,
}

impl<'a> Reading<'a> {
    fn of(entry: &'a Entry, variant: Variant) -> Self {
        let id = entry.survey(variant).map(|it| it.id().to_string());
        Self {
            entry,
            level: id.and_then(|id| Ok((id, entry.compile(variant)?))),
            lines: BTreeMap::new(),
        }
    }

    fn verified(&self, record: &Record, room: &mut usize) -> Result<Line, String> {
        match &self.level {
            Ok((_, level)) => verified(record, level, room),
            Err(refusal) => Err(t!("refused-unplayable", cause = refusal.to_string())),
        }
    }
}

/// A record as a line, if its moves can be made and there is `room` left for them.
fn verified(record: &Record, level: &Level, room: &mut usize) -> Result<Line, String> {
    // Setting up a replay costs about a move for every few cells.
    let cost = Notation::measure(&record.moves).unwrap_or(0) + level.graph.size().div_ceil(8);
    let too_many = || t!("refused-too-many", moves = MOVES);
    *room = room.checked_sub(cost).ok_or_else(too_many)?;
    let moves = record
        .moves
        .parse::<Notation>()
        .map_err(|it| it.to_string())?;
    let replay = level.replay(&moves.letters).map_err(|it| it.to_string())?;
    let (kind, place) = match replay.is_won() {
        true => (Kind::Solution, None),
        false => (
            Kind::Snapshot,
            moves.place.filter(|&it| it < replay.path.len()),
        ),
    };
    // An export says what had help, so that taking it back does not make a best of it.
    let mut notes = record.notes.clone();
    let mut has = |note: &str| notes.extract_if(.., |it| it == note).count() > 0;
    let maker = [Maker::Solver, Maker::Optimised]
        .into_iter()
        .find(|&it| has(&origin_note(it)));
    let letters = replay.path.to_string();
    let progress = Progress {
        assisted: has(HELP) || maker.is_some(),
        ..Progress::of(Notation { letters, place }.to_string())
    };
    let line = Line::named(
        kind,
        maker.unwrap_or(Maker::Imported),
        progress,
        record.title.clone(),
    );
    Ok(Line { notes, ..line })
}
