//! The best next guess that can be found while a player waits.

use std::time::Duration;

use pegboard_portable::Stopwatch;

use crate::heuristic::Heuristic;
use crate::optimal::Search;
use crate::outlook::Position;
use crate::strategy::MAX_CODES;
use crate::{Clue, Code, Outlook, Rules, SearchError, Stop};

/// How long the optimal search may try before a heuristic takes over.
const PATIENCE: Duration = Duration::from_millis(400);
/// The most marks that the optimal search may work out before it starts.
const MAX_TABLE: usize = 32 << 20;

/// How a guess was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// It needs the fewest guesses on average.
    Optimal,
    /// It needs the fewest on average among strategies that never take more than this many in all.
    OptimalWithin(usize),
    /// Of all guesses, its mark tells the most.
    Entropy,
    /// Its mark tells the most, judging by a sample of the guesses or of the remaining codes.
    Sampled,
}

/// A guess, and the case for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    /// The guess, and what it will achieve.
    pub best: Outlook,
    /// If that cannot be the secret, the most telling guess that can.
    pub rival: Option<Outlook>,
    /// How it was chosen.
    pub basis: Basis,
    /// How many codes fit the clues.
    pub remaining: usize,
}

/// The guess to make after `clues`, aiming to finish within `max_guesses` in all if that is sure
/// to be possible. Games up to the classic size are always searched to the optimum.
pub fn advise(
    rules: Rules,
    clues: &[Clue],
    max_guesses: Option<usize>,
    stop: Stop,
) -> Result<Advice, SearchError> {
    let began = Stopwatch::start();
    let position = Position::new(rules, clues).ok_or(SearchError::NoCode)?;
    let small =
        rules.pegs() <= Rules::CLASSIC.pegs() && rules.colours() <= Rules::CLASSIC.colours();
    let give_up = || stop() || (!small && began.elapsed() > PATIENCE);
    let telling = || position.best(Heuristic::Entropy, stop);
    let (guess, basis) = match optimum(rules, clues, &position, max_guesses, &give_up) {
        Some(found) => found,
        None if position.is_exhaustive() => (telling()?, Basis::Entropy),
        None => (telling()?, Basis::Sampled),
    };
    let best = position.outlook(guess);
    let rival = (!best.possible).then(|| position.best_possible(Heuristic::Entropy, stop));
    Ok(Advice {
        best,
        rival: rival.transpose()?.map(|guess| position.outlook(guess)),
        basis,
        remaining: position.remaining,
    })
}

fn optimum(
    rules: Rules,
    clues: &[Clue],
    position: &Position,
    max_guesses: Option<usize>,
    stop: Stop,
) -> Option<(Code, Basis)> {
    let secrets = &position.secrets[..];
    if let [first] | [first, _] = *secrets {
        return Some((first, Basis::Optimal));
    }
    let guesses = rules.guesses().count();
    if !position.is_whole() || guesses > MAX_CODES || secrets.len() * guesses > MAX_TABLE {
        return None;
    }
    let played: Vec<_> = clues.iter().map(|clue| clue.guess).collect();
    let search = |limit| Search::new(rules, secrets, limit, stop)?.choose(secrets, &played);
    let guess = match max_guesses.map(|limit| (limit, search(max_guesses))) {
        Some((limit, Ok(guess))) => return Some((guess, Basis::OptimalWithin(limit))),
        Some((_, Err(SearchError::Stopped))) => return None,
        _ => search(None).ok()?,
    };
    Some((guess, Basis::Optimal))
}
