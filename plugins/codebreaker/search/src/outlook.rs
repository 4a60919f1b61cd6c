//! What a guess can be expected to achieve, from all the secrets left or a sample of them.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::index;

use crate::heuristic::{Chooser, Heuristic};
use crate::lanes::MAX_MARKS;
use crate::{Clue, Code, Field, Mark, Rules, SearchError, Stop};

/// A portable build is interpreted, so it takes smaller samples to answer in a like time.
const IS_PORTABLE: bool = cfg!(target_family = "wasm");
/// The most secrets that a guess is tried against.
const MAX_SECRETS: usize = if IS_PORTABLE { 1296 } else { 5040 };
/// The most guesses that are tried.
const MAX_GUESSES: usize = 100_000;
/// The most pairs of a guess and a secret that are marked to choose one guess.
const MAX_PAIRS: usize = if IS_PORTABLE { 4_000_000 } else { 100_000_000 };

/// How a guess splits the codes that remain. From a sample, the figures are estimates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outlook {
    /// The guess.
    pub guess: Code,
    /// Whether it could be the secret.
    pub possible: bool,
    /// The most codes that it can leave.
    pub worst: usize,
    /// The codes that it leaves on average. A win leaves none.
    pub expected: f64,
}

/// A game under way, with as many of its remaining secrets as there is time to look at.
pub(crate) struct Position<'a> {
    rules: Rules,
    clues: &'a [Clue],
    pub remaining: usize,
    /// The remaining secrets in order, or a fair sample of them.
    pub secrets: Vec<Code>,
}

impl<'a> Position<'a> {
    /// The position after `clues`, unless no secret fits them.
    pub fn new(rules: Rules, clues: &'a [Clue]) -> Option<Self> {
        let field = Field::new(rules, clues);
        let remaining = field.count();
        let mut ranks = index::sample(&mut rng(), remaining, remaining.min(MAX_SECRETS)).into_vec();
        ranks.sort_unstable();
        (remaining > 0).then(|| Self {
            rules,
            clues,
            remaining,
            secrets: field.select(&ranks),
        })
    }

    /// Whether `secrets` holds every secret that remains.
    pub fn is_whole(&self) -> bool {
        self.secrets.len() == self.remaining
    }

    /// Whether [`Self::best`] tries every guess against every secret.
    pub fn is_exhaustive(&self) -> bool {
        self.is_whole() && self.rules.guesses().count() <= self.affordable_guesses()
    }

    /// The best guess found, by `heuristic`.
    pub fn best(&self, heuristic: Heuristic, stop: Stop) -> Result<Code, SearchError> {
        let (codes, affordable) = (self.rules.guesses(), self.affordable_guesses());
        let guesses = if codes.count() <= affordable {
            codes.list()
        } else {
            let mut rng = rng();
            (0..affordable).map(|_| codes.random(&mut rng)).collect()
        };
        Chooser::new(self.rules, guesses).choose(heuristic, &self.secrets, stop)
    }

    /// The best guess, by `heuristic`, of those that could be the secret.
    pub fn best_possible(&self, heuristic: Heuristic, stop: Stop) -> Result<Code, SearchError> {
        Chooser::new(self.rules, Vec::new()).choose(heuristic, &self.secrets, stop)
    }

    pub fn outlook(&self, guess: Code) -> Outlook {
        let mut sizes = [0_usize; MAX_MARKS];
        for &secret in &self.secrets {
            sizes[Mark::of(secret, guess).index()] += 1;
        }
        let misses = &sizes[..self.rules.marks() - 1];
        let scale = self.remaining as f64 / self.secrets.len() as f64;
        let squares: usize = misses.iter().map(|size| size * size).sum();
        let legal = self.rules.secrets().check(guess).is_ok();
        Outlook {
            guess,
            possible: legal && self.clues.iter().all(|clue| clue.allows(guess)),
            worst: (misses.iter().copied().fold(0, usize::max) as f64 * scale) as usize,
            expected: squares as f64 * scale / self.secrets.len() as f64,
        }
    }

    fn affordable_guesses(&self) -> usize {
        MAX_GUESSES.min(MAX_PAIRS / self.secrets.len())
    }
}

/// Samples are the same every time, so that a position always gets the same advice.
fn rng() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(0)
}
