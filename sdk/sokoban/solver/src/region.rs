//! Where the player can walk.

use pegboard_sokoban_rules::Cell;

use crate::cells::{Cells, PerCell};
use crate::floor::{Floor, Step};
use crate::maze::{Haul, Maze};

const CRATE: u8 = 1;
const SEEN: u8 = 2;

/// The cells that the player can reach without moving a crate.
#[derive(Debug, Clone)]
pub struct Region {
    marks: PerCell<u8>,
    queue: Vec<Cell>,
    len: usize,
    /// Cells visited so far: a measure of time that is the same in every run.
    pub work: u64,
}

impl Region {
    pub fn new(floor: &Floor) -> Self {
        Self {
            marks: PerCell::new(floor.size(), 0),
            queue: vec![Cell::new(0); floor.size() + 1],
            len: 0,
            work: 0,
        }
    }

    /// Finds the region, and returns its first cell, which names it.
    pub fn flood(&mut self, floor: &Floor, crates: &Cells, player: Cell) -> Cell {
        let (marks, queue) = (&mut self.marks, &mut self.queue[..]);
        marks.fill(0);
        crates.iter().for_each(|cell| marks[cell] = CRATE);
        marks[player] = SEEN;
        queue[0] = player;
        let (mut done, mut len, mut first) = (0, 1, player);
        while done < len {
            let cell = queue[done];
            done += 1;
            first = first.min(cell);
            // No branch: whether a neighbour is new cannot be predicted.
            for &next in floor.around(cell) {
                queue[len] = next;
                len += usize::from(marks[next] == 0);
                marks[next] |= SEEN;
            }
        }
        self.len = len;
        self.work += len as u64 + 16;
        first
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.marks[cell] == SEEN
    }

    /// Whether a cell is free but out of the player's reach.
    #[inline]
    pub fn is_shut_off(&self, cell: Cell) -> bool {
        self.marks[cell] == 0
    }

    /// Whether a crate stands on this cell, beside the region.
    #[inline]
    pub fn touches(&self, cell: Cell) -> bool {
        self.marks[cell] == CRATE | SEEN
    }

    /// The region's cells, nearest first.
    pub fn cells(&self) -> &[Cell] {
        &self.queue[..self.len]
    }

    /// Whether the crate on `from` can take this step now.
    #[inline]
    pub fn allows(&self, from: Cell, step: &Step) -> bool {
        self.contains(step.stand)
            & (self.marks[step.to] & CRATE == 0)
            & ((step.after == from) | (self.marks[step.after] & CRATE == 0))
    }

    /// The steps that the crate on `from` can take now.
    #[inline]
    pub fn steps(&self, maze: &Maze, from: Cell) -> impl Iterator<Item = Haul> {
        let steps = maze.steps(from).iter();
        let allowed = steps.filter(move |step| self.allows(from, step));
        allowed.map(move |step| Haul::by(from, step))
    }

    /// Every step that can be taken now, with its moves. `walks` is from [`Self::measure`].
    pub fn priced_steps(
        &self,
        maze: &Maze,
        crates: &Cells,
        walks: &PerCell<u32>,
    ) -> impl Iterator<Item = (Haul, u32)> {
        crates
            .iter()
            .filter(|&from| self.touches(from))
            .flat_map(move |from| {
                let allowed = maze
                    .steps(from)
                    .iter()
                    .filter(move |step| self.allows(from, step));
                allowed.map(move |step| (Haul::by(from, step), walks[step.stand] + 1))
            })
    }

    /// Writes how far each cell of the region is from the player.
    pub fn measure(&self, floor: &Floor, distances: &mut PerCell<u32>) {
        distances.fill(u32::MAX);
        distances[self.queue[0]] = 0;
        for &cell in &self.cells()[1..] {
            let nearest = floor.around(cell).iter().map(|&next| distances[next]);
            distances[cell] = nearest.min().map_or(0, |steps| steps + 1);
        }
    }
}
