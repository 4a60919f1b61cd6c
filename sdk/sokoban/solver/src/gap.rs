//! The floor as it is with one crate lifted off.
//!
//! A search asks this of every crate in turn, and a survey for each would take most of its time.
//! But a freed cell changes little: it joins the parts of the floor that it touches, and within each
//! it fuses the blocks that lie between its neighbours. So one survey serves for all the crates.

use pegboard_sokoban_rules::Cell;

use crate::cells::{Cells, PerCell};
use crate::floor::Floor;
use crate::maze::State;
use crate::sides::{Side, Sides};

/// As [`Sides`], for the floor that the player can reach once a crate is lifted.
#[derive(Debug)]
pub struct Gap {
    /// The floor with every crate in place. Corrals are surveyed when they are first opened.
    sides: Sides,
    /// The cell from which each surveyed cell's part was surveyed.
    parts: PerCell<Cell>,
    /// The crates that stay.
    others: Cells,
    lifted: Option<Cell>,
    /// One neighbour of the lifted crate in each part that it touches.
    doors: Vec<Cell>,
    /// The blocks between its neighbours, by their heads.
    fused: Cells,
    /// Its neighbours, and the cells where fused blocks meet.
    seams: Cells,
    size: usize,
}

impl Gap {
    pub fn new(floor: &Floor) -> Self {
        Self {
            sides: Sides::new(floor),
            parts: PerCell::new(floor.size(), Cell::new(0)),
            others: floor.set([]),
            lifted: None,
            doors: Vec::new(),
            fused: floor.set([]),
            seams: floor.set([]),
            size: floor.size(),
        }
    }

    /// Every side's number is below this.
    pub fn sides(&self) -> usize {
        3 * self.size
    }

    /// As [`Region::work`](crate::region::Region::work).
    pub fn work(&self) -> u64 {
        self.sides.work
    }

    /// Prepares for lifting the crates of a position.
    pub fn survey(&mut self, floor: &Floor, state: &State) {
        self.others.load(state.crates.words());
        self.lifted = None;
        self.sides.reset(&state.crates);
        self.add_part(floor, state.player);
    }

    /// Lifts a crate beside the player's region, and puts back the last.
    pub fn lift(&mut self, floor: &Floor, cell: Cell) {
        self.others.extend(self.lifted.replace(cell));
        self.others.remove(cell);
        self.doors.clear();
        self.fused.clear();
        self.seams.clear();
        for next in floor.neighbours(cell) {
            if self.others.contains(next) {
                continue;
            }
            if !self.sides.contains(next) {
                self.add_part(floor, next);
            }
            self.seams.insert(next);
            match self.door(next) {
                Some(door) => self.sides.between(door, next, |head, exit| {
                    self.fused.insert(head);
                    self.seams.extend(exit);
                }),
                None => self.doors.push(next),
            }
        }
    }

    /// The crates that stay.
    #[inline]
    pub fn others(&self) -> &Cells {
        &self.others
    }

    /// Whether lifting the crate has opened a corral.
    pub fn opens_up(&self) -> bool {
        self.doors.len() > 1
    }

    /// Whether the player can reach a cell that was free before.
    #[inline]
    pub fn reaches(&self, cell: Cell) -> bool {
        self.sides.contains(cell) && self.door(cell).is_some()
    }

    /// As [`Sides::pieces`].
    #[inline]
    pub fn pieces(&self, floor: &Floor, cell: Cell) -> u32 {
        if self.lifted == Some(cell) {
            return self.doors.len() as u32;
        }
        let before = self.sides.pieces(cell);
        let is_inside = before == 1 && self.fused.contains(self.sides.head(cell));
        if is_inside || !self.seams.contains(cell) {
            return before;
        }
        let sides = || {
            let free = floor
                .neighbours(cell)
                .filter(|&it| !self.others.contains(it));
            free.map(|next| self.beside(cell, next))
        };
        let is_first = |&(index, side): &(usize, Side)| sides().take(index).all(|it| it != side);
        sides().enumerate().filter(is_first).count() as u32
    }

    /// As [`Sides::beside`].
    #[inline(always)]
    pub fn beside(&self, cell: Cell, neighbour: Cell) -> Side {
        match self.lifted {
            Some(lifted) if lifted == cell => self.side_of_lifted(neighbour),
            Some(lifted) if lifted == neighbour => self.fused_side(cell),
            _ => self.fuse(cell, self.sides.beside(cell, neighbour)),
        }
    }

    /// As [`Sides::facing`].
    pub fn facing(&self, cell: Cell, player: Cell) -> Side {
        if self.lifted == Some(cell) {
            return self.side_of_lifted(player);
        }
        let is_near = self.lifted != Some(player) && self.parts[player] == self.parts[cell];
        // From anywhere else, the player comes in by this part's door.
        let entry = if is_near {
            Some(player)
        } else {
            self.door(cell)
        };
        match entry.filter(|&entry| entry != cell) {
            Some(entry) => self.fuse(cell, self.sides.facing(cell, entry)),
            None => self.fused_side(cell),
        }
    }

    fn add_part(&mut self, floor: &Floor, first: Cell) {
        for &cell in self.sides.add(floor, first) {
            self.parts[cell] = first;
        }
    }

    /// The door of the part that holds a surveyed cell.
    #[inline]
    fn door(&self, cell: Cell) -> Option<Cell> {
        let mut doors = self.doors.iter().copied();
        doors.find(|&door| self.parts[door] == self.parts[cell])
    }

    /// What has become of a side.
    #[inline]
    fn fuse(&self, cell: Cell, side: Side) -> Side {
        if self.seams.contains(cell) && self.fused.contains(self.sides.block(side)) {
            self.fused_side(cell)
        } else {
            side
        }
    }

    /// The side of a seam that faces the lifted crate's cell.
    #[inline]
    fn fused_side(&self, cell: Cell) -> Side {
        2 * self.size + cell.index()
    }

    /// A part's first cell has no side that faces a parent, so that number is free.
    #[inline]
    fn side_of_lifted(&self, player: Cell) -> Side {
        2 * self.parts[player].index()
    }
}

#[cfg(test)]
mod tests {
    use pegboard_sokoban_testing::{TILINGS, random_room};

    use super::*;
    use crate::region::Region;

    #[test]
    fn a_gap_agrees_with_a_survey_of_its_own() {
        for tiling in TILINGS {
            for seed in 0..100 {
                let room = random_room(tiling, seed, 40, 2 + seed as usize % 12);
                let (floor, state) = (Floor::new(&room.graph), State::of(&room.graph, &room.start));
                let (mut gap, mut region) = (Gap::new(&floor), Region::new(&floor));
                region.flood(&floor, &state.crates, state.player);
                gap.survey(&floor, &state);
                for lifted in state.crates.iter().filter(|&cell| region.touches(cell)) {
                    gap.lift(&floor, lifted);
                    assert_agrees(&floor, &gap, state.player);
                }
            }
        }
    }

    fn assert_agrees(floor: &Floor, gap: &Gap, player: Cell) {
        let mut sides = Sides::new(floor);
        sides.survey(floor, gap.others(), player);
        let open = || floor.cells().filter(|&cell| sides.contains(cell));
        for cell in open() {
            assert_eq!(gap.pieces(floor, cell), sides.pieces(cell));
            for next in floor.neighbours(cell).filter(|&next| sides.contains(next)) {
                for far in open().filter(|&far| far != cell) {
                    assert_eq!(
                        gap.beside(cell, next) == gap.facing(cell, far),
                        sides.beside(cell, next) == sides.facing(cell, far)
                    );
                }
            }
        }
    }
}
