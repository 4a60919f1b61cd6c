//! What holds of crates however many players there are, and whatever their numbers.

use std::collections::VecDeque;

use pegboard_sokoban_rules::{Cell, Graph, Position};

const NEVER: u16 = u16::MAX;
/// The most cells in all the tables. Past it, numbers are left out of account.
const MOST_CELLS: usize = 20_000_000;
/// The most crates that are looked at for blocking each other.
const CLUSTER: usize = 24;

/// How far each crate is from a goal that would take it, with the others left out.
///
/// Under a game's own rules that is only a guess, by walking, and nothing is said to be lost.
#[derive(Debug)]
pub struct Bounds {
    is_sound: bool,
    /// A table of distances for each number, and for each crate which one is its own.
    tables: Vec<Vec<u16>>,
    kinds: Vec<usize>,
}

impl Bounds {
    pub fn new(graph: &Graph, start: &Position) -> Self {
        let numbers = numbers(graph, start);
        let table = |number: &u32| {
            let is_own = |&&goal: &&Cell| numbers.len() == 1 || graph.number(goal) == *number;
            distances(graph, graph.goals().iter().filter(is_own).copied())
        };
        let kind = |index| numbers.binary_search(&start.number(index)).unwrap_or(0);
        Self {
            is_sound: graph.rules().is_none(),
            tables: numbers.iter().map(table).collect(),
            kinds: (0..start.crates().len()).map(kind).collect(),
        }
    }

    /// About what [`Self::new`] holds, with the graph's tables of pushes.
    pub fn bytes(graph: &Graph, start: &Position) -> u64 {
        let cell = 2 * numbers(graph, start).len() + 32 * graph.directions().len();
        cell as u64 * graph.size() as u64
    }

    /// The pushes that are needed at least, or `None` if a crate is [stranded](Self::is_stranded).
    #[inline]
    pub fn pushes(&self, position: &Position) -> Option<u32> {
        (0..self.kinds.len()).try_fold(0_u32, |sum, index| {
            match position
                .standing(index)
                .map(|cell| self.distance(index, cell))
            {
                Some(NEVER) if self.is_sound => None,
                None | Some(NEVER) => Some(sum),
                Some(distance) => Some(sum.saturating_add(distance.into())),
            }
        })
    }

    /// Whether the crate with this index could reach no goal of its number from a cell.
    #[inline]
    pub fn is_stranded(&self, index: usize, cell: Cell) -> bool {
        self.is_sound && self.distance(index, cell) == NEVER
    }

    /// Whether that holds for every crate.
    pub fn is_dead(&self, cell: Cell) -> bool {
        self.is_sound && self.tables.iter().all(|table| table[cell.index()] == NEVER)
    }

    /// The crates round the one on `cell` that hold each other fast, if not all are placed.
    pub fn frozen(&self, graph: &Graph, position: &Position, cell: Cell) -> Option<Vec<Cell>> {
        let can_move = |cell: Cell, is_fast: &dyn Fn(Cell) -> bool| {
            let index = position.crate_at(cell).unwrap_or(0);
            (graph.pushes_from(cell).iter())
                .any(|it| !is_fast(it.player) && !is_fast(it.to) && !self.is_stranded(index, it.to))
        };
        if !self.is_sound || can_move(cell, &|it| position.has_crate(it)) {
            return None;
        }
        let (mut fast, mut done) = (vec![cell], 0);
        while let Some(&from) = fast.get(done).filter(|_| fast.len() < CLUSTER) {
            done += 1;
            for &next in graph.neighbours(from) {
                if position.has_crate(next) && !fast.contains(&next) {
                    fast.push(next);
                }
            }
        }
        while let Some(at) = fast
            .iter()
            .position(|&it| can_move(it, &|it| fast.contains(&it)))
        {
            fast.swap_remove(at);
        }
        let is_lost = fast.iter().any(|&cell| !position.is_placed(graph, cell));
        is_lost.then_some(fast)
    }

    #[inline]
    fn distance(&self, index: usize, cell: Cell) -> u16 {
        self.tables[self.kinds[index]][cell.index()]
    }
}

/// The numbers that get a table each, in order.
fn numbers(graph: &Graph, start: &Position) -> Vec<u32> {
    let mut numbers = Vec::from_iter((0..start.crates().len()).map(|index| start.number(index)));
    numbers.sort_unstable();
    numbers.dedup();
    if numbers.len().saturating_mul(graph.size()) > MOST_CELLS {
        numbers.truncate(1);
    }
    numbers
}

fn distances(graph: &Graph, goals: impl Iterator<Item = Cell>) -> Vec<u16> {
    let mut table = vec![NEVER; graph.size()];
    let mut queue = VecDeque::from_iter(goals.map(|goal| (goal, 0)));
    while let Some((cell, distance)) = queue.pop_front() {
        if table[cell.index()] == NEVER {
            table[cell.index()] = distance;
            let next = |from: Cell| (from, (distance + 1).min(NEVER - 1));
            match graph.rules() {
                Some(_) => queue.extend(graph.neighbours(cell).iter().copied().map(next)),
                None => queue.extend(graph.pushes_into(cell).iter().map(|it| next(it.from))),
            }
        }
    }
    table
}
