//! The steps of the exact search, and the form in which it stores positions.

use pegboard_sokoban_rules::Cell;

use super::symmetry::{Mapping, Symmetries};
use crate::cells::PerCell;
use crate::corrals::Corrals;
use crate::maze::{Haul, Maze, State};
use crate::region::Region;
use crate::report::Metric;

pub struct Stepper<'a> {
    pub maze: &'a Maze,
    pub region: Region,
    metric: Metric,
    symmetries: &'a Symmetries,
    corrals: Corrals,
    movers: Vec<Cell>,
    walks: PerCell<u32>,
}

impl<'a> Stepper<'a> {
    pub fn new(maze: &'a Maze, metric: Metric, symmetries: &'a Symmetries) -> Self {
        Self {
            maze,
            region: Region::new(&maze.floor),
            metric,
            symmetries,
            corrals: Corrals::new(&maze.floor),
            movers: Vec::new(),
            walks: PerCell::new(maze.floor.size(), 0),
        }
    }

    pub fn flood(&mut self, state: &State) -> Cell {
        self.region
            .flood(&self.maze.floor, &state.crates, state.player)
    }

    /// Lists the steps worth taking from the position last flooded, with their prices.
    pub fn list(&mut self, state: &State, steps: &mut Vec<(Haul, u32)>) {
        let (maze, region) = (self.maze, &self.region);
        match self.metric {
            Metric::Pushes => {
                self.corrals
                    .movers(maze, &state.crates, region, &mut self.movers);
                let hauls = self
                    .movers
                    .iter()
                    .flat_map(|&cell| region.steps(maze, cell));
                steps.extend(hauls.map(|haul| (haul, 1)));
            }
            Metric::Moves => {
                region.measure(&maze.floor, &mut self.walks);
                steps.extend(region.priced_steps(maze, &state.crates, &self.walks));
            }
        }
    }

    /// Makes equivalent positions equal. Where the player stands matters only to moves.
    pub fn normalise(&mut self, state: &mut State) -> Option<&'a Mapping> {
        match self.metric {
            Metric::Pushes => {
                state.player = self.flood(state);
                self.symmetries.normalise(state, self.region.cells())
            }
            Metric::Moves => self.symmetries.normalise(state, &[state.player]),
        }
    }

    /// The cheapest pushes that lead from `state` through positions equivalent to these.
    pub fn retrace(&mut self, mut state: State, stored: &[State]) -> Vec<Haul> {
        let mut push_to = |next: &State| {
            self.flood(&state);
            self.region.measure(&self.maze.floor, &mut self.walks);
            let mut steps: Vec<_> = self
                .region
                .priced_steps(self.maze, &state.crates, &self.walks)
                .collect();
            steps.sort_by_key(|&(_, moves)| moves);
            let arrives = |&push: &Haul| {
                let mut child = state.clone();
                child.apply(push);
                self.normalise(&mut child);
                child == *next
            };
            let push = steps.into_iter().map(|(push, _)| push).find(arrives);
            let push = push.expect("stored positions are one push apart");
            state.apply(push);
            push
        };
        stored.iter().map(&mut push_to).collect()
    }
}
