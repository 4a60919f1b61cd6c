//! A small search on the crates round a corral.
//!
//! All other crates are left out, and a crate vanishes once it can leave the corral's
//! surroundings. If the rest still cannot all be brought to targets, or an empty target in the
//! corral can never be got at, the position is dead. Running out of budget proves nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use pegboard_sokoban_rules::Cell;
use rustc_hash::FxHashSet;

use super::freeze::Freeze;
use super::patterns::{Pattern, Patterns};
use crate::cells::Cells;
use crate::corrals::Zone;
use crate::floor::Floor;
use crate::maze::{Haul, Maze, State};
use crate::region::Region;
use crate::store::{Id, Store};

/// The work that one check may take: a few milliseconds.
const ALLOWANCE: u64 = 1 << 20;
/// How often the zone is widened by the crates and corrals beside it.
const RINGS: usize = 2;
/// The positions that one search may see.
const POSITIONS: usize = 100;

/// Picks the crates to search on, and remembers the verdicts.
#[derive(Debug)]
pub struct Fences {
    zone: Zone,
    covered: Cells,
    seeds: Vec<Cell>,
    /// Hashes of the cases that were not proved dead. A collision only loses a proof.
    acquitted: FxHashSet<u64>,
    capacity: usize,
    case: Case,
    trial: Trial,
}

/// What is to be decided.
#[derive(Debug, Clone)]
struct Case {
    state: State,
    /// Where crates count.
    bounds: Cells,
    /// An empty target in the corral.
    vacancy: Option<Cell>,
}

impl Fences {
    pub fn new(floor: &Floor, memory: usize) -> Self {
        let state = State::empty(floor);
        Self {
            zone: Zone::new(floor),
            covered: floor.set([]),
            seeds: Vec::new(),
            acquitted: FxHashSet::default(),
            capacity: memory / 32,
            case: Case {
                state: state.clone(),
                bounds: floor.set([]),
                vacancy: None,
            },
            trial: Trial {
                region: Region::new(floor),
                freeze: Freeze::new(floor),
                seen: Store::default(),
                open: BinaryHeap::new(),
                leaving: Vec::new(),
                state,
                deadline: 0,
            },
        }
    }

    pub fn work(&self) -> u64 {
        self.trial.region.work
    }

    /// The crates of a dead corral beside the crate that `moved`, or else near the player.
    pub fn check(
        &mut self,
        maze: &Maze,
        state: &State,
        region: &Region,
        moved: Option<Cell>,
        patterns: &mut Patterns,
    ) -> Option<Cells> {
        self.find_seeds(&maze.floor, region, moved);
        self.trial.deadline = self.work() + ALLOWANCE;
        self.covered.clear();
        for index in 0..self.seeds.len() {
            let seed = self.seeds[index];
            if self.covered.contains(seed) || self.work() > self.trial.deadline {
                continue;
            }
            self.zone.clear();
            self.zone.add(&maze.floor, region, seed);
            self.covered.extend(self.zone.list.iter().copied());
            let mut done = 0;
            for _ in 0..RINGS {
                let end = self.zone.list.len();
                for index in done..end {
                    let cell = self.zone.list[index];
                    for next in maze
                        .floor
                        .neighbours(cell)
                        .filter(|&next| !region.contains(next))
                    {
                        self.zone.add(&maze.floor, region, next);
                    }
                }
                if done > 0 && self.zone.list.len() == end {
                    break;
                }
                done = end;
                self.frame(maze, state);
                if let Some(crates) = self.decide(maze, patterns) {
                    return Some(crates);
                }
            }
        }
        None
    }

    fn find_seeds(&mut self, floor: &Floor, region: &Region, moved: Option<Cell>) {
        let shut_off = |cell| {
            floor
                .neighbours(cell)
                .filter(|&next| region.is_shut_off(next))
        };
        self.seeds.clear();
        match moved {
            Some(cell) => self.seeds.extend(shut_off(cell)),
            None => {
                let beside = region
                    .cells()
                    .iter()
                    .flat_map(|&cell| floor.neighbours(cell));
                self.seeds.extend(
                    beside
                        .filter(|&cell| region.touches(cell))
                        .flat_map(shut_off),
                );
            }
        }
    }

    /// Makes the case for the zone.
    fn frame(&mut self, maze: &Maze, state: &State) {
        let (case, zone) = (&mut self.case, &self.zone.cells);
        case.state.crates.clear();
        case.state.crates.extend(state.crates.within(zone));
        case.state.player = state.player;
        case.bounds.load(zone.words());
        for cell in case.state.crates.iter() {
            case.bounds.extend(maze.floor.neighbours(cell));
        }
        let is_whole = state.crates.len() == maze.targets.len();
        let mut empty = maze
            .targets
            .within(zone)
            .filter(|&cell| !state.crates.contains(cell));
        case.vacancy = empty.next().filter(|_| is_whole);
    }

    fn decide(&mut self, maze: &Maze, patterns: &mut Patterns) -> Option<Cells> {
        let (case, trial) = (&mut self.case, &mut self.trial);
        let side = trial
            .region
            .flood(&maze.floor, &case.state.crates, case.state.player);
        let key = case.state.crates.hash_with((side, case.vacancy));
        if self.acquitted.contains(&key) {
            return None;
        }
        if !trial.convicts(maze, case, patterns) {
            if self.acquitted.len() >= self.capacity {
                self.acquitted.clear();
            }
            self.acquitted.insert(key);
            return None;
        }
        // The less a pattern asks for, the more positions it rules out.
        let vacancy = case.vacancy.take();
        if vacancy.is_some() && !trial.convicts(maze, case, patterns) {
            case.vacancy = vacancy;
        }
        for cell in case.state.crates.clone().iter() {
            case.state.crates.remove(cell);
            if !trial.convicts(maze, case, patterns) {
                case.state.crates.insert(cell);
            }
        }
        trial
            .region
            .flood(&maze.floor, &case.state.crates, case.state.player);
        patterns.add(Pattern {
            crates: case.state.crates.clone(),
            region: maze.floor.set(trial.region.cells().iter().copied()),
            vacancy: case.vacancy,
        });
        Some(case.state.crates.clone())
    }
}

/// The search itself.
#[derive(Debug)]
struct Trial {
    region: Region,
    freeze: Freeze,
    seen: Store<()>,
    /// Fewest crates first, then breadth first.
    open: BinaryHeap<Reverse<(usize, Id, Haul)>>,
    leaving: Vec<Cell>,
    state: State,
    deadline: u64,
}

impl Trial {
    fn convicts(&mut self, maze: &Maze, case: &Case, patterns: &Patterns) -> bool {
        self.seen.clear();
        self.open.clear();
        self.state.crates.load(case.state.crates.words());
        self.state.player = case.state.player;
        let (mut settled, mut opened) = (false, false);

        while self.seen.len() < POSITIONS && self.region.work < self.deadline {
            let side = self.strip(maze, &case.bounds);
            let crates = &self.state.crates;
            if self.seen.find(crates, side).is_none()
                && patterns.find(crates, side, false).is_none()
            {
                settled |= crates.is_subset(&maze.targets);
                opened |= case
                    .vacancy
                    .is_none_or(|cell| !self.region.is_shut_off(cell));
                if settled && opened {
                    return false;
                }
                // This is the case itself with fewer crates, so its verdict is enough.
                if crates.is_subset(&case.state.crates) && self.region.contains(case.state.player) {
                    self.open.clear();
                    self.seen.clear();
                }
                let (id, count) = (self.seen.insert(crates, side, ()), crates.len());
                for haul in crates.iter().flat_map(|cell| self.region.steps(maze, cell)) {
                    self.open.push(Reverse((count, id, haul)));
                }
            }
            if !self.advance(maze) {
                return true;
            }
        }
        false
    }

    /// Goes to the next open position, if there is one.
    fn advance(&mut self, maze: &Maze) -> bool {
        while let Some(Reverse((_, id, haul))) = self.open.pop() {
            self.seen.load(id, &mut self.state);
            self.state.apply(haul);
            if !self.freeze.is_fatal(maze, &self.state.crates, haul.to) {
                return true;
            }
        }
        false
    }

    /// Takes off the crates that can leave the bounds, and floods the player's region.
    fn strip(&mut self, maze: &Maze, bounds: &Cells) -> Cell {
        loop {
            let side = self
                .region
                .flood(&maze.floor, &self.state.crates, self.state.player);
            self.region.work += 40;
            let can_leave = |&cell: &Cell| {
                self.region
                    .steps(maze, cell)
                    .any(|haul| !bounds.contains(haul.to))
            };
            self.leaving
                .extend(self.state.crates.iter().filter(can_leave));
            if self.leaving.is_empty() || self.region.work > self.deadline {
                self.leaving.clear();
                return side;
            }
            self.leaving
                .drain(..)
                .for_each(|cell| self.state.crates.remove(cell));
        }
    }
}
