//! A playable level.

use crate::board::Board;
use crate::graph::{Cell, Graph};
use crate::position::Position;
use crate::replay::{IllegalMove, Replay};
use crate::route;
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
    ///
    /// Those that start with a jump are played backwards. If they win, this gives the forward
    /// solution that they amount to.
    pub fn replay(&self, letters: &str) -> Result<Replay, IllegalMove> {
        if !letters.starts_with('[') {
            return Replay::of(&self.graph, &self.start, letters);
        }
        let reversed = self.reversed().map_err(IllegalMove::at_start)?;
        let replay = Replay::of(&reversed.graph, &reversed.start, letters)?;
        if !replay.is_won() {
            return Ok(replay);
        }
        let walk = route::walk(&self.graph, &self.start, replay.end.player()).unwrap_or_default();
        self.replay(&format!("{walk}{}", reversed.unwound(&replay.path)))
    }
}
