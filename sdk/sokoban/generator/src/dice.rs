//! Random choices that a seed fixes for good.

use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// Uses only ChaCha's raw output, since `rand` may change how it samples a range.
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Dice of one `stream` are unrelated to those of another with the same seed.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&stream.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// Dice that roll independently of these from here on.
    pub fn fork(&mut self) -> Self {
        Self::new(self.0.next_u64(), 0)
    }

    /// A number under `limit`, or 0 if there is none.
    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.0.next_u32()) * limit as u64) >> u32::BITS) as usize
    }

    pub fn within(&mut self, range: &RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.clone().count())
    }

    pub fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }
}
