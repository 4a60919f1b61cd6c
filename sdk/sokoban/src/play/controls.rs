//! The buttons, figures and message of a level in play.

use pegboard_sdk::prelude::{Command, Context, Controls, Message, Place, Tone};
use pegboard_sokoban_rules::{Scores, Tiling};

use super::attempt::Attempt;
use super::hand::Hand;
use super::playback::Playback;
use crate::about::{METRICS, figures, setting};
use crate::action::Action;
use crate::art::geometry::heading;
use crate::library::Origin;
use crate::words::{effort, listed};

/// Adds the title, figures, timeline and commands.
pub fn add(controls: Controls, attempt: &Attempt, playback: &Playback, cx: &Context) -> Controls {
    let (puzzle, history) = (&attempt.puzzle, &attempt.history);
    let team =
        (attempt.position().is_team()).then_some([Action::NextPlayer, Action::PreviousPlayer]);
    let mut controls = controls
        .title(
            puzzle.name(),
            listed([&*puzzle.collection, &puzzle.entry.author]),
        )
        .board(puzzle.board())
        .timeline(history.scores().moves as usize, history.steps())
        .commands(commands(attempt, playback, cx))
        .commands(team.into_iter().flatten().map(Action::command))
        .commands([Action::Turn, Action::Mirror].map(Action::command))
        .commands(pad(attempt.view.look.tiling()));
    let values = figures(history.scores()).into_iter().zip(attempt.bests);
    for (&(key, label), (value, kept)) in METRICS.iter().zip(values) {
        let best = cx
            .best(&puzzle.id, key)
            .into_iter()
            .chain(kept.map(f64::from));
        let best = best.reduce(f64::min).map(|best| format!("best {best}"));
        controls = match attempt.is_reversed() {
            true => controls.status(if key == "pushes" { "Pulls" } else { label }, value),
            false => controls.status_with_note(label, value, best.unwrap_or_default()),
        };
    }
    if let Some(Scores { moves, pushes, .. }) = puzzle.par {
        controls = controls.status("Par", format!("{moves}/{pushes}"));
    }
    let (graph, goals) = (attempt.graph(), attempt.graph().goals().len());
    match goals {
        0 => controls,
        _ => controls.status_with_note(
            "Placed",
            attempt.position().placed(graph).count(),
            format!("of {goals}"),
        ),
    }
}

/// How the game stands, or what to do next. After a win it offers `onward`.
pub fn message(attempt: &Attempt, hand: &Hand, playback: &Playback, onward: Action) -> Message {
    let puzzle = &attempt.puzzle;
    if attempt.history.is_won() {
        let scores = attempt.history.scores();
        let effort = effort(scores.moves as usize, scores.pushes as usize);
        let text = match puzzle.par.map(|par| (par.pushes, par.moves)) {
            _ if attempt.is_assisted() => format!("Solved in {effort}, with help."),
            Some(par) if (scores.pushes, scores.moves) < par => {
                format!("Solved in {effort}. That beats par!")
            }
            Some(par) if (scores.pushes, scores.moves) == par => {
                format!("Solved in {effort}. That is par.")
            }
            Some((pushes, _)) if scores.pushes == pushes => {
                format!("Solved in {effort}. That is par for pushes.")
            }
            _ => format!("Solved in {effort}."),
        };
        Message::new(Tone::Success, text).action(onward.id())
    } else if playback.is_on() {
        Message::from("Playing back.").action(Action::StopPlayback.id())
    } else if hand.holds_crate() {
        "Click where the crate should go.".into()
    } else if attempt.can_jump() {
        "In reverse: pull every crate back to where it starts. Until you pull, a click jumps anywhere.".into()
    } else if attempt.is_reversed() {
        let is_shut_out =
            attempt.position().placed(attempt.graph()).count() == attempt.graph().goals().len();
        Message::from(match is_shut_out {
            true => "The crates are back, but you cannot walk to the ring where you start.",
            false => "In reverse: a step away from a crate pulls it, unless you hold Shift.",
        })
    } else if attempt.position().is_solved(attempt.graph()) {
        "Every crate starts on a goal: push one away, then put them all back.".into()
    } else {
        let is_bundled = puzzle.origin.as_ref().is_some_and(Origin::is_bundled);
        let lesson = puzzle.entry.notes.first().filter(|_| is_bundled);
        Message::from(lesson.cloned().unwrap_or_else(|| task(attempt)))
    }
}

fn task(attempt: &Attempt) -> String {
    let position = attempt.position();
    let goal = match attempt.puzzle.variant.rules {
        _ if position.is_numbered() => "Push every crate onto the goal of its number.",
        Some(rules) => rules.help(),
        None => "Push every crate onto a goal.",
    };
    match position.is_team() {
        true => format!("{goal} Click another player to change."),
        false => goal.into(),
    }
}

fn commands(attempt: &Attempt, playback: &Playback, cx: &Context) -> [Command; 11] {
    let (place, end) = (attempt.history.place(), attempt.history.end());
    let back = |it: Action| it.command().enabled(place > 0, "There is no move to undo.");
    let on = |it: Action| {
        it.command()
            .enabled(place < end, "There is no move to redo.")
    };
    let animates = cx.settings().flag(setting::ANIMATE);
    [
        Action::Restart.command(),
        match attempt.left_at {
            Some(_) if place == 0 => Action::Undo.labelled("Undo restart"),
            Some(_) => Action::Undo.command(),
            None => back(Action::Undo),
        },
        on(Action::Redo),
        back(Action::UndoPush),
        match playback.is_on() {
            true => Action::StopPlayback.command(),
            false => Action::PlayBack
                .command()
                .enabled(end > 0, "There are no moves yet."),
        },
        on(Action::RedoPush),
        Action::Animate.command().checked(animates),
        back(Action::StepBack),
        on(Action::StepOn),
        back(Action::UndoAll),
        on(Action::RedoAll),
    ]
}

/// A button for each of the tiling's directions. With nothing between them, diagonals close up.
fn pad(tiling: &dyn Tiling) -> impl Iterator<Item = Command> {
    let has = |offset| {
        tiling
            .directions()
            .iter()
            .any(|way| way.key.offset() == offset)
    };
    tiling.directions().iter().map(move |way| {
        let (rows, columns) = way.key.offset();
        let spread = if rows == 0 || has((rows, 0)) { 2 } else { 1 };
        let place = Place::Pad {
            row: (1 + rows) as u8,
            column: (2 + columns * spread) as u8,
        };
        let command = Action::Steer(way.key).command();
        command.arrow(heading(tiling, way.letter)).place(place)
    })
}
