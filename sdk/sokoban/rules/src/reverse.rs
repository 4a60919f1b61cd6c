//! Playing a level backwards, by pulls.
//!
//! The crates start on the goals. The player may jump anywhere until the first pull, and wins with
//! the crates at their starts and a way to walk home.

use crate::graph::{Cell, Graph, Push};
use crate::level::Level;
use crate::moves::{Move, Path};
use crate::position::{Change, Obstacle, Position};
use crate::route;

impl Level {
    /// This level backwards, if its rules allow that.
    pub fn reversed(&self) -> Result<Self, Obstacle> {
        let (forward, position) = (&self.graph, &self.start);
        if forward.rules().is_some() || position.is_team() {
            return Err(Obstacle::Irreversible);
        }
        let mut graph = forward.clone();
        graph.set_goals(position.crates());
        let numbers = |number: &dyn Fn(Cell) -> u32, cells: &[Cell]| {
            let numbered = cells.iter().filter(|_| position.is_numbered());
            Vec::from_iter(numbered.map(|&cell| number(cell)))
        };
        let of_crate = |cell| position.crate_at(cell).map_or(0, |it| position.number(it));
        graph.number_goals(&numbers(&of_crate, graph.goals()));
        graph.home = Some(position.player());
        let mut start = position.clone();
        start.arrange(
            [position.player()],
            forward.goals().iter().copied().map(Some),
        );
        start.number_crates(&numbers(&|cell| forward.number(cell), forward.goals()));
        Ok(Self { graph, start })
    }

    /// The forward moves that undo some legal moves of this reversed level, as far as their first pull.
    pub fn unwound(&self, path: &[Move]) -> Path {
        let (graph, mut position) = (&self.graph, self.start.clone());
        let (mut back, mut changes) = (Path::default(), Vec::new());
        for moves in Move::wholes(path) {
            changes.clear();
            let _ = position.make(graph, moves, &mut changes);
            let step = match changes[..] {
                [
                    Change::Crate { from, to, .. },
                    Change::Player { to: player, .. },
                ] => {
                    let is_it = |it: &&Push| (it.player, it.to) == (player, from);
                    graph.pushes_from(to).iter().find(is_it).map(|it| it.step)
                }
                [Change::Player { from, to }] if !back.is_empty() => {
                    graph.steps(to).find(|it| it.1 == from).map(|it| it.0)
                }
                _ => None,
            };
            back.extend(step);
        }
        back.reverse();
        back
    }
}

impl Position {
    /// The pull that a step in this direction could be: the push that it would undo.
    pub fn pull(&self, graph: &Graph, letter: char) -> Result<Push, Obstacle> {
        let (here, (ahead, _)) = (self.player(), self.ahead(graph, letter)?);
        let follows = |it: &&Push| {
            it.player == ahead && self.has_crate(it.to) && graph.step(it.to, letter) == Some(here)
        };
        match graph.pushes_from(here).iter().find(follows) {
            _ if self.has_crate(here) => Err(Obstacle::OnCrate),
            Some(&push) => Ok(push),
            None => Err(Obstacle::NothingToPull),
        }
    }

    /// The aside that jumps to a cell.
    pub fn jump_to(&self, graph: &Graph, cell: Cell) -> Path {
        self.aside_to(graph, cell, Move::JUMP)
    }

    /// Whether the player can walk home, if the level is played backwards.
    pub(crate) fn can_go_home(&self, graph: &Graph) -> bool {
        (graph.home).is_none_or(|home| route::walk(graph, self, home).is_some())
    }
}
