//! Which sides of a crate the player can walk between, wherever that crate is put.
//!
//! Two neighbours of a cell stay connected without it exactly when the edges to them lie in one
//! biconnected block. So one depth-first pass answers the question for every cell.

use pegboard_sokoban_rules::Cell;

use crate::cells::{Cells, PerCell};
use crate::floor::{Floor, Step};

const UNSEEN: u32 = u32::MAX - 1;
const BLOCKED: u32 = u32::MAX;

/// A crate's cell together with the part of the floor that the player is in.
/// Sides are numbered below twice the number of cells.
pub type Side = usize;

#[derive(Debug, Clone, Copy)]
struct Visit {
    parent: Cell,
    /// The first cell of the block that holds the edge to the parent.
    head: Cell,
    /// The earliest cell that an edge from this subtree leads to.
    low: u32,
    /// The cells in this subtree.
    size: u32,
    pieces: u32,
}

/// The blocks of the free floor that the player can reach.
#[derive(Debug, Clone)]
pub struct Sides {
    order: PerCell<u32>,
    visits: PerCell<Visit>,
    cells: Vec<Cell>,
    stack: Vec<(Cell, Cell)>,
    /// As [`Region::work`](crate::region::Region::work).
    pub work: u64,
}

impl Sides {
    pub fn new(floor: &Floor) -> Self {
        let cell = Cell::new(0);
        Self {
            order: PerCell::new(floor.size(), UNSEEN),
            visits: PerCell::new(floor.size(), Visit::below(cell)),
            cells: Vec::with_capacity(floor.size()),
            stack: Vec::new(),
            work: 0,
        }
    }

    /// Surveys the floor that the player can reach without entering `blocked`.
    pub fn survey(&mut self, floor: &Floor, blocked: &Cells, player: Cell) {
        self.reset(blocked);
        self.add(floor, player);
    }

    /// Forgets all that has been surveyed.
    pub fn reset(&mut self, blocked: &Cells) {
        self.order.fill(UNSEEN);
        blocked.iter().for_each(|cell| self.order[cell] = BLOCKED);
        self.cells.clear();
    }

    /// Surveys one more part of the floor, from any cell of it, and returns its cells.
    pub fn add(&mut self, floor: &Floor, root: Cell) -> &[Cell] {
        let first = self.cells.len();
        self.descend(floor, root);
        let (order, visits, cells) = (&self.order, &mut self.visits, &self.cells[first..]);
        for &cell in cells[1..].iter().rev() {
            let visit = &mut visits[cell];
            let around = floor.around(cell).iter();
            visit.low = around.fold(visit.low, |low, &next| low.min(order[next]));
            let visit = *visit;
            let parent = &mut visits[visit.parent];
            parent.low = parent.low.min(visit.low);
            parent.size += visit.size;
            parent.pieces += u32::from(visit.low >= order[visit.parent]);
        }
        visits[root].pieces -= 1;
        for &cell in &cells[1..] {
            let Visit { parent, low, .. } = visits[cell];
            let above = visits[parent].head;
            visits[cell].head = if low >= order[parent] { cell } else { above };
        }
        self.work += 4 * cells.len() as u64 + 16;
        cells
    }

    fn descend(&mut self, floor: &Floor, root: Cell) {
        let order = &mut self.order;
        let room = floor.size() * floor.degree() + 1;
        self.stack.resize(room, (root, root));
        let stack = &mut self.stack[..];
        stack[0] = (root, root);
        let mut len = 1;
        while len > 0 {
            len -= 1;
            let (cell, parent) = stack[len];
            if order[cell] != UNSEEN {
                continue;
            }
            order[cell] = self.cells.len() as u32;
            self.cells.push(cell);
            self.visits[cell] = Visit::below(parent);
            for &next in floor.around(cell) {
                stack[len] = (next, cell);
                len += usize::from(order[next] == UNSEEN);
            }
        }
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.order[cell] < UNSEEN
    }

    /// The block that holds the edge from a cell to its parent. A block is named by its head.
    #[inline]
    pub fn head(&self, cell: Cell) -> Cell {
        self.visits[cell].head
    }

    /// The block that a side faces.
    #[inline]
    pub fn block(&self, side: Side) -> Cell {
        let cell = Cell::new(side / 2);
        match side % 2 {
            0 => self.head(cell),
            _ => cell,
        }
    }

    /// Passes each block on the way between two cells of one part, with the cell by which the way
    /// leaves it for the root, if it does.
    pub fn between(
        &self,
        mut one: Cell,
        mut other: Cell,
        mut pass: impl FnMut(Cell, Option<Cell>),
    ) {
        while one != other {
            if self.order[self.head(one)] < self.order[self.head(other)] {
                (one, other) = (other, one);
            }
            let head = self.head(one);
            if head == self.head(other) {
                return pass(head, None);
            }
            one = self.visits[head].parent;
            pass(head, Some(one));
        }
    }

    /// Into how many parts a crate on this cell cuts the surveyed floor.
    #[inline]
    pub fn pieces(&self, cell: Cell) -> u32 {
        self.visits[cell].pieces
    }

    /// The side of a crate on `cell` when the player is on its neighbour.
    #[inline]
    pub fn beside(&self, cell: Cell, neighbour: Cell) -> Side {
        let head = self.visits[neighbour].head;
        if self.order[neighbour] > self.order[cell] && head != self.visits[cell].head {
            2 * head.index() + 1
        } else {
            2 * cell.index()
        }
    }

    /// The side of a crate on `cell` when the player is on any other surveyed cell.
    #[inline]
    pub fn facing(&self, cell: Cell, player: Cell) -> Side {
        let (top, wanted) = (self.order[cell], self.order[player]);
        let mut at = top + 1;
        // The subtrees of a cell's children follow it in order, one after another.
        while at <= wanted && at < top + self.visits[cell].size {
            let child = self.cells[at as usize];
            at += self.visits[child].size;
            if wanted < at {
                return self.beside(cell, child);
            }
        }
        2 * cell.index()
    }

    /// The side of a crate that cuts nothing off.
    #[inline]
    pub fn only(&self, cell: Cell) -> Side {
        match self.cells[..] {
            [root, child, ..] if root == cell => self.beside(root, child),
            _ => 2 * cell.index(),
        }
    }

    /// Every side of a crate on this cell, some more than once.
    pub fn all(&self, floor: &Floor, cell: Cell) -> impl Iterator<Item = Side> {
        let free = move |next: &Cell| self.contains(cell) && self.contains(*next);
        let neighbours = floor.neighbours(cell).filter(free);
        neighbours.map(move |next| self.beside(cell, next))
    }

    /// The crate's cell in a side.
    #[inline]
    pub fn cell(&self, side: Side) -> Cell {
        let cell = Cell::new(side / 2);
        match side % 2 {
            0 => cell,
            _ => self.visits[cell].parent,
        }
    }

    /// Where a lone crate gets in one of `steps`, which are its cell's, and the player with it.
    #[inline]
    pub fn onward<'a>(
        &'a self,
        side: Side,
        steps: &'a [Step],
    ) -> impl Iterator<Item = (Side, &'a Step)> {
        let cell = self.cell(side);
        let possible = steps.iter().filter(move |step| {
            self.contains(step.stand)
                && self.contains(step.to)
                && self.contains(step.after)
                && self.beside(cell, step.stand) == side
        });
        possible.map(|step| (self.beside(step.to, step.after), step))
    }

    /// Drops what only surveying needs.
    pub fn shrink(&mut self) {
        self.stack = Vec::new();
    }
}

impl Visit {
    fn below(parent: Cell) -> Self {
        Self {
            parent,
            head: parent,
            low: u32::MAX,
            size: 1,
            pieces: 1,
        }
    }
}
