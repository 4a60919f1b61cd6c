//! Sets of crates that have been proved dead.
//!
//! More crates never help, so a position that contains such a set is dead too, provided that the
//! player is on the same side of it.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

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

/// Where the threads that search one maze post their patterns.
#[derive(Debug, Default)]
pub struct Bulletin {
    posts: Mutex<Vec<Arc<Pattern>>>,
    /// How many there are, which can be asked without waiting.
    count: AtomicUsize,
}

#[derive(Debug)]
pub struct Patterns {
    /// Each pattern is filed under one of its crates, with its outline.
    filed: PerCell<Vec<(u64, u32)>>,
    patterns: Vec<Arc<Pattern>>,
    capacity: usize,
    /// How many of its patterns, and how many of the bulletin's, the last exchange covered.
    posted: usize,
    read: usize,
}

impl Patterns {
    pub fn new(floor: &Floor, memory: usize) -> Self {
        Self {
            filed: PerCell::new(floor.size(), Vec::new()),
            patterns: Vec::new(),
            capacity: memory / (2 * size_of::<Pattern>() + 96 + floor.size() / 4),
            posted: 0,
            read: 0,
        }
    }

    /// Posts its new patterns, and adds those that others have posted.
    pub fn exchange(&mut self, bulletin: &Bulletin) {
        if (self.posted, self.read) == (self.patterns.len(), bulletin.count.load(Relaxed)) {
            return;
        }
        let mut posts = (bulletin.posts.lock()).unwrap_or_else(PoisonError::into_inner);
        let unread = self.read..posts.len();
        posts.extend_from_slice(&self.patterns[self.posted..]);
        bulletin.count.store(posts.len(), Relaxed);
        posts[unread].iter().for_each(|it| self.add(Arc::clone(it)));
        (self.posted, self.read) = (self.patterns.len(), posts.len());
    }

    pub fn add(&mut self, pattern: Arc<Pattern>) {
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

#[cfg(test)]
mod tests {
    use pegboard_sokoban_testing::{Squares, level};

    use super::*;

    #[test]
    fn each_pattern_reaches_every_judge_once() {
        let floor = Floor::new(&level(&Squares, "########\n#@ $ . #\n########").graph);
        let layout = |number| floor.set([Cell::new(number)]);
        let bulletin = Bulletin::default();
        let mut judges = [(); 3].map(|()| Patterns::new(&floor, 1 << 20));
        for (number, judge) in judges.iter_mut().enumerate() {
            judge.add(Arc::new(Pattern {
                crates: layout(number),
                region: layout(5),
                vacancy: None,
            }));
        }
        for turn in 0..9 {
            judges[turn % 3].exchange(&bulletin);
        }
        for judge in &judges {
            let is_dead = |number, player| {
                judge
                    .find(&layout(number), Cell::new(player), true)
                    .is_some()
            };
            assert!((0..3).all(|number| is_dead(number, 5) && !is_dead(number, 4)));
            assert_eq!(judge.patterns.len(), 3);
        }
    }
}
