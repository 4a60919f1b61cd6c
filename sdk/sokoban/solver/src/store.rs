//! The positions that a search has seen.

use hashbrown::HashTable;
use pegboard_sokoban_rules::Cell;

use crate::cells::{Cells, bytes};
use crate::maze::State;

/// A position's number in a [`Store`], from 0 in the order of arrival.
pub type Id = u32;

/// A set of positions.
#[derive(Debug, Default)]
pub struct Ids(Vec<u64>);

impl Ids {
    pub fn contains(&self, id: Id) -> bool {
        self.0
            .get(id as usize / 64)
            .is_some_and(|word| word >> (id % 64) & 1 == 1)
    }

    /// Adds one, and says whether it is new.
    pub fn insert(&mut self, id: Id) -> bool {
        let is_new = !self.contains(id);
        self.0.resize(self.0.len().max(id as usize / 64 + 1), 0);
        self.0[id as usize / 64] |= 1 << (id % 64);
        is_new
    }
}

/// The index is split, so that no part takes long to grow and a cancelled search ends promptly.
const SHARDS: usize = 16;

/// Distinct positions, each with a note. Positions are compared in full, so that running out of
/// them is a proof.
#[derive(Debug)]
pub struct Store<T> {
    words: Vec<u64>,
    width: usize,
    entries: Vec<(Cell, T)>,
    index: [HashTable<(u32, Id)>; SHARDS],
}

impl<T> Default for Store<T> {
    fn default() -> Self {
        Self {
            words: Vec::new(),
            width: 0,
            entries: Vec::new(),
            index: Default::default(),
        }
    }
}

impl<T> Store<T> {
    #[inline]
    pub fn find(&self, crates: &Cells, player: Cell) -> Option<Id> {
        let (shard, tag) = locate(crates, player);
        let same = |&(other, id): &(u32, Id)| {
            other == tag && self.player(id) == player && self.crates(id) == crates.words()
        };
        self.index[shard].find(spread(tag), same).map(|&(_, id)| id)
    }

    /// Adds a position that is not there yet.
    #[inline]
    pub fn insert(&mut self, crates: &Cells, player: Cell, note: T) -> Id {
        let (shard, tag) = locate(crates, player);
        let id = self.insert_hidden(crates, player, note);
        self.index[shard].insert_unique(spread(tag), (tag, id), |&(tag, _)| spread(tag));
        id
    }

    /// Replaces the note of a position that [`Self::find`] has `found`, or else adds it.
    pub fn put(&mut self, found: Option<Id>, state: &State, note: T) -> Id {
        let Some(id) = found else {
            return self.insert(&state.crates, state.player, note);
        };
        self[id] = note;
        id
    }

    /// Adds a position that [`Self::find`] will not find.
    pub fn insert_hidden(&mut self, crates: &Cells, player: Cell, note: T) -> Id {
        self.width = crates.words().len();
        self.words.extend_from_slice(crates.words());
        self.entries.push((player, note));
        (self.entries.len() - 1) as Id
    }

    pub fn load(&self, id: Id, state: &mut State) {
        state.crates.load(self.crates(id));
        state.player = self.player(id);
    }

    pub fn player(&self, id: Id) -> Cell {
        self.entries[id as usize].0
    }

    pub fn bytes(&self) -> usize {
        let index: usize = self.index.iter().map(HashTable::allocation_size).sum();
        bytes(&self.words) + bytes(&self.entries) + index
    }

    fn crates(&self, id: Id) -> &[u64] {
        &self.words[id as usize * self.width..][..self.width]
    }
}

impl<T> std::ops::Index<Id> for Store<T> {
    type Output = T;

    fn index(&self, id: Id) -> &T {
        &self.entries[id as usize].1
    }
}

impl<T> std::ops::IndexMut<Id> for Store<T> {
    fn index_mut(&mut self, id: Id) -> &mut T {
        &mut self.entries[id as usize].1
    }
}

#[inline]
fn locate(crates: &Cells, player: Cell) -> (usize, u32) {
    let hash = crates.hash_with(player.index() as u64);
    ((hash >> 32) as usize % SHARDS, hash as u32)
}

/// The table reads both ends of a hash.
#[inline]
fn spread(tag: u32) -> u64 {
    u64::from(tag) << 32 | u64::from(tag)
}
