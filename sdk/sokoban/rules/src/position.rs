//! Where the player and the crates are.

use crate::board::{Board, Tile};
use crate::graph::{Cell, Graph, Push};
use crate::moves::{MOST_MOVES, Move};
use crate::tiling::{Tiling, touching};

/// What stops a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Obstacle {
    /// A wall, or a direction that the player's cell does not have.
    #[error("a wall is in the way")]
    Wall,
    /// A key for which the player's cell has no direction.
    #[error("this cell has no side that way")]
    NoWay,
    /// A crate with a wall behind it.
    #[error("the crate has a wall behind it")]
    WallBehindCrate,
    /// A crate with a crate behind it.
    #[error("the crate has another crate behind it")]
    CrateBehindCrate,
    /// A history that could not be read back if it were longer.
    #[error("a game has at most {MOST_MOVES} moves, which is the limit")]
    TooManyMoves,
}

/// The player and the crates on a [`Graph`].
///
/// Crates keep their numbers as they move, and equality compares those too.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Position {
    player: Cell,
    crates: Vec<Cell>,
    /// For each cell, the number of the crate on it.
    occupants: Vec<u32>,
}

const VACANT: u32 = u32::MAX;

impl Position {
    /// The player and the crates on these cells, which must all differ.
    pub fn new(graph: &Graph, player: Cell, crates: impl IntoIterator<Item = Cell>) -> Self {
        let crates: Vec<Cell> = crates.into_iter().collect();
        let mut occupants = vec![VACANT; graph.size()];
        for (number, cell) in (0..).zip(&crates) {
            occupants[cell.index()] = number;
        }
        Self {
            player,
            crates,
            occupants,
        }
    }

    /// Where the player is.
    #[inline]
    pub fn player(&self) -> Cell {
        self.player
    }

    /// Where the crates are, by their numbers.
    #[inline]
    pub fn crates(&self) -> &[Cell] {
        &self.crates
    }

    /// Whether a crate stands on a cell.
    #[inline]
    pub fn has_crate(&self, cell: Cell) -> bool {
        self.occupants[cell.index()] != VACANT
    }

    /// The number of the crate on a cell: its place in [`Self::crates`].
    #[inline]
    pub fn crate_at(&self, cell: Cell) -> Option<usize> {
        self.has_crate(cell)
            .then(|| self.occupants[cell.index()] as usize)
    }

    /// Whether every crate is on a goal.
    pub fn is_solved(&self, graph: &Graph) -> bool {
        self.crates.iter().all(|&cell| graph.is_goal(cell))
    }

    /// The move that a step in this direction would be, without making it.
    #[inline]
    pub fn probe(&self, graph: &Graph, letter: char) -> Result<Move, Obstacle> {
        let ahead = graph.step(self.player, letter).ok_or(Obstacle::Wall)?;
        if !self.has_crate(ahead) {
            return Ok(Move::new(letter, false));
        }
        match graph.step(ahead, letter).filter(|&to| to != self.player) {
            None => Err(Obstacle::WallBehindCrate),
            Some(to) if self.has_crate(to) => Err(Obstacle::CrateBehindCrate),
            Some(_) => Ok(Move::new(letter, true)),
        }
    }

    /// Steps in the direction with this small letter, and returns the push if that was one.
    #[inline]
    pub fn step(&mut self, graph: &Graph, letter: char) -> Result<Option<Push>, Obstacle> {
        let step = self.probe(graph, letter)?;
        let player = self.player;
        let from = graph.step(player, letter).ok_or(Obstacle::Wall)?;
        let to = graph.step(from, letter).filter(|_| step.is_push());
        self.player = from;
        Ok(to.map(|to| {
            self.move_crate(from, to);
            Push {
                player,
                from,
                to,
                step,
            }
        }))
    }

    /// Puts the player on a free cell, whether or not a walk leads there.
    #[inline]
    pub fn move_player(&mut self, to: Cell) {
        self.player = to;
    }

    /// Puts the crate on `from` on the free cell `to`, whether or not pushes lead there.
    #[inline]
    pub fn move_crate(&mut self, from: Cell, to: Cell) {
        if let Some(number) = self.crate_at(from) {
            self.occupants.swap(from.index(), to.index());
            self.crates[number] = to;
        }
    }

    /// What a cell would be written as.
    pub fn tile(&self, graph: &Graph, cell: Cell) -> Tile {
        let tile = match cell {
            _ if cell == self.player => Tile::Player,
            _ if self.has_crate(cell) => Tile::Crate,
            _ => Tile::Floor,
        };
        if graph.is_goal(cell) {
            tile.on_goal()
        } else {
            tile
        }
    }

    /// This position as a level of its own, with a wall on every cell that touches the floor.
    pub fn to_board(&self, tiling: &dyn Tiling, graph: &Graph) -> Board {
        let around = graph
            .cells()
            .flat_map(|cell| touching(tiling, graph.spot(cell)));
        let walls = around.filter(|&spot| graph.cell(spot).is_none());
        let floor = graph
            .cells()
            .map(|cell| (graph.spot(cell), self.tile(graph, cell)));
        Board::from_tiles(tiling, walls.map(|spot| (spot, Tile::Wall)).chain(floor))
    }
}
