//! Changes of player and jumps, which name a cell by a way that leads through anything.

use super::{Change, Obstacle, Position};
use crate::graph::{Cell, Graph};
use crate::moves::{Move, Path};
use crate::way;

impl Position {
    /// The aside that passes the turn to the player on a cell.
    pub fn turn_to(&self, graph: &Graph, player: Cell) -> Path {
        self.aside_to(graph, player, Move::CHANGE)
    }

    pub(crate) fn aside_to(&self, graph: &Graph, cell: Cell, [open, close]: [Move; 2]) -> Path {
        let (from, to) = (graph.spot(self.player), graph.spot(cell));
        let letters = way::between(graph.variant().tiling, from, to).unwrap_or_default();
        let way = letters.into_iter().map(Move::aside);
        [open].into_iter().chain(way).chain([close]).collect()
    }

    /// What an aside with these ends would do.
    pub(super) fn aside(
        &self,
        graph: &Graph,
        ends: [Move; 2],
        way: &[Move],
    ) -> Result<Change, Obstacle> {
        let step = |spot, step: &Move| graph.step_through(spot, step.letter());
        let end = way.iter().try_fold(graph.spot(self.player), step);
        let end = end.ok_or(Obstacle::NoWay)?;
        if ends == Move::CHANGE {
            let to = graph.cell(end).and_then(|cell| self.player_at(cell));
            let (from, to) = (self.turn as u32, to.ok_or(Obstacle::Nobody(end))? as u32);
            return Ok(Change::Turn { from, to });
        }
        graph.home.ok_or(Obstacle::LateJump)?;
        let to = graph
            .cell(end)
            .filter(|&it| self.is_free(it) || it == self.player);
        let (from, to) = (self.player, to.ok_or(Obstacle::NoLanding(end))?);
        Ok(Change::Player { from, to })
    }
}
