//! Moves and their letters.

use std::fmt::{self, Write};
use std::ops::{Deref, DerefMut};

/// The most moves in a game.
pub const MOST_MOVES: usize = 10_000_000;

/// One character of a move string. It is a step of the player, with a capital if it pushes or
/// pulls, or else part of an aside, which counts as no move: `{rrd}` is the way to another player,
/// and `[rrd]` a jump in reverse play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u8);

/// The bit that marks the characters of an aside.
const ASIDE: u8 = 0x80;

impl Move {
    /// The two ends of a change of player, and of a jump.
    pub(crate) const CHANGE: [Self; 2] = [Self::aside('{'), Self::aside('}')];
    pub(crate) const JUMP: [Self; 2] = [Self::aside('['), Self::aside(']')];

    pub(crate) const fn aside(symbol: char) -> Self {
        Self(symbol as u8 | ASIDE)
    }

    /// Whether it is a step, rather than part of an aside.
    #[inline]
    pub const fn is_step(self) -> bool {
        self.0 & ASIDE == 0
    }

    /// The letters of a move string that are outside its asides.
    pub fn steps_in(letters: &str) -> impl Iterator<Item = u8> {
        letters
            .split(['{', '}', '[', ']'])
            .step_by(2)
            .flat_map(str::bytes)
    }

    /// Splits moves into single steps and whole asides.
    pub fn wholes(moves: &[Self]) -> impl Iterator<Item = &[Self]> {
        moves.split_inclusive(|step| step.is_whole())
    }

    /// Whether a history can rest after it, as it cannot within an aside.
    pub(crate) fn is_whole(self) -> bool {
        self.is_step() || self == Self::CHANGE[1] || self == Self::JUMP[1]
    }

    /// A step in the direction with this letter, which is one of `a` to `z`.
    pub const fn new(letter: char, pushes: bool) -> Self {
        Self(if pushes {
            letter.to_ascii_uppercase()
        } else {
            letter
        } as u8)
    }

    /// The small letter of the move's direction.
    #[inline]
    pub const fn letter(self) -> char {
        (self.0 & !ASIDE).to_ascii_lowercase() as char
    }

    /// Whether the move pushes a crate.
    #[inline]
    pub const fn is_push(self) -> bool {
        self.0.is_ascii_uppercase()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char((self.0 & !ASIDE).into())
    }
}

/// A series of moves, displayed as their letters.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Path(pub Vec<Move>);

impl Path {
    /// How many steps there are, pushes included.
    pub fn moves(&self) -> usize {
        self.iter().filter(|step| step.is_step()).count()
    }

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
