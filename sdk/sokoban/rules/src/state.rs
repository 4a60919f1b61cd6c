//! A position as a game's own rules see it.

use std::borrow::Cow;

use crate::graph::{Cell, Graph};
use crate::ground::Ground;
use crate::position::{Change, Obstacle, Position};
use crate::rules::Rules;
use crate::tiling::Spot;

/// The most that one step changes, which ends a slide round a floor that wraps.
const MOST_CHANGES: usize = 10_000;

/// A level in play, for [`Rules`] to look at and change. Each change is noted, so that it can be
/// shown, undone and redone.
pub struct State<'a> {
    graph: &'a Graph,
    position: Cow<'a, Position>,
    changes: Vec<Change>,
    /// How many of those were there before this step.
    earlier: usize,
}

impl<'a> State<'a> {
    pub(crate) fn new(graph: &'a Graph, position: &'a Position) -> Self {
        Self {
            graph,
            position: Cow::Borrowed(position),
            changes: Vec::new(),
            earlier: 0,
        }
    }

    /// Lets `rules` make a step, and adds what it changed to `changes`.
    pub(crate) fn step(
        rules: &dyn Rules,
        graph: &'a Graph,
        position: &mut Position,
        letter: char,
        changes: &mut Vec<Change>,
    ) -> Result<(), Obstacle> {
        let mut state = Self {
            graph,
            position: Cow::Owned(std::mem::replace(position, Position::NOWHERE)),
            earlier: changes.len(),
            changes: std::mem::take(changes),
        };
        let result = rules.step(&mut state, letter).and_then(|()| {
            let is_buried = state.has_crate(state.player());
            if is_buried {
                Err(Obstacle::Crate)
            } else {
                Ok(())
            }
        });
        (*position, *changes) = (state.position.into_owned(), state.changes);
        if result.is_err() {
            position.revert(&changes[state.earlier..]);
            changes.truncate(state.earlier);
        }
        result
    }

    /// Where the player is. Of several, it is the one whose turn it is.
    pub fn player(&self) -> Cell {
        self.position.player()
    }

    /// Every cell of the floor, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.graph.cells()
    }

    /// Where a cell is in the level's text.
    pub fn spot(&self, cell: Cell) -> Spot {
        self.graph.spot(cell)
    }

    /// The cell at a spot of the level's text, if it is floor.
    pub fn cell(&self, spot: Spot) -> Option<Cell> {
        self.graph.cell(spot)
    }

    /// The cell one step on in the direction with this letter, unless a wall is there.
    pub fn next(&self, from: Cell, letter: char) -> Option<Cell> {
        self.graph.step(from, letter)
    }

    /// The cell from which a step with this letter leads to `to`, unless a wall is there.
    pub fn previous(&self, to: Cell, letter: char) -> Option<Cell> {
        let mut neighbours = self.graph.neighbours(to).iter().copied();
        neighbours.find(|&from| self.next(from, letter) == Some(to))
    }

    /// Whether a crate stands on a cell.
    pub fn has_crate(&self, cell: Cell) -> bool {
        self.position.has_crate(cell)
    }

    /// Whether a cell has neither a crate nor any player on it.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.position.is_free(cell) && cell != self.player()
    }

    /// Whether a cell is a goal.
    pub fn is_goal(&self, cell: Cell) -> bool {
        self.graph.is_goal(cell)
    }

    /// Whether a cell has this ground.
    pub fn is(&self, cell: Cell, ground: &Ground) -> bool {
        self.position.ground(cell) == Some(ground.symbol())
    }

    /// Whether each goal has a crate, and one of its own number if the level has numbers.
    pub fn are_goals_filled(&self) -> bool {
        self.position.placed(self.graph).count() == self.graph.goals().len()
    }

    /// Makes a step of plain Sokoban. Returns where the crate now is, if it pushed one.
    pub fn walk_or_push(&mut self, letter: char) -> Result<Option<Cell>, Obstacle> {
        let (ahead, beyond) = self.position.ahead(self.graph, letter)?;
        if let Some(to) = beyond {
            self.move_crate(ahead, to)?;
        }
        self.move_player(ahead)?;
        Ok(beyond)
    }

    /// Puts the player on a cell, near or far. A crate there must be gone by the end of the step.
    pub fn move_player(&mut self, to: Cell) -> Result<(), Obstacle> {
        if !self.position.is_free(to) && !self.has_crate(to) {
            return Err(Obstacle::Player);
        }
        let from = self.player();
        self.change(Change::Player { from, to })
    }

    /// Puts the crate on `from` on a cell, near or far, that has no crate and no other player.
    pub fn move_crate(&mut self, from: Cell, to: Cell) -> Result<(), Obstacle> {
        let index = self.position.crate_at(from).ok_or(Obstacle::NoCrate)? as u32;
        self.position.check_room(to)?;
        self.change(Change::Crate { index, from, to })
    }

    /// Takes the crate on a cell off the board.
    pub fn remove_crate(&mut self, cell: Cell) -> Result<(), Obstacle> {
        let index = self.position.crate_at(cell).ok_or(Obstacle::NoCrate)? as u32;
        self.change(Change::Removed { index })
    }

    /// Gives a cell another ground, or plain floor.
    pub fn set_ground(&mut self, cell: Cell, ground: Option<&Ground>) -> Result<(), Obstacle> {
        let code = |symbol: Option<char>| symbol.map_or(0, |it| it as u8);
        let from = code(self.position.ground(cell));
        let to = code(ground.map(Ground::symbol));
        self.change(Change::Ground { cell, from, to })
    }

    fn change(&mut self, change: Change) -> Result<(), Obstacle> {
        if self.changes.len() - self.earlier >= MOST_CHANGES {
            return Err(Obstacle::Endless);
        }
        self.position.to_mut().apply(&[change]);
        self.changes.push(change);
        Ok(())
    }
}
