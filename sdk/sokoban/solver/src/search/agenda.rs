//! Whose turn it is: the feature space (FESS; Shoham and Schaeffer 2020).
//!
//! Positions with the same few features share a queue, and the queues take turns, so that no
//! attractive dead end gets all the effort. The best queue has every second turn.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::ops::Bound::{Excluded, Unbounded};

/// The features that choose a queue; less is better.
pub type Class = u64;

#[derive(Debug)]
pub struct Agenda<T> {
    /// None is empty.
    queues: BTreeMap<Class, BinaryHeap<Reverse<T>>>,
    last: Class,
    turns: u64,
}

impl<T: Ord> Agenda<T> {
    pub fn new() -> Self {
        Self {
            queues: BTreeMap::new(),
            last: 0,
            turns: 0,
        }
    }

    pub fn push(&mut self, class: Class, item: T) {
        self.queues.entry(class).or_default().push(Reverse(item));
    }

    /// The queue whose turn it is.
    pub fn turn(&mut self) -> Option<Class> {
        let best = *self.queues.keys().next()?;
        self.turns += 1;
        if self.turns.is_multiple_of(2) {
            return Some(best);
        }
        let next = self.queues.range((Excluded(self.last), Unbounded)).next();
        self.last = next.map_or(best, |(&class, _)| class);
        Some(self.last)
    }

    /// The least item of a queue.
    pub fn pop(&mut self, class: Class) -> Option<T> {
        let queue = self.queues.get_mut(&class)?;
        let item = queue.pop();
        if queue.is_empty() {
            self.queues.remove(&class);
        }
        item.map(|Reverse(item)| item)
    }
}
