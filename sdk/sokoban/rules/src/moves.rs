//! Moves and their letters.

use std::fmt::{self, Write};
use std::ops::{Deref, DerefMut};

/// The most moves in a game.
pub const MOST_MOVES: usize = 10_000_000;

/// One step of the player, held as its letter: a capital if it pushes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u8);

impl Move {
    /// A step in the direction with this letter, which is one of `a` to `z`.
    pub(crate) const fn new(letter: char, pushes: bool) -> Self {
        Self(if pushes {
            letter.to_ascii_uppercase()
        } else {
            letter
        } as u8)
    }

    /// The small letter of the move's direction.
    #[inline]
    pub const fn letter(self) -> char {
        self.0.to_ascii_lowercase() as char
    }

    /// Whether the move pushes a crate.
    #[inline]
    pub const fn is_push(self) -> bool {
        self.0.is_ascii_uppercase()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.0.into())
    }
}

/// A series of moves, displayed as their letters.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Path(pub Vec<Move>);

impl Path {
    /// How many of the moves push.
    pub fn pushes(&self) -> usize {
        self.iter().filter(|step| step.is_push()).count()
    }
}

impl Deref for Path {
    type Target = Vec<Move>;

    fn deref(&self) -> &Vec<Move> {
        &self.0
    }
}

impl DerefMut for Path {
    fn deref_mut(&mut self) -> &mut Vec<Move> {
        &mut self.0
    }
}

impl FromIterator<Move> for Path {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self(moves.into_iter().collect())
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|step| step.fmt(f))
    }
}
