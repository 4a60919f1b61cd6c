//! Corrals that cannot be opened without losing.
//!
//! The crates round a corral go on [`Trial`] with all others left out. A conviction becomes a
//! pattern, and an acquittal is remembered too, since most moves leave most fences as they were.

use pegboard_sokoban_rules::Cell;
use rustc_hash::FxHashSet;

use super::model::{Model, each};
use super::patterns::{Pattern, Patterns};
use super::trial::{Case, Trial};
use crate::cells::Cells;
use crate::corrals::Zone;
use crate::floor::Floor;
use crate::maze::{Maze, State};
use crate::random::Print;
use crate::region::Region;

/// The work that one check may take: a few milliseconds.
const ALLOWANCE: u64 = 1 << 20;
/// The credit for each check, and for each conviction, in floods of the floor.
const WAGE: u64 = 10;
const REWARD: u64 = 50;
/// How often a zone is widened and tried again.
const RINGS: usize = 2;
/// The crates that one trial can take on.
const MOST_CRATES: usize = 20;

#[derive(Debug)]
pub struct Fences {
    zone: Zone,
    covered: Cells,
    seeds: Vec<Cell>,
    /// Hashes of the zones that were not proved dead. A collision only loses a proof.
    acquitted: FxHashSet<u64>,
    capacity: usize,
    /// The work up to which new trials are held. Each check earns a little and each conviction
    /// more, so that trials cannot take over a search that they do not help.
    credit: u64,
    model: Model,
    trial: Trial,
}

impl Fences {
    pub fn new(floor: &Floor, memory: usize) -> Self {
        Self {
            zone: Zone::new(floor),
            covered: floor.set([]),
            seeds: Vec::new(),
            acquitted: FxHashSet::default(),
            capacity: memory / 32,
            credit: ALLOWANCE / 64,
            model: Model::new(floor),
            trial: Trial::default(),
        }
    }

    pub fn work(&self) -> u64 {
        self.trial.work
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
        let floor = &maze.floor;
        self.credit += if moved.is_some() {
            WAGE * floor.size() as u64
        } else {
            ALLOWANCE
        };
        let deadline = self.credit.min(self.work() + ALLOWANCE);
        self.find_seeds(floor, region, moved);
        self.covered.clear();
        for index in 0..self.seeds.len() {
            let seed = self.seeds[index];
            if self.covered.contains(seed) {
                continue;
            }
            self.zone.clear();
            self.zone.add(floor, region, seed);
            self.covered.extend(self.zone.list.iter().copied());
            for ring in 0..RINGS {
                if self.work() > deadline {
                    return None;
                }
                if (self.zone.widen(floor, region) || ring == 0)
                    && let Some(pattern) = self.decide(maze, state)
                {
                    self.credit += REWARD * floor.size() as u64;
                    let crates = pattern.crates.clone();
                    patterns.add(pattern.into());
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

    /// Tries the crates of the zone.
    fn decide(&mut self, maze: &Maze, state: &State) -> Option<Pattern> {
        let (floor, zone) = (&maze.floor, &self.zone);
        let accused = || {
            zone.list
                .iter()
                .copied()
                .filter(|&cell| state.crates.contains(cell))
                .take(MOST_CRATES)
        };
        let key = zone.cells.hash_with(Print::of(accused()).0);
        self.trial.work += zone.list.len() as u64;
        if self.acquitted.contains(&key) {
            return None;
        }
        let beside = accused().flat_map(|cell| floor.neighbours(cell));
        self.model.build(
            maze,
            accused().chain(beside).chain(zone.list.iter().copied()),
        );
        self.trial.work += 2 * floor.size() as u64 + 200;
        let is_whole = state.crates.len() == maze.targets.len();
        let vacancy = maze
            .targets
            .within(&zone.cells)
            .find(|&cell| is_whole && !state.crates.contains(cell));

        let model = &self.model;
        let case = Case {
            crates: accused().map(|cell| model.place(cell)).sum(),
            player: model.place(state.player),
            vacancy: vacancy.map_or(0, |cell| model.place(cell)),
        };
        if !self.trial.convicts(model, case) {
            if self.acquitted.len() >= self.capacity {
                self.acquitted.clear();
            }
            self.acquitted.insert(key);
            return None;
        }
        let case = self.reduce(case);
        let region = self.model.flood(case.crates, case.player);
        Some(Pattern {
            crates: floor.set(self.model.cells(case.crates)),
            region: floor.set(
                floor
                    .cells()
                    .filter(|&cell| self.model.place(cell) & region != 0),
            ),
            vacancy: vacancy.filter(|_| case.vacancy != 0),
        })
    }

    /// Drops what a conviction does not need: the less a pattern asks for, the more it rules out.
    fn reduce(&mut self, mut case: Case) -> Case {
        let unconditional = Case { vacancy: 0, ..case };
        if case.vacancy != 0 && self.trial.convicts(&self.model, unconditional) {
            case = unconditional;
        }
        for place in each(case.crates) {
            let fewer = Case {
                crates: case.crates ^ place,
                ..case
            };
            if self.trial.convicts(&self.model, fewer) {
                case = fewer;
            }
        }
        case
    }
}
