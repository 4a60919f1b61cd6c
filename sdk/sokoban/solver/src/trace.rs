//! Between a search's hauls and the player's moves.

use pegboard_sokoban_rules::{Cell, Graph, Path, Position, Push, route};

use crate::hauls::Hauler;
use crate::maze::{Haul, Maze, State};
use crate::store::{Id, Store};

/// How a search came to a position.
#[derive(Debug, Clone, Copy)]
pub struct Link {
    pub parent: Id,
    pub from: Cell,
    pub to: Cell,
}

impl Link {
    pub fn new(parent: Id, haul: Haul) -> Self {
        Self {
            parent,
            from: haul.from,
            to: haul.to,
        }
    }

    /// The haul, which left the player on or connected to `player`.
    pub fn haul(self, player: Cell) -> Haul {
        Haul {
            from: self.from,
            to: self.to,
            player,
        }
    }

    /// The haul that leads back to the parent, with time reversed.
    pub fn undone<T>(self, store: &Store<T>) -> Haul {
        Haul {
            from: self.to,
            to: self.from,
            player: store.player(self.parent),
        }
    }
}

/// A note in a [`Store`] that may have a [`Link`]. A root has none.
pub trait Linked {
    fn link(&self) -> Option<Link>;
}

fn ancestry<T: Linked>(store: &Store<T>, id: Id) -> impl Iterator<Item = (Id, Link)> {
    let linked = |id| store[id].link().map(|link| (id, link));
    std::iter::successors(linked(id), move |(_, link)| linked(link.parent))
}

/// The hauls that lead from its root to a position.
pub fn hauls_to<T: Linked>(store: &Store<T>, id: Id) -> Vec<Haul> {
    let hauls = ancestry(store, id).map(|(id, link)| link.haul(store.player(id)));
    let mut hauls: Vec<Haul> = hauls.collect();
    hauls.reverse();
    hauls
}

/// The hauls that take a position back to its root, with time reversed.
pub fn hauls_back<T: Linked>(store: &Store<T>, id: Id) -> impl Iterator<Item = Haul> {
    ancestry(store, id).map(|(_, link)| link.undone(store))
}

/// The moves that make these hauls, each in the fewest pushes.
pub fn moves_for_hauls(graph: &Graph, maze: &Maze, start: &Position, hauls: &[Haul]) -> Path {
    let mut hauler = Hauler::new(&maze.floor);
    let mut state = State::of(graph, start);
    let mut pushes = Vec::new();
    for &haul in hauls {
        state.crates.remove(haul.from);
        hauler.explore(maze, &state.crates, haul.from, state.player, usize::MAX);
        let side = hauler.sides.facing(haul.to, haul.player);
        let mut stop = hauler.stops.iter().find(|stop| stop.side == side);
        let first = pushes.len();
        while let Some(current) = stop {
            // A push leaves the player where the crate was.
            pushes.push((current.haul.player, current.haul.to));
            stop = current.previous.map(|index| &hauler.stops[index as usize]);
        }
        pushes[first..].reverse();
        state.apply(haul);
    }
    moves_for_pushes(graph, start, pushes)
}

/// The fewest moves that push a crate from one cell to the next, for each pair in turn.
pub fn moves_for_pushes(
    graph: &Graph,
    start: &Position,
    pushes: impl IntoIterator<Item = (Cell, Cell)>,
) -> Path {
    let (mut position, mut path) = (start.clone(), Path::default());
    for (from, to) in pushes {
        // On triangles, two places to stand give the same push.
        let ways = graph.pushes_from(from).iter().filter(|push| push.to == to);
        let options = ways.filter_map(|&push| route::through_pushes(graph, &position, [push]));
        let shortest = options.min_by_key(|moves| moves.len());
        path.append(&mut shortest.expect("searches make only legal pushes"));
        position.move_crate(from, to);
        position.move_player(from);
    }
    path
}

/// The pushes among some moves, if those are legal and win.
pub fn pushes_of(graph: &Graph, start: &Position, path: &Path) -> Option<Vec<Push>> {
    let (mut position, mut pushes) = (start.clone(), Vec::new());
    for step in path.iter() {
        pushes.extend(position.step(graph, step.letter()).ok()?);
    }
    (position.is_solved(graph) && !pushes.is_empty()).then_some(pushes)
}
