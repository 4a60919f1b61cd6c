//! What is known about the sets of secrets met so far, shared between threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::Bound;

const SHARDS: usize = 256;
/// The most entries that fit a table of 2¹⁵ slots. All shards together then take 280 MB.
const SHARD_ENTRIES: usize = (1 << 15) / 8 * 7;

/// Names a set of secrets: the sum of a random number for each. At 128 bits, two sets do not
/// share a key in any search that could be run.
pub(super) type Key = u128;

pub(super) struct Memo(Vec<Mutex<FxHashMap<Key, Bound>>>);

impl Memo {
    pub fn new() -> Self {
        Self((0..SHARDS).map(|_| Mutex::default()).collect())
    }

    pub fn get(&self, key: Key) -> Option<Bound> {
        self.shard(key).get(&key).copied()
    }

    /// Keeps `bound` unless a stronger one is known. A full shard starts afresh, which costs time
    /// but never changes a result.
    pub fn put(&self, key: Key, bound: Bound) {
        let mut shard = self.shard(key);
        if shard.len() == SHARD_ENTRIES {
            shard.clear();
        }
        let known = shard.entry(key).or_insert(bound);
        *known = bound.max(*known);
    }

    fn shard(&self, key: Key) -> MutexGuard<'_, FxHashMap<Key, Bound>> {
        let shard = &self.0[(key >> 64) as usize % SHARDS];
        shard.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
