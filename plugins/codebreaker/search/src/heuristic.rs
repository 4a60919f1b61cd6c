//! Picks a guess by looking one move ahead.

use fearless_simd::{Level, Simd, dispatch};
use rayon::prelude::*;

use crate::lanes::{BATCH, Block, Bytes, LANES, MAX_MARKS, Probe, Sizes, count_parts, fold};
use crate::symmetry::{Colours, Symmetry};
use crate::{Code, Rules, SearchError, Stop};

/// With fewer secrets than this, scoring a guess costs less than testing it for symmetry.
const WORTH_SYMMETRY: usize = 128;

/// A measure of the parts into which a guess splits the secrets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heuristic {
    /// The size of the largest part.
    WorstPart,
    /// The number of parts.
    MostParts,
    /// The information in the mark. For at most 65,535 secrets.
    Entropy,
    /// The number of secrets left on average, a win leaving none. For at most 65,535 secrets.
    ExpectedSize,
}

/// A guess with its score. The derived order prefers the lower score, then the lower code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Scored {
    score: u32,
    guess: Code,
}

/// A list of guesses to choose from.
pub(crate) struct Chooser {
    rules: Rules,
    guesses: Vec<Code>,
    blocks: Vec<Block>,
}

impl Chooser {
    pub fn new(rules: Rules, guesses: Vec<Code>) -> Self {
        let blocks = Block::pack(&guesses);
        Self {
            rules,
            guesses,
            blocks,
        }
    }

    /// The best of the guesses and of `secrets`, which win ties. `secrets` must not be empty.
    pub fn choose(
        &self,
        heuristic: Heuristic,
        secrets: &[Code],
        stop: Stop,
    ) -> Result<Code, SearchError> {
        let judge = Judge::new(self.rules, heuristic, secrets, stop);
        let possible = judge.best(&Self::new(self.rules, secrets.to_vec()));
        self.improve(&judge, possible)
    }

    /// As [`Self::choose`], but faster, given that `secrets` is all that is left after `played`.
    pub fn choose_after(
        &self,
        heuristic: Heuristic,
        secrets: &[Code],
        played: &[Code],
        stop: Stop,
    ) -> Result<Code, SearchError> {
        if secrets.len() < WORTH_SYMMETRY {
            return self.choose(heuristic, secrets, stop);
        }
        let symmetry = Symmetry::new(self.rules, played, Colours::of(secrets));
        let distinct = |codes: &[Code]| {
            let lowest = codes.iter().filter(|code| symmetry.is_lowest(code));
            Self::new(self.rules, lowest.copied().collect())
        };
        let judge = Judge::new(self.rules, heuristic, secrets, stop);
        distinct(&self.guesses).improve(&judge, judge.best(&distinct(secrets)))
    }

    /// The best of the guesses if it beats `possible`, the best of the secrets.
    fn improve(&self, judge: &Judge, possible: Option<Scored>) -> Result<Code, SearchError> {
        let possible = possible.ok_or(SearchError::Stopped)?;
        let better = (possible.score > judge.perfect).then(|| judge.best(self));
        let better = better.flatten().filter(|best| best.score < possible.score);
        match (judge.stop)() {
            true => Err(SearchError::Stopped),
            false => Ok(better.unwrap_or(possible).guess),
        }
    }
}

/// Scores guesses against one set of secrets. Lower is better.
struct Judge<'a> {
    heuristic: Heuristic,
    marks: usize,
    secrets: Vec<Probe>,
    /// A guess with one of these colours is no better than some lower guess.
    spare: Colours,
    /// What a part of each size adds to the entropy score.
    weights: Vec<u32>,
    /// A score that no guess can beat.
    perfect: u32,
    /// Once this says so, only some of the guesses have been scored.
    stop: Stop<'a>,
}

impl<'a> Judge<'a> {
    fn new(rules: Rules, heuristic: Heuristic, secrets: &[Code], stop: Stop<'a>) -> Self {
        let weight = |size| (size as f64 * (size as f64).log2() * 1024.0) as u32;
        let count = secrets.len();
        Self {
            heuristic,
            stop,
            marks: rules.marks(),
            secrets: secrets.iter().map(Probe::new).collect(),
            spare: Colours::of(secrets).spare(rules),
            weights: match heuristic {
                Heuristic::Entropy => (0..=count).map(weight).collect(),
                _ => Vec::new(),
            },
            perfect: match heuristic {
                Heuristic::WorstPart => 1,
                // One numbered mark, a lone peg out of place, is never earned.
                Heuristic::MostParts => rules.marks().saturating_sub(count).max(1) as u32,
                Heuristic::Entropy => 0,
                Heuristic::ExpectedSize => count as u32 - 1,
            },
        }
    }

    fn best(&self, from: &Chooser) -> Option<Scored> {
        let scan =
            |guesses, blocks| dispatch!(Level::new(), simd => self.scan(simd, guesses, blocks));
        if self.secrets.len() <= BATCH {
            return scan(&from.guesses, &from.blocks);
        }
        const SHARE: usize = 8;
        let shares = from.guesses.par_chunks(SHARE * LANES);
        let shares = shares.zip(from.blocks.par_chunks(SHARE));
        shares
            .filter_map(|(guesses, blocks)| scan(guesses, blocks))
            .min()
    }

    #[inline(always)]
    fn scan<S: Simd>(&self, simd: S, guesses: &[Code], blocks: &[Block]) -> Option<Scored> {
        let mut marks = vec![Bytes::ZERO; self.secrets.len().min(BATCH)];
        let mut parts = [[0; LANES]; MAX_MARKS];
        let parts = &mut parts[..self.marks];
        let mut best: Option<Scored> = None;
        for (block, guesses) in blocks.iter().zip(guesses.chunks(LANES)) {
            if block.shared.meets(self.spare) {
                continue;
            } else if (self.stop)() {
                break;
            }
            parts.fill([0; LANES]);
            for batch in self.secrets.chunks(BATCH) {
                for (row, secret) in marks.iter_mut().zip(batch) {
                    *row = block.marks(simd, secret);
                }
                count_parts(simd, &marks[..batch.len()], parts);
            }
            let scores = self.scores(parts);
            let score = scores.iter().fold(u32::MAX, |low, &score| low.min(score));
            if best.is_none_or(|best| score < best.score) {
                let guess = guesses[scores.iter().position(|&other| other == score)?];
                best = Some(Scored { score, guess });
                if score <= self.perfect {
                    break;
                }
            }
        }
        best
    }

    #[inline(always)]
    fn scores(&self, parts: &[Sizes]) -> [u32; LANES] {
        match self.heuristic {
            Heuristic::WorstPart => fold(parts, u16::max).map(u32::from),
            Heuristic::MostParts => {
                fold(parts, |empty: u16, size| empty + u16::from(size == 0)).map(u32::from)
            }
            Heuristic::Entropy => fold(parts, |sum, size| sum + self.weights[usize::from(size)]),
            Heuristic::ExpectedSize => {
                let misses = &parts[..parts.len() - 1];
                fold(misses, |sum, size| sum + u32::from(size).pow(2))
            }
        }
    }
}
