//! Hashes and tie-breaks, which are the same in every run.

use pegboard_sokoban_rules::Cell;

use crate::maze::Haul;

/// A number that looks random.
#[inline]
pub fn scramble(seed: u64) -> u64 {
    let mixed = seed.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let mixed = (mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    mixed ^ mixed >> 32
}

/// A hash of a layout that can follow a haul without the layout.
#[derive(Debug, Clone, Copy, Hash)]
pub struct Print(pub u64);

impl Print {
    pub fn of(crates: impl Iterator<Item = Cell>) -> Self {
        Self(crates.fold(0, |print, cell| print ^ key(cell)))
    }

    #[inline]
    pub fn after(self, haul: Haul) -> Self {
        Self(self.0 ^ key(haul.from) ^ key(haul.to))
    }
}

#[inline]
fn key(cell: Cell) -> u64 {
    scramble(cell.index() as u64)
}

/// A series of numbers that look random.
#[derive(Debug, Clone)]
pub struct Dice(Option<u64>);

impl Dice {
    /// Dice that always give the first choice, and yes to whatever is more likely than not.
    pub const LOADED: Self = Self(None);

    pub fn new(seed: u64) -> Self {
        Self(Some(scramble(seed)))
    }

    pub fn roll(&mut self) -> u64 {
        self.0 = self.0.map(scramble);
        self.0.unwrap_or(0)
    }

    /// True about `percent` times in a hundred.
    pub fn chance(&mut self, percent: u64) -> bool {
        match self.0 {
            Some(_) => self.roll() % 100 < percent,
            None => percent > 50,
        }
    }

    /// One of some choices, each as often as its share of the `odds`.
    pub fn pick<'a, T>(&mut self, choices: &'a [T], odds: impl Fn(&T) -> u64) -> &'a T {
        let mut left = self.roll() % choices.iter().map(&odds).sum::<u64>();
        let is_hit = |choice: &&T| {
            left.checked_sub(odds(choice))
                .map(|less| left = less)
                .is_none()
        };
        choices
            .iter()
            .find(is_hit)
            .expect("the roll is below the total")
    }
}
