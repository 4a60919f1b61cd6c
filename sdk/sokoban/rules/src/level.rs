//! A playable level.

use crate::board::Board;
use crate::graph::{Cell, Graph};
use crate::position::Position;
use crate::replay::{IllegalMove, Replay};
use crate::rules::Variant;
use crate::survey::{Survey, Unplayable};

/// A floor with its goals, and where everything starts.
#[derive(Debug, Clone)]
pub struct Level {
    /// The floor and the goals.
    pub graph: Graph,
    /// The player and the crates before the first move.
    pub start: Position,
}

impl Level {
    /// Compiles a board for a game. Whatever lies outside the players' walls is left out.
    pub fn compile(variant: impl Into<Variant>, board: &Board) -> Result<Self, Unplayable> {
        let variant = variant.into();
        let survey = Survey::of(variant, board)?;
        let mut graph = Graph::within(variant, survey.extent, survey.floor, &survey.goals);
        let [crate_numbers, goal_numbers] = survey.numbers.lists();
        graph.number_goals(goal_numbers);
        let players = survey.players.iter().filter_map(|&spot| graph.cell(spot));
        let mut start = Position::new(&graph, Cell::new(0), []);
        start.arrange(players, survey.crates.iter().map(|&spot| graph.cell(spot)));
        start.number_crates(crate_numbers);
        for (spot, symbol) in survey.grounds {
            graph
                .cell(spot)
                .inspect(|&cell| start.set_ground(cell, symbol as u8));
        }
        Ok(Self { graph, start })
    }

    /// Plays plain move letters from the start. See [`Replay::of`].
    pub fn replay(&self, letters: &str) -> Result<Replay, IllegalMove> {
        Replay::of(&self.graph, &self.start, letters)
    }
}
