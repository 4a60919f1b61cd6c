//! The parts of the floor that the player is shut out of.

use pegboard_sokoban_rules::Cell;

use crate::cells::Cells;
use crate::floor::{Floor, Way};
use crate::maze::Maze;
use crate::region::Region;

/// Some corrals and the crates round them.
#[derive(Debug, Clone)]
pub struct Zone {
    pub cells: Cells,
    /// The same cells, in the order of arrival.
    pub list: Vec<Cell>,
}

impl Zone {
    pub fn new(floor: &Floor) -> Self {
        Self {
            cells: floor.set([]),
            list: Vec::new(),
        }
    }

    pub fn clear(&mut self) {
        self.list.drain(..).for_each(|cell| self.cells.remove(cell));
    }

    /// Adds the crates and corrals beside it, and says whether there were any.
    pub fn widen(&mut self, floor: &Floor, region: &Region) -> bool {
        let before = self.list.len();
        for index in 0..before {
            for next in floor.neighbours(self.list[index]) {
                if !region.contains(next) && !self.cells.contains(next) {
                    self.add(floor, region, next);
                }
            }
        }
        self.list.len() > before
    }

    /// Adds a crate; or a cell of a corral, and then that whole corral with its fence.
    pub fn add(&mut self, floor: &Floor, region: &Region, cell: Cell) {
        let mut done = self.list.len();
        self.list.extend(self.cells.insert(cell).then_some(cell));
        while let Some(&cell) = self.list.get(done) {
            done += 1;
            if region.is_shut_off(cell) {
                let around = floor.around(cell).iter().copied();
                self.list
                    .extend(around.filter(|&next| self.cells.insert(next)));
            }
        }
    }
}

/// Counts corrals, and finds those that must be dealt with first.
#[derive(Debug)]
pub struct Corrals {
    zone: Zone,
    seeds: Vec<Cell>,
}

impl Corrals {
    /// Bounds the time on huge levels. Leaving corrals out only prunes less.
    const MOST_TRIED: usize = 32;

    pub fn new(floor: &Floor) -> Self {
        Self {
            zone: Zone::new(floor),
            seeds: Vec::new(),
        }
    }

    /// One cell of each corral.
    pub fn find(&mut self, floor: &Floor, crates: &Cells, region: &Region) -> &[Cell] {
        self.seeds.clear();
        self.zone.clear();
        let mut left = floor.size() - crates.len() - region.cells().len();
        for cell in floor.cells() {
            if left == 0 {
                break;
            }
            if region.is_shut_off(cell) {
                left -= 1;
                if !self.zone.cells.contains(cell) {
                    self.seeds.push(cell);
                    self.zone.add(floor, region, cell);
                }
            }
        }
        &self.seeds
    }

    /// Lists the crates worth moving, and returns the number of corrals.
    ///
    /// Suppose a corral has work left, every push that could be the first to move its fence goes
    /// inward, and all of those can be made now (a "PI-corral"). Any solution makes one of them some
    /// time, and making it first only frees a cell for the pushes before it. So it is enough to try
    /// those. That keeps the fewest pushes, but not the fewest moves.
    pub fn movers(
        &mut self,
        maze: &Maze,
        crates: &Cells,
        region: &Region,
        movers: &mut Vec<Cell>,
    ) -> usize {
        let can_move =
            |cell: &Cell| region.touches(*cell) && region.steps(maze, *cell).next().is_some();
        movers.clear();
        movers.extend(crates.iter().filter(can_move));
        let corrals = self.find(&maze.floor, crates, region).len();
        let tried = if maze.way == Way::Push {
            corrals.min(Self::MOST_TRIED)
        } else {
            0
        };
        for index in 0..tried {
            if self.close(maze, region, self.seeds[index]) {
                let has_work = |&cell: &Cell| crates.contains(cell) != maze.targets.contains(cell);
                let fence = self.zone.list.iter().copied().filter(can_move);
                if self.zone.list.iter().any(has_work) && fence.clone().count() < movers.len() {
                    movers.clear();
                    movers.extend(fence);
                }
            }
        }
        corrals
    }

    /// Grows the zone from one corral until its first push must go inward, if that can be done.
    fn close(&mut self, maze: &Maze, region: &Region, seed: Cell) -> bool {
        let zone = &mut self.zone;
        zone.clear();
        zone.add(&maze.floor, region, seed);
        let mut done = 0;
        while let Some(&cell) = zone.list.get(done) {
            done += 1;
            if region.is_shut_off(cell) {
                continue;
            }
            for step in maze.steps(cell) {
                let onto_crate = !region.contains(step.to) && !region.is_shut_off(step.to);
                if zone.cells.contains(step.stand) || onto_crate && zone.cells.contains(step.to) {
                    continue;
                }
                match (region.contains(step.stand), region.contains(step.to)) {
                    (true, true) => return false,
                    (true, false) => zone.add(&maze.floor, region, step.to),
                    (false, _) => zone.add(&maze.floor, region, step.stand),
                }
            }
        }
        true
    }
}
