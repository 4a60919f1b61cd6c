//! What kind of level to make.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::Rating;

/// The three grades of generated level.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    /// Three crates in a small room.
    Easy,
    /// Three or four crates.
    #[default]
    Medium,
    /// Up to five crates that must be shuffled at length.
    Hard,
}

impl Difficulty {
    /// Every grade, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The grade's name in lower case, as it is parsed and displayed.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// What levels of this grade are like.
    pub const fn recipe(self) -> Recipe {
        let (crates, cells, rating, work) = match self {
            Self::Easy => (3..=3, 19..=27, Rating(18)..=Rating(39), 400_000),
            Self::Medium => (3..=4, 22..=30, Rating(45)..=Rating(79), 1_600_000),
            Self::Hard => (3..=5, 30..=36, Rating(80)..=Rating(240), 7_000_000),
        };
        Recipe {
            crates,
            cells,
            rating,
            work,
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A word that names no [`Difficulty`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a difficulty: choose easy, medium or hard")]
pub struct UnknownDifficulty(String);

impl FromStr for Difficulty {
    type Err = UnknownDifficulty;

    fn from_str(name: &str) -> Result<Self, UnknownDifficulty> {
        let known = Self::ALL.into_iter().find(|grade| grade.name() == name);
        known.ok_or_else(|| UnknownDifficulty(name.into()))
    }
}

/// The bounds within which a level is made. Start from [`Difficulty::recipe`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// How many crates it has.
    pub crates: RangeInclusive<usize>,
    /// Roughly how many cells of floor it has. No level has more than 64.
    pub cells: RangeInclusive<usize>,
    /// How hard it is.
    pub rating: RangeInclusive<Rating>,
    /// How many positions to search in one attempt. One that falls short is followed by another.
    pub work: usize,
}
