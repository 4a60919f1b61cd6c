//! Turned and mirrored copies of a position.
//!
//! If a relabelling of the cells keeps every walk and push, the goals and the start, then a position
//! and its image are equally far from both ends, and only one of them need be searched.

use pegboard_sokoban_rules::Cell;

use crate::cells::{Cells, PerCell};
use crate::floor::{Floor, Way};
use crate::maze::{Maze, State};
use crate::region::Region;

/// No exact search finishes on a larger floor anyway. This also bounds the recursion.
const LARGEST_FLOOR: usize = 500;
/// The tries for each cell, after which the symmetries found so far must do.
const TRIES: usize = 100;
/// Hexagons have this many besides the identity.
const MOST: usize = 11;

/// Each cell's image.
pub type Mapping = PerCell<Cell>;

/// The symmetries of a level, other than the identity.
#[derive(Debug)]
pub struct Symmetries(Vec<Mapping>);

impl Symmetries {
    pub fn of(maze: &Maze, start: &State) -> Self {
        let floor = &*maze.floor;
        let mut region = Region::new(floor);
        region.flood(floor, &floor.set([]), start.player);
        let order = region.cells().to_vec();
        if floor.size() > LARGEST_FLOOR || order.len() < floor.size() {
            return Self(Vec::new());
        }
        region.flood(floor, &start.crates, start.player);
        let colour = |cell| {
            let marks = [
                maze.targets.contains(cell),
                start.crates.contains(cell),
                region.contains(cell),
            ];
            (
                marks,
                floor.neighbours(cell).count(),
                floor.steps(Way::Push).of(cell).len(),
            )
        };
        let colours: PerCell<_> = floor.cells().map(colour).collect();
        let mut finder = Finder {
            floor,
            is_alike: &|a, b| colours[a] == colours[b],
            images: PerCell::new(floor.size(), None),
            taken: floor.set([]),
            tries: TRIES * floor.size(),
            found: Vec::new(),
        };
        finder.extend(&order);
        Self(finder.found)
    }

    /// Replaces a position by the least of its images, and returns the mapping if it changed.
    /// `places` are where the player can be; the least of them must be the position's player.
    pub fn normalise(&self, state: &mut State, places: &[Cell]) -> Option<&Mapping> {
        let original = (!self.0.is_empty()).then(|| state.crates.clone())?;
        let (mut image, mut used) = (original.clone(), None);
        for mapping in &self.0 {
            image.clear();
            image.extend(original.iter().map(|cell| mapping[cell]));
            if image.words() <= state.crates.words() {
                let player = places.iter().map(|&cell| mapping[cell]).min()?;
                if (image.words(), player) < (state.crates.words(), state.player) {
                    state.crates.load(image.words());
                    (state.player, used) = (player, Some(mapping));
                }
            }
        }
        used
    }
}

/// Backtracks over the images of the cells, each of which lies beside an earlier one.
struct Finder<'a> {
    floor: &'a Floor,
    is_alike: &'a dyn Fn(Cell, Cell) -> bool,
    images: PerCell<Option<Cell>>,
    taken: Cells,
    tries: usize,
    found: Vec<Mapping>,
}

impl Finder<'_> {
    fn extend(&mut self, unmapped: &[Cell]) {
        let floor = self.floor;
        let Some((&cell, rest)) = unmapped.split_first() else {
            return self.complete();
        };
        let beside: Vec<Cell> = floor
            .neighbours(cell)
            .filter_map(|next| self.images[next])
            .collect();
        let options: Vec<Cell> = match beside.first() {
            Some(&image) => floor.neighbours(image).collect(),
            None => floor.cells().collect(),
        };
        for image in options {
            let fits = (self.is_alike)(cell, image)
                && beside.iter().all(|next| floor.around(image).contains(next));
            if fits && self.tries > 0 && self.found.len() < MOST && self.taken.insert(image) {
                self.tries -= 1;
                self.images[cell] = Some(image);
                self.extend(rest);
                self.images[cell] = None;
                self.taken.remove(image);
            }
        }
    }

    /// Keeps the mapping if it keeps the pushes as well as the walks.
    fn complete(&mut self) {
        let (floor, steps) = (self.floor, self.floor.steps(Way::Push));
        let mapping: Mapping = floor.cells().filter_map(|cell| self.images[cell]).collect();
        let keeps_pushes = |cell| {
            steps.of(cell).iter().all(|step| {
                let mut images = steps.of(mapping[cell]).iter();
                images
                    .any(|image| (image.stand, image.to) == (mapping[step.stand], mapping[step.to]))
            })
        };
        if floor.cells().all(keeps_pushes) && floor.cells().any(|cell| mapping[cell] != cell) {
            self.found.push(mapping);
        }
    }
}
