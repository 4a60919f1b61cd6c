//! Whether a haul lets the player move another crate in a new way.

use pegboard_sokoban_rules::Cell;

use crate::cells::Cells;
use crate::floor::Step;
use crate::gap::Gap;
use crate::hauls::Stop;
use crate::maze::Maze;
use crate::region::Region;

/// Bounds the time on huge levels.
const MOST: usize = 16;

/// The steps for which the player would have to stand in a corral.
#[derive(Debug, Default)]
pub struct Stands {
    /// Each with its crate.
    shut: Vec<(Cell, Step)>,
    /// Those that the lifted crate alone is in the way of.
    freed: Vec<Step>,
}

impl Stands {
    pub fn survey(&mut self, maze: &Maze, crates: &Cells, region: &Region) {
        self.shut.clear();
        for from in crates.iter() {
            let shut = maze
                .steps(from)
                .iter()
                .filter(|step| region.is_shut_off(step.stand));
            self.shut.extend(shut.map(|&step| (from, step)));
        }
    }

    /// Prepares for the hauls of the crate that has left this gap.
    pub fn lift(&mut self, gap: &Gap) {
        self.freed.clear();
        if gap.opens_up() {
            let others = gap.others();
            let freed = self.shut.iter().filter(|(from, step)| {
                gap.reaches(step.stand) && others.contains(*from) && step.is_clear(*from, others)
            });
            self.freed.extend(freed.map(|&(_, step)| step).take(MOST));
        }
    }

    /// Whether one can be taken after a haul, which cuts the floor into `pieces`.
    #[inline]
    pub fn opens(&self, gap: &Gap, stop: &Stop, pieces: u32) -> bool {
        let to = stop.haul.to;
        self.freed.iter().any(|step| {
            ![step.stand, step.to, step.after].contains(&to)
                && (pieces <= 1 || gap.facing(to, step.stand) == stop.side)
        })
    }
}
