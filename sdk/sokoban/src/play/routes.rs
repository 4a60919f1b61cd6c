//! The moves that a key or the mouse stands for, with any jump or change of player that they need.

use pegboard_sokoban_rules::route::{self, Fewest};
use pegboard_sokoban_rules::{Cell, Compass, Move, Obstacle, Path, Position};

use super::Attempt;

/// The most players who are tried for moving a crate.
const MOST_PLAYERS: usize = 16;

impl Attempt {
    pub fn is_reversed(&self) -> bool {
        self.graph().home().is_some()
    }

    pub fn can_jump(&self) -> bool {
        self.is_reversed() && self.history.scores().pushes == 0
    }

    /// The moves for a direction key. In reverse it `pulls` if it can, and until the first pull it
    /// jumps over what is in the way.
    pub fn steer(&self, key: Compass, pulls: bool) -> Result<Path, Obstacle> {
        let (graph, position) = (self.graph(), self.position());
        match self.view.steer(&self.history, key) {
            Ok(mut path) => {
                if let ([step], true) = (&mut path[..], pulls && self.is_reversed()) {
                    *step = Move::new(step.letter(), position.pull(graph, step.letter()).is_ok());
                }
                Ok(path)
            }
            Err(obstacle) => self
                .landing(key)
                .map(|cell| position.jump_to(graph, cell))
                .ok_or(obstacle),
        }
    }

    /// Where the crate on `from` can be brought, in order.
    pub fn destinations(&self, from: Cell) -> Vec<Cell> {
        let reached = |(_, start): (_, Position)| route::destinations(self.graph(), &start, from);
        let mut cells = Vec::from_iter(self.approaches(from).into_iter().flat_map(reached));
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// The best moves that bring it to one of those.
    pub fn haul(&self, from: Cell, to: Cell, fewest: Fewest) -> Option<Path> {
        let route = |(mut path, start): (Path, Position)| {
            path.append(&mut route::haul(self.graph(), &start, from, to, fewest)?.0);
            Some(path)
        };
        let cost = |path: &Path| {
            (
                (fewest == Fewest::Pushes).then(|| path.pushes()),
                path.moves(),
            )
        };
        let routes = self.approaches(from).into_iter().filter_map(route);
        // The player whose turn it is does it if that is possible.
        routes.min_by_key(|path| (path.first().is_some_and(|it| !it.is_step()), cost(path)))
    }

    /// The positions from which to move a crate, each with the aside that leads there.
    fn approaches(&self, cell: Cell) -> Vec<(Path, Position)> {
        let (graph, position) = (self.graph(), self.position());
        if !self.can_jump() {
            let others = position
                .players()
                .enumerate()
                .filter(|it| it.0 != position.turn());
            let others = others.take(MOST_PLAYERS).map(|(index, cell)| {
                let mut start = position.clone();
                start.give_turn(index);
                (position.turn_to(graph, cell), start)
            });
            return [(Path::default(), position.clone())]
                .into_iter()
                .chain(others)
                .collect();
        }
        let approach = |&side: &Cell| {
            let mut start = position.clone();
            start.move_player(side);
            (position.jump_to(graph, side), start)
        };
        let sides = graph
            .neighbours(cell)
            .iter()
            .filter(|&&it| position.is_free(it));
        sides.map(approach).collect()
    }

    /// The nearest free cell that way, if the player may jump.
    fn landing(&self, key: Compass) -> Option<Cell> {
        let (graph, position) = (self.graph(), self.position());
        let board = self
            .puzzle
            .entry
            .board
            .as_ref()
            .ok()
            .filter(|_| self.can_jump())?;
        let tiling = self.view.look.tiling();
        let letter = tiling
            .directions()
            .iter()
            .find(|way| way.key == key)?
            .letter;
        let ray = std::iter::successors(Some(graph.spot(position.player())), |&it| {
            tiling.step(it, letter)
        });
        let within = ray
            .take(board.area())
            .take_while(|&it| board.get(it).is_some());
        within
            .skip(1)
            .filter_map(|it| graph.cell(it))
            .find(|&it| position.is_free(it))
    }
}
