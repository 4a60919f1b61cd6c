//! The surroundings of a few crates, small enough for a set of places to be one word.
//!
//! Each part of the floor beyond them shrinks to a single place, and a crate that gets there
//! vanishes. Both only help the player, so what is lost in the model is lost on the real floor.

use std::ops::Range;

use pegboard_sokoban_rules::Cell;

use crate::cells::PerCell;
use crate::floor::Floor;
use crate::maze::Maze;

/// A set of places.
pub type Places = u64;

/// The places that are cells. The rest are for the parts beyond.
const MOST_CELLS: usize = 58;

/// A [`Step`](crate::floor::Step) in the model.
#[derive(Debug, Clone, Copy)]
pub struct Shift {
    pub stand: Places,
    /// Empty if the crate vanishes.
    pub to: Places,
    pub after: Places,
    /// What must be free of crates.
    pub needs: Places,
}

#[derive(Debug)]
pub struct Model {
    /// The cell of each of the first places.
    cells: Vec<Cell>,
    places: PerCell<Places>,
    neighbours: [Places; 64],
    shifts: Vec<Shift>,
    ranges: Vec<Range<usize>>,
    stack: Vec<Cell>,
    pub targets: Places,
    /// The places from which a step makes a crate vanish.
    pub exits: Places,
}

impl Model {
    pub fn new(floor: &Floor) -> Self {
        Self {
            cells: Vec::new(),
            places: PerCell::new(floor.size(), 0),
            neighbours: [0; _],
            shifts: Vec::new(),
            ranges: Vec::new(),
            stack: Vec::new(),
            targets: 0,
            exits: 0,
        }
    }

    /// Models as many of these cells as there is room for, the first ones first.
    pub fn build(&mut self, maze: &Maze, wanted: impl Iterator<Item = Cell>) {
        self.places.fill(0);
        self.cells.clear();
        for cell in wanted {
            if self.places[cell] == 0 && self.cells.len() < MOST_CELLS {
                self.places[cell] = 1 << self.cells.len();
                self.cells.push(cell);
            }
        }
        self.link(&maze.floor);
        let inside = (1 << self.cells.len()) - 1;
        self.shifts.clear();
        self.ranges.clear();
        for &cell in &self.cells {
            let first = self.shifts.len();
            self.shifts.extend(maze.steps(cell).iter().map(|step| {
                let [stand, to, after] =
                    [step.stand, step.to, step.after].map(|cell| self.places[cell]);
                let needs = (stand | to | after) & !self.places[cell];
                Shift {
                    stand,
                    to: to & inside,
                    after,
                    needs,
                }
            }));
            self.ranges.push(first..self.shifts.len());
        }
        self.targets = self.modelled(|cell| maze.targets.contains(cell));
        let is_exit = |&place: &Places| self.shifts(place).iter().any(|shift| shift.to == 0);
        self.exits = each(inside).filter(is_exit).sum();
    }

    /// Gives the parts beyond their places, and links all places. Parts too many share the last.
    fn link(&mut self, floor: &Floor) {
        self.neighbours.fill(0);
        let mut spare = self.cells.len();
        for (place, &cell) in self.cells.iter().enumerate() {
            for &next in floor.around(cell) {
                if self.places[next] == 0 {
                    let part = 1 << spare.min(63);
                    spare += 1;
                    self.places[next] = part;
                    self.stack.push(next);
                    while let Some(cell) = self.stack.pop() {
                        for &next in floor.around(cell) {
                            if self.places[next] == 0 {
                                self.places[next] = part;
                                self.stack.push(next);
                            }
                        }
                    }
                }
                self.neighbours[place] |= self.places[next];
                self.neighbours[self.places[next].trailing_zeros() as usize] |= 1 << place;
            }
        }
    }

    /// The place that a cell is, or is part of.
    pub fn place(&self, cell: Cell) -> Places {
        self.places[cell]
    }

    /// The places that are cells and pass a test.
    pub fn modelled(&self, test: impl Fn(Cell) -> bool) -> Places {
        let passed = self.cells.iter().filter(|&&cell| test(cell));
        passed.map(|&cell| self.places[cell]).sum()
    }

    /// The cells that these places are.
    pub fn cells(&self, places: Places) -> impl Iterator<Item = Cell> {
        each(places).map(|place| self.cells[place.trailing_zeros() as usize])
    }

    /// The steps of a crate on one place.
    #[inline]
    pub fn shifts(&self, place: Places) -> &[Shift] {
        &self.shifts[self.ranges[place.trailing_zeros() as usize].clone()]
    }

    /// Where a player who can be on any of `region` can walk.
    #[inline]
    pub fn flood(&self, crates: Places, mut region: Places) -> Places {
        let mut fresh = region;
        while fresh != 0 {
            let beside =
                each(fresh).map(|place| self.neighbours[place.trailing_zeros() as usize % 64]);
            fresh = beside.fold(0, |all, places| all | places) & !crates & !region;
            region |= fresh;
        }
        region
    }
}

/// Each of some places, as a set of one.
#[inline]
pub fn each(mut places: Places) -> impl Iterator<Item = Places> {
    std::iter::from_fn(move || {
        let lowest = places & places.wrapping_neg();
        places ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
