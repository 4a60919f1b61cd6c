//! The search for the fewest guesses in total: branch and bound over sets of secrets.
//!
//! The cost of a set is the sum, over its secrets, of the guesses still needed. A guess is first
//! bounded by the sizes of its parts, then by the best such bound within each part, and only then
//! are its parts searched, each with what is left of the cost to beat. Most guesses fall to the
//! first two bounds, which the [`Matrix`] computes with vectors and the [`Memo`] remembers.

mod matrix;
mod memo;

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use self::matrix::Matrix;
use self::memo::{Key, Memo};
use crate::lanes::MAX_MARKS;
use crate::symmetry::{Colours, Symmetry};
use crate::{Code, Rules, SearchError, Stop};

/// The most bytes for the matrix of marks. With the memo, a search stays well under 1 GB.
const MAX_TABLE: usize = 1 << 28;
/// Sets at least this large share their guesses out between threads.
const WORTH_SHARING: usize = 100;
/// The cost of a set that cannot be found in the guesses left. Sums of it do not overflow.
const NEVER: Cost = 1 << 24;

type Cost = u32;
/// An index into the secrets of a [`Search`].
type Secret = u16;
/// An index into the guesses of a [`Search`].
type Guess = u32;

/// The least that a set can cost. The derived order puts the stronger knowledge last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Bound {
    cost: Cost,
    /// Whether some strategy reaches it.
    exact: bool,
}

impl Bound {
    const NEVER: Self = Self {
        cost: NEVER,
        exact: true,
    };
}

pub(crate) struct Search<'a> {
    rules: Rules,
    secrets: &'a [Code],
    guesses: Vec<Code>,
    /// Each secret's place among the guesses.
    as_guess: Vec<Guess>,
    keys: Vec<Key>,
    max_guesses: Option<usize>,
    matrix: Matrix,
    memo: Memo,
    stop: Stop<'a>,
}

impl<'a> Search<'a> {
    /// A search among `secrets`, which are in order, in a game of at most `max_guesses` guesses.
    pub fn new(
        rules: Rules,
        secrets: &'a [Code],
        max_guesses: Option<usize>,
        stop: Stop<'a>,
    ) -> Result<Self, SearchError> {
        if secrets.len().saturating_mul(rules.guesses().count()) > MAX_TABLE {
            return Err(SearchError::TooLarge(rules.guesses().count()));
        }
        let guesses = rules.guesses().list();
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        Ok(Self {
            rules,
            secrets,
            as_guess: places(secrets, &guesses).map(|at| at as Guess).collect(),
            keys: secrets.iter().map(|_| rng.random()).collect(),
            max_guesses,
            matrix: Matrix::new(rules, secrets, &guesses, stop)?,
            guesses,
            memo: Memo::new(),
            stop,
        })
    }

    /// An optimal guess when `secrets` are all that is left after `played`.
    pub fn choose(&self, secrets: &[Code], played: &[Code]) -> Result<Code, SearchError> {
        let set: Vec<_> = places(secrets, self.secrets)
            .map(|at| at as Secret)
            .collect();
        let cost = self.solve(&set, played, NEVER)?;
        // Threads race to the cost, so the guess is picked afterwards, in a fixed order.
        if cost < NEVER {
            let mut candidates = self.candidates(&set, played, cost + 1);
            let possible =
                |guess: Guess| secrets.binary_search(&self.guesses[guess as usize]).is_ok();
            candidates.sort_by_key(|&(bound, guess)| (bound, !possible(guess)));
            for (_, guess) in candidates {
                if self.cost_of(guess, &set, played, cost + 1)? == cost {
                    return Ok(self.guesses[guess as usize]);
                }
            }
        }
        Err(SearchError::TooFewGuesses(self.max_guesses.unwrap_or(0)))
    }

    /// The cost of `set` if that is under `limit`, and otherwise a bound of at least `limit`.
    fn solve(&self, set: &[Secret], played: &[Code], limit: Cost) -> Result<Cost, SearchError> {
        let known = self.bound(set, played.len());
        if known.exact || known.cost >= limit {
            return Ok(known.cost);
        }
        let best = AtomicU32::new(limit);
        let attempt = |&(bound, guess): &(Cost, Guess)| {
            let limit = best.load(Relaxed);
            if bound.max(known.cost) < limit {
                best.fetch_min(self.cost_of(guess, set, played, limit)?, Relaxed);
            }
            Ok(())
        };
        match &self.candidates(set, played, limit)[..] {
            // The first guess goes alone, to give the others a cost to beat.
            [first, rest @ ..] if set.len() >= WORTH_SHARING => {
                attempt(first)?;
                rest.iter().par_bridge().try_for_each(attempt)?;
            }
            all => all.iter().try_for_each(attempt)?,
        }
        let cost = best.into_inner();
        let exact = cost < limit;
        self.memo
            .put(self.key(set, played.len()), Bound { cost, exact });
        Ok(cost)
    }

    /// The guesses that might cost less than `limit`, one of each class, the most promising first.
    fn candidates(&self, set: &[Secret], played: &[Code], limit: Cost) -> Vec<(Cost, Guess)> {
        let mut candidates = self.matrix.guesses_under(set, limit);
        let alive = Colours::of(set.iter().map(|&secret| &self.secrets[usize::from(secret)]));
        let symmetry = Symmetry::new(self.rules, played, alive);
        candidates.retain(|&(_, guess)| symmetry.is_lowest(&self.guesses[guess as usize]));
        candidates.sort_unstable();
        candidates
    }

    /// As [`Self::solve`], when the next guess is `guess`.
    fn cost_of(
        &self,
        guess: Guess,
        set: &[Secret],
        played: &[Code],
        limit: Cost,
    ) -> Result<Cost, SearchError> {
        if (self.stop)() {
            return Err(SearchError::Stopped);
        }
        let mut sorted = vec![0; set.len()];
        let mut parts = self.split(guess, set, &mut sorted);
        if parts
            .first()
            .is_some_and(|(part, _)| part.len() == set.len())
        {
            return Ok(NEVER);
        }
        let mut total = set.len() as Cost + parts.iter().map(|(_, bound)| bound.cost).sum::<Cost>();
        for (part, bound) in &mut parts {
            let better = self.bound(part, played.len() + 1).max(*bound);
            total += better.cost - bound.cost;
            *bound = better;
            if total >= limit {
                return Ok(total);
            }
        }
        let played = [played, &[self.guesses[guess as usize]]].concat();
        for (part, bound) in parts.iter().rev().filter(|(_, bound)| !bound.exact) {
            let others = total - bound.cost;
            total = others + self.solve(part, &played, limit - others)?;
            if total >= limit {
                break;
            }
        }
        Ok(total)
    }

    /// The parts that `guess` leaves, the largest first, each bounded by its size.
    fn split<'s>(
        &self,
        guess: Guess,
        set: &[Secret],
        sorted: &'s mut [Secret],
    ) -> Vec<(&'s [Secret], Bound)> {
        let mut starts = [0_u16; MAX_MARKS + 1];
        for &secret in set {
            starts[self.matrix.mark(secret, guess)] += 1;
        }
        for mark in 0..self.matrix.win() {
            starts[mark + 1] += starts[mark];
        }
        for &secret in set {
            let start = &mut starts[self.matrix.mark(secret, guess)];
            *start -= 1;
            sorted[usize::from(*start)] = secret;
        }
        let mut parts = Vec::with_capacity(self.matrix.win());
        for ends in starts[..=self.matrix.win()]
            .windows(2)
            .filter(|ends| ends[0] < ends[1])
        {
            let part = &sorted[ends[0].into()..ends[1].into()];
            let cost = self.matrix.floor(part.len());
            parts.push((part, Bound { cost, exact: false }));
        }
        parts.sort_unstable_by_key(|(part, _)| std::cmp::Reverse(part.len()));
        parts
    }

    /// The best bound on `set`, after `depth` guesses, that needs no search.
    fn bound(&self, set: &[Secret], depth: usize) -> Bound {
        let left = self
            .max_guesses
            .map_or(usize::MAX, |max| max.saturating_sub(depth));
        if !self.matrix.in_reach(set.len(), left) {
            return Bound::NEVER;
        }
        // Up to two guesses a secret, no part holds more than a pair, so the bound is reached.
        let two_each = 2 * set.len() as Cost;
        let bound = |cost| {
            if cost as usize > left.saturating_mul(set.len()) {
                return Bound::NEVER;
            }
            let exact = cost < two_each || (cost == two_each && left > 2);
            Bound { cost, exact }
        };
        if let Some(cost) = self.cost_from_within(set) {
            return bound(cost);
        }
        let key = self.key(set, depth);
        self.memo.get(key).unwrap_or_else(|| {
            let bound = bound(self.matrix.lowest_bound(set, two_each));
            self.memo.put(key, bound);
            bound
        })
    }

    /// The cost of a small set, if one of its own codes leaves at most one pair together.
    /// No guess from outside can beat that, as it cannot win at once.
    fn cost_from_within(&self, set: &[Secret]) -> Option<Cost> {
        let size = set.len() as Cost;
        if size <= 2 {
            return Some(2 * size - 1);
        }
        if set.len() > self.matrix.win() + 1 {
            return None;
        }
        let mut cost = None;
        for guess in set.iter().map(|&secret| self.as_guess[usize::from(secret)]) {
            let marks = set.iter().map(|&secret| self.matrix.mark(secret, guess));
            match size
                - marks
                    .fold(0_u64, |seen, mark| seen | 1 << mark)
                    .count_ones()
            {
                0 => return Some(2 * size - 1),
                1 => cost = Some(2 * size),
                _ => {}
            }
        }
        cost
    }

    fn key(&self, set: &[Secret], depth: usize) -> Key {
        // Only under a limit does the cost of a set depend on when it is reached.
        let start = self.max_guesses.map_or(0, |_| depth as Key);
        let keys = set.iter().map(|&secret| self.keys[usize::from(secret)]);
        keys.fold(start, Key::wrapping_add)
    }
}

/// Where each of `codes` stands in `all`, which is in order.
fn places(codes: &[Code], all: &[Code]) -> impl Iterator<Item = usize> {
    codes
        .iter()
        .map(|code| all.partition_point(|other| other < code))
}
