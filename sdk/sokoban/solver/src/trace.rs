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

impl Linked for Option<Link> {
    fn link(&self) -> Option<Link> {
        *self
    }
}

/// A position and those before it, but not its root.
pub fn ancestry<T: Linked>(store: &Store<T>, id: Id) -> impl Iterator<Item = (Id, Link)> {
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

/// These hauls as single pushes, each haul in the fewest.
pub fn spell_out(maze: &Maze, start: &State, hauls: &[Haul]) -> Vec<Haul> {
    let mut hauler = Hauler::new(&maze.floor);
    let (mut state, mut pushes) = (start.clone(), Vec::new());
    for &haul in hauls {
        hauler.survey(&maze.floor, &state);
        hauler.explore(maze, haul.from, usize::MAX);
        let side = hauler.gap.facing(haul.to, haul.player);
        let last = hauler.stops.iter().find(|stop| stop.side == side);
        let stops =
            std::iter::successors(last, |stop| Some(&hauler.stops[stop.previous? as usize]));
        let first = pushes.len();
        // A push leaves the player where the crate was.
        pushes.extend(stops.map(|stop| Haul {
            from: stop.haul.player,
            ..stop.haul
        }));
        pushes[first..].reverse();
        state.apply(haul);
    }
    pushes
}

/// The fewest moves that make these single pushes in turn.
pub fn moves_for(graph: &Graph, start: &Position, pushes: &[Haul]) -> Path {
    legs(graph, start, pushes).flat_map(|leg| leg.0).collect()
}

/// As [`moves_for`], one push at a time with the walk before it.
pub fn legs(graph: &Graph, start: &Position, pushes: &[Haul]) -> impl Iterator<Item = Path> {
    let mut position = start.clone();
    pushes.iter().map(move |&Haul { from, to, .. }| {
        let approach = |push: &Push| match push.player {
            stand if stand == position.player() => Some((Path::default(), push.step)),
            stand => Some((route::walk(graph, &position, stand)?, push.step)),
        };
        // On triangles, two places to stand give the same push.
        let ways = graph.pushes_from(from).iter().filter(|push| push.to == to);
        let nearest = ways.filter_map(approach).min_by_key(|(walk, _)| walk.len());
        let (mut leg, step) = nearest.expect("searches make only legal pushes");
        leg.push(step);
        position.move_crate(from, to);
        position.move_player(from);
        leg
    })
}

/// Single pushes in runs, each of one crate.
pub fn runs(pushes: &[Haul]) -> impl Iterator<Item = &[Haul]> {
    pushes.chunk_by(|last, next| last.to == next.from)
}

/// The pushes among some moves, if those are legal and win.
pub fn pushes_of(graph: &Graph, start: &Position, path: &Path) -> Option<Vec<Haul>> {
    let (mut position, mut pushes) = (start.clone(), Vec::new());
    for step in path.iter() {
        pushes.extend(position.step(graph, step.letter()).ok()?.map(|push| Haul {
            from: push.from,
            to: push.to,
            player: push.from,
        }));
    }
    (position.is_solved(graph) && !pushes.is_empty()).then_some(pushes)
}
