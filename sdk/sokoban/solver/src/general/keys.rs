//! The positions that the general search has seen.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use pegboard_sokoban_rules::{Cell, Position};
use rustc_hash::FxBuildHasher;

use crate::store::Id;

/// Stands for the cell of a crate that has been removed.
const GONE: u32 = u32::MAX;
/// The index is split, so that no part takes long to grow and a cancelled search ends promptly.
const SHARDS: usize = 16;

/// Distinct positions. Players are alike, and so are crates of one number.
///
/// A key lists the players' cells, the crates' cells, each cell whose ground differs from the
/// start's with its symbol, and one odd word more if the position is fresh.
pub struct Keys {
    players: usize,
    /// The crates' indexes, in order of their numbers, and each one's place in that list.
    order: Vec<usize>,
    places: Vec<usize>,
    /// How many crates have each number.
    groups: Vec<usize>,
    grounds: Vec<u8>,
    words: Vec<u32>,
    /// Where each key starts, and then where the last one ends.
    starts: Vec<usize>,
    index: [HashTable<(u32, Id)>; SHARDS],
}

impl Keys {
    pub fn new(start: &Position) -> Self {
        let mut order = Vec::from_iter(0..start.crates().len());
        order.sort_by_key(|&index| start.number(index));
        let mut places = Vec::from_iter(0..order.len());
        places.sort_by_key(|&place| order[place]);
        let groups = order.chunk_by(|&a, &b| start.number(a) == start.number(b));
        Self {
            players: start.players().count(),
            groups: groups.map(<[usize]>::len).collect(),
            order,
            places,
            grounds: start.grounds().into(),
            words: Vec::new(),
            starts: vec![0],
            index: Default::default(),
        }
    }

    /// The number of a position, which is the next in turn if it is new.
    pub fn intern(&mut self, position: &Position, is_fresh: bool) -> Id {
        let start = self.words.len();
        self.write(position);
        self.words.extend(is_fresh.then_some(0));
        let key = &self.words[start..];
        let hash = FxBuildHasher.hash_one(key);
        let (shard, tag) = ((hash >> 28) as usize % SHARDS, hash as u32);
        let spread = |tag: u32| u64::from(tag).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let is_same = |&(other, id): &(u32, Id)| other == tag && self.key(id) == key;
        if let Some(&(_, id)) = self.index[shard].find(spread(tag), is_same) {
            self.words.truncate(start);
            return id;
        }
        let id = (self.starts.len() - 1) as Id;
        self.starts.push(self.words.len());
        self.index[shard].insert_unique(spread(tag), (tag, id), |it| spread(it.0));
        id
    }

    pub fn load(&self, id: Id, position: &mut Position) {
        let cell = |&word: &u32| Cell::new(word as usize);
        let (players, rest) = self.key(id).split_at(self.players);
        let (crates, grounds) = rest.split_at(self.order.len());
        let standing = |&place: &usize| Some(&crates[place]).filter(|&&it| it != GONE).map(cell);
        position.arrange(players.iter().map(cell), self.places.iter().map(standing));
        if position.grounds() != self.grounds {
            for (index, &symbol) in self.grounds.iter().enumerate() {
                position.set_ground(Cell::new(index), symbol);
            }
        }
        for [at, symbol] in grounds.as_chunks().0 {
            position.set_ground(cell(at), *symbol as u8);
        }
    }

    /// A hash of all but the players.
    pub fn layout(&self, id: Id) -> u64 {
        FxBuildHasher.hash_one(&self.key(id)[self.players..])
    }

    pub fn bytes(&self) -> usize {
        // The index has at most two slots of nine bytes for each key.
        self.words.capacity() * 4 + self.starts.capacity() * (size_of::<usize>() + 18)
    }

    fn write(&mut self, position: &Position) {
        let word = |cell: Cell| cell.index() as u32;
        let mut at = self.words.len();
        self.words.extend(position.players().map(word));
        let crates = self.order.iter().map(|&index| position.standing(index));
        self.words
            .extend(crates.map(|cell| cell.map_or(GONE, word)));
        for length in [self.players].iter().chain(&self.groups) {
            self.words[at..at + length].sort_unstable();
            at += length;
        }
        if position.grounds() != self.grounds {
            let pairs = (0..).zip(position.grounds().iter().zip(&self.grounds));
            let changed = pairs.filter(|(_, (now, then))| now != then);
            self.words
                .extend(changed.flat_map(|(cell, (&now, _))| [cell, now.into()]));
        }
    }

    fn key(&self, id: Id) -> &[u32] {
        &self.words[self.starts[id as usize]..self.starts[id as usize + 1]]
    }
}
