//! Sets of crates that have been proved dead.
//!
//! More crates never help, so a position that contains such a set is dead too, provided that the
//! player is on the same side of it.

use pegboard_sokoban_rules::Cell;

use crate::cells::{Cells, PerCell};
use crate::floor::Floor;

#[derive(Debug)]
pub struct Pattern {
    pub crates: Cells,
    /// Where the player may be.
    pub region: Cells,
    /// A target that must be empty, if the proof is that it can never be filled.
    pub vacancy: Option<Cell>,
}

#[derive(Debug)]
pub struct Patterns {
    /// Each pattern is filed under one of its crates, with its outline.
    filed: PerCell<Vec<(u64, u32)>>,
    patterns: Vec<Pattern>,
    capacity: usize,
}

impl Patterns {
    pub fn new(floor: &Floor, memory: usize) -> Self {
        Self {
            filed: PerCell::new(floor.size(), Vec::new()),
            patterns: Vec::new(),
            capacity: memory / (2 * size_of::<Pattern>() + 96 + floor.size() / 4),
        }
    }

    pub fn add(&mut self, pattern: Pattern) {
        let emptiest = pattern
            .crates
            .iter()
            .min_by_key(|&cell| self.filed[cell].len());
        if let Some(cell) = emptiest.filter(|_| self.patterns.len() < self.capacity) {
            self.filed[cell].push((outline(&pattern.crates), self.patterns.len() as u32));
            self.patterns.push(pattern);
        }
    }

    /// A dead set among `crates`. Unless they are all there, an empty target proves nothing.
    pub fn find(&self, crates: &Cells, player: Cell, is_whole: bool) -> Option<&Cells> {
        let absent = !outline(crates);
        for cell in crates.iter() {
            for &(outline, index) in &self.filed[cell] {
                if outline & absent == 0 {
                    let pattern = &self.patterns[index as usize];
                    if pattern.crates.is_subset(crates)
                        && pattern.region.contains(player)
                        && pattern
                            .vacancy
                            .is_none_or(|cell| is_whole && !crates.contains(cell))
                    {
                        return Some(&pattern.crates);
                    }
                }
            }
        }
        None
    }
}

/// A set folded into one word, so that a subset folds into a subset.
fn outline(cells: &Cells) -> u64 {
    cells.words().iter().fold(0, |all, word| all | word)
}
