//! The deductions that a field may ask of a player. Dealing and hints share them.
//!
//! Knowing more never spoils one: what is left of it is still a deduction of these kinds. So a
//! field that clears from its start also clears from every position that play can reach.

use pegboard_puzzle::Grid;

/// The count of mines is used when at most this many are left, and with at most so many numbers.
const FEW_MINES: usize = 8;
const FEW_CLUES: usize = 3;

/// What an open number says of the unknown cells round it.
#[derive(Clone, Debug)]
pub struct Clue {
    pub cell: usize,
    pub unknown: Vec<usize>,
    /// How many of them are mines.
    pub needs: usize,
}

/// Why some cells are safe, or are mines.
#[derive(Clone, Debug)]
pub enum Reason {
    /// The number has all its mines, so its other cells are safe.
    Satisfied(Clue),
    /// The number needs a mine in each of its cells.
    Full(Clue),
    /// The cells of `inner` are among those of `outer` and hold all its mines, so its others are safe.
    Within { inner: Clue, outer: Clue },
    /// `low` allows so few mines in the cells they share that `high` needs one in each of its others.
    Overlap { low: Clue, high: Clue },
    /// These numbers share no cell and need every mine that is left, so all other cells are safe.
    Count(Vec<Clue>),
}

#[derive(Clone, Debug)]
pub struct Deduction {
    /// The cells that it decides. There is at least one.
    pub cells: Vec<usize>,
    pub reason: Reason,
}

impl Deduction {
    pub fn finds_mines(&self) -> bool {
        matches!(self.reason, Reason::Full(_) | Reason::Overlap { .. })
    }
}

impl Clue {
    fn beyond(&self, other: &Self) -> impl Iterator<Item = usize> {
        self.unknown
            .iter()
            .copied()
            .filter(|it| !other.unknown.contains(it))
    }

    fn alone(self) -> Option<Deduction> {
        let reason = match self.needs {
            0 => Reason::Satisfied,
            all if all == self.unknown.len() => Reason::Full,
            _ => return None,
        };
        Some(Deduction {
            cells: self.unknown.clone(),
            reason: reason(self),
        })
    }

    /// What follows if this needs more mines than `other` by just as many cells as it has to itself.
    fn against(&self, other: &Self) -> Option<Deduction> {
        let own = self.beyond(other).count();
        if self.needs != other.needs + own {
            return None;
        }
        let (this, that) = (self.clone(), other.clone());
        let (cells, reason) = match own {
            0 => (
                Vec::from_iter(other.beyond(self)),
                Reason::Within {
                    inner: this,
                    outer: that,
                },
            ),
            _ => (
                Vec::from_iter(self.beyond(other)),
                Reason::Overlap {
                    low: that,
                    high: this,
                },
            ),
        };
        (!cells.is_empty()).then_some(Deduction { cells, reason })
    }
}

/// A field, and which of its cells are known: open if they are safe, and proved if they are mines.
pub struct Knowledge<'a> {
    grid: &'a Grid,
    mines: Vec<bool>,
    known: Vec<bool>,
    /// For each cell, how many unknown cells touch it.
    unknown_near: Vec<usize>,
    /// The cells whose clues have changed since they were last tried alone, and in pairs.
    untried: [Agenda; 2],
}

impl<'a> Knowledge<'a> {
    pub fn new(grid: &'a Grid, mines: Vec<bool>, open: impl IntoIterator<Item = usize>) -> Self {
        let mut knowledge = Self {
            grid,
            known: vec![false; mines.len()],
            unknown_near: grid.cells().map(|it| grid.touching(it).len()).collect(),
            untried: [Agenda::new(mines.len()), Agenda::new(mines.len())],
            mines,
        };
        open.into_iter().for_each(|cell| knowledge.learn(cell));
        knowledge
    }

    pub fn mines(&self) -> &[bool] {
        &self.mines
    }

    pub fn is_known(&self, cell: usize) -> bool {
        self.known[cell]
    }

    /// Whether `cell` is open and touches an unknown one.
    pub fn has_clue(&self, cell: usize) -> bool {
        self.known[cell] && !self.mines[cell] && self.unknown_near[cell] > 0
    }

    pub fn clue(&self, cell: usize) -> Option<Clue> {
        self.has_clue(cell).then(|| {
            let near = self.grid.touching(cell).iter().copied();
            let unknown = Vec::from_iter(near.filter(|&it| !self.known[it]));
            // The same as its number less the proved mines round it.
            let needs = unknown.iter().filter(|&&it| self.mines[it]).count();
            Clue {
                cell,
                unknown,
                needs,
            }
        })
    }

    pub fn learn(&mut self, cell: usize) {
        if !std::mem::replace(&mut self.known[cell], true) {
            for &other in self.grid.touching(cell) {
                self.unknown_near[other] -= 1;
            }
            self.reconsider(cell);
        }
    }

    /// Lays a mine or lifts one. What is known stays so, though it may no longer follow.
    pub fn flip(&mut self, cell: usize) {
        self.mines[cell] ^= true;
        self.reconsider(cell);
    }

    /// Deduces all that it can, and returns whether every safe cell is then open.
    pub fn clears(&mut self) -> bool {
        loop {
            self.follow(|_, _| true);
            let Some(found) = self.by_count() else {
                return self.unknown().all(|cell| self.mines[cell]);
            };
            found.cells.into_iter().for_each(|cell| self.learn(cell));
        }
    }

    /// Learns each cell that follows from one number or two, if it is `wanted`.
    pub fn follow(&mut self, wanted: impl Fn(&Deduction, usize) -> bool) {
        loop {
            let found = if let Some(cell) = self.untried[0].pop() {
                Vec::from_iter(self.clue(cell).and_then(Clue::alone))
            } else if let Some(cell) = self.untried[1].pop() {
                self.in_pairs(cell)
            } else {
                return;
            };
            for deduction in &found {
                let cells = deduction.cells.iter().filter(|&&it| wanted(deduction, it));
                cells.for_each(|&cell| self.learn(cell));
            }
        }
    }

    /// Every deduction that can be made at once.
    pub fn deductions(&self) -> Vec<Deduction> {
        let alone = self.clues().filter_map(Clue::alone);
        let in_pairs = self.grid.cells().flat_map(|cell| self.in_pairs(cell));
        alone.chain(in_pairs).chain(self.by_count()).collect()
    }

    fn unknown(&self) -> impl Iterator<Item = usize> {
        self.grid.cells().filter(|&cell| !self.known[cell])
    }

    fn clues(&self) -> impl Iterator<Item = Clue> {
        self.grid.cells().filter_map(|cell| self.clue(cell))
    }

    fn reconsider(&mut self, cell: usize) {
        for &other in self.grid.touching(cell).iter().chain([&cell]) {
            if self.has_clue(other) {
                self.untried.iter_mut().for_each(|it| it.push(other));
            }
        }
    }

    /// What follows from the clue at `cell` with each that shares a cell with it.
    fn in_pairs(&self, cell: usize) -> Vec<Deduction> {
        let Some(clue) = self.clue(cell) else {
            return Vec::new();
        };
        let near = clue.unknown.iter().flat_map(|&it| self.grid.touching(it));
        let mut others = Vec::from_iter(near.filter(|&&it| it != cell && self.has_clue(it)));
        others.sort_unstable();
        others.dedup();
        let others = others.into_iter().filter_map(|&it| self.clue(it));
        others
            .flat_map(|it| [clue.against(&it), it.against(&clue)])
            .flatten()
            .collect()
    }

    fn by_count(&self) -> Option<Deduction> {
        let left = self.unknown().filter(|&it| self.mines[it]).count();
        if left > FEW_MINES {
            return None;
        }
        let clues = Vec::from_iter(self.clues().filter(|it| it.needs > 0));
        (0..=FEW_CLUES).find_map(|room| self.account(left, room, &clues, &[]))
    }

    /// Adds up to `room` of `clues` to those `chosen`, so that they need `left` more mines.
    fn account(
        &self,
        left: usize,
        room: usize,
        clues: &[Clue],
        chosen: &[&Clue],
    ) -> Option<Deduction> {
        let is_free = |cell: &usize| chosen.iter().all(|it| !it.unknown.contains(cell));
        if left == 0 {
            let cells = Vec::from_iter(self.unknown().filter(is_free));
            let reason = Reason::Count(chosen.iter().copied().cloned().collect());
            return (!cells.is_empty()).then_some(Deduction { cells, reason });
        }
        let room = room.checked_sub(1)?;
        clues.iter().enumerate().find_map(|(index, clue)| {
            let left = left
                .checked_sub(clue.needs)
                .filter(|_| clue.unknown.iter().all(is_free))?;
            self.account(left, room, &clues[index + 1..], &[chosen, &[clue]].concat())
        })
    }
}

/// A stack of cells that holds each at most once.
struct Agenda {
    cells: Vec<usize>,
    holds: Vec<bool>,
}

impl Agenda {
    fn new(cells: usize) -> Self {
        Self {
            cells: Vec::new(),
            holds: vec![false; cells],
        }
    }

    fn push(&mut self, cell: usize) {
        if !std::mem::replace(&mut self.holds[cell], true) {
            self.cells.push(cell);
        }
    }

    fn pop(&mut self) -> Option<usize> {
        self.cells.pop().inspect(|&cell| self.holds[cell] = false)
    }
}
