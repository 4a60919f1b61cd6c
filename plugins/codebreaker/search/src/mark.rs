//! The answer that a guess earns.

use std::fmt;
use std::str::FromStr;

use pegboard_language::t;

use crate::{Code, CodeError};

/// How close a guess is to a secret. A peg earns at most one mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mark {
    /// Pegs of the right colour in the right place.
    pub exact: u8,
    /// Pegs of a right colour in the wrong place.
    pub near: u8,
}

/// Why a mark or a clue cannot be read, or cannot be true of any code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum MarkError {
    #[error("{}", t!("bad-mark", text = format!("{:?}", .0)))]
    Mark(String),
    #[error("{}", t!("bad-clue", text = format!("{:?}", .0)))]
    Clue(String),
    #[error("{}", t!("too-many-marks", marks, pegs))]
    TooMany { marks: usize, pegs: usize },
    #[error("{}", t!("lone-near"))]
    LoneNear,
    #[error(transparent)]
    Code(#[from] CodeError),
}

impl Mark {
    /// The mark that `guess` earns against `secret`, which is the same the other way round.
    pub fn of(secret: Code, guess: Code) -> Self {
        let places = secret.pegs().iter().zip(guess.pegs());
        let exact = places.filter(|(a, b)| a == b).count() as u8;
        let counts = secret.counts().into_iter().zip(guess.counts());
        let common: u8 = counts.map(|(a, b)| a.min(b)).sum();
        Self {
            exact,
            near: common - exact,
        }
    }

    /// The mark of a guess that is the secret.
    pub fn win(pegs: usize) -> Self {
        Self {
            exact: pegs as u8,
            near: 0,
        }
    }

    /// The number of pegs that earned a mark of either kind.
    pub fn common(self) -> usize {
        usize::from(self.exact) + usize::from(self.near)
    }

    /// Refuses a mark that no row of `pegs` pegs can earn.
    pub fn check(self, pegs: usize) -> Result<Self, MarkError> {
        match self.common() {
            marks if marks > pegs => Err(MarkError::TooMany { marks, pegs }),
            marks if marks == pegs && self.near == 1 => Err(MarkError::LoneNear),
            _ => Ok(self),
        }
    }

    /// Numbers the marks from 0 without gaps. A game's winning mark has its highest number.
    pub(crate) fn index(self) -> usize {
        self.common() * (self.common() + 1) / 2 + usize::from(self.exact)
    }
}

impl FromStr for Mark {
    type Err = MarkError;

    fn from_str(text: &str) -> Result<Self, MarkError> {
        let mark = text.split_once(',').and_then(|(exact, near)| {
            let (exact, near) = (exact.trim().parse().ok()?, near.trim().parse().ok()?);
            Some(Self { exact, near })
        });
        mark.ok_or_else(|| MarkError::Mark(text.into()))
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.exact, self.near)
    }
}

/// A guess with its mark, written `GUESS=EXACT,NEAR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    /// What was guessed.
    pub guess: Code,
    /// What it earned.
    pub mark: Mark,
}

impl Clue {
    /// The clue that guessing `guess` gives about `secret`.
    pub fn about(secret: Code, guess: Code) -> Self {
        let mark = Mark::of(secret, guess);
        Self { guess, mark }
    }

    /// Whether `code` could be the secret, as far as this clue tells.
    pub fn allows(self, code: Code) -> bool {
        Mark::of(code, self.guess) == self.mark
    }

    /// Whether the guess was the secret.
    pub fn wins(self) -> bool {
        self.mark == Mark::win(self.guess.pegs().len())
    }
}

impl FromStr for Clue {
    type Err = MarkError;

    fn from_str(text: &str) -> Result<Self, MarkError> {
        let malformed = || MarkError::Clue(text.into());
        let (guess, mark) = text.split_once('=').ok_or_else(malformed)?;
        let guess: Code = guess.parse()?;
        let mark = mark.parse::<Mark>()?.check(guess.pegs().len())?;
        Ok(Self { guess, mark })
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}={}", self.guess, self.mark)
    }
}
