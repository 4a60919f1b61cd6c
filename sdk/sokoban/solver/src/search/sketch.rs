//! A quick test of whether a layout has been seen.
//!
//! Looking a position up in the table takes a flood of the floor, which is too slow for every haul
//! that is listed. This takes one word of memory (a Bloom filter), and is seldom wrong to say yes.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::random::Print;

#[derive(Debug)]
pub struct Sketch(Vec<AtomicU64>);

impl Sketch {
    pub fn new(words: usize) -> Self {
        Self(
            (0..words.next_power_of_two())
                .map(|_| AtomicU64::new(0))
                .collect(),
        )
    }

    pub fn add(&self, print: Print) {
        let (word, bits) = self.locate(print);
        word.fetch_or(bits, Relaxed);
    }

    #[inline]
    pub fn may_hold(&self, print: Print) -> bool {
        let (word, bits) = self.locate(print);
        word.load(Relaxed) & bits == bits
    }

    #[inline]
    fn locate(&self, Print(print): Print) -> (&AtomicU64, u64) {
        let bits = 1 << (print % 64) | 1 << ((print >> 6) % 64) | 1 << ((print >> 12) % 64);
        (&self.0[(print >> 18) as usize & (self.0.len() - 1)], bits)
    }
}
