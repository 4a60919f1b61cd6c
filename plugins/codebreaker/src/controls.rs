//! The commands, figures and message round the board.

mod message;

use pegboard_sdk::prelude::*;

use self::message::message;
use crate::action::Action;
use crate::coach::Review;
use crate::options::{self, Mode};
use crate::round::Phase;
use crate::turn::Turn;
use crate::words;

pub fn controls(turn: Turn, cx: &Context) -> Controls {
    let setup = turn.round.setup;
    let mut subtitle = setup.description();
    if let Some(number) = turn.round.number {
        subtitle += &format!("\nGame {number}");
    }
    let offered = Action::ALL
        .into_iter()
        .filter(|&action| is_offered(action, turn, cx));
    let is_under_way = !turn.round.clues().is_empty() && !turn.round.is_over();
    let controls = Controls::new()
        .title(setup.preset().unwrap_or("Custom"), subtitle)
        .board(setup.board())
        .commands(offered.map(|action| command(action, turn)))
        .at_stake(is_under_way.then_some(words::AT_STAKE))
        .message(message(turn, cx));
    status(controls, turn, cx)
}

fn is_offered(action: Action, turn: Turn, cx: &Context) -> bool {
    let mode = turn.round.mode();
    match action {
        Action::New
        | Action::Submit
        | Action::Symbols
        | Action::EnterNumber
        | Action::Switch(_) => true,
        Action::Pause | Action::Reveal | Action::Hold => mode == Mode::Break,
        Action::Fill | Action::Clear => mode != Mode::Mark,
        Action::Hint => mode == Mode::Break && cx.settings().flag(options::HINTS),
        Action::Review => {
            cx.settings().flag(options::REVIEW) || !matches!(turn.coach.review(), Review::Closed)
        }
        Action::CheckMarks => mode == Mode::Mark,
        Action::CopyNumber => turn.round.number.is_some() && !cx.is_kiosk(),
    }
}

fn command(action: Action, turn: Turn) -> Command {
    let (round, mut command) = (turn.round, action.command());
    let idle = match round.phase() {
        Phase::Over(_) => "This game is over. Press N for a new one.",
        _ if turn.clock.paused => words::PAUSED,
        _ => "The computer is playing.",
    };
    let drafting = |command: Command| command.enabled(turn.is_drafting(), idle);
    let codes = match round.phase() {
        Phase::Hiding => round.rules().secrets(),
        _ => round.rules().guesses(),
    };
    match action {
        Action::Submit => {
            command.disabled = turn.unready();
            command
        }
        Action::Hint | Action::Clear => drafting(command),
        Action::Fill => {
            drafting(command).enabled(codes.repeating(), "These rules allow no repeated colours.")
        }
        Action::Hold => {
            let hole = turn.draft.at_cursor();
            drafting(command)
                .enabled(
                    hole.peg.is_some(),
                    "Choose a hole with a peg in it to hold.",
                )
                .checked(hole.held)
        }
        Action::Pause => command
            .enabled(!round.is_over(), idle)
            .checked(turn.clock.paused),
        Action::Reveal => command.enabled(!round.is_over(), idle),
        Action::Review if matches!(turn.coach.review(), Review::Open(_)) => {
            command.label = "Close review".into();
            command.checked(true)
        }
        Action::Review => command
            .enabled(round.is_over(), "The review comes when the game is over.")
            .enabled(!round.clues().is_empty(), "No guess was made.")
            .checked(false),
        Action::CheckMarks => command
            .enabled(
                !round.clues().is_empty(),
                "You have not marked a guess yet.",
            )
            .enabled(turn.can_correct(), "Close the review first."),
        Action::Switch(mode) if mode == round.mode() => command.checked(true),
        Action::Switch(_) => command.checked(false).leaves(),
        Action::New | Action::EnterNumber => command.leaves(),
        Action::Symbols | Action::CopyNumber => command,
    }
}

fn status(mut controls: Controls, turn: Turn, cx: &Context) -> Controls {
    let (round, setup) = (turn.round, turn.round.setup);
    let played = round.clues().len();
    let going = matches!(round.phase(), Phase::Guessing | Phase::Computing);
    let best = |metric| {
        cx.best(&setup.id(), metric)
            .filter(|_| round.mode() == Mode::Break)
    };
    let note = |best: Option<String>| best.map(|best| format!("best {best}")).unwrap_or_default();
    controls = controls.status_with_note(
        "Guess",
        format!("{} of {}", played + usize::from(going), setup.rows),
        note(best(options::GUESSES).map(words::brief)),
    );
    if round.mode() == Mode::Break {
        let fastest = best(options::SECONDS).map(|seconds| words::time(seconds as u32));
        controls =
            controls.status_with_note("Time", words::time(turn.clock.seconds()), note(fastest));
    }
    if turn.counts_codes(cx) && !turn.is_covered() {
        controls = controls.status("Codes left", words::grouped(round.remaining_after(played)));
    }
    if let Some(basis) = turn.coach.basis() {
        let (method, note) = words::basis(basis, setup.rows);
        let label = if round.mode() == Mode::Break {
            "Hint"
        } else {
            "Strategy"
        };
        controls = controls.status_with_note(label, method, note);
    }
    if round.assisted {
        controls = controls.status("Result", "Assisted");
    }
    controls
}
