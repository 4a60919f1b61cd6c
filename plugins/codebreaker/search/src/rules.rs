//! The size of a game and where colours may repeat.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use pegboard_language::t;
use rand::Rng;

use crate::code::{MAX_COLOURS, MAX_PEGS, MIN_PEGS};
use crate::{Code, CodeError, Colour, Mark};

/// Where a colour may be used more than once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Repeats {
    /// In the secret and in guesses.
    Yes,
    /// In guesses only.
    Guesses,
    /// In neither.
    No,
}

impl Repeats {
    /// Every rule, the most permissive first.
    pub const ALL: [Self; 3] = [Self::Yes, Self::Guesses, Self::No];

    /// The rule's name on the command line and in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Yes => "yes",
            Self::Guesses => "guesses",
            Self::No => "no",
        }
    }
}

impl FromStr for Repeats {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let rule = Self::ALL.into_iter().find(|rule| rule.name() == text);
        rule.ok_or_else(|| RulesError::Repeats(text.into()))
    }
}

/// A game that has at least one secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pegs: usize,
    colours: usize,
    repeats: Repeats,
}

/// Why there is no such game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum RulesError {
    #[error("{}", t!("bad-pegs", pegs = .0))]
    Pegs(usize),
    #[error("{}", t!("bad-colours", colours = .0))]
    Colours(usize),
    #[error("{}", t!("bad-repeats", text = format!("{:?}", .0)))]
    Repeats(String),
    #[error("{}", t!("too-few-colours", pegs, colours))]
    TooFewColours { pegs: usize, colours: usize },
}

impl Rules {
    /// How many pegs a code can have.
    pub const PEGS: RangeInclusive<usize> = MIN_PEGS..=MAX_PEGS;
    /// How many colours a game can have.
    pub const COLOURS: RangeInclusive<usize> = 2..=MAX_COLOURS;
    /// Four pegs of six colours, with repeats.
    pub const CLASSIC: Self = Self {
        pegs: 4,
        colours: 6,
        repeats: Repeats::Yes,
    };

    /// The game of that size.
    pub fn new(pegs: usize, colours: usize, repeats: Repeats) -> Result<Self, RulesError> {
        if !Self::PEGS.contains(&pegs) {
            Err(RulesError::Pegs(pegs))
        } else if !Self::COLOURS.contains(&colours) {
            Err(RulesError::Colours(colours))
        } else if repeats != Repeats::Yes && colours < pegs {
            Err(RulesError::TooFewColours { pegs, colours })
        } else {
            Ok(Self {
                pegs,
                colours,
                repeats,
            })
        }
    }

    /// Every game, the fewest pegs first.
    pub fn all() -> impl Iterator<Item = Self> {
        let sizes = Self::PEGS.flat_map(|pegs| Self::COLOURS.map(move |colours| (pegs, colours)));
        let games = sizes.flat_map(|(pegs, colours)| {
            Repeats::ALL.map(|repeats| Self::new(pegs, colours, repeats))
        });
        games.flatten()
    }

    /// The number of pegs in a code.
    pub fn pegs(self) -> usize {
        self.pegs
    }

    /// The number of colours.
    pub fn colours(self) -> usize {
        self.colours
    }

    /// Where colours may repeat.
    pub fn repeats(self) -> Repeats {
        self.repeats
    }

    /// The game's colours, in order.
    pub fn palette(self) -> impl Iterator<Item = Colour> {
        (0..self.colours as u8).map(Colour)
    }

    /// The codes that may be the secret.
    pub fn secrets(self) -> Codes {
        Codes {
            rules: self,
            repeating: self.repeats == Repeats::Yes,
        }
    }

    /// The codes that may be guessed.
    pub fn guesses(self) -> Codes {
        Codes {
            rules: self,
            repeating: self.repeats != Repeats::No,
        }
    }

    /// One more than the highest [`Mark::index`].
    pub(crate) fn marks(self) -> usize {
        Mark::win(self.pegs).index() + 1
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{} {}", self.pegs, self.colours, self.repeats.name())
    }
}

/// A game's secrets or its guesses. There can be a hundred million, so they are not listed.
#[derive(Clone, Copy, Debug)]
pub struct Codes {
    rules: Rules,
    repeating: bool,
}

impl Codes {
    /// How many there are.
    pub fn count(self) -> usize {
        (0..self.rules.pegs).map(|peg| self.choices(peg)).product()
    }

    /// Whether a colour may be used twice.
    pub fn repeating(self) -> bool {
        self.repeating
    }

    /// Refuses a code that is not one of these.
    pub fn check(self, code: Code) -> Result<Code, CodeError> {
        let Rules { pegs, colours, .. } = self.rules;
        if code.pegs().len() != pegs {
            return Err(CodeError::Pegs { code, pegs });
        }
        if let Some(&colour) = code.pegs().iter().find(|peg| peg.index() >= colours) {
            return Err(CodeError::Colour {
                code,
                colour,
                colours,
            });
        }
        match code.repeated() {
            Some(colour) if !self.repeating => Err(CodeError::Repeat { code, colour }),
            _ => Ok(code),
        }
    }

    /// One of them at random. Game numbers are shared, so the same random numbers must give the
    /// same code for good, which `rand`'s ranges do not promise.
    pub fn random(self, rng: &mut impl Rng) -> Code {
        (0..self.rules.pegs).fold(Code::EMPTY, |code, peg| {
            let choice = rng.next_u64() % self.choices(peg) as u64;
            let colour = self.next_pegs(code).nth(choice as usize);
            code.with(colour.expect("`choices` counts `next_pegs`"))
        })
    }

    /// All of them, in order.
    pub fn list(self) -> Vec<Code> {
        (0..self.rules.pegs).fold(vec![Code::EMPTY], |starts, _| {
            let grow = |start: Code| self.next_pegs(start).map(move |peg| start.with(peg));
            starts.into_iter().flat_map(grow).collect()
        })
    }

    /// The colours that may follow the pegs of `start`.
    pub(crate) fn next_pegs(self, start: Code) -> impl Iterator<Item = Colour> {
        let allowed = move |colour: &Colour| self.repeating || !start.pegs().contains(colour);
        self.rules.palette().filter(allowed)
    }

    fn choices(self, peg: usize) -> usize {
        self.rules.colours - if self.repeating { 0 } else { peg }
    }
}
