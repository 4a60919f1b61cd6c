//! Which position the general search expands next.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use crate::store::Id;

/// The turns that an expansion tries. Getting out of the way seldom helps, so it comes later.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Pushes,
    Asides,
}

/// A position that waits to be expanded.
pub struct Entry {
    pub id: Id,
    pub stage: Stage,
    pub cost: (u32, u32),
    /// An estimate of the pushes that it needs.
    pub to_go: u32,
    pub unplaced: u32,
    /// What it shares with the positions that differ only in where the players are.
    pub layout: u64,
    pub is_won: bool,
}

type Queue = BinaryHeap<Reverse<((u32, u32), Id, Stage)>>;

/// For the fewest, this is one queue by cost and estimate.
///
/// For any solution there is a queue for each [`Kind`], and they take turns, since the way to the
/// end often leads away from it first. The more promising a kind, the sooner its turn comes again.
#[derive(Default)]
pub struct Frontier {
    is_exact: bool,
    /// Each with the time between its turns.
    queues: Vec<(Queue, u128)>,
    kinds: FxHashMap<Kind, usize>,
    /// How many positions of each layout there have been.
    layouts: FxHashMap<u64, u32>,
    /// The queues that are not empty, by the times of their next turns.
    rota: BinaryHeap<Reverse<(u128, usize)>>,
    now: u128,
    won: Option<Id>,
    /// The room in all the queues.
    capacity: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Kind {
    unplaced: u32,
    to_go: u32,
    /// It grows with the number of like positions, so that new layouts come first.
    staleness: u32,
}

impl Kind {
    fn wait(self) -> u128 {
        let distance = 1 + u128::from(self.unplaced) + u128::from(self.to_go.min(1 << 20));
        (distance * u128::from(1 + self.staleness)).pow(3)
    }
}

impl Frontier {
    pub fn new(is_exact: bool) -> Self {
        Self {
            is_exact,
            ..Self::default()
        }
    }

    pub fn push(&mut self, entry: Entry) {
        let Entry {
            unplaced,
            to_go,
            cost,
            ..
        } = entry;
        let (kind, rank) = if self.is_exact {
            (Kind::default(), (cost.0.saturating_add(to_go), cost.1))
        } else {
            self.won = self.won.or(entry.is_won.then_some(entry.id));
            let like = self.layouts.entry(entry.layout).or_default();
            *like += 1;
            let staleness = like.ilog2();
            (
                Kind {
                    unplaced,
                    to_go,
                    staleness,
                },
                (cost.1, cost.0),
            )
        };
        let at = *self.kinds.entry(kind).or_insert_with(|| {
            self.queues.push((Queue::new(), kind.wait()));
            self.queues.len() - 1
        });
        let (queue, wait) = &mut self.queues[at];
        if queue.is_empty() {
            self.rota.push(Reverse((self.now + *wait, at)));
        }
        self.capacity -= queue.capacity();
        queue.push(Reverse((rank, entry.id, entry.stage)));
        self.capacity += queue.capacity();
    }

    pub fn pop(&mut self) -> Option<(Id, Stage)> {
        if let Some(id) = self.won {
            return Some((id, Stage::Pushes));
        }
        let Reverse((now, at)) = self.rota.pop()?;
        let (queue, wait) = &mut self.queues[at];
        let Reverse((_, id, stage)) = queue.pop()?;
        self.now = now;
        if !queue.is_empty() {
            self.rota.push(Reverse((now + *wait, at)));
        }
        Some((id, stage))
    }

    pub fn bytes(&self) -> usize {
        16 * self.capacity + 20 * self.layouts.capacity() + 128 * self.queues.len()
    }
}
