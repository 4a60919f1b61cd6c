//! The order in which to fill the targets, parking included.
//!
//! Counting crates on targets misleads, since one put there too early blocks the rest. Counting
//! the steps of a workable order does not.

use pegboard_sokoban_rules::Cell;

use crate::cells::{Cells, PerCell};
use crate::floor::Floor;
use crate::limits::{Stopped, Watch};
use crate::maze::Maze;
use crate::reach::Reach;
use crate::region::Region;

#[derive(Debug, Clone)]
pub struct Phase {
    /// The cells that hold crates when this phase begins.
    pub filled: Cells,
    /// The cells that it fills, in any order.
    pub next: Cells,
    /// The steps before it.
    done: u32,
    /// Where a crate would be cut off by the steps to come.
    pub doomed: Cells,
    /// How far each cell is from `next`, on foot.
    pub distances: PerCell<u32>,
}

impl Phase {
    /// About how much memory one takes.
    pub fn bytes(floor: &Floor) -> usize {
        size_of::<Self>() + 5 * floor.size()
    }
}

#[derive(Debug, Clone)]
pub struct Plan {
    phases: Vec<Phase>,
    /// Every cell that some phase fills.
    pub cells: Cells,
    /// The last layout.
    pub aim: Cells,
}

impl Plan {
    /// The plan that passes through these layouts, of which the last is the aim.
    /// If it `looks_ahead`, a crate counts as doomed long before the step that would cut it off.
    pub fn through(
        maze: &Maze,
        layouts: &[Cells],
        looks_ahead: bool,
        watch: &Watch,
    ) -> Result<Self, Stopped> {
        let floor = &maze.floor;
        let (mut filled, mut done) = (floor.set([]), 0);
        let mut phases = Vec::new();
        for layout in layouts {
            watch.check()?;
            let next = floor.set(layout.without(&filled));
            if !next.is_empty() {
                let steps = next.len() as u32;
                phases.push(Phase {
                    filled: std::mem::replace(&mut filled, layout.clone()),
                    distances: floor.distances(&next),
                    next,
                    done,
                    doomed: floor.set([]),
                });
                done += steps;
            }
        }
        let cells = floor.set(phases.iter().flat_map(|phase| phase.next.iter()));
        let mut plan = Self {
            phases,
            cells,
            aim: filled,
        };
        plan.find_doomed(maze, looks_ahead, watch)?;
        Ok(plan)
    }

    /// The steps that these crates have done, and the phase that they are in.
    #[inline]
    pub fn progress(&self, crates: &Cells) -> (u32, &Phase) {
        let begun = self
            .phases
            .iter()
            .rfind(|phase| phase.filled.is_subset(crates));
        let phase = begun.expect("the first phase needs no crates");
        (phase.done + phase.next.shared(crates) as u32, phase)
    }

    fn find_doomed(
        &mut self,
        maze: &Maze,
        looks_ahead: bool,
        watch: &Watch,
    ) -> Result<(), Stopped> {
        let floor = &maze.floor;
        let (mut later, mut fixed) = (floor.set([]), self.aim.clone());
        let mut upcoming = floor.set([]);
        let mut region = Region::new(floor);
        for index in (1..self.phases.len()).rev() {
            watch.check()?;
            let phase = &self.phases[index];
            later.extend(phase.next.iter());
            fixed = floor.set(fixed.within(&phase.filled));
            let mut doomed = floor.set(maze.live.without(&phase.filled));
            let mut covered = fixed.clone();
            for player in phase.next.iter() {
                if !covered.contains(player) {
                    region.flood(floor, &fixed, player);
                    covered.extend(region.cells().iter().copied());
                    let reach = Reach::of_any(floor, maze.way, &later, &fixed, player);
                    let saved = |cell: &Cell| reach.at_best(*cell) != 0;
                    floor
                        .cells()
                        .filter(saved)
                        .for_each(|cell| doomed.remove(cell));
                }
            }

            if !doomed.is_empty() || !looks_ahead {
                upcoming = doomed;
            }
            self.phases[index - 1].doomed = upcoming.clone();
        }
        Ok(())
    }
}

/// The same layouts with more between, so that each adds one crate: the one with the greatest
/// `depth` first, which keeps the way in clear for longest.
pub fn one_by_one(floor: &Floor, layouts: Vec<Cells>, depths: &PerCell<u32>) -> Vec<Cells> {
    let (mut steps, mut filled) = (Vec::new(), floor.set([]));
    for layout in layouts {
        let mut new: Vec<Cell> = layout.without(&filled).collect();
        new.sort_by_key(|&cell| depths[cell]);
        for &cell in new.iter().skip(1).rev() {
            filled.insert(cell);
            steps.push(filled.clone());
        }
        filled = layout.clone();
        steps.push(layout);
    }
    steps
}
