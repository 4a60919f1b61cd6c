//! The memory that a floor takes before any position is stored.
//!
//! It grows in proportion to the floor, and is taken out of the budget before the first table is
//! made. Each figure is an upper bound, which `tests/memory.rs` holds against the allocator.

use pegboard_sokoban_rules::Graph;

/// The size of a floor, from which the bytes of its tables follow. They can pass a 32-bit `usize`.
#[derive(Debug, Clone, Copy)]
pub struct Footprint {
    cells: u64,
    directions: u64,
    goals: u64,
}

impl Footprint {
    pub fn of(graph: &Graph) -> Self {
        Self {
            cells: graph.size() as u64,
            directions: graph.directions().len() as u64,
            goals: graph.goals().len() as u64,
        }
    }

    /// What the threads of [`solve`](crate::solve) share.
    pub fn search(self) -> u64 {
        self.floor() + 2 * self.maze() + self.table(4, 16)
    }

    /// What each of them has for itself: two judges, three runs under way, and two estimates for camps.
    pub fn thread(self) -> u64 {
        let estimates = if self.has_camps() { 5 } else { 3 };
        self.bench() + 2 * self.judge() + estimates * self.estimate()
    }

    /// Whether the search makes camps. On a vast floor they would take the room that it needs to begin.
    pub fn has_camps(self) -> bool {
        self.cells <= 250_000
    }

    /// [`solve_exactly`](crate::solve_exactly), from both ends.
    pub fn exact(self) -> u64 {
        self.floor() + self.bench() + 2 * (self.maze() + self.judge() + 2 * self.estimate())
    }

    /// [`optimize`](crate::optimize()), with both its searches under way.
    pub fn optimizer(self) -> u64 {
        self.floor() + self.maze() + 2 * (self.bench() + self.judge()) + self.estimate()
    }

    /// [`Deadlocks`](crate::Deadlocks).
    pub fn warnings(self) -> u64 {
        self.floor() + self.maze() + self.judge() + self.survey()
    }

    /// The graph's pushes, and the floor's neighbours, pushes and pulls.
    fn floor(self) -> u64 {
        self.table(12, 44)
    }

    fn maze(self) -> u64 {
        self.table(5, 12)
    }

    /// Its patterns, its model and one reach.
    fn judge(self) -> u64 {
        self.table(120, 0)
    }

    /// With the other tables of a run.
    fn estimate(self) -> u64 {
        let columns = crate::reach::tells_apart(self.cells as usize, self.goals as usize)
            .then_some(self.goals);
        self.table(38 + 12 * columns.unwrap_or(1), 0)
    }

    /// The tools for floods and hauls.
    fn bench(self) -> u64 {
        self.table(50, 8) + self.survey()
    }

    /// What a pass over the floor holds while it lasts.
    fn survey(self) -> u64 {
        self.table(80, 8) + 256 * self.goals
    }

    fn table(self, for_a_cell: u64, for_a_direction: u64) -> u64 {
        self.cells * (for_a_cell + for_a_direction * self.directions)
    }
}
