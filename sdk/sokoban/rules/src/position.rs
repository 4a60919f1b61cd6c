//! Where the players and the crates are.

mod aside;
mod change;
mod obstacle;

pub use change::Change;
pub use obstacle::Obstacle;

use crate::board::{Board, Content, Tile};
use crate::graph::{Cell, Graph, Push};
use crate::moves::Move;
use crate::numbers::number_at;
use crate::state::State;
use crate::tiling::touching;

/// All that moves can change on a [`Graph`].
///
/// Crates and players keep their indexes as they move, and equality compares those too.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Position {
    player: Cell,
    /// That player's index, and if there are several, where each of the others is by its index.
    turn: usize,
    team: Vec<Option<Cell>>,
    crates: Vec<Cell>,
    /// The crates' numbers, if the level has any.
    numbers: Vec<u32>,
    /// For each cell, the index of the crate on it, [`IDLE`] plus that of another player, or [`VACANT`].
    occupants: Vec<u32>,
    /// For each cell the symbol of its ground or 0, if the game has rules of its own.
    grounds: Vec<u8>,
}

const VACANT: u32 = u32::MAX;
const IDLE: u32 = 1 << 31;

impl Position {
    /// Stands in for a position that is on loan.
    pub(crate) const NOWHERE: Self = Self {
        player: Cell::new(0),
        turn: 0,
        team: Vec::new(),
        crates: Vec::new(),
        numbers: Vec::new(),
        occupants: Vec::new(),
        grounds: Vec::new(),
    };

    /// The player and the crates on these cells, which must all differ.
    pub fn new(graph: &Graph, player: Cell, crates: impl IntoIterator<Item = Cell>) -> Self {
        let mut position = Self {
            occupants: vec![VACANT; graph.size()],
            grounds: vec![0; graph.variant().rules.map_or(0, |_| graph.size())],
            ..Self::NOWHERE
        };
        let crates = crates.into_iter().map(Some);
        position.arrange([player], crates);
        position
    }

    /// Puts down players, of whom the first has the turn, and crates by their indexes. One with no
    /// cell is off the board.
    pub fn arrange(
        &mut self,
        players: impl IntoIterator<Item = Cell>,
        crates: impl IntoIterator<Item = Option<Cell>>,
    ) {
        for cell in self.team.drain(..).flatten().chain(self.crates.drain(..)) {
            self.occupants[cell.index()] = VACANT;
        }
        let mut players = players.into_iter();
        (self.player, self.turn) = (players.next().unwrap_or(self.player), 0);
        for cell in players {
            self.team.resize(self.team.len().max(1), None);
            self.occupants[cell.index()] = IDLE + self.team.len() as u32;
            self.team.push(Some(cell));
        }
        for (index, cell) in (0..).zip(crates) {
            self.crates.push(cell.unwrap_or(Cell::new(0)));
            cell.inspect(|cell| self.occupants[cell.index()] = index);
        }
    }

    pub(crate) fn number_crates(&mut self, numbers: &[u32]) {
        self.numbers = numbers.into();
    }

    /// Where the player is whose turn it is.
    #[inline]
    pub fn player(&self) -> Cell {
        self.player
    }

    /// That player's index among [`Self::players`].
    pub fn turn(&self) -> usize {
        self.turn
    }

    /// Where the players are, by their indexes.
    pub fn players(&self) -> impl Iterator<Item = Cell> + Clone {
        let place = |index| self.team.get(index).copied().flatten();
        (0..self.team.len().max(1)).map(move |index| place(index).unwrap_or(self.player))
    }

    /// The index of the player on a cell.
    pub fn player_at(&self, cell: Cell) -> Option<usize> {
        match self.occupants[cell.index()] {
            _ if cell == self.player => Some(self.turn),
            VACANT => None,
            occupant => occupant.checked_sub(IDLE).map(|index| index as usize),
        }
    }

    /// Whether there are several players.
    pub fn is_team(&self) -> bool {
        !self.team.is_empty()
    }

    /// Whether any crate has a number.
    pub fn is_numbered(&self) -> bool {
        !self.numbers.is_empty()
    }

    /// Whether this is a position of plain Sokoban: its rules, one player and no numbers.
    pub fn is_plain(&self, graph: &Graph) -> bool {
        graph.rules().is_none() && graph.home.is_none() && !self.is_team() && !self.is_numbered()
    }

    /// Where the crates are or last were, by their indexes.
    #[inline]
    pub fn crates(&self) -> &[Cell] {
        &self.crates
    }

    /// Where the crate with this index is, unless it has been removed.
    #[inline]
    pub fn standing(&self, index: usize) -> Option<Cell> {
        Some(self.crates[index]).filter(|&cell| self.crate_at(cell) == Some(index))
    }

    /// The number of the crate with this index, or 0.
    #[inline]
    pub fn number(&self, index: usize) -> u32 {
        number_at(&self.numbers, index)
    }

    /// Whether a crate stands on a cell.
    #[inline]
    pub fn has_crate(&self, cell: Cell) -> bool {
        self.occupants[cell.index()] < IDLE
    }

    /// Whether the player could stand on a cell: it has no crate and no other player.
    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.occupants[cell.index()] == VACANT
    }

    /// The index of the crate on a cell: its place in [`Self::crates`].
    #[inline]
    pub fn crate_at(&self, cell: Cell) -> Option<usize> {
        self.has_crate(cell)
            .then(|| self.occupants[cell.index()] as usize)
    }

    /// The symbol of a cell's ground, unless it is plain floor.
    #[inline]
    pub fn ground(&self, cell: Cell) -> Option<char> {
        let symbol = self.grounds.get(cell.index()).filter(|&&it| it != 0);
        symbol.map(|&it| it.into())
    }

    /// For each cell the symbol of its ground or 0, or nothing under plain rules.
    pub fn grounds(&self) -> &[u8] {
        &self.grounds
    }

    /// Whether a cell is a goal with a crate of its own number.
    #[inline]
    pub fn is_placed(&self, graph: &Graph, cell: Cell) -> bool {
        let fits = |index| self.number(index) == graph.number(cell);
        graph.is_goal(cell) && self.crate_at(cell).is_some_and(fits)
    }

    /// The goals that have such a crate.
    pub fn placed(&self, graph: &Graph) -> impl Iterator<Item = Cell> {
        let goals = graph.goals().iter().copied();
        goals.filter(|&cell| self.is_placed(graph, cell))
    }

    /// Whether this is where the level ends.
    pub fn is_solved(&self, graph: &Graph) -> bool {
        match graph.rules() {
            // A change of player is no move, so it cannot be what wins.
            Some(rules) if self.is_team() => {
                let mut position = self.clone();
                (0..self.team.len()).any(|player| {
                    position.give_turn(player);
                    rules.is_won(&State::new(graph, &position))
                })
            }
            Some(rules) => rules.is_won(&State::new(graph, self)),
            None => {
                self.crates.iter().all(|&cell| self.is_placed(graph, cell))
                    && self.can_go_home(graph)
            }
        }
    }

    /// The move that a step in this direction would be, without making it.
    #[inline]
    pub fn probe(&self, graph: &Graph, letter: char) -> Result<Move, Obstacle> {
        match graph.rules() {
            Some(_) => self.clone().step_noting(graph, letter, &mut Vec::new()),
            None => Ok(Move::new(letter, self.ahead(graph, letter)?.1.is_some())),
        }
    }

    /// Steps in the direction with this small letter, and returns the push if that was one.
    pub fn step(&mut self, graph: &Graph, letter: char) -> Result<Option<Push>, Obstacle> {
        let (player, mut changes) = (self.player, Vec::new());
        let (step, ends) = if graph.rules().is_none() {
            let (from, beyond) = self.ahead(graph, letter)?;
            beyond.inspect(|&to| self.move_crate(from, to));
            self.player = from;
            (Move::new(letter, true), beyond.map(|to| (from, to)))
        } else {
            let step = self.step_noting(graph, letter, &mut changes)?;
            let ends = Change::pushed(&changes).map(|pushed| {
                let to = self.crates[pushed as usize];
                let start = changes.iter().find_map(|change| match *change {
                    Change::Crate { index, from, .. } if index == pushed => Some(from),
                    _ => None,
                });
                (start.unwrap_or(to), to)
            });
            (step, ends)
        };
        Ok(ends.map(|(from, to)| Push {
            player,
            from,
            to,
            step,
        }))
    }

    /// Makes a step, and adds what it does to `changes`.
    #[inline]
    pub fn step_noting(
        &mut self,
        graph: &Graph,
        letter: char,
        changes: &mut Vec<Change>,
    ) -> Result<Move, Obstacle> {
        let earlier = changes.len();
        if let Some(rules) = graph.rules() {
            State::step(rules, graph, self, letter, changes)?;
            return Ok(Move::new(
                letter,
                Change::pushed(&changes[earlier..]).is_some(),
            ));
        }
        let (from, beyond) = self.ahead(graph, letter)?;
        if let Some(to) = beyond {
            let index = self.occupants[from.index()];
            changes.push(Change::Crate { index, from, to });
            self.move_crate(from, to);
        }
        changes.push(Change::Player {
            from: std::mem::replace(&mut self.player, from),
            to: from,
        });
        Ok(Move::new(letter, beyond.is_some()))
    }

    /// Makes one of the [`wholes`](Move::wholes) of a path, and adds what it does to `changes`.
    #[inline]
    pub fn make(
        &mut self,
        graph: &Graph,
        moves: &[Move],
        changes: &mut Vec<Change>,
    ) -> Result<(), Obstacle> {
        let earlier = changes.len();
        match *moves {
            [step] if step.is_push() && graph.home.is_some() => {
                let Push {
                    player, from, to, ..
                } = self.pull(graph, step.letter())?;
                let index = self.occupants[to.index()];
                changes.push(Change::Crate {
                    index,
                    from: to,
                    to: from,
                });
                changes.push(Change::Player { from, to: player });
            }
            [step] if step.is_step() => {
                return self.step_noting(graph, step.letter(), changes).map(drop);
            }
            [open, ref way @ .., close] => changes.push(self.aside(graph, [open, close], way)?),
            _ => return Err(Obstacle::NoWay),
        }
        self.apply(&changes[earlier..]);
        Ok(())
    }

    /// Where a step of plain Sokoban takes the player, and where the crate if it pushes one.
    #[inline]
    pub(crate) fn ahead(
        &self,
        graph: &Graph,
        letter: char,
    ) -> Result<(Cell, Option<Cell>), Obstacle> {
        let ahead = graph.step(self.player, letter).ok_or(Obstacle::Wall)?;
        match self.occupants[ahead.index()] {
            VACANT => Ok((ahead, None)),
            IDLE.. => Err(Obstacle::Player),
            _ if graph.home.is_some() => Err(Obstacle::OnlyPulls),
            _ => {
                let to = graph.step(ahead, letter).filter(|&to| to != self.player);
                let to = to.ok_or(Obstacle::WallBehindCrate)?;
                self.check_room(to).map(|()| (ahead, Some(to)))
            }
        }
    }

    /// Checks that a crate could go to a cell.
    #[inline]
    pub(crate) fn check_room(&self, cell: Cell) -> Result<(), Obstacle> {
        match self.occupants[cell.index()] {
            VACANT => Ok(()),
            IDLE.. => Err(Obstacle::PlayerBehindCrate),
            _ => Err(Obstacle::CrateBehindCrate),
        }
    }

    /// Puts the player on a free cell, whether or not a walk leads there.
    #[inline]
    pub fn move_player(&mut self, to: Cell) {
        self.player = to;
    }

    /// Puts the crate on `from` on the free cell `to`, whether or not pushes lead there.
    #[inline]
    pub fn move_crate(&mut self, from: Cell, to: Cell) {
        if let Some(index) = self.crate_at(from) {
            self.occupants.swap(from.index(), to.index());
            self.crates[index] = to;
        }
    }

    /// What a cell would be written as.
    pub fn content(&self, graph: &Graph, cell: Cell) -> Content {
        let tile = match self.occupants[cell.index()] {
            VACANT if cell != self.player => Tile::Floor,
            IDLE.. => Tile::Player,
            _ => Tile::Crate,
        };
        Content {
            tile: if graph.is_goal(cell) {
                tile.on_goal()
            } else {
                tile
            },
            ground: self.ground(cell),
            crate_number: self.crate_at(cell).map_or(0, |index| self.number(index)),
            goal_number: graph.number(cell),
        }
    }

    /// This position as a level of its own, with a wall on every cell that touches the floor.
    pub fn to_board(&self, graph: &Graph) -> Board {
        let around = graph
            .cells()
            .flat_map(|cell| touching(graph.variant().tiling, graph.spot(cell)));
        let walls = around.filter(|&spot| graph.cell(spot).is_none());
        let floor = graph
            .cells()
            .map(|cell| (graph.spot(cell), self.content(graph, cell)));
        let walls = walls.map(|spot| (spot, Tile::Wall.into()));
        Board::from_tiles(graph.variant(), walls.chain(floor))
    }
}
