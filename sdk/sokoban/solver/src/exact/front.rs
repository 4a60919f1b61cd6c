//! One end of the exact search.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use pegboard_sokoban_rules::Cell;

use super::Meeting;
use super::stepper::Stepper;
use crate::deadlock::Judge;
use crate::estimate::Estimate;
use crate::floor::Way;
use crate::limits::{Limit, Stopped, Watch};
use crate::maze::{Haul, Maze, State};
use crate::store::{Id, Store};

#[derive(Debug)]
struct Node {
    /// The position before, and where the crate moved since then stands.
    arrival: Option<(Id, Cell)>,
    cost: u32,
}

/// Lowest rank first; of equals, the one that has come farthest.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Open {
    rank: Reverse<u32>,
    cost: u32,
    id: Id,
}

pub struct Front<'a> {
    stepper: Stepper<'a>,
    store: Store<Node>,
    open: BinaryHeap<Open>,
    ahead: Estimate,
    /// The estimate back to the roots, if there is another end to meet.
    behind: Option<Estimate>,
    judge: Judge,
    /// The bytes that the positions of both ends may take.
    room: usize,
    state: State,
    steps: Vec<(Haul, u32)>,
}

impl<'a> Front<'a> {
    /// `memory` is for both ends.
    pub fn new(stepper: Stepper<'a>, opposite: Option<&Maze>, player: Cell, memory: usize) -> Self {
        let maze = stepper.maze;
        let estimate = |maze: &Maze| Estimate::new(&maze.floor, maze.way, &maze.targets, player);
        Self {
            stepper,
            store: Store::default(),
            open: BinaryHeap::new(),
            ahead: estimate(maze),
            behind: opposite.map(estimate),
            judge: Judge::new(maze, memory / 8),
            room: memory / 4 * 3,
            state: State::empty(&maze.floor),
            steps: Vec::new(),
        }
    }

    /// Adds a root.
    pub fn plant(&mut self, mut root: State) {
        self.stepper.normalise(&mut root);
        let is_new = self.store.find(&root.crates, root.player).is_none();
        let Some(rank) = self.ahead.assess(&root).filter(|_| is_new) else {
            return;
        };
        let node = Node {
            arrival: None,
            cost: 0,
        };
        let id = match rank {
            // Coming back to a solved start is a win, not a repeat.
            0 => self.store.insert_hidden(&root.crates, root.player, node),
            _ => self.store.insert(&root.crates, root.player, node),
        };
        self.open.push(Open {
            rank: Reverse(rank),
            cost: 0,
            id,
        });
    }

    /// The lowest rank that is still open.
    pub fn lowest(&mut self) -> Option<u32> {
        loop {
            let open = self.open.peek()?;
            if open.cost == self.store[open.id].cost {
                return Some(open.rank.0);
            }
            self.open.pop();
        }
    }

    /// How many positions are open. The end with fewer gets on faster.
    pub fn backlog(&self) -> usize {
        self.open.len()
    }

    /// Whether there is memory for more positions.
    pub fn afford(&self, other: Option<&Self>) -> Result<(), Stopped> {
        let held = self.bytes() + other.map_or(0, Self::bytes);
        if held > self.room {
            Err(Stopped::At(Limit::Memory))
        } else {
            Ok(())
        }
    }

    fn bytes(&self) -> usize {
        self.store.bytes() + self.open.capacity() * size_of::<Open>()
    }

    /// A position and those before it, back to its root.
    pub fn lineage(&self, id: Id) -> impl Iterator<Item = State> {
        let ids = std::iter::successors(Some(id), |&id| Some(self.store[id].arrival?.0));
        ids.map(|id| {
            let mut state = self.state.clone();
            self.store.load(id, &mut state);
            state
        })
    }

    /// Expands the position of [`Self::lowest`] rank, and keeps `best` up to date.
    pub fn expand(
        &mut self,
        other: Option<&Self>,
        best: &mut Option<Meeting>,
        watch: &Watch,
    ) -> Result<(), Stopped> {
        let Some(Open {
            id: parent, cost, ..
        }) = self.open.pop()
        else {
            return Ok(());
        };
        self.list_steps(parent);
        let mut child = self.state.clone();
        let mut lifted = None;
        for index in 0..self.steps.len() {
            if index % 16 == 15 {
                watch.check()?;
            }
            let (haul, cost) = (self.steps[index].0, cost + self.steps[index].1);
            child.load_after(&self.state, haul);
            if self
                .judge
                .freezes(self.stepper.maze, &child.crates, haul.to)
            {
                continue;
            }
            let moved = self
                .stepper
                .normalise(&mut child)
                .map_or(haul.to, |mapping| mapping[haul.to]);
            let known = self.store.find(&child.crates, child.player);
            if known.is_some_and(|known| self.store[known].cost <= cost) {
                continue;
            }
            self.lift(haul.from, lifted.replace(haul.from));
            let bound = self.ahead.after(haul).map(|left| cost + left);
            let Some(bound) = bound.filter(|&bound| best.is_none_or(|best| bound < best.cost))
            else {
                continue;
            };
            self.afford(other)?;
            let node = Node {
                arrival: Some((parent, moved)),
                cost,
            };
            let id = self.store.put(known, &child, node);
            let covered = self.behind.as_ref().and_then(|behind| behind.after(haul));
            let rank = Reverse(bound + cost - covered.unwrap_or(cost));
            self.open.push(Open { rank, cost, id });
            let found = self.meet(id, &child, other);
            *best = found
                .into_iter()
                .chain(*best)
                .min_by_key(|meeting| meeting.cost);
        }
        Ok(())
    }

    /// Makes a position the current one, and lists its steps unless it is lost.
    fn list_steps(&mut self, id: Id) {
        let (maze, moved) = (
            self.stepper.maze,
            self.store[id].arrival.map(|(_, cell)| cell),
        );
        self.store.load(id, &mut self.state);
        self.steps.clear();
        if self.judge.glance(maze, &self.state).is_none() {
            self.stepper.flood(&self.state);
            if self
                .judge
                .study(maze, &self.state, &self.stepper.region, moved)
                .is_none()
            {
                self.stepper.list(&self.state, &mut self.steps);
            }
        }
    }

    /// Prepares the estimates for a crate. It is put off until a step proves new, as most do not.
    fn lift(&mut self, cell: Cell, last: Option<Cell>) {
        for estimate in std::iter::once(&mut self.ahead).chain(&mut self.behind) {
            if last.is_none() {
                estimate.assess(&self.state);
            }
            if last != Some(cell) {
                estimate.lift(cell);
            }
        }
    }

    /// The solution through a position, if its rest is known.
    fn meet(&self, id: Id, state: &State, other: Option<&Self>) -> Option<Meeting> {
        let (maze, cost) = (self.stepper.maze, self.store[id].cost);
        let Some(other) = other else {
            let meeting = Meeting {
                cost,
                forward: id,
                backward: None,
            };
            return (state.crates == maze.targets).then_some(meeting);
        };
        let twin = other.store.find(&state.crates, state.player)?;
        let (forward, backward) = match maze.way {
            Way::Push => (id, twin),
            Way::Pull => (twin, id),
        };
        Some(Meeting {
            cost: cost + other.store[twin].cost,
            forward,
            backward: Some(backward),
        })
    }
}
