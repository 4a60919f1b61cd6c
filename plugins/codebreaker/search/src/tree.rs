//! A strategy written out in full, and the check that it finds every secret.

use std::collections::BTreeMap;

use rayon::prelude::*;

use crate::{Code, CodeError, Mark, Rules, SearchError};

/// What to guess, and how to go on after each mark that does not win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    /// The guess to make.
    pub guess: Code,
    /// The rest of the strategy, by the mark that the guess earns.
    pub next: BTreeMap<Mark, Tree>,
}

/// How a strategy fares against every secret.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many secrets are found with one guess, with two, and so on.
    pub solved_in: Vec<usize>,
}

/// Why a tree is not a strategy for a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum ReplayError {
    #[error("the strategy never finds {0}")]
    Missed(Code),
    #[error("the strategy makes an illegal guess: {0}")]
    Illegal(#[from] CodeError),
}

impl Tree {
    /// Grows the tree that finds `secrets`, asking `choose` for a guess wherever more than two are
    /// left. `choose` gets the secrets left, in their order, and the guesses that led to them.
    pub(crate) fn grow(
        secrets: &[Code],
        played: &[Code],
        choose: &(impl Fn(&[Code], &[Code]) -> Result<Code, SearchError> + Sync),
    ) -> Result<Self, SearchError> {
        let guess = match *secrets {
            [first] | [first, _] => first,
            _ => choose(secrets, played)?,
        };
        let mut parts = BTreeMap::<Mark, Vec<Code>>::new();
        for &secret in secrets.iter().filter(|&&secret| secret != guess) {
            let mark = Mark::of(secret, guess);
            parts.entry(mark).or_default().push(secret);
        }
        let played = [played, &[guess]].concat();
        let next = parts
            .into_par_iter()
            .map(|(mark, part)| Ok((mark, Self::grow(&part, &played, choose)?)))
            .collect::<Result<_, SearchError>>()?;
        Ok(Self { guess, next })
    }

    /// Plays the strategy against every secret, trusting nothing that the search worked out.
    pub fn replay(&self, rules: Rules) -> Result<Tally, ReplayError> {
        let mut solved_in = Vec::new();
        for secret in rules.secrets().list() {
            let (mut node, mut misses) = (self, 0);
            while rules.guesses().check(node.guess)? != secret {
                let next = node.next.get(&Mark::of(secret, node.guess));
                node = next.ok_or(ReplayError::Missed(secret))?;
                misses += 1;
            }
            solved_in.resize(solved_in.len().max(misses + 1), 0);
            solved_in[misses] += 1;
        }
        Ok(Tally { solved_in })
    }
}

impl Tally {
    /// Guesses summed over every secret, the winning guess included.
    pub fn total(&self) -> usize {
        let counts = self.solved_in.iter().zip(1..);
        counts.map(|(secrets, guesses)| secrets * guesses).sum()
    }

    /// The most guesses that any secret takes.
    pub fn worst(&self) -> usize {
        self.solved_in.len()
    }
}
