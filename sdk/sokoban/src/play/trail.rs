//! The way that the last action took, for the pieces to glide along.

use pegboard_sokoban_rules::{Cell, Change, Position};

/// Where the player and one crate were at each moment. The two lists keep in step.
#[derive(Default)]
pub struct Trail {
    pub player: Vec<Cell>,
    /// The index of the first crate that was pushed, and its cells.
    pub pushed: Option<(usize, Vec<Cell>)>,
    /// Where those two started.
    starts: [Option<Cell>; 2],
}

impl Trail {
    /// Adds what one move did, which led to `position`.
    pub fn extend(&mut self, changes: &[Change], position: &Position) {
        let moments = self.player.len();
        for &change in changes {
            match change {
                Change::Player { from, to } => {
                    self.starts[0].get_or_insert(from);
                    self.player.push(to);
                }
                Change::Crate { index, from, to } => {
                    let begin = || (index as usize, vec![from; moments]);
                    let (pushed, cells) = self.pushed.get_or_insert_with(begin);
                    self.starts[1].get_or_insert(from);
                    cells.extend((*pushed == index as usize).then_some(to));
                }
                _ => {}
            }
        }
        let longest = self
            .pushed
            .iter()
            .map(|it| it.1.len())
            .fold(self.player.len(), usize::max);
        self.player.resize(longest, position.player());
        if let Some((index, cells)) = &mut self.pushed {
            cells.resize(longest, position.crates()[*index]);
        }
    }

    /// Whether the player, and whether the crate, went between cells that are not `near`.
    pub fn leaps(&self, near: impl Fn(Cell, Cell) -> bool) -> [bool; 2] {
        let leaps = |start: &Option<Cell>, cells: &[Cell]| {
            let mut steps = start.iter().chain(cells).zip(cells);
            steps.any(|(&from, &to)| from != to && !near(from, to))
        };
        let pushed = self.pushed.as_ref().map_or(&[][..], |(_, cells)| cells);
        [
            leaps(&self.starts[0], &self.player),
            leaps(&self.starts[1], pushed),
        ]
    }
}
