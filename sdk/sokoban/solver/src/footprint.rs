//! The memory that a floor takes before any position is stored.
//!
//! It grows in proportion to the floor, and is taken out of the budget before the first table is
//! made. Each figure is an upper bound, which `tests/memory.rs` holds against the allocator.

use pegboard_sokoban_rules::Graph;

/// The size of a floor, from which the bytes of its tables follow.
#[derive(Debug, Clone, Copy)]
pub struct Footprint {
    cells: usize,
    directions: usize,
    goals: usize,
}

impl Footprint {
    pub fn of(graph: &Graph) -> Self {
        Self {
            cells: graph.size(),
            directions: graph.directions().len(),
            goals: graph.goals().len(),
        }
    }

    /// What the threads of [`solve`](crate::solve) share.
    pub fn search(self) -> usize {
        self.floor() + 2 * self.maze() + self.table(4, 16)
    }

    /// What each of them has for itself: two judges, and three runs under way.
    pub fn thread(self) -> usize {
        self.bench() + 2 * self.judge() + 3 * self.estimate()
    }

    /// [`solve_exactly`](crate::solve_exactly), from both ends.
    pub fn exact(self) -> usize {
        self.floor() + self.bench() + 2 * (self.maze() + self.judge() + 2 * self.estimate())
    }

    /// [`optimize`](crate::optimize()), with both its searches under way.
    pub fn optimizer(self) -> usize {
        self.floor() + self.maze() + 2 * (self.bench() + self.judge()) + self.estimate()
    }

    /// [`Deadlocks`](crate::Deadlocks).
    pub fn warnings(self) -> usize {
        self.floor() + self.maze() + self.judge() + self.survey()
    }

    /// The graph's pushes, and the floor's neighbours, pushes and pulls.
    fn floor(self) -> usize {
        self.table(12, 44)
    }

    fn maze(self) -> usize {
        self.table(5, 12)
    }

    /// Its patterns, its model and one reach.
    fn judge(self) -> usize {
        self.table(120, 0)
    }

    /// With the other tables of a run.
    fn estimate(self) -> usize {
        let columns = crate::reach::tells_apart(self.cells, self.goals).then_some(self.goals);
        self.table(38 + 8 * columns.unwrap_or(1), 0)
    }

    /// The tools for floods and hauls.
    fn bench(self) -> usize {
        self.table(44, 8) + self.survey()
    }

    /// What a pass over the floor holds while it lasts.
    fn survey(self) -> usize {
        self.table(80, 8) + 256 * self.goals
    }

    fn table(self, for_a_cell: usize, for_a_direction: usize) -> usize {
        self.cells * (for_a_cell + for_a_direction * self.directions)
    }
}
