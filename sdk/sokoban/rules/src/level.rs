//! A playable level.

use crate::board::Board;
use crate::graph::Graph;
use crate::position::Position;
use crate::replay::{IllegalMove, Replay};
use crate::survey::{Survey, Unplayable};
use crate::tiling::Tiling;

/// A floor with its goals, and where everything starts.
#[derive(Debug, Clone)]
pub struct Level {
    /// The floor and the goals.
    pub graph: Graph,
    /// The player and the crates before the first move.
    pub start: Position,
}

impl Level {
    /// Compiles a board for a tiling. Whatever lies outside the player's walls is left out.
    pub fn compile(tiling: &dyn Tiling, board: &Board) -> Result<Self, Unplayable> {
        let survey = Survey::of(tiling, board)?;
        let graph = Graph::new(tiling, survey.floor, &survey.goals);
        let player = graph.cell(survey.player).ok_or(Unplayable::NoPlayer)?;
        let crates = survey.crates.iter().filter_map(|&spot| graph.cell(spot));
        let start = Position::new(&graph, player, crates);
        Ok(Self { graph, start })
    }

    /// Plays plain move letters from the start. See [`Replay::of`].
    pub fn replay(&self, letters: &str) -> Result<Replay, IllegalMove> {
        Replay::of(&self.graph, &self.start, letters)
    }
}
