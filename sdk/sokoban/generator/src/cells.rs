//! Sets of cells, one bit each.

use std::ops::{BitAnd, BitOr, BitXor, Sub};

use pegboard_sokoban_rules::{Cell, Graph};

/// A set of cells of a graph that has at most [`Self::CAPACITY`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cells(u64);

impl Cells {
    pub const CAPACITY: usize = u64::BITS as usize;

    pub fn one(cell: Cell) -> Self {
        Self(1 << cell.index())
    }

    pub fn has(self, cell: Cell) -> bool {
        self.0 >> cell.index() & 1 == 1
    }

    pub fn covers(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(self) -> Option<Cell> {
        (!self.is_empty()).then(|| Cell::new(self.0.trailing_zeros() as usize))
    }

    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let cell = self.first()?;
            self.0 &= self.0 - 1;
            Some(cell)
        })
    }

    /// A hash of `bits` bits.
    pub fn hashed(self, bits: u32) -> usize {
        (self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - bits)) as usize
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let sets = cells.into_iter().map(Self::one);
        sets.fold(Self::default(), Self::bitor)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitXor for Cells {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// Each cell's neighbours.
pub struct Links([Cells; Cells::CAPACITY]);

impl Links {
    pub fn new(graph: &Graph) -> Self {
        let mut links = [Cells::default(); Cells::CAPACITY];
        for cell in graph.cells() {
            links[cell.index()] = graph.neighbours(cell).iter().copied().collect();
        }
        Self(links)
    }

    pub fn of(&self, cell: Cell) -> Cells {
        self.0[cell.index()]
    }

    /// The cells that can be walked to from `start` without leaving `open`.
    pub fn flood(&self, start: Cell, open: Cells) -> Cells {
        let mut reached = Cells::one(start);
        let mut edge = reached;
        while !edge.is_empty() {
            let beside = edge.iter().map(|cell| self.of(cell));
            edge = beside.fold(Cells::default(), Cells::bitor) & (open - reached);
            reached = reached | edge;
        }
        reached
    }

    /// The connected parts of `open`.
    pub fn parts(&self, mut open: Cells) -> impl Iterator<Item = Cells> {
        std::iter::from_fn(move || {
            let part = self.flood(open.first()?, open);
            open = open - part;
            Some(part)
        })
    }
}
