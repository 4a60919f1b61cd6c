//! The mark of every guess against every secret, and the bounds read from it 64 guesses at a time.

use std::ops::ControlFlow;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::{Cost, Guess, Secret};
use crate::lanes::{BATCH, Block, Bytes, LANES, MAX_MARKS, Probe, count_parts, fold, look_up};
use crate::{Code, Rules, SearchError, Stop};

/// Up to this many secrets, few parts outgrow what one more guess can tell apart, so the number
/// of parts bounds a guess almost as well as their sizes do, at a fraction of the cost.
const FEW: usize = 48;

pub(super) struct Matrix {
    /// A row of `blocks` for each secret.
    marks: Vec<Bytes>,
    blocks: usize,
    guesses: usize,
    kinds: usize,
    /// The most secrets that can be found within 0, 1, 2... guesses.
    reach: Vec<usize>,
    mark_bits: [[u8; 16]; 2],
    level: Level,
}

impl Matrix {
    pub fn new(
        rules: Rules,
        secrets: &[Code],
        guesses: &[Code],
        stop: Stop,
    ) -> Result<Self, SearchError> {
        let (level, blocks) = (Level::new(), Block::pack(guesses));
        let mut marks = Vec::with_capacity(secrets.len() * blocks.len());
        for secret in secrets.iter().map(Probe::new) {
            if stop() {
                return Err(SearchError::Stopped);
            }
            dispatch!(level, simd => for block in &blocks {
                marks.push(block.marks(simd, &secret));
            });
        }
        // Of the numbered marks one wins and one, a lone peg out of place, cannot be earned.
        let branches = rules.marks() - 2;
        let deeper = |&reach: &usize| (reach < secrets.len()).then(|| 1 + branches * reach);
        Ok(Self {
            marks,
            blocks: blocks.len(),
            guesses: guesses.len(),
            kinds: rules.marks(),
            reach: std::iter::successors(Some(0), deeper).collect(),
            mark_bits: mark_bits(rules.marks() - 1),
            level,
        })
    }

    /// The [`Mark::index`](crate::Mark::index) of `guess` against `secret`.
    pub fn mark(&self, secret: Secret, guess: Guess) -> usize {
        let guess = guess as usize;
        self.row(secret, guess / LANES).0[guess % LANES].into()
    }

    /// The number of the winning mark, which is the highest.
    pub fn win(&self) -> usize {
        self.kinds - 1
    }

    /// Whether `guesses` guesses could be enough for a set of `size` secrets.
    pub fn in_reach(&self, size: usize, guesses: usize) -> bool {
        self.reach.get(guesses).is_none_or(|&reach| size <= reach)
    }

    /// The least that any set of `size` secrets costs: each pays for every guess it outlasts.
    pub fn floor(&self, size: usize) -> Cost {
        let outlasting = self.reach.iter().map(|&reach| size.saturating_sub(reach));
        outlasting.sum::<usize>() as Cost
    }

    /// The lowest bound of any guess. None is below `least`, so finding that ends the scan.
    pub fn lowest_bound(&self, secrets: &[Secret], least: Cost) -> Cost {
        let mut lowest = u16::MAX;
        dispatch!(self.level, simd => self.scan(simd, secrets, #[inline(always)] |_, bounds| {
            lowest = bounds.iter().fold(lowest, |lowest, &bound| lowest.min(bound));
            if Cost::from(lowest) <= least { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        }));
        lowest.into()
    }

    /// The guesses whose bound is under `limit`, with that bound.
    pub fn guesses_under(&self, secrets: &[Secret], limit: Cost) -> Vec<(Cost, Guess)> {
        let mut found = Vec::new();
        dispatch!(self.level, simd => self.scan(simd, secrets, #[inline(always)] |block, bounds| {
            if Cost::from(bounds.iter().fold(u16::MAX, |low, &bound| low.min(bound))) < limit {
                let guesses = block * LANES..self.guesses;
                let all = bounds.iter().zip(guesses).map(|(&bound, guess)| (bound.into(), guess as Guess));
                found.extend(all.filter(|&(bound, _)| bound < limit));
            }
            ControlFlow::Continue(())
        }));
        found
    }

    /// Shows `visit` a lower bound on the cost of `secrets` after each guess, a block at a time.
    #[inline(always)]
    fn scan<S: Simd>(
        &self,
        simd: S,
        secrets: &[Secret],
        mut visit: impl FnMut(usize, &[u16; LANES]) -> ControlFlow<()>,
    ) {
        let by_count = secrets.len() <= FEW && self.kinds < 16;
        let mut batch = vec![
            Bytes::ZERO;
            if by_count {
                0
            } else {
                secrets.len().min(BATCH)
            }
        ];
        for block in 0..self.blocks {
            let bounds = if by_count {
                self.bounds_by_count(simd, secrets, block)
            } else {
                self.bounds_by_size(simd, secrets, block, &mut batch)
            };
            if visit(block, &bounds).is_break() {
                return;
            }
        }
    }

    /// Every secret costs three guesses, but one in each part costs two and a hit costs one.
    /// So each mark is a bit, the winning mark two, and a guess saves the bits that it collects.
    #[inline(always)]
    fn bounds_by_count<S: Simd>(&self, simd: S, secrets: &[Secret], block: usize) -> [u16; LANES] {
        let (mut low, mut high) = (u8x64::splat(simd, 0), u8x64::splat(simd, 0));
        for &secret in secrets {
            let marks = self.row(secret, block).load(simd);
            low |= look_up(simd, self.mark_bits[0], marks);
            high |= look_up(simd, self.mark_bits[1], marks);
        }
        let saved = low.count_ones() + high.count_ones();
        let bounds = u8x64::splat(simd, 3 * secrets.len() as u8) - saved;
        bounds.to_array().map(u16::from)
    }

    /// This guess for every secret, plus the [`Self::floor`] of each part that it leaves.
    #[inline(always)]
    fn bounds_by_size<S: Simd>(
        &self,
        simd: S,
        secrets: &[Secret],
        block: usize,
        batch: &mut [Bytes],
    ) -> [u16; LANES] {
        let mut parts = [[0; LANES]; MAX_MARKS];
        let misses = &mut parts[..self.win()];
        for secrets in secrets.chunks(BATCH) {
            for (row, &secret) in batch.iter_mut().zip(secrets) {
                *row = *self.row(secret, block);
            }
            count_parts(simd, &batch[..secrets.len()], misses);
        }
        let mut bounds = [secrets.len() as u16; LANES];
        for &reach in self
            .reach
            .iter()
            .take_while(|&&reach| reach < secrets.len())
        {
            let outlasting = fold(misses, |sum, size| sum + size.saturating_sub(reach as u16));
            for (bound, outlasting) in bounds.iter_mut().zip::<[u16; LANES]>(outlasting) {
                *bound = bound.saturating_add(outlasting);
            }
        }
        bounds
    }

    #[inline(always)]
    fn row(&self, secret: Secret, block: usize) -> &Bytes {
        &self.marks[usize::from(secret) * self.blocks + block]
    }
}

/// The low and the high byte of each mark's bits, for games of under 16 marks.
fn mark_bits(win: usize) -> [[u8; 16]; 2] {
    let bits = |mark| {
        if mark == win {
            3_u16 << mark
        } else {
            1_u16 << mark
        }
    };
    [0, 1].map(|byte| std::array::from_fn(|mark| bits(mark).to_le_bytes()[byte]))
}
