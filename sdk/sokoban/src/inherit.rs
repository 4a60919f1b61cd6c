//! Moves what the first release stored into today's records.
//!
//! Each text is removed in the reply that writes what it becomes, or after it, and what it becomes
//! has a key that depends on nothing else. So a kill at any moment loses and repeats nothing.

use std::collections::HashSet;

use pegboard_sdk::prelude::{Records, Result, save, t};
use pegboard_sdk::records::STORED;
use pegboard_sokoban_rules::files::{Collection, Flaw};
use pegboard_sokoban_rules::{Board, Unplayable, Variant};
use serde::Deserialize;

use crate::library::{Desk, Draft, Label, Library, Pile, SavedLevel, Shelf, is_vast};
use crate::work::{self, Kind, Line, Lines, Maker, Progress};

const VERSION: u32 = 1;
/// The key of what the player is to be told of it, when they next open a window.
const NOTICE: &str = "notice";
/// The most tiles that are surveyed to find the levels of the player's lines.
const TILES: usize = 30_000_000;

/// Moves the first player's library, and this player's own work.
pub fn inherit(library: &Library) {
    let records = &library.records;
    let mut heir = Heir {
        variant: library.variant,
        records,
        boards: HashSet::new(),
    };
    for prefix in [Label::PREFIX, "level/"] {
        heir.take(&records.inherited(), prefix);
    }
    if heir.take(records, "") {
        heir.copy_levels(&library.apart());
        work::publish_progress(records);
    }
}

/// What has gone wrong with that, once.
pub fn notice(records: &Records) -> Option<String> {
    records.get(NOTICE).inspect(|_| records.remove(NOTICE))
}

struct Heir<'a> {
    variant: Variant,
    records: &'a Records,
    /// The ids of the boards that have lines and as yet no copy.
    boards: HashSet<String>,
}

impl Heir<'_> {
    /// Keeps a copy of each level beside its lines, so that they outlast its collection.
    fn copy_levels(&mut self, library: &Library) {
        let (shelves, mut room) = (library.shelves(), TILES);
        for entry in shelves
            .iter()
            .flat_map(|shelf| shelf.whole())
            .filter(|it| !is_vast(it))
        {
            room = room.saturating_sub(entry.board.as_ref().map_or(0, Board::area));
            if self.boards.is_empty() || room == 0 {
                return;
            }
            // The first release played every level without its numbers.
            let entry = &entry.clone().plain();
            let id = entry.survey(self.variant).map(|it| it.id().to_string());
            if let Some(id) = id.ok().filter(|id| self.boards.remove(id)) {
                Lines::keep_copy(&id, &SavedLevel::of(entry), self.records);
            }
        }
    }

    /// Moves the texts of `owner` that are stored under `prefix`, and says whether there were any.
    fn take(&mut self, owner: &Records, prefix: &str) -> bool {
        let mut texts = owner.list(&format!("{STORED}{prefix}")).peekable();
        let has_any = texts.peek().is_some();
        for (stored, text) in texts {
            let key = &stored[STORED.len()..];
            if let Err(error) = self.convert(key, &text) {
                self.records
                    .put(NOTICE, t!("set-aside", key, cause = error.to_string()));
                owner.put(format!("damaged/{key}"), text);
            }
            owner.remove(stored);
        }
        has_any
    }

    fn convert(&mut self, key: &str, text: &str) -> Result {
        let records = self.records;
        match key.split_once('/').unwrap_or((key, "")) {
            ("collection", _) => self.collection(key, text)?,
            ("level", _) => records
                .shared()
                .put(key, save::decode::<Draft>(VERSION, text)?.text()),
            ("played", _) => records.put(key, save::decode::<Draft>(VERSION, text)?.text()),
            ("draft", "") => {
                let mut draft: Draft = save::decode(VERSION, text)?;
                let kept = Pile::Own
                    .read(records)
                    .flatten()
                    .find(|it| it.key == draft.key);
                draft.base = kept.and_then(|kept| kept.base);
                Desk::new(&draft, records);
            }
            ("solutions", id) => {
                self.boards.insert(id.into());
                let Best {
                    fewest_moves,
                    fewest_pushes,
                } = save::decode(VERSION, text)?;
                for moves in [fewest_moves, fewest_pushes] {
                    Line::new(Kind::Solution, Maker::Played, Progress::of(moves))
                        .store(id, records);
                }
            }
            ("unfinished", id) => {
                self.boards.insert(id.into());
                Line::new(Kind::Left, Maker::Played, save::decode(VERSION, text)?)
                    .store(id, records);
            }
            // It is one that was set aside already.
            _ => records.put(key, text),
        }
        Ok(())
    }

    /// A collection was a label, and then the text of its file.
    fn collection(&mut self, key: &str, stored: &str) -> Result {
        let (label, text) = stored.split_once("\n+++\n").unwrap_or((stored, ""));
        let mut label: Label = save::decode(VERSION, label)?;
        let collection = label.read(text, self.variant);
        // A line break was added, so a text that had one ends in an empty line.
        label.is_cut = !text.ends_with("\n\n")
            && (!text.ends_with('\n') || ends_within_a_board(&collection, self.variant));
        label
            .damage()
            .into_iter()
            .for_each(|it| self.records.put(NOTICE, it));
        let shared = self.records.shared();
        Shelf::arrived(self.variant, key.into(), label, (text, collection), shared)
            .store(text.into(), None);
        Ok(())
    }
}

#[derive(Deserialize)]
struct Best {
    fewest_moves: String,
    fewest_pushes: String,
}

fn ends_within_a_board(collection: &Collection, variant: Variant) -> bool {
    let refusal = collection
        .levels
        .last()
        .and_then(|it| it.survey(variant).err());
    matches!(
        refusal.map(|refusal| refusal.flaw),
        Some(Flaw::Unplayable(
            Unplayable::NoPlayer | Unplayable::NotEnclosed(_)
        ))
    )
}
