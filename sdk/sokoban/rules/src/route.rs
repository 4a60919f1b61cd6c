//! Finding the moves that take the player or a crate somewhere.

mod haul;
mod roam;
mod sides;
mod steer;
mod walk;

pub use haul::Fewest;
pub use steer::{Screen, Steering, shoves, straight_push};
pub use walk::{through_pushes, walk};

use crate::graph::{Cell, Graph};
use crate::moves::Path;
use crate::position::Position;
use haul::Haul;
use roam::Roam;

/// The other cells that the crate on `from` can be brought to while the rest stay, in order.
pub fn destinations(graph: &Graph, position: &Position, from: Cell) -> Vec<Cell> {
    match only_pushes(graph) {
        true => Haul::new(graph, position, from).destinations(),
        false => Roam::destinations(graph, position, from),
    }
}

/// The best moves that bring the crate on `from` to a cell.
pub fn haul(
    graph: &Graph,
    position: &Position,
    from: Cell,
    to: Cell,
    fewest: Fewest,
) -> Option<Path> {
    match only_pushes(graph) {
        true => Haul::new(graph, position, from).route(to, fewest),
        false => Roam::haul(graph, position, from, to, fewest),
    }
}

fn only_pushes(graph: &Graph) -> bool {
    graph.rules().is_none() && graph.home().is_none()
}
