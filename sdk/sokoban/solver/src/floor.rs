//! The level's graph, laid out so that pushing and pulling are the same code.

use std::collections::VecDeque;

use pegboard_sokoban_rules::{Cell, Graph};

use crate::cells::{Cells, Lists, PerCell};

/// The direction of time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Way {
    /// From the start to the goals.
    Push,
    /// From the goals back to the start.
    Pull,
}

impl Way {
    pub fn opposite(self) -> Self {
        match self {
            Self::Push => Self::Pull,
            Self::Pull => Self::Push,
        }
    }
}

/// One push or pull of the crate on some cell.
#[derive(Debug, Clone, Copy)]
pub struct Step {
    /// Where the player must be.
    pub stand: Cell,
    /// Where the crate goes.
    pub to: Cell,
    /// Where the player goes.
    pub after: Cell,
}

impl Step {
    /// Whether none of `crates` is in the way of this step of the crate on `from`.
    #[inline]
    pub fn is_clear(&self, from: Cell, crates: &Cells) -> bool {
        // One branch is predicted better than three.
        !crates.contains(self.stand)
            & !crates.contains(self.to)
            & ((self.after == from) | !crates.contains(self.after))
    }
}

/// The steps from each cell.
pub type Steps = Lists<Step>;

/// What the walls allow.
#[derive(Debug, Clone)]
pub struct Floor {
    size: usize,
    degree: usize,
    directions: usize,
    around: Vec<Cell>,
    pushes: Steps,
    pulls: Steps,
}

impl Floor {
    pub fn new(graph: &Graph) -> Self {
        let degrees = graph.cells().map(|cell| graph.neighbours(cell).len());
        let degree = degrees.max().unwrap_or(0);
        let padded = |cell| {
            let neighbours = graph.neighbours(cell).iter().copied();
            neighbours.chain(std::iter::repeat(cell)).take(degree)
        };
        let pushes = |cell, steps: &mut Vec<Step>| {
            steps.extend(graph.pushes_from(cell).iter().map(|push| Step {
                stand: push.player,
                to: push.to,
                after: push.from,
            }));
        };
        let pulls = |cell, steps: &mut Vec<Step>| {
            let beside = graph.neighbours(cell).iter();
            let near = beside.flat_map(|&from| graph.pushes_from(from));
            steps.extend(near.filter(|push| push.to == cell).map(|push| Step {
                stand: push.from,
                to: push.from,
                after: push.player,
            }));
            steps.sort_by_key(|step| step.to);
        };
        let (size, directions) = (graph.size(), graph.directions().len());
        let mut around = Vec::with_capacity(size * degree);
        around.extend(graph.cells().flat_map(padded));
        Self {
            size,
            degree,
            directions,
            around,
            pushes: Steps::new(size, directions, pushes),
            pulls: Steps::new(size, directions, pulls),
        }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        (0..self.size).map(Cell::new)
    }

    /// The set of these cells.
    pub fn set(&self, cells: impl IntoIterator<Item = Cell>) -> Cells {
        Cells::of(self.size, cells)
    }

    /// The most neighbours that a cell has.
    pub fn degree(&self) -> usize {
        self.degree
    }

    /// The most steps that a crate has from a cell.
    pub fn directions(&self) -> usize {
        self.directions
    }

    /// A cell's neighbours, padded with the cell itself: loops of one length are predicted.
    #[inline]
    pub fn around(&self, cell: Cell) -> &[Cell] {
        &self.around[cell.index() * self.degree..][..self.degree]
    }

    /// A cell's neighbours.
    #[inline]
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let around = self.around(cell).iter().copied();
        around.take_while(move |&next| next != cell)
    }

    /// How far each cell is from the nearest of `sources`, on foot.
    pub fn distances(&self, sources: &Cells) -> PerCell<u32> {
        let mut distances = PerCell::new(self.size, 0);
        let (mut seen, mut queue) = (sources.clone(), VecDeque::from_iter(sources.iter()));
        while let Some(cell) = queue.pop_front() {
            for next in self.neighbours(cell).filter(|&next| seen.insert(next)) {
                distances[next] = distances[cell] + 1;
                queue.push_back(next);
            }
        }
        distances
    }

    #[inline]
    pub fn steps(&self, way: Way) -> &Steps {
        match way {
            Way::Push => &self.pushes,
            Way::Pull => &self.pulls,
        }
    }
}
