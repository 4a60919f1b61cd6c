//! Move strings as people write them.

use std::fmt;
use std::str::FromStr;

use pegboard_language::t;

use super::{limits, run_length};

/// A move string, expanded to one letter a move. Whether the moves are legal is for a replay.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Notation {
    /// The moves.
    pub letters: String,
    /// How many of them come before the `*` that marks the current place, if there is one.
    pub place: Option<usize>,
}

/// Why a move string cannot be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// Run-length text that does not add up.
    #[error("{}", t!("moves-malformed"))]
    Malformed,
    /// Past [`limits::MOVES`] or [`limits::NESTING`].
    #[error("{}", t!("moves-too-large", most = limits::MOVES.to_string(), depth = limits::NESTING))]
    TooLarge,
    /// More than one `*`.
    #[error("{}", t!("moves-several-places"))]
    SeveralPlaces,
}

impl Notation {
    /// Whether some moves are for reverse play, which starts with a jump.
    pub fn is_reverse(text: &str) -> bool {
        text.trim_start_matches('*').starts_with('[')
    }

    /// How long `text` is once expanded, if it can be. This costs no more than the text is long.
    pub fn measure(text: &str) -> Option<usize> {
        let joined: String = text.split_whitespace().collect();
        run_length::measure(&joined, limits::MOVES + 1).ok()
    }
}

impl FromStr for Notation {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let joined: String = text.split_whitespace().collect();
        let longest = limits::MOVES + usize::from(joined.contains('*'));
        let mut letters = run_length::expand(&joined, longest).map_err(|error| match error {
            run_length::Error::Malformed => NotationError::Malformed,
            run_length::Error::TooLong | run_length::Error::TooDeep => NotationError::TooLarge,
        })?;
        let place = letters.find('*');
        if let Some(place) = place {
            letters.remove(place);
        }
        if letters.contains('*') {
            return Err(NotationError::SeveralPlaces);
        }
        Ok(Self { letters, place })
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self
            .place
            .and_then(|place| self.letters.split_at_checked(place))
        {
            Some((done, undone)) => write!(f, "{done}*{undone}"),
            None => f.write_str(&self.letters),
        }
    }
}
