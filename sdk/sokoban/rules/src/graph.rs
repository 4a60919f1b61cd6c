//! A floor compiled to tables of walks and pushes.

use std::ops::Range;
use std::sync::OnceLock;

use crate::moves::Move;
use crate::numbers::number_at;
use crate::rules::{Extent, Rules, Variant};
use crate::tiling::{Direction, Spot, Tiling};

/// A floor cell of a level. Cells are numbered from 0 without gaps, in reading order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u32);

impl Cell {
    /// Stands for a wall in the step table.
    const NONE: Self = Self(u32::MAX);

    /// The cell with this number.
    #[doc(hidden)]
    #[inline]
    pub const fn new(index: usize) -> Self {
        Self(index as u32)
    }

    /// The cell's number, for indexing a table.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A push that the walls allow. On triangles, `player` and `from` do not determine `to`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Push {
    /// Where the player stands before. Afterwards the player is on `from`.
    pub player: Cell,
    /// Where the crate stands before.
    pub from: Cell,
    /// Where the crate stands afterwards.
    pub to: Cell,
    /// The move that makes this push.
    pub step: Move,
}

/// All of a level that never changes: its rules, floor and goals, with every walk and push that its
/// walls allow.
#[derive(Debug, Clone)]
pub struct Graph {
    variant: Variant,
    /// Whether steps and wins are those of plain Sokoban.
    moves_plainly: bool,
    extent: Extent,
    /// Where the player must be able to end, if the level is played backwards.
    pub(crate) home: Option<Cell>,
    directions: &'static [Direction],
    /// Each letter's place in `directions`, from `a`.
    slots: [u8; 26],
    spots: Vec<Spot>,
    /// For each cell, the cell in each direction.
    steps: Vec<Cell>,
    neighbours: Lists<Cell>,
    /// These two are the largest tables, and are built on first use: steps need neither.
    pushes: OnceLock<Lists<Push>>,
    pulls: OnceLock<Lists<Push>>,
    goals: Vec<Cell>,
    is_goal: Vec<bool>,
    /// For each cell the number of its goal, if the level has numbers.
    numbers: Vec<u32>,
}

impl Graph {
    /// Compiles a floor. Whatever is not in `floor` is wall, and goals there are dropped.
    pub fn new(
        tiling: &'static dyn Tiling,
        floor: impl IntoIterator<Item = Spot>,
        goals: &[Spot],
    ) -> Self {
        Self::within(tiling.into(), Extent::default(), floor, goals)
    }

    /// As [`Self::new`], under rules that may wrap the floor at the edges of `extent`.
    pub(crate) fn within(
        variant: Variant,
        extent: Extent,
        floor: impl IntoIterator<Item = Spot>,
        goals: &[Spot],
    ) -> Self {
        let mut spots: Vec<Spot> = floor.into_iter().collect();
        spots.sort_unstable();
        spots.dedup();
        let directions = variant.tiling.directions();
        let mut slots = [u8::MAX; 26];
        for (slot, direction) in directions.iter().enumerate() {
            slots[direction.letter as usize - 'a' as usize] = slot as u8;
        }
        let mut graph = Self {
            variant,
            moves_plainly: (variant.rules)
                .is_none_or(|it| it.moves_plainly() && !it.allows_spare_crates()),
            extent,
            home: None,
            numbers: Vec::new(),
            directions,
            slots,
            is_goal: vec![false; spots.len()],
            spots,
            steps: Vec::new(),
            neighbours: Lists::default(),
            pushes: OnceLock::new(),
            pulls: OnceLock::new(),
            goals: Vec::new(),
        };
        graph.link();
        let goals: Vec<Cell> = goals.iter().filter_map(|&goal| graph.cell(goal)).collect();
        graph.set_goals(&goals);
        graph
    }

    /// Moves the goals, keeping the walls.
    pub fn set_goals(&mut self, goals: &[Cell]) {
        self.is_goal.fill(false);
        for goal in goals {
            self.is_goal[goal.index()] = true;
        }
        self.goals = self.cells().filter(|&cell| self.is_goal(cell)).collect();
    }

    /// Gives the goals, in order, these numbers.
    pub(crate) fn number_goals(&mut self, numbers: &[u32]) {
        self.numbers = vec![0; if numbers.is_empty() { 0 } else { self.size() }];
        for (goal, &number) in self.goals.iter().zip(numbers) {
            self.numbers[goal.index()] = number;
        }
    }

    /// The game that it is a floor of.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The rules in force, unless steps and wins are those of plain Sokoban.
    #[inline]
    pub fn rules(&self) -> Option<&'static dyn Rules> {
        self.variant.rules.filter(|_| !self.moves_plainly)
    }

    /// Where the player started, if the level is played backwards.
    #[inline]
    pub fn home(&self) -> Option<Cell> {
        self.home
    }

    /// The number of the goal on a cell, or 0.
    #[inline]
    pub fn number(&self, cell: Cell) -> u32 {
        number_at(&self.numbers, cell.index())
    }

    /// Where a step from any spot of the text leads, whatever is there.
    pub(crate) fn step_through(&self, from: Spot, letter: char) -> Option<Spot> {
        self.variant.step(from, letter, self.extent)
    }

    /// The number of cells.
    #[inline]
    pub fn size(&self) -> usize {
        self.spots.len()
    }

    /// Every cell, in order.
    pub fn cells(
        &self,
    ) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone + use<> {
        (0..self.size()).map(Cell::new)
    }

    /// The cell at a spot of the level's text, if it is floor.
    pub fn cell(&self, spot: Spot) -> Option<Cell> {
        self.spots.binary_search(&spot).ok().map(Cell::new)
    }

    /// Where a cell is in the level's text.
    #[inline]
    pub fn spot(&self, cell: Cell) -> Spot {
        self.spots[cell.index()]
    }

    /// The goals, in order.
    #[inline]
    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    /// Whether a cell is a goal.
    #[inline]
    pub fn is_goal(&self, cell: Cell) -> bool {
        self.is_goal[cell.index()]
    }

    /// The tiling's directions.
    pub fn directions(&self) -> &'static [Direction] {
        self.directions
    }

    /// Whether the tiling has a direction with this small letter.
    pub fn has_direction(&self, letter: char) -> bool {
        self.slot(letter).is_some()
    }

    /// The floor cell one step on, in the direction with this small letter.
    #[inline]
    pub fn step(&self, from: Cell, letter: char) -> Option<Cell> {
        let to = self.steps[from.index() * self.directions.len() + self.slot(letter)?];
        (to != Cell::NONE).then_some(to)
    }

    /// Every step from a cell, as a walk and where it leads. Two may lead to one neighbour.
    #[inline]
    pub fn steps(&self, from: Cell) -> impl Iterator<Item = (Move, Cell)> {
        let row = &self.steps[from.index() * self.directions.len()..];
        let steps = self.directions.iter().zip(row);
        steps
            .filter(|(_, to)| **to != Cell::NONE)
            .map(|(direction, &to)| (Move::new(direction.letter, false), to))
    }

    /// The steps that wrap round an edge, each as the spot that it starts from and its letter.
    pub fn gates(&self) -> impl Iterator<Item = (Spot, char)> {
        let cells = self.cells().filter(|_| self.variant.rules.is_some());
        cells.flat_map(move |cell| {
            let steps = self
                .steps(cell)
                .map(|(step, to)| (step.letter(), self.spot(to)));
            let from = self.spot(cell);
            let wraps = move |&(letter, to): &(char, Spot)| {
                self.variant.tiling.step(from, letter) != Some(to)
            };
            steps.filter(wraps).map(move |(letter, _)| (from, letter))
        })
    }

    /// The cells one step away, each once. Every step can be walked back.
    #[inline]
    pub fn neighbours(&self, cell: Cell) -> &[Cell] {
        self.neighbours.of(cell)
    }

    /// The pushes of a crate that stands on this cell.
    #[inline]
    pub fn pushes_from(&self, cell: Cell) -> &[Push] {
        self.push_lists().of(cell)
    }

    /// The pushes that bring a crate to this cell. Taken backwards, they are its pulls.
    #[inline]
    pub fn pushes_into(&self, cell: Cell) -> &[Push] {
        let group = || {
            Lists::group(
                self.size(),
                || self.pushes().iter().copied(),
                |push| push.to,
            )
        };
        self.pulls.get_or_init(group).of(cell)
    }

    /// Every push, grouped by the crate's cell. A push's place here is its number.
    pub(crate) fn pushes(&self) -> &[Push] {
        &self.push_lists().items
    }

    /// The numbers of [`Self::pushes_from`].
    pub(crate) fn push_numbers(&self, cell: Cell) -> Range<usize> {
        self.push_lists().range(cell)
    }

    #[inline]
    fn push_lists(&self) -> &Lists<Push> {
        let by = |player| {
            self.steps(player).filter_map(move |(walk, from)| {
                Some(Push {
                    player,
                    from,
                    to: self.step(from, walk.letter()).filter(|&to| to != player)?,
                    step: Move::new(walk.letter(), true),
                })
            })
        };
        let group = || Lists::group(self.size(), || self.cells().flat_map(by), |push| push.from);
        self.pushes.get_or_init(group)
    }

    #[inline]
    fn slot(&self, letter: char) -> Option<usize> {
        let slot = *self
            .slots
            .get((letter as usize).wrapping_sub('a' as usize))?;
        (slot != u8::MAX).then_some(slot.into())
    }

    fn link(&mut self) {
        let step = |from: Spot, direction: &Direction| {
            let to = self
                .step_through(from, direction.letter)
                .filter(|&to| to != from);
            to.and_then(|to| self.cell(to)).unwrap_or(Cell::NONE)
        };
        let steps_from = |&from: &Spot| self.directions.iter().map(move |way| step(from, way));
        self.steps = self.spots.iter().flat_map(steps_from).collect();

        let mut neighbours = Lists::default();
        for cell in self.cells() {
            let first = neighbours.items.len();
            for (_, next) in self.steps(cell) {
                if !neighbours.items[first..].contains(&next) {
                    neighbours.items.push(next);
                }
            }
            neighbours.starts.push(neighbours.items.len() as u32);
        }
        self.neighbours = neighbours;
    }
}

/// A list for each cell, laid end to end.
#[derive(Debug, Clone)]
struct Lists<T> {
    /// Where each cell's list starts, and then where the last one ends.
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T> Default for Lists<T> {
    fn default() -> Self {
        Self {
            starts: vec![0],
            items: Vec::new(),
        }
    }
}

impl<T: Copy> Lists<T> {
    /// Sorts by counting, which keeps each list in order and needs no second copy.
    fn group<I>(cells: usize, all: impl Fn() -> I, owner: impl Fn(&T) -> Cell) -> Self
    where
        I: Iterator<Item = T>,
    {
        let mut starts = vec![0; cells + 1];
        all().for_each(|item| starts[owner(&item).index() + 1] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += std::mem::replace(start, total);
        }
        let mut items = all()
            .next()
            .map_or_else(Vec::new, |any| vec![any; total as usize]);
        for item in all() {
            // Once a list is full, this is where the next one starts.
            let free = &mut starts[owner(&item).index() + 1];
            items[*free as usize] = item;
            *free += 1;
        }
        Self { starts, items }
    }

    #[inline]
    fn of(&self, cell: Cell) -> &[T] {
        &self.items[self.range(cell)]
    }

    #[inline]
    fn range(&self, cell: Cell) -> Range<usize> {
        self.starts[cell.index()] as usize..self.starts[cell.index() + 1] as usize
    }
}
