//! A level that is ready to play, with what is known about it.

use std::hash::BuildHasher;
use std::sync::Arc;

use pegboard_sdk::prelude as sdk;
use pegboard_sdk::t;
use pegboard_sokoban_generator::Generated;
use pegboard_sokoban_rules::files::{Collection, Entry, Format, Notation, Record, Refusal, limits};
use pegboard_sokoban_rules::{Level, Path, Replay, Scores, Tiling, Variant};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use crate::words::{listed, shown};

/// Where in the library a level is.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// The key of its shelf.
    pub shelf: String,
    /// Its place there, from 0.
    pub index: usize,
}

impl Origin {
    /// What the keys of the shelves that come with the game start with.
    pub const BUNDLED: &str = "bundled/";

    pub fn is_bundled(&self) -> bool {
        self.shelf.starts_with(Self::BUNDLED)
    }
}

pub struct Puzzle {
    pub variant: Variant,
    pub entry: Entry,
    pub level: Arc<Level>,
    /// What results and progress are filed under.
    pub id: String,
    /// Changes whenever the drawn board does, decoration included.
    pub look: u64,
    /// Of the solutions that come with it, the one with the fewest pushes.
    pub solution: Option<Path>,
    /// That solution's scores.
    pub par: Option<Scores>,
    pub origin: Option<Origin>,
    /// The name of its collection, if it has one, as it is stored.
    pub collection: String,
}

impl Puzzle {
    /// A level `of` the collection with that name.
    pub fn new(variant: Variant, mut entry: Entry, of: &str) -> Result<Self, Refusal> {
        let id = entry.survey(variant)?.id().to_string();
        let level = Arc::new(entry.compile(variant)?);
        let best = best_solution(&level, &entry.records);
        entry.game = variant.name().into();
        Ok(Self {
            variant,
            par: best.as_ref().map(|replay| replay.scores),
            solution: best.map(|replay| replay.path),
            look: FxBuildHasher.hash_one(entry.board.as_ref().ok()),
            entry,
            level,
            id,
            origin: None,
            collection: of.into(),
        })
    }

    pub fn tiling(&self) -> &'static dyn Tiling {
        self.variant.tiling
    }

    pub fn is_bundled(&self) -> bool {
        self.origin.as_ref().is_some_and(Origin::is_bundled)
    }

    /// One of its texts as it is shown.
    pub fn worded(&self, text: &str) -> String {
        shown(text, self.variant, self.is_bundled())
    }

    pub fn name(&self) -> String {
        let index = self.origin.as_ref().map(|origin| origin.index);
        name(&self.worded(&self.entry.title), index)
    }

    /// What the scoreboard knows this level as.
    pub fn board(&self) -> sdk::Board {
        let board = sdk::Board::new(
            &self.id,
            listed([&*self.worded(&self.collection), &self.name()]),
        );
        let par = |par: Scores| {
            sdk::Reference::new(t!("par"))
                .value("pushes", sdk::Summary::Best, par.pushes.into())
                .value("moves", sdk::Summary::Best, par.moves.into())
        };
        self.par
            .map(par)
            .into_iter()
            .fold(board, sdk::Board::reference)
    }
}

/// A level's title, with its number in front unless the title has a number of its own.
pub fn name(title: &str, index: Option<usize>) -> String {
    let is_number = title.chars().all(|symbol| symbol.is_ascii_digit());
    match index {
        Some(index) if title.is_empty() => t!("level-number", number = (index + 1).to_string()),
        None if title.is_empty() => t!("untitled-level"),
        _ if is_number => t!("level-number", number = title),
        Some(index) if !title.contains(char::is_numeric) => format!("{}. {title}", index + 1),
        _ => title.into(),
    }
}

/// The stored solution with the fewest pushes. The shortest records are tried first, and no more
/// of them than add up to the longest game, since a few characters can stand for millions of moves.
fn best_solution<'a>(level: &Level, records: &'a [Record]) -> Option<Replay> {
    let measured = |record: &'a Record| Some((record, Notation::measure(&record.moves)?));
    let mut records = Vec::from_iter(records.iter().filter_map(measured));
    records.sort_by_key(|&(_, moves)| moves);
    let mut spent = 0;
    let tried = records.into_iter().take_while(|(_, moves)| {
        let is_affordable = spent == 0 || spent + moves <= limits::MOVES;
        // Setting up a replay costs about a move for every few cells.
        spent += moves + level.graph.size().div_ceil(8);
        is_affordable
    });
    let wins = tried.filter_map(|(record, _)| winning(level, record));
    wins.min_by_key(|replay| (replay.scores.pushes, replay.scores.moves))
}

/// A stored record played out, if it is a solution.
pub fn winning(level: &Level, record: &Record) -> Option<Replay> {
    let moves: Notation = record.moves.parse().ok()?;
    level.replay(&moves.letters).ok().filter(Replay::is_won)
}

/// The record of a solution that has no name of its own.
pub fn solution(moves: String) -> Record {
    Record {
        title: "Solution".into(),
        moves,
        notes: Vec::new(),
    }
}

/// A generated level, with its credit and its solution.
pub fn generated(tiling: &dyn Tiling, made: Generated) -> Entry {
    let mut entry = Entry::new(made.board);
    entry.title = made.title;
    entry.author = "Generated by the Pegboard project".into();
    entry.game = tiling.name().into();
    entry.records.push(solution(made.solution.to_string()));
    entry
}

/// One level as the text of a file.
pub fn written(entry: Entry, format: Format) -> String {
    let levels = vec![entry];
    Collection {
        levels,
        ..Collection::default()
    }
    .write(format)
}
