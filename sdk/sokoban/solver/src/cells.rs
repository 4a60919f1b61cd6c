//! Sets of cells, and tables indexed by cell.

use std::ops::{Index, IndexMut};

use pegboard_sokoban_rules::Cell;

/// An odd number without a pattern: the golden ratio's fraction.
const STIR: u64 = 0x9e37_79b9_7f4a_7c15;

/// A set of cells, one bit each. Sets that meet in one operation are for the same floor.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Cells(Vec<u64>);

impl Cells {
    /// The empty set on a floor of `size` cells.
    pub fn none(size: usize) -> Self {
        Self(vec![0; size.div_ceil(64)])
    }

    pub fn of(size: usize, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut set = Self::none(size);
        set.extend(cells);
        set
    }

    pub fn words(&self) -> &[u64] {
        &self.0
    }

    /// Becomes the set with these words, without allocating.
    pub fn load(&mut self, words: &[u64]) {
        self.0.clear();
        self.0.extend_from_slice(words);
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    /// Adds a cell, and says whether it is new.
    #[inline]
    pub fn insert(&mut self, cell: Cell) -> bool {
        let new = !self.contains(cell);
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
        new
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    /// Replaces one member by another, which may be the same.
    #[inline]
    pub fn shift(&mut self, from: Cell, to: Cell) {
        self.remove(from);
        self.insert(to);
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    #[inline]
    pub fn is_subset(&self, other: &Self) -> bool {
        self.pairs(other).all(|(own, other)| own & !other == 0)
    }

    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        self.pairs(other).any(|(own, other)| own & other != 0)
    }

    /// How many cells are in both sets.
    #[inline]
    pub fn shared(&self, other: &Self) -> usize {
        let counts = self.pairs(other).map(|(a, b)| (a & b).count_ones());
        counts.sum::<u32>() as usize
    }

    /// The members in order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        members(self.0.iter().copied())
    }

    /// The members that are also in `other`.
    #[inline]
    pub fn within(&self, other: &Self) -> impl Iterator<Item = Cell> {
        members(self.pairs(other).map(|(own, other)| own & other))
    }

    /// The members that are not in `other`.
    #[inline]
    pub fn without(&self, other: &Self) -> impl Iterator<Item = Cell> {
        members(self.pairs(other).map(|(own, other)| own & !other))
    }

    /// A hash of this set and one more value, of 64 bits on every machine.
    #[inline]
    pub fn hash_with(&self, extra: u64) -> u64 {
        let stir = |hash: u64, word: &u64| (hash.rotate_left(26) ^ word).wrapping_mul(STIR);
        let hash = self.0.iter().fold(extra.wrapping_mul(STIR), stir);
        // A product's low bits depend on its factors' low bits alone.
        (hash ^ hash >> 32).wrapping_mul(STIR).rotate_left(26)
    }

    #[inline]
    fn pairs(&self, other: &Self) -> impl Iterator<Item = (u64, u64)> {
        self.0.iter().copied().zip(other.0.iter().copied())
    }
}

impl Extend<Cell> for Cells {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        for cell in cells {
            self.insert(cell);
        }
    }
}

#[inline]
fn members(mut words: impl Iterator<Item = u64>) -> impl Iterator<Item = Cell> {
    let (mut word, mut end) = (0_u64, 0);
    std::iter::from_fn(move || {
        while word == 0 {
            word = words.next()?;
            end += 64;
        }
        let bit = word.trailing_zeros() as usize;
        word &= word - 1;
        Some(Cell::new(end - 64 + bit))
    })
}

/// A value for each cell.
#[derive(Debug, Clone, Default)]
pub struct PerCell<T>(Vec<T>);

impl<T: Clone> PerCell<T> {
    pub fn new(size: usize, value: T) -> Self {
        Self(vec![value; size])
    }

    pub fn fill(&mut self, value: T) {
        self.0.fill(value);
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.0.get(cell.index())
    }
}

impl<T> FromIterator<T> for PerCell<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self(values.into_iter().collect())
    }
}

impl<T> Index<Cell> for PerCell<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for PerCell<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}

/// A list for each cell, laid end to end.
#[derive(Debug, Clone)]
pub struct Lists<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T> Lists<T> {
    /// `fill` is given each cell with an empty list. Room is made for `usual` items a cell.
    pub fn new(size: usize, usual: usize, mut fill: impl FnMut(Cell, &mut Vec<T>)) -> Self {
        let (mut starts, mut list) = (Vec::with_capacity(size + 1), Vec::new());
        let mut items = Vec::with_capacity(size * usual);
        starts.push(0);
        for cell in (0..size).map(Cell::new) {
            fill(cell, &mut list);
            items.append(&mut list);
            starts.push(items.len() as u32);
        }
        Self { starts, items }
    }

    #[inline]
    pub fn of(&self, cell: Cell) -> &[T] {
        &self.items[self.starts[cell.index()] as usize..self.starts[cell.index() + 1] as usize]
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }
}

/// The memory that a vector holds.
pub fn bytes<T>(items: &Vec<T>) -> usize {
    items.capacity() * size_of::<T>()
}
