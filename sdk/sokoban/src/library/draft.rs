//! A level that is stored by itself: one of My levels, one that was played, or one being drawn.

use pegboard_sdk::prelude::{Records, Result, t};
use pegboard_sokoban_rules::files::{Entry, Flaw};
use pegboard_sokoban_rules::{Path, Variant};
use serde::{Deserialize, Serialize};

use super::puzzle::{Puzzle, solution};
use super::saved_level::SavedLevel;
use crate::record::{self, digest};

/// A part of the library whose levels are stored one by one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pile {
    /// The levels drawn here, which all players share.
    Own,
    /// Levels that the player played and that are in no collection: random ones, and those of saves.
    Played,
}

impl Pile {
    pub const ALL: [Self; 2] = [Self::Own, Self::Played];

    pub(super) fn shelf_key(self) -> &'static str {
        match self {
            Self::Own => "own",
            Self::Played => "played",
        }
    }

    /// As it is stored, to be [worded](crate::words::worded) when shown.
    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Own => "My levels",
            Self::Played => "Played levels",
        }
    }

    /// What the keys of its levels start with, and whose records they are.
    pub fn place(self, records: &Records) -> (&'static str, Records) {
        match self {
            Self::Own => ("level/", records.shared()),
            Self::Played => ("played/", records.clone()),
        }
    }

    /// Its levels, oldest first, with nothing for one that this version cannot read.
    pub fn read(self, records: &Records) -> impl Iterator<Item = Option<Draft>> + use<> {
        let (prefix, records) = self.place(records);
        records.list(prefix).map(|(key, text)| {
            Some(Draft {
                key: Some(key),
                base: Some(digest([&*text])),
                ..record::decode(&text)?
            })
        })
    }

    /// Whether it has a level just like this one, under any key.
    pub fn has(self, draft: &Draft, records: &Records) -> bool {
        self.read(records)
            .flatten()
            .any(|it| it.text() == draft.text())
    }

    /// Puts a level in place of its earlier self, or adds it if that is gone or has been changed
    /// by another window. Says whether it was added for the last reason.
    pub fn keep(self, draft: &mut Draft, records: &Records) -> bool {
        let ((prefix, records), text) = (self.place(records), draft.text());
        let key = draft.key.take().filter(|key| key.starts_with(prefix));
        let stored = key
            .as_ref()
            .and_then(|key| records.get(key))
            .map(|it| digest([&*it]));
        let base = draft.base.replace(digest([&*text]));
        let is_changed = stored.is_some() && stored != base && stored != draft.base;
        draft.key = Some(match key.filter(|_| stored.is_some() && !is_changed) {
            Some(key) => {
                records.put(&key, text);
                key
            }
            None => records.add(prefix, text),
        });
        is_changed
    }

    /// Removes a level, with any changes to it that were left in the editor.
    pub(super) fn remove(self, draft: &Draft, records: &Records) {
        let Some(key) = &draft.key else { return };
        self.place(records).1.remove(key);
        let changed = Desk::drafts(records).filter(|(_, it)| it.key == draft.key);
        changed.for_each(|(place, _)| records.remove(place));
    }
}

/// Where an editor keeps its draft at each stroke. Every editor has its own.
pub struct Desk {
    records: Records,
    key: String,
}

impl Desk {
    const PREFIX: &str = "draft/";

    pub fn new(draft: &Draft, records: &Records) -> Self {
        let key = records.add(Self::PREFIX, record::encode(draft));
        Self {
            records: records.clone(),
            key,
        }
    }

    pub fn store(&self, draft: &Draft) {
        self.records.put(&self.key, record::encode(draft));
    }

    /// The drafts that were left on desks, the latest last, each with its desk's key.
    pub fn drafts(records: &Records) -> impl Iterator<Item = (String, Draft)> + use<> {
        let desks = records.list(Self::PREFIX);
        desks.filter_map(|(key, text)| Some((key, record::decode(&text)?)))
    }

    /// The draft that was last put in an editor.
    pub fn last(records: &Records) -> Option<Draft> {
        Self::drafts(records).last().map(|(_, draft)| draft)
    }

    /// Clears the desks for `next`. Any other work on them goes to My levels: says whether some did.
    pub fn clear(next: &Draft, records: &Records) -> bool {
        let mut has_rescued = false;
        for (key, mut draft) in Vec::from_iter(Self::drafts(records)) {
            if draft.text() != next.text() && draft.is_unkept(records) {
                // As a copy: the player never chose to replace the level that it began as.
                draft.key = None;
                Pile::Own.keep(&mut draft, records);
                has_rescued = true;
            }
            records.remove(key);
        }
        has_rescued
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// Its key in the library, once it has been kept there.
    pub key: Option<String>,
    /// The digest of what was under that key when this was last the same.
    pub base: Option<String>,
    /// Moves that win it, if any are known.
    pub solution: Option<String>,
    pub level: SavedLevel,
}

impl Draft {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self {
            solution: puzzle.solution.as_ref().map(ToString::to_string),
            level: SavedLevel::of(&puzzle.entry),
            ..Self::default()
        }
    }

    /// A copy of a level, playable or not, that is written for this game.
    pub fn copy_of(entry: &Entry, variant: Variant) -> Result<Self> {
        match entry.survey(variant).map_err(|refusal| refusal.flaw) {
            Ok(_) | Err(Flaw::Unplayable(_)) => Ok(Self {
                level: SavedLevel::of(entry),
                ..Self::default()
            }),
            Err(flaw) => Err(t!("level-uneditable", cause = flaw.to_string()).into()),
        }
    }

    /// What a pile keeps of it.
    pub fn text(&self) -> String {
        record::encode(&Self {
            key: None,
            base: None,
            ..self.clone()
        })
    }

    /// Whether it holds work that the library does not have.
    pub fn is_unkept(&self, records: &Records) -> bool {
        !self.level.board.is_empty() && !Pile::Own.has(self, records)
    }

    /// Keeps a solution with the level, if it has the fewest pushes so far.
    pub fn learn(&mut self, path: &Path) {
        if self.par().is_none_or(|par| path.pushes() < par) {
            self.solution = Some(path.to_string());
        }
    }

    pub fn par(&self) -> Option<usize> {
        Some(self.solution.as_ref()?.matches(char::is_uppercase).count())
    }

    pub fn entry(&self, variant: Variant) -> Result<Entry> {
        let mut entry = self.level.entry(variant)?;
        entry.records.extend(self.solution.clone().map(solution));
        Ok(entry)
    }
}
