//! What can be done from a position.

use pegboard_sokoban_rules::{Cell, Change, Graph, Move, Path, Position};

use super::frontier::Stage;
use super::team;

/// One player's walk, and the step at its end.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Turn {
    player: Cell,
    /// Where that step starts.
    stand: Cell,
    last: Move,
    pub steps: u32,
    /// Where the crate is that it pushed.
    pub pushed: Option<Cell>,
    /// Which of a [`team`]'s ways to push it is.
    way: u32,
}

/// A flood of walks whose tables are kept.
pub struct Turns<'a> {
    graph: &'a Graph,
    /// Whether a turn is a [`team`]'s, which counts no steps but its push.
    is_team: bool,
    /// For each cell that has been walked to, the turn that only walks there.
    arrivals: Vec<Option<Turn>>,
    queue: Vec<Cell>,
    changes: Vec<Change>,
}

impl<'a> Turns<'a> {
    pub fn new(graph: &'a Graph, is_team: bool) -> Self {
        Self {
            graph,
            is_team,
            arrivals: vec![None; graph.size()],
            queue: Vec::new(),
            changes: Vec::new(),
        }
    }

    /// Shows each turn of a stage to `visit`, with the position after it, while that says to go on.
    pub fn each(
        &mut self,
        position: &mut Position,
        stage: Stage,
        mut visit: impl FnMut(&Position, Turn) -> bool,
    ) {
        let graph = self.graph;
        if self.is_team {
            let mut after = position.clone();
            return self.each_of_team(position, |turn, stations| {
                after.clone_from(position);
                team::station(&mut after, stations);
                let _ = after.step(graph, turn.last.letter());
                team::settle(graph, &mut after);
                visit(&after, turn)
            });
        }
        // Under a game's own rules, a walk may win.
        let is_worth = |after: &Position, is_walk: bool| match stage {
            Stage::Pushes => !is_walk || graph.rules().is_some() && after.is_solved(graph),
            Stage::Asides => is_walk,
        };
        for player in 0..position.players().count() {
            position.give_turn(player);
            if !self.flood(position, |after, turn, is_walk| {
                !is_worth(after, is_walk) || visit(after, turn)
            }) {
                return;
            }
        }
    }

    /// Makes a turn that [`Self::each`] showed from this position, and adds its moves to `path`.
    pub fn make(&mut self, position: &mut Position, turn: Turn, path: &mut Path) {
        if self.is_team {
            self.each_of_team(&position.clone(), |other, stations| {
                if other == turn {
                    team::shuffle(self.graph, position, stations, path);
                }
                other != turn
            });
        } else {
            team::take_turn(self.graph, position, turn.player, path);
            self.flood(position, |_, _, _| true);
        }
        let before = |turn: &Turn| self.arrivals[turn.stand.index()];
        let steps = Vec::from_iter(std::iter::successors(Some(turn), before));
        for step in steps.iter().rev().map(|turn| turn.last) {
            path.extend(position.step_noting(self.graph, step.letter(), &mut self.changes));
        }
    }

    fn each_of_team(&self, position: &Position, mut visit: impl FnMut(Turn, &[Cell]) -> bool) {
        let mut way = 0;
        team::each(self.graph, position, |push, stations| {
            way += 1;
            let turn = Turn {
                player: push.player,
                stand: push.player,
                last: push.step,
                steps: 1,
                pushed: Some(push.to),
                way,
            };
            visit(turn, stations)
        });
    }

    /// Tries each step from each cell that the player can walk to. Shows `visit` those that do more
    /// than walk or that walk somewhere new, and says whether it always said to go on.
    fn flood(
        &mut self,
        position: &mut Position,
        mut visit: impl FnMut(&Position, Turn, bool) -> bool,
    ) -> bool {
        for cell in self.queue.drain(..) {
            self.arrivals[cell.index()] = None;
        }
        let (player, mut done, mut goes_on) = (position.player(), 0, true);
        self.queue.push(player);
        while let Some(&stand) = self.queue.get(done).filter(|_| goes_on) {
            done += 1;
            position.move_player(stand);
            let steps = self.arrivals[stand.index()].map_or(0, |walk| walk.steps) + 1;
            for way in self.graph.directions() {
                self.changes.clear();
                let Ok(last) = position.step_noting(self.graph, way.letter, &mut self.changes)
                else {
                    continue;
                };
                let (to, is_walk) = (position.player(), Change::only_walk(&self.changes));
                if !is_walk || to != player && self.arrivals[to.index()].is_none() {
                    let pushed =
                        Change::pushed(&self.changes).map(|it| position.crates()[it as usize]);
                    let turn = Turn {
                        player,
                        stand,
                        last,
                        steps,
                        pushed,
                        way: 0,
                    };
                    if is_walk {
                        self.arrivals[to.index()] = Some(turn);
                        self.queue.push(to);
                    }
                    goes_on = goes_on && visit(position, turn, is_walk);
                }
                position.revert(&self.changes);
            }
        }
        position.move_player(player);
        goes_on
    }
}
