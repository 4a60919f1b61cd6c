//! Tells a screen reader what has happened in play, by comparing the game with what it last told of.

use pegboard_sdk::prelude::{Context, t};
use pegboard_sokoban_rules::{Cell, Position};

use super::{Attempt, Play};
use crate::symmetry::Orientation;

/// How many of the crates that a warning marks are named.
const CULPRITS: usize = 4;

/// The game as the player last heard of it.
pub struct Told {
    /// Which way the board lay, and whether it was played in reverse.
    view: (Orientation, bool),
    position: Position,
    moves: u32,
    crates_left: Option<usize>,
    hint: Option<[Cell; 2]>,
    culprits: Vec<Cell>,
}

impl Play {
    /// Announces what is new, or all that is round the player if nothing has been told yet.
    /// Playback is summed up at its end.
    pub fn narrate(&mut self, cx: &mut Context) {
        if !cx.has_reader() {
            self.told = None;
            return;
        }
        if self.playback.is_on() && self.told.is_some() {
            return;
        }
        let (attempt, hint) = (&self.attempt, self.aids.shown_hint());
        let now = Told {
            view: (attempt.view.look.orientation, attempt.is_reversed()),
            position: attempt.position().clone(),
            moves: attempt.history.scores().moves,
            crates_left: attempt.crates_left(),
            hint: hint.map(|it| [it.from, it.to]),
            culprits: self.aids.culprits().to_vec(),
        };
        let before = self.told.take().filter(|it| it.view == now.view);
        let mut said = match &before {
            Some(before) => changes(before, &now, attempt),
            None => self.survey(cx),
        };
        if let Some(hint) = hint.filter(|_| before.as_ref().is_none_or(|it| it.hint != now.hint)) {
            said.extend(attempt.spell_out(hint));
        }
        if before.is_none_or(|it| it.culprits != now.culprits) {
            let places = now
                .culprits
                .iter()
                .take(CULPRITS)
                .map(|&it| attempt.place(it));
            said.extend(places.map(|[row, column]| t!("spoken-culprit", row, column)));
        }
        if !said.is_empty() {
            cx.announce(said.join(" "));
        }
        self.told = Some(now);
    }
}

/// What was done between two moments. The player's own region says where they are now.
fn changes(before: &Told, now: &Told, attempt: &Attempt) -> Vec<String> {
    let ends = |index| [before, now].map(|it| it.position.standing(index));
    let crates = (0..now.position.crates().len()).map(ends);
    let moved = Vec::from_iter(crates.filter(|[from, to]| from != to));
    let moves = now.moves.abs_diff(before.moves);
    let is_one = moves == 1 && now.moves > before.moves;
    let step = attempt.history.last().filter(|it| is_one && it.is_step());

    let mut said = Vec::from_iter(match step.map(|it| (it.is_push(), attempt.way_of(it))) {
        Some((true, way)) if attempt.is_reversed() => Some(t!("spoken-pulled", way)),
        Some((true, way)) => Some(t!("spoken-pushed", way)),
        Some((false, way)) => Some(t!("spoken-stepped", way)),
        None if now.moves < before.moves => Some(t!("spoken-undone", moves)),
        None => (moves > 0).then(|| t!("spoken-made", moves)),
    });
    let graph = attempt.graph();
    match moved[..] {
        [] => {}
        [[_, None]] => said.push(t!("spoken-crate-gone")),
        [[from, Some(to)]] => {
            // A crate that was pushed one cell is where the player expects it.
            let is_beside = graph.neighbours(now.position.player()).contains(&to);
            if step.is_none() || !is_beside {
                let [row, column] = attempt.place(to);
                said.push(t!("spoken-crate-at", row, column));
            }
            if now.position.is_placed(graph, to) {
                said.push(t!("spoken-onto-goal"));
            } else if graph.is_goal(to) {
                said.push(t!("spoken-wrong-goal"));
            } else if from.is_some_and(|it| graph.is_goal(it)) {
                said.push(t!("spoken-off-goal"));
            }
        }
        _ => said.push(t!("spoken-crates-moved", crates = moved.len())),
    }
    // A win has a message of its own.
    let is_news = now.crates_left != before.crates_left && !attempt.history.is_won();
    let left = now.crates_left.filter(|_| is_news);
    said.extend(left.map(|crates| t!("spoken-left", crates)));
    said
}
