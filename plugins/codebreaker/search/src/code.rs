//! Colours, and the rows of pegs made from them.

use std::fmt::{self, Write};
use std::str::FromStr;

use pegboard_language::t;

pub(crate) const MIN_PEGS: usize = 2;
pub(crate) const MAX_PEGS: usize = 8;
pub(crate) const MAX_COLOURS: usize = 10;

/// The colour of a peg, written as the digits `1` to `9`, then `0`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(pub(crate) u8);

impl Colour {
    /// The colour written as `digit`.
    pub fn from_digit(digit: char) -> Option<Self> {
        digit.to_digit(10).map(|value| Self((value as u8 + 9) % 10))
    }

    /// The digit that stands for this colour.
    pub fn digit(self) -> char {
        char::from(b'0' + (self.0 + 1) % 10)
    }

    /// The colour's place in the palette, from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A full row of pegs: a secret or a guess. Codes sort as their colours do, from the left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    pegs: [Colour; MAX_PEGS],
    len: u8,
}

/// Why a row of pegs is not a code, or not one that the rules allow.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum CodeError {
    #[error("{}", t!("bad-digit", text = format!("{:?}", .0)))]
    Digit(char),
    #[error("{}", t!("bad-size", pegs = .0))]
    Size(usize),
    #[error("{}", t!("wrong-size", code = code.to_string(), found = code.pegs().len(), pegs))]
    Pegs { code: Code, pegs: usize },
    #[error("{}", t!("wrong-colour", code = code.to_string(), colour = colour.digit(), colours))]
    Colour {
        code: Code,
        colour: Colour,
        colours: usize,
    },
    #[error("{}", t!("repeated-colour", code = code.to_string(), colour = colour.digit()))]
    Repeat { code: Code, colour: Colour },
}

impl Code {
    /// The code of no pegs, from which others are grown.
    pub(crate) const EMPTY: Self = Self {
        pegs: [Colour(0); MAX_PEGS],
        len: 0,
    };

    /// The code with these pegs, from the left.
    pub fn new(pegs: &[Colour]) -> Result<Self, CodeError> {
        if !(MIN_PEGS..=MAX_PEGS).contains(&pegs.len()) {
            return Err(CodeError::Size(pegs.len()));
        }
        Ok(pegs.iter().fold(Self::EMPTY, |code, &peg| code.with(peg)))
    }

    /// The pegs, from the left.
    pub fn pegs(&self) -> &[Colour] {
        &self.pegs[..self.len.into()]
    }

    /// This code with one more peg on its right.
    pub(crate) fn with(mut self, peg: Colour) -> Self {
        self.pegs[usize::from(self.len)] = peg;
        self.len += 1;
        self
    }

    /// How many pegs there are of each colour.
    pub(crate) fn counts(&self) -> [u8; MAX_COLOURS] {
        let mut counts = [0; MAX_COLOURS];
        for peg in self.pegs() {
            counts[peg.index()] += 1;
        }
        counts
    }

    /// The first colour that is used twice.
    pub(crate) fn repeated(&self) -> Option<Colour> {
        let counts = self.counts();
        let mut pegs = self.pegs().iter().copied();
        pegs.find(|peg| counts[peg.index()] > 1)
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let peg = |digit| Colour::from_digit(digit).ok_or(CodeError::Digit(digit));
        let pegs: Result<Vec<_>, _> = text.trim().chars().map(peg).collect();
        Self::new(&pegs?)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut pegs = self.pegs().iter();
        pegs.try_for_each(|peg| f.write_char(peg.digit()))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
