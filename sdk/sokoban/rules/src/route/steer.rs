//! Moves that need no search: a direction key, and a push in a straight line.

use crate::graph::{Cell, Graph, Push};
use crate::moves::{Move, Path};
use crate::position::{Obstacle, Position};
use crate::tiling::{Compass, Direction, Spot};

/// How the board lies on the screen.
pub struct Screen<'a> {
    /// Each direction, with the key that points that way now.
    pub directions: &'a [Direction],
    /// Where a cell would be, in a level that was written as this one is seen.
    pub spot: &'a dyn Fn(Spot) -> Spot,
}

/// Turns the eight direction keys into moves, on a tiling that may have other directions.
#[derive(Debug, Clone, Copy, Default)]
pub struct Steering {
    /// The last way the player went along each axis: rows, then columns.
    lean: (i32, i32),
}

impl Steering {
    /// Remembers a move, for the keys that lean the way the player last went.
    pub fn note(&mut self, directions: &[Direction], step: Move) {
        for direction in directions.iter().filter(|way| way.letter == step.letter()) {
            let (rows, columns) = direction.key.offset();
            let latest = |new: i32, old: i32| if new == 0 { old } else { new };
            self.lean = (latest(rows, self.lean.0), latest(columns, self.lean.1));
        }
    }

    /// The moves that a key makes.
    ///
    /// Where the player's cell has no such direction, a diagonal key walks round a corner, and an
    /// arrow takes one of the two diagonals beside it.
    pub fn moves(
        self,
        graph: &Graph,
        position: &Position,
        key: Compass,
        screen: &Screen,
    ) -> Result<Path, Obstacle> {
        let (tiling, here) = (graph.variant().tiling, graph.spot(position.player()));
        let (rows, columns) = key.offset();
        if let Some(letter) = letter_of(screen, key).filter(|&it| tiling.step(here, it).is_some()) {
            return Ok(Path(vec![position.probe(graph, letter)?]));
        }
        if rows != 0 && columns != 0 {
            return round_corner(graph, position, key, screen).ok_or(Obstacle::Wall);
        }
        let mut flanks = key.flanks();
        flanks.sort_by_key(|flank| {
            -(flank.offset().0 * self.lean.0 + flank.offset().1 * self.lean.1)
        });
        // A triangle that points up has no way up: its diagonals run along the row.
        let advances = |&letter: &char| {
            let [here, to] = [here, tiling.step(here, letter).unwrap_or(here)].map(screen.spot);
            (to.row - here.row) * rows + (to.column - here.column) * columns > 0
        };
        let letters = flanks
            .into_iter()
            .filter_map(|flank| letter_of(screen, flank));
        let tries = letters
            .filter(advances)
            .map(|letter| position.probe(graph, letter));
        let step = tries.reduce(|first, second| first.or(second).or(first));
        Ok(Path(vec![step.ok_or(Obstacle::NoWay)??]))
    }
}

fn letter_of(screen: &Screen, key: Compass) -> Option<char> {
    let direction = screen.directions.iter().find(|way| way.key == key)?;
    Some(direction.letter)
}

fn round_corner(graph: &Graph, position: &Position, key: Compass, screen: &Screen) -> Option<Path> {
    let [one, other] = key.flanks().map(|flank| letter_of(screen, flank));
    let is_open = |letters: &[char; 2]| {
        let mut position = position.clone();
        letters
            .iter()
            .all(|&it| position.step(graph, it) == Ok(None))
    };
    let letters = [[one?, other?], [other?, one?]].into_iter().find(is_open)?;
    Some(
        letters
            .into_iter()
            .map(|letter| Move::new(letter, false))
            .collect(),
    )
}

/// The moves, all in one direction, that walk up to a crate and push it to a cell.
pub fn straight_push(graph: &Graph, position: &Position, to: Cell) -> Option<Path> {
    let arrives = |push: Push| push.to == to;
    lines(graph, position, arrives).min_by_key(|path| path.len())
}

/// Each way for the player to get to a cell by pushing a crate beside it straight ahead.
pub fn shoves(graph: &Graph, position: &Position, to: Cell) -> impl Iterator<Item = Path> {
    let arrives = move |push: Push| push.from == to;
    lines(graph, position, arrives).filter(|path| path[0].is_push())
}

/// For each direction, the steps that way up to the first push that `arrives`, if one does.
fn lines(
    graph: &Graph,
    position: &Position,
    arrives: impl Fn(Push) -> bool,
) -> impl Iterator<Item = Path> {
    graph.directions().iter().filter_map(move |way| {
        let mut position = position.clone();
        let mut path = Path::default();
        // A direction may lead round in a circle, but never usefully for more steps than this.
        for _ in graph.cells() {
            let push = position.step(graph, way.letter).ok()?;
            path.push(Move::new(way.letter, push.is_some()));
            if push.is_some_and(&arrives) {
                return Some(path);
            }
        }
        None
    })
}
