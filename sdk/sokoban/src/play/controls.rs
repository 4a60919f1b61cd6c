//! The buttons, figures and message of a level in play.

use pegboard_sdk::language::number;
use pegboard_sdk::prelude::{Command, Context, Controls, Message, Place, Tone, t};
use pegboard_sokoban_rules::{Scores, Tiling};

use super::attempt::Attempt;
use super::hand::Hand;
use super::playback::Playback;
use crate::about::{figures, metrics, setting};
use crate::action::Action;
use crate::art::geometry::heading;
use crate::words::listed;

/// Adds the title, figures, timeline and commands.
pub fn add(controls: Controls, attempt: &Attempt, playback: &Playback, cx: &Context) -> Controls {
    let (puzzle, history) = (&attempt.puzzle, &attempt.history);
    let team =
        (attempt.position().is_team()).then_some([Action::NextPlayer, Action::PreviousPlayer]);
    let mut controls = controls
        .title(
            puzzle.name(),
            listed([
                &*puzzle.worded(&puzzle.collection),
                &puzzle.worded(&puzzle.entry.author),
            ]),
        )
        .board(puzzle.board())
        .timeline(history.scores().moves as usize, history.steps())
        .commands(commands(attempt, playback, cx))
        .commands(team.into_iter().flatten().map(Action::command))
        .commands([Action::Turn, Action::Mirror].map(Action::command))
        .commands(cx.has_reader().then(|| Action::Look.command()))
        .commands(pad(attempt.view.look.tiling()));
    let values = figures(history.scores()).into_iter().zip(attempt.bests);
    for ((key, label), (value, kept)) in metrics().into_iter().zip(values) {
        let value = number(value);
        let best = cx
            .best(&puzzle.id, key)
            .into_iter()
            .chain(kept.map(f64::from));
        let best = best
            .reduce(f64::min)
            .map(|best| t!("best", best = best as u64));
        controls = match attempt.is_reversed() {
            true => controls.status(if key == "pushes" { t!("pulls") } else { label }, value),
            false => controls.status_with_note(label, value, best.unwrap_or_default()),
        };
    }
    if let Some(Scores { moves, pushes, .. }) = puzzle.par {
        controls = controls.status(t!("par"), format!("{}/{}", number(moves), number(pushes)));
    }
    let (graph, goals) = (attempt.graph(), attempt.graph().goals().len());
    match goals {
        0 => controls,
        _ => controls.status_with_note(
            t!("placed"),
            number(attempt.position().placed(graph).count()),
            t!("of-goals", goals),
        ),
    }
}

/// How the game stands, or what to do next. After a win it offers `onward`.
pub fn message(attempt: &Attempt, hand: &Hand, playback: &Playback, onward: Action) -> Message {
    let puzzle = &attempt.puzzle;
    if attempt.history.is_won() {
        let scores = attempt.history.scores();
        let (moves, pushes) = (scores.moves, scores.pushes);
        let solved = || t!("solved", moves, pushes);
        let text = match puzzle.par.map(|par| (par.pushes, par.moves)) {
            _ if attempt.is_assisted() => t!("solved-with-help", moves, pushes),
            Some(par) if (pushes, moves) < par => format!("{} {}", solved(), t!("par-beaten")),
            Some(par) if (pushes, moves) == par => format!("{} {}", solved(), t!("par-met")),
            Some(par) if pushes == par.0 => format!("{} {}", solved(), t!("par-pushes")),
            _ => solved(),
        };
        Message::new(Tone::Success, text).action(onward.id())
    } else if playback.is_on() {
        Message::from(t!("playing-back")).action(Action::StopPlayback.id())
    } else if hand.holds_crate() {
        t!("task-send").into()
    } else if attempt.can_jump() {
        t!("task-jump").into()
    } else if attempt.is_reversed() {
        let is_shut_out =
            attempt.position().placed(attempt.graph()).count() == attempt.graph().goals().len();
        Message::from(match is_shut_out {
            true => t!("task-shut-out"),
            false => t!("task-pull"),
        })
    } else if attempt.position().is_solved(attempt.graph()) {
        t!("task-unsolve").into()
    } else {
        let lesson = puzzle.entry.notes.first().filter(|_| puzzle.is_bundled());
        Message::from(lesson.map_or_else(|| task(attempt), |it| puzzle.worded(it)))
    }
}

fn task(attempt: &Attempt) -> String {
    let (position, variant) = (attempt.position(), attempt.puzzle.variant);
    let goal = match variant.rules {
        _ if position.is_numbered() => t!("task-numbered"),
        Some(rules) => variant.translate(rules.help()),
        None => t!("task"),
    };
    match position.is_team() {
        true => format!("{goal} {}", t!("task-team")),
        false => goal,
    }
}

fn commands(attempt: &Attempt, playback: &Playback, cx: &Context) -> [Command; 11] {
    let (place, end) = (attempt.history.place(), attempt.history.end());
    let back = |it: Action| it.command().enabled(place > 0, t!("no-move-to-undo"));
    let on = |it: Action| it.command().enabled(place < end, t!("no-move-to-redo"));
    let animates = cx.settings().flag(setting::ANIMATE);
    [
        Action::Restart.command(),
        match attempt.left_at {
            Some(_) if place == 0 => Action::Undo.labelled(t!("undo-restart")),
            Some(_) => Action::Undo.command(),
            None => back(Action::Undo),
        },
        on(Action::Redo),
        back(Action::UndoPush),
        match playback.is_on() {
            true => Action::StopPlayback.command(),
            false => Action::PlayBack.command().enabled(end > 0, t!("no-moves")),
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
