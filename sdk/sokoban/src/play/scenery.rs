//! The position in play, in words.

use pegboard_sdk::prelude::{Context, Region, t};
use pegboard_sokoban_rules::{Cell, Move, Spot};
use pegboard_sokoban_solver::Hint;

use super::{Attempt, Play};
use crate::about::setting;
use crate::action::way;
use crate::speech::{Chart, contents, nearest};

/// The most straight stretches of a hint that are spelled out.
const LEGS: usize = 12;

impl Play {
    /// The floor, and the walls beside it.
    pub fn describe(&self, cx: &Context) -> Vec<Region> {
        let (attempt, graph) = (&self.attempt, self.attempt.graph());
        let player = graph.spot(attempt.position().player());
        let floor = nearest(graph.cells().map(|it| graph.spot(it)).collect(), player);
        let around = floor.iter().flat_map(|&spot| {
            let ways = graph.directions().iter();
            ways.filter_map(move |way| attempt.beyond(spot, way.letter))
        });
        let mut spots = Vec::from_iter(around.chain(floor.iter().copied()));
        spots.sort_unstable();
        spots.dedup();
        attempt
            .chart()
            .regions(spots, player, |spot| self.what(spot, cx))
    }

    /// The level's size, how much is left to do, and what lies round the player.
    pub(super) fn survey(&self, cx: &Context) -> Vec<String> {
        let (attempt, chart) = (&self.attempt, self.attempt.chart());
        let player = attempt.graph().spot(attempt.position().player());
        let [row, column] = chart.place(player);
        let mut said = vec![chart.size()];
        said.extend(
            attempt
                .crates_left()
                .map(|crates| t!("spoken-left", crates)),
        );
        said.push(t!("spoken-you", row, column));
        let step = |spot, letter| attempt.beyond(spot, letter);
        said.extend(chart.surroundings(player, step, |spot| self.what(spot, cx)));
        said
    }

    /// What is on a cell, and any marks that it has.
    fn what(&self, spot: Spot, cx: &Context) -> String {
        let (attempt, graph) = (&self.attempt, self.attempt.graph());
        let Some(cell) = graph.cell(spot) else {
            return t!("spoken-wall");
        };
        let (content, player) = (
            attempt.position().content(graph, cell),
            attempt.position().player(),
        );
        let mut phrases = contents(content, cell != player, graph.variant());
        let is_dead =
            cx.settings().flag(setting::DEAD_CELLS) && self.aids.is_dead_cell(attempt, cell);
        let is_reached = cx.settings().flag(setting::SHOW_REACH) && self.hand.reaches(cell);
        let hint = self.aids.shown_hint();
        let is_marked =
            self.aids.culprits().contains(&cell) || hint.is_some_and(|it| it.from == cell);
        let marks = [
            (graph.home() == Some(cell)).then(|| t!("spoken-ring")),
            is_dead.then(|| t!("spoken-dead")),
            is_marked.then(|| t!("spoken-marked")),
            hint.filter(|it| it.to == cell)
                .map(|_| t!("spoken-hint-end")),
            self.hand.holds(cell).then(|| t!("spoken-selected")),
            is_reached.then(|| t!("spoken-reached")),
        ];
        phrases.extend(marks.into_iter().flatten());
        phrases.join(", ")
    }
}

impl Attempt {
    fn chart(&self) -> Chart<'_> {
        self.view.chart(&self.puzzle)
    }

    /// The row and the column of a cell on the screen.
    pub(super) fn place(&self, cell: Cell) -> [i32; 2] {
        self.chart().place(self.graph().spot(cell))
    }

    /// How many goals still want a crate, if the game has goals.
    pub(super) fn crates_left(&self) -> Option<usize> {
        let (graph, goals) = (self.graph(), self.graph().goals().len());
        (goals > 0).then(|| goals - self.position().placed(graph).count())
    }

    /// What the direction of a step is called, as the board now lies.
    pub(super) fn way_of(&self, step: Move) -> String {
        let mut ways = self.view.look.tiling().directions().iter();
        ways.find(|it| it.letter == step.letter())
            .map(|it| way(it.key))
            .unwrap_or_default()
    }

    /// Which crate a hint moves where, and the keys that do it.
    pub(super) fn spell_out(&self, hint: &Hint) -> Vec<String> {
        let ([row, column], [to_row, to_column]) = (self.place(hint.from), self.place(hint.to));
        let mut said = vec![match hint.path.pushes() {
            0 => t!("spoken-hint-walk", row = to_row, column = to_column),
            _ => t!("spoken-hint", row, column, to_row, to_column),
        }];
        let (wholes, mut position) = (
            Vec::from_iter(Move::wholes(&hint.path)),
            self.position().clone(),
        );
        for leg in wholes.chunk_by(|one, next| one == next).take(LEGS) {
            for moves in leg {
                let _ = position.make(self.graph(), moves, &mut Vec::new());
            }
            said.push(match (leg[0], leg.len()) {
                (&[step], pushes) if step.is_push() => {
                    t!("spoken-leg-push", way = self.way_of(step), pushes)
                }
                (&[step], steps) => t!("spoken-leg-walk", way = self.way_of(step), steps),
                _ => {
                    let [row, column] = self.place(position.player());
                    t!("spoken-leg-change", row, column)
                }
            });
        }
        said
    }

    /// The floor or the wall that is one step from a cell of the floor.
    fn beyond(&self, spot: Spot, letter: char) -> Option<Spot> {
        let graph = self.graph();
        let floor = graph
            .step(graph.cell(spot)?, letter)
            .map(|it| graph.spot(it));
        floor.or_else(|| self.puzzle.tiling().step(spot, letter))
    }
}
