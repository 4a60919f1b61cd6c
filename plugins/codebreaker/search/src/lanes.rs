//! Marks one secret against 64 guesses at once.
//!
//! Each lane of a vector belongs to one guess, so the size of every part that a guess would make
//! is counted in its own lane, with no scattered writes. The functions that take a [`Simd`] are
//! inlined into a `dispatch!`, which picks the widest instructions that the processor has.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x64, u16x32};

use crate::Code;
use crate::code::{MAX_COLOURS, MAX_PEGS};
use crate::symmetry::Colours;

pub(crate) const LANES: usize = 64;
/// One more than the highest [`Mark::index`](crate::Mark::index) of any game.
pub(crate) const MAX_MARKS: usize = (MAX_PEGS + 1) * (MAX_PEGS + 2) / 2;
/// The most secrets that can be counted before a byte could overflow.
pub(crate) const BATCH: usize = u8::MAX as usize;
/// How many marks are counted in one pass.
const GROUP: usize = 8;

/// A byte for each of 64 guesses.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Bytes(pub [u8; LANES]);

impl Bytes {
    pub const ZERO: Self = Self([0; LANES]);

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u8x64<S> {
        u8x64::load_array_ref(simd, &self.0)
    }
}

/// Up to 64 guesses, a lane each. Spare lanes repeat the last guess, so they never beat it.
pub(crate) struct Block {
    pegs: [Bytes; MAX_PEGS],
    counts: [Bytes; MAX_COLOURS],
    /// The colours that all of its guesses have.
    pub shared: Colours,
}

impl Block {
    /// Packs `guesses` in order.
    pub fn pack(guesses: &[Code]) -> Vec<Self> {
        guesses.chunks(LANES).map(Self::new).collect()
    }

    fn new(guesses: &[Code]) -> Self {
        let mut block = Self {
            pegs: [Bytes::ZERO; MAX_PEGS],
            counts: [Bytes::ZERO; MAX_COLOURS],
            shared: Colours::shared_by(guesses),
        };
        for lane in 0..LANES {
            let guess = &guesses[lane.min(guesses.len() - 1)];
            for (place, peg) in block.pegs.iter_mut().zip(guess.pegs()) {
                place.0[lane] = peg.0;
                block.counts[peg.index()].0[lane] += 1;
            }
        }
        block
    }

    /// The [`Mark::index`](crate::Mark::index) that each guess earns against `secret`.
    #[inline(always)]
    pub fn marks<S: Simd>(&self, simd: S, secret: &Probe) -> Bytes {
        let mut exact = u8x64::splat(simd, 0);
        let mut common = exact;
        for (place, &(colour, count)) in self.pegs.iter().zip(secret.pegs()) {
            exact = place.load(simd).simd_eq(colour).select(exact + 1, exact);
            common += self.counts[usize::from(colour)].load(simd).min(count);
        }
        let triangles = [0, 1, 3, 6, 10, 15, 21, 28, 36, 0, 0, 0, 0, 0, 0, 0];
        Bytes((look_up(simd, triangles, common) + exact).to_array())
    }
}

/// A secret made ready for [`Block::marks`]: each peg's colour, with the number of pegs of that
/// colour on its first appearance and 0 after that.
pub(crate) struct Probe {
    pegs: [(u8, u8); MAX_PEGS],
    len: usize,
}

impl Probe {
    pub fn new(secret: &Code) -> Self {
        let mut counts = secret.counts();
        let mut pegs = [(0, 0); MAX_PEGS];
        for (slot, peg) in pegs.iter_mut().zip(secret.pegs()) {
            *slot = (peg.0, std::mem::take(&mut counts[peg.index()]));
        }
        let len = secret.pegs().len();
        Self { pegs, len }
    }

    #[inline(always)]
    fn pegs(&self) -> &[(u8, u8)] {
        &self.pegs[..self.len]
    }
}

/// How many secrets give one mark, for each of 64 guesses. It stops at `u16::MAX`.
pub(crate) type Sizes = [u16; LANES];

/// Adds the marks of at most [`BATCH`] secrets to `parts`, which is indexed by mark.
#[inline(always)]
pub(crate) fn count_parts<S: Simd>(simd: S, marks: &[Bytes], parts: &mut [Sizes]) {
    for (group, parts) in parts.chunks_mut(GROUP).enumerate() {
        let counts = count_group(simd, marks, (group * GROUP) as u8);
        for (sizes, count) in parts.iter_mut().zip(counts) {
            let (low, high) = count.widen();
            for (half, count) in sizes.chunks_exact_mut(LANES / 2).zip([low, high]) {
                let sum = u16x32::from_slice(simd, half).saturating_add(count);
                sum.store_slice(half);
            }
        }
    }
}

/// Counts each of the [`GROUP`] marks from `first` up.
///
/// Two marks share a byte, a nibble each, so one look-up and one addition count both. The nibbles
/// are emptied every 15 rows, before they overflow.
#[inline(always)]
fn count_group<S: Simd>(simd: S, marks: &[Bytes], first: u8) -> [u8x64<S>; GROUP] {
    let zero = u8x64::splat(simd, 0);
    let mut counts = [zero; GROUP];
    for rows in marks.chunks(15) {
        let mut pairs = [zero; GROUP / 2];
        for row in rows {
            let index = (row.load(simd) - first).min(GROUP as u8);
            for (pair, nibbles) in pairs.iter_mut().enumerate() {
                let steps = (0x1001_u128 << (16 * pair)).to_le_bytes();
                *nibbles += look_up(simd, steps, index);
            }
        }
        for (pair, nibbles) in pairs.into_iter().enumerate() {
            counts[2 * pair] += nibbles & 15;
            counts[2 * pair + 1] += nibbles >> 4;
        }
    }
    counts
}

/// Folds the sizes of the parts in each lane, in a form that the compiler vectorises.
#[inline(always)]
pub(crate) fn fold<T: Copy + Default>(parts: &[Sizes], step: impl Fn(T, u16) -> T) -> [T; LANES] {
    let mut totals = [T::default(); LANES];
    for sizes in parts {
        for (total, &size) in totals.iter_mut().zip(sizes) {
            *total = step(*total, size);
        }
    }
    totals
}

/// `table[index]` in each lane. Every index must be under 16.
#[inline(always)]
pub(crate) fn look_up<S: Simd>(simd: S, table: [u8; 16], indices: u8x64<S>) -> u8x64<S> {
    u8x64::block_splat(u8x16::load_array(simd, table)).swizzle_dyn_within_blocks(indices)
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};
    use rand::SeedableRng;
    use rand::rngs::ChaCha8Rng;

    use super::*;
    use crate::{Mark, Repeats, Rules};

    fn assert_lanes_match_scalar_marks(codes: &[Code]) {
        let blocks = Block::pack(codes);
        for level in [Level::new(), Level::baseline()] {
            for secret in codes {
                let probe = Probe::new(secret);
                for (block, guesses) in blocks.iter().zip(codes.chunks(LANES)) {
                    let marks = dispatch!(level, simd => block.marks(simd, &probe));
                    for (&guess, mark) in guesses.iter().zip(marks.0) {
                        assert_eq!(usize::from(mark), Mark::of(*secret, guess).index());
                    }
                }
            }
        }
    }

    #[test]
    fn vector_marks_match_on_all_classic_pairs() {
        assert_lanes_match_scalar_marks(&Rules::CLASSIC.guesses().list());
    }

    #[test]
    fn vector_marks_match_on_the_largest_game() {
        let codes = Rules::new(8, 10, Repeats::Yes).unwrap().guesses();
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let sample: Vec<_> = (0..300).map(|_| codes.random(&mut rng)).collect();
        assert_lanes_match_scalar_marks(&sample);
    }
}
