//! One end of the exact search.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use pegboard_sokoban_rules::Cell;

use super::Meeting;
use crate::cells::PerCell;
use crate::corrals::Corrals;
use crate::deadlock::Judge;
use crate::estimate::Estimate;
use crate::floor::Way;
use crate::limits::{Stopped, Watch};
use crate::maze::{Haul, Maze, State};
use crate::region::Region;
use crate::report::Metric;
use crate::store::{Id, Store};
use crate::trace::{Link, Linked};

#[derive(Debug)]
pub struct Node {
    link: Option<Link>,
    cost: u32,
}

impl Linked for Node {
    fn link(&self) -> Option<Link> {
        self.link
    }
}

/// Lowest rank first; of equals, the one that has come farthest.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Open {
    rank: Reverse<u32>,
    cost: u32,
    id: Id,
}

pub struct Front<'a> {
    maze: &'a Maze,
    metric: Metric,
    pub store: Store<Node>,
    open: BinaryHeap<Open>,
    ahead: Estimate,
    /// The estimate back to the roots, if there is another end to meet.
    behind: Option<Estimate>,
    judge: Judge,
    corrals: Corrals,
    region: Region,
    walks: PerCell<u32>,
    state: State,
    movers: Vec<Cell>,
    steps: Vec<(Haul, u32)>,
}

impl<'a> Front<'a> {
    pub fn new(
        maze: &'a Maze,
        opposite: Option<&Maze>,
        metric: Metric,
        player: Cell,
        memory: usize,
    ) -> Self {
        let floor = &maze.floor;
        let estimate = |maze: &Maze| Estimate::new(floor, maze.way, &maze.targets, player);
        Self {
            maze,
            metric,
            store: Store::default(),
            open: BinaryHeap::new(),
            ahead: estimate(maze),
            behind: opposite.map(estimate),
            judge: Judge::new(maze, memory),
            corrals: Corrals::new(floor),
            region: Region::new(floor),
            walks: PerCell::new(floor.size(), 0),
            state: State::empty(floor),
            movers: Vec::new(),
            steps: Vec::new(),
        }
    }

    /// Adds a root.
    pub fn plant(&mut self, root: &State) {
        let Some(rank) = self.ahead.assess(root) else {
            return;
        };
        let (player, node) = (
            self.name(root),
            Node {
                link: None,
                cost: 0,
            },
        );
        let id = match rank {
            // Coming back to a solved start is a win, not a repeat.
            0 => self.store.insert_hidden(&root.crates, player, node),
            _ => self.store.insert(&root.crates, player, node),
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

    pub fn bytes(&self) -> usize {
        self.store.bytes() + self.open.capacity() * size_of::<Open>()
    }

    /// Expands the position of [`Self::lowest`] rank, and keeps `best` up to date.
    pub fn expand(
        &mut self,
        other: Option<&Self>,
        best: &mut Option<Meeting>,
        watch: &Watch,
    ) -> Result<(), Stopped> {
        let Some(Open { id, cost, .. }) = self.open.pop() else {
            return Ok(());
        };
        self.store.load(id, &mut self.state);
        self.list_steps(self.store[id].link.map(|link| link.to));
        let mut child = self.state.clone();
        let (mut assessed, mut lifted) = (false, None);
        for index in 0..self.steps.len() {
            if index % 16 == 15 {
                watch.check()?;
            }
            let (haul, price) = self.steps[index];
            let node = Node {
                link: Some(Link::new(id, haul)),
                cost: cost + price,
            };
            child.crates.load(self.state.crates.words());
            child.apply(haul);
            if self.judge.freezes(self.maze, &child.crates, haul.to) {
                continue;
            }
            child.player = self.name(&child);
            let known = self.store.find(&child.crates, child.player);
            if known.is_some_and(|known| self.store[known].cost <= node.cost) {
                continue;
            }
            for estimate in std::iter::once(&mut self.ahead).chain(&mut self.behind) {
                if !assessed {
                    estimate.assess(&self.state);
                }
                if lifted != Some(haul.from) {
                    estimate.lift(haul.from);
                }
            }
            (assessed, lifted) = (true, Some(haul.from));
            let Some(left) = self.ahead.after(haul) else {
                continue;
            };
            let cost = node.cost;
            if best.is_some_and(|best| cost + left >= best.cost) {
                continue;
            }
            let id = match known {
                Some(id) => {
                    self.store[id] = node;
                    id
                }
                None => self.store.insert(&child.crates, child.player, node),
            };
            let covered = self.behind.as_ref().and_then(|behind| behind.after(haul));
            let rank = Reverse(cost + left + (cost - covered.unwrap_or(cost)));
            self.open.push(Open { rank, cost, id });
            let found = self.meet(id, &child, other);
            *best = found
                .into_iter()
                .chain(*best)
                .min_by_key(|meeting| meeting.cost);
        }
        Ok(())
    }

    /// Lists the steps worth taking from the current position, with their prices.
    fn list_steps(&mut self, moved: Option<Cell>) {
        let (maze, state, region) = (self.maze, &self.state, &mut self.region);
        self.steps.clear();
        if self.judge.glance(maze, state).is_some() {
            return;
        }
        region.flood(&maze.floor, &state.crates, state.player);
        if self.judge.study(maze, state, region, moved).is_some() {
            return;
        }
        match self.metric {
            Metric::Pushes => {
                self.corrals
                    .movers(maze, &state.crates, region, &mut self.movers);
                let hauls = self
                    .movers
                    .iter()
                    .flat_map(|&cell| region.steps(maze, cell));
                self.steps.extend(hauls.map(|haul| (haul, 1)));
            }
            Metric::Moves => {
                region.measure(&maze.floor, &mut self.walks);
                self.steps
                    .extend(region.priced_steps(maze, &state.crates, &self.walks));
            }
        }
    }

    /// The player's cell as it is stored: where the player stands matters only to moves.
    fn name(&mut self, state: &State) -> Cell {
        match self.metric {
            Metric::Pushes => self
                .region
                .flood(&self.maze.floor, &state.crates, state.player),
            Metric::Moves => state.player,
        }
    }

    /// The solution through a position, if its rest is known.
    fn meet(&self, id: Id, state: &State, other: Option<&Self>) -> Option<Meeting> {
        let cost = self.store[id].cost;
        let Some(other) = other else {
            let meeting = Meeting {
                cost,
                forward: id,
                backward: None,
            };
            return (state.crates == self.maze.targets).then_some(meeting);
        };
        let twin = other.store.find(&state.crates, state.player)?;
        let (forward, backward) = match self.maze.way {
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
