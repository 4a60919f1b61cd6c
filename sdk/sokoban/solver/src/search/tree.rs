//! One attempt's positions, and the hauls still to be tried from each.
//!
//! An advised haul weighs nothing and any other one, summed from the root; each queue tries its
//! lightest. Advice only orders, so a tree that runs out has seen everything.

use std::ops::Range;

use super::agenda::{Agenda, Class};
use super::features::Rating;
use crate::cells::bytes;
use crate::maze::Haul;
use crate::store::{Id, Ids};

/// How many hauls a position keeps at first. Few ever need more, and those list them again.
const WINDOW: usize = 8;

/// A haul that a search may try.
#[derive(Debug, Clone, Copy)]
pub struct Choice {
    pub haul: Haul,
    /// That of the position it leads to.
    pub rank: u64,
    pub advised: bool,
}

#[derive(Debug)]
struct Node {
    id: Id,
    weight: u32,
    /// The best on the way here. Filing under that means that a step back is not punished.
    best: Rating,
    /// Its untried hauls, in [`Tree::choices`].
    untried: Range<u32>,
    /// How many hauls to keep when listing them again, unless all were kept.
    wider: Option<u32>,
}

/// What to do next for a node.
#[derive(Debug, Clone, Copy)]
pub enum Task {
    Try(Turn, Haul),
    /// List its hauls again, for [`Tree::refill`].
    Relist(Turn),
}

/// A node whose turn it is.
#[derive(Debug, Clone, Copy)]
pub struct Turn {
    pub id: Id,
    node: u32,
    weight: u32,
    best: Rating,
}

#[derive(Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    choices: Vec<Choice>,
    /// Weight, rank and node.
    agenda: Agenda<(u32, u64, u32)>,
    /// The queue that keeps the turn until it yields a new position.
    current: Option<Class>,
    seen: Ids,
    /// The best position so far.
    pub best: Option<(Rating, Id)>,
}

impl Tree {
    pub fn new() -> Self {
        Self {
            nodes: Vec::new(),
            choices: Vec::new(),
            agenda: Agenda::new(),
            current: None,
            seen: Ids::default(),
            best: None,
        }
    }

    pub fn contains(&self, id: Id) -> bool {
        self.seen.contains(id)
    }

    /// Adds a position that came of `turn`, or a root.
    pub fn add(&mut self, turn: Option<Turn>, id: Id, rating: Rating, choices: &mut [Choice]) {
        self.seen.insert(id);
        self.best = Some(
            self.best
                .map_or((rating, id), |best| best.min((rating, id))),
        );
        self.current = None;
        self.nodes.push(Node {
            id,
            weight: turn.map_or(0, |turn| turn.weight),
            best: turn.map_or(rating, |turn| turn.best.min(rating)),
            untried: 0..0,
            wider: None,
        });
        self.keep(self.nodes.len() as u32 - 1, choices, WINDOW);
    }

    pub fn refill(&mut self, turn: Turn, choices: &mut [Choice]) {
        let wider = self.nodes[turn.node as usize].wider;
        self.keep(turn.node, choices, wider.map_or(0, |count| count as usize));
    }

    /// The next task, or `None` when every haul has been tried.
    pub fn next(&mut self) -> Option<Task> {
        let (weight, rank, index) = loop {
            match self.current.and_then(|class| self.agenda.pop(class)) {
                Some(item) => break item,
                None => self.current = Some(self.agenda.turn()?),
            }
        };
        let node = &mut self.nodes[index as usize];
        let turn = Turn {
            id: node.id,
            node: index,
            weight,
            best: node.best,
        };
        let Some(choice) = node.untried.next() else {
            return Some(Task::Relist(turn));
        };
        self.schedule(index, rank);
        Some(Task::Try(turn, self.choices[choice as usize].haul))
    }

    pub fn bytes(&self) -> usize {
        // The agenda holds a node at most once, in less than a node's size.
        2 * bytes(&self.nodes) + bytes(&self.choices)
    }

    fn keep(&mut self, index: u32, choices: &mut [Choice], count: usize) {
        let order = |choice: &Choice| (!choice.advised, choice.rank);
        let is_cut = count < choices.len();
        let kept = if is_cut {
            choices.select_nth_unstable_by_key(count, order).0
        } else {
            choices
        };
        kept.sort_unstable_by_key(order);
        let node = &mut self.nodes[index as usize];
        node.wider = is_cut.then_some(4 * count as u32);
        node.untried = self.choices.len() as u32..(self.choices.len() + kept.len()) as u32;
        self.choices.extend_from_slice(kept);
        self.schedule(index, 0);
    }

    /// Queues a node for its next task. `rank` is that of its last.
    fn schedule(&mut self, index: u32, rank: u64) {
        let node = &self.nodes[index as usize];
        let (advised, rank) = match node.untried.clone().next() {
            Some(next) => (
                self.choices[next as usize].advised,
                self.choices[next as usize].rank,
            ),
            None if node.wider.is_some() => (false, rank),
            None => return,
        };
        self.agenda.push(
            node.best.class,
            (node.weight + u32::from(!advised), rank, index),
        );
    }
}

/// Tells when a search has stalled. One that keeps improving may go on, however long it takes.
#[derive(Debug)]
pub struct Stall {
    patience: u64,
    record: Option<Class>,
    deadline: u64,
}

impl Stall {
    pub fn new(patience: u64) -> Self {
        Self {
            patience,
            record: None,
            deadline: 0,
        }
    }

    /// Whether the tree's best has stayed the same for too long, `work` being the time.
    pub fn is_over(&mut self, tree: &Tree, work: u64) -> bool {
        let class = tree.best.map_or(0, |(rating, _)| rating.class);
        if self.record.is_none_or(|record| class < record) {
            (self.record, self.deadline) = (Some(class), work + self.patience);
        }
        work > self.deadline
    }
}
