//! What a move does to a position, in a form that can be taken back.

use super::{IDLE, Position, VACANT};
use crate::graph::Cell;

/// One thing that a move does. A crate is known by its index, and a ground by its symbol or 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "the fields are explained above")]
pub enum Change {
    /// The player goes to another cell.
    Player { from: Cell, to: Cell },
    /// A crate does.
    Crate { index: u32, from: Cell, to: Cell },
    /// A crate leaves the board.
    Removed { index: u32 },
    /// A cell gets another ground.
    Ground { cell: Cell, from: u8, to: u8 },
    /// The turn passes between the players with these indexes.
    Turn { from: u32, to: u32 },
}

impl Change {
    /// The index of the first crate that some changes move or remove.
    #[inline]
    pub fn pushed(changes: &[Self]) -> Option<u32> {
        changes.iter().find_map(|change| match *change {
            Self::Crate { index, .. } | Self::Removed { index } => Some(index),
            _ => None,
        })
    }

    /// Whether some changes move the player and do nothing else.
    #[inline]
    pub fn only_walk(changes: &[Self]) -> bool {
        changes.iter().all(|it| matches!(it, Self::Player { .. }))
    }
}

impl Position {
    /// Makes changes that were noted from this position.
    #[inline]
    pub fn apply(&mut self, changes: &[Change]) {
        for &change in changes {
            match change {
                Change::Player { to, .. } => self.player = to,
                Change::Crate { from, to, .. } => self.move_crate(from, to),
                Change::Removed { index } => *self.occupant_of(index) = VACANT,
                Change::Ground { cell, to, .. } => self.set_ground(cell, to),
                Change::Turn { to, .. } => self.give_turn(to as usize),
            }
        }
    }

    /// Takes back the changes that led to this position.
    #[inline]
    pub fn revert(&mut self, changes: &[Change]) {
        for &change in changes.iter().rev() {
            match change {
                Change::Player { from, .. } => self.player = from,
                Change::Crate { from, to, .. } => self.move_crate(to, from),
                Change::Removed { index } => *self.occupant_of(index) = index,
                Change::Ground { cell, from, .. } => self.set_ground(cell, from),
                Change::Turn { from, .. } => self.give_turn(from as usize),
            }
        }
    }

    /// Passes the turn to the player with this index among [`Self::players`].
    pub fn give_turn(&mut self, to: usize) {
        if let Some(cell) = self.team.get_mut(to).and_then(Option::take) {
            self.team[self.turn] = Some(self.player);
            self.occupants[self.player.index()] = IDLE + self.turn as u32;
            self.occupants[cell.index()] = VACANT;
            (self.player, self.turn) = (cell, to);
        }
    }

    /// Gives a cell the ground with this symbol, or plain floor for 0. The game must have rules.
    pub fn set_ground(&mut self, cell: Cell, symbol: u8) {
        self.grounds[cell.index()] = symbol;
    }

    fn occupant_of(&mut self, index: u32) -> &mut u32 {
        &mut self.occupants[self.crates[index as usize].index()]
    }
}
