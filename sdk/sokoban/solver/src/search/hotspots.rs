//! Crates that cut others off from targets.
//!
//! Such a crate must move before the others can be packed, so moving it is progress even when
//! nothing else improves.

use pegboard_sokoban_rules::Cell;

use crate::cells::{Cells, PerCell};
use crate::limits::Watch;
use crate::maze::Maze;
use crate::reach::Reach;

/// The tables grow with the square of the floor, so larger floors go without.
const LARGEST_FLOOR: usize = 1000;

/// Both tables are empty on a floor that goes without.
#[derive(Debug, Default)]
pub struct Hotspots {
    /// The cells from which fewer targets can be reached while a crate stands on this one.
    victims: PerCell<Cells>,
    /// The converse.
    blockers: PerCell<Cells>,
}

impl Hotspots {
    pub fn new(maze: &Maze, player: Cell, watch: &Watch) -> Self {
        let floor = &maze.floor;
        if floor.size() > LARGEST_FLOOR {
            return Self::default();
        }
        let mut victims = PerCell::new(floor.size(), floor.set([]));
        let mut blockers = victims.clone();
        let reach =
            |walls: &Cells, player| Reach::new(floor, maze.way, &maze.targets, walls, player);
        let free = reach(&floor.set([]), player);
        let off_target = || maze.live.without(&maze.targets);
        for blocker in off_target().take_while(|_| watch.check().is_ok()) {
            let walls = floor.set([blocker]);
            let mut parts: Vec<Reach> = Vec::new();
            for player in floor.neighbours(blocker) {
                if !parts.iter().any(|part| part.covers(player)) {
                    parts.push(reach(&walls, player));
                }
            }
            for victim in off_target().filter(|&victim| victim != blocker) {
                if parts
                    .iter()
                    .all(|part| part.at_best(victim) != free.at_best(victim))
                {
                    victims[blocker].insert(victim);
                    blockers[victim].insert(blocker);
                }
            }
        }
        Self { victims, blockers }
    }

    /// The hotspots among some crates.
    pub fn among(&self, crates: &Cells) -> Heat<'_> {
        let (mut cold, mut count) = (crates.clone(), 0);
        for cell in crates.iter().filter(|&cell| self.is_hot(cell, crates)) {
            cold.remove(cell);
            count += 1;
        }
        Heat {
            hotspots: self,
            cold,
            count,
        }
    }

    #[inline]
    fn is_hot(&self, cell: Cell, crates: &Cells) -> bool {
        self.victims.get(cell).is_some_and(|it| it.meets(crates))
    }
}

/// The hotspots among some crates.
pub struct Heat<'a> {
    hotspots: &'a Hotspots,
    /// The crates that are not hotspots.
    cold: Cells,
    pub count: u32,
}

impl Heat<'_> {
    /// How many there are if a crate on `cell` joins those `crates`.
    #[inline]
    pub fn with(&self, crates: &Cells, cell: Cell) -> u32 {
        let blockers = self.hotspots.blockers.get(cell);
        self.count
            + blockers.map_or(0, |it| it.within(&self.cold).count() as u32)
            + u32::from(self.hotspots.is_hot(cell, crates))
    }
}
