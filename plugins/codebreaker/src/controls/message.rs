//! The line above the board: what to do next, or how the game ended.

use codebreaker_search::Repeats;
use pegboard_sdk::prelude::*;

use crate::action::Action;
use crate::options::{self, Mode};
use crate::round::Phase;
use crate::{Codebreaker, Review, words};

pub fn message(game: &Codebreaker, cx: &Context) -> Message {
    let round = &game.round;
    let correcting = game.guess_to_mark().is_some() && game.marking.row < round.clues().len();
    match (round.phase(), &game.review) {
        (_, Review::Open(verdicts)) => {
            Message::from(words::review(verdicts)).action(Action::Review.id())
        }
        (_, Review::Working(_)) => "Looking back over the game…".into(),
        _ if game.paused => words::PAUSED.into(),
        (Phase::Conflict, _) => {
            let text = format!(
                "{} Click a flagged row to correct it.",
                words::conflict(round.conflict())
            );
            Message::new(Tone::Warning, text).action(Action::CheckMarks.id())
        }
        _ if correcting => format!(
            "Correct the marks of row {}, then press OK.",
            game.marking.row + 1
        )
        .into(),
        (Phase::Guessing, _) => guessing(game, cx),
        (Phase::Hiding, _) => {
            "Put your code in the top row, then press OK. The computer will not look.".into()
        }
        (Phase::Computing, _) if round.mode() == Mode::Watch => {
            "The computer is breaking your code.".into()
        }
        (Phase::Computing, _) if round.clues().is_empty() => {
            let repeats = if round.rules().repeats() == Repeats::Yes {
                ""
            } else {
                " without repeats"
            };
            format!("Think of a code{repeats}. Count this guess's pegs in the right place and in the wrong place, then press OK.").into()
        }
        (Phase::Computing, _) => {
            "Mark this guess, then press OK. Click an earlier row to correct it.".into()
        }
        (Phase::Over(outcome), _) => {
            let message = ending(game, outcome).action(Action::New.id());
            let reviewable = cx.settings().flag(options::REVIEW) && !round.clues().is_empty();
            if reviewable {
                message.action(Action::Review.id())
            } else {
                message
            }
        }
    }
}

fn guessing(game: &Codebreaker, cx: &Context) -> Message {
    let round = &game.round;
    if let Some(advice) = game.hint() {
        return words::hint(&advice).into();
    }
    if let Some(row) = game.warning(cx) {
        let text = format!(
            "This cannot be the code: it contradicts row {}. You may still play it.",
            row + 1
        );
        return Message::new(Tone::Warning, text);
    }
    let full = game.draft.holes.iter().all(|hole| hole.peg.is_some());
    match (game.unready(), round.clues().last()) {
        _ if game.thinking.is_some() => "Looking for a hint…".into(),
        (None, _) => "Press OK, or Enter, to have this row marked.".into(),
        (Some(reason), _) if full => Message::new(Tone::Warning, reason),
        (_, Some(clue)) => format!(
            "Row {} has {}.",
            round.clues().len(),
            words::mark(clue.mark)
        )
        .into(),
        (_, None) => "Pick a colour and click a hole, drag a peg, or type its digit.".into(),
    }
}

fn ending(game: &Codebreaker, outcome: Outcome) -> Message {
    let guesses = words::count(game.round.clues().len(), "guess");
    match (game.round.mode(), outcome) {
        (Mode::Break, Outcome::Won) => {
            let help = if game.round.assisted {
                ", with help"
            } else {
                ""
            };
            Message::new(Tone::Success, format!("You cracked it in {guesses}{help}!"))
        }
        (Mode::Break, Outcome::GaveUp) => "You gave up. Here is the code.".into(),
        (Mode::Break, _) => Message::new(Tone::Danger, "No rows are left. Here is the code."),
        (_, Outcome::Won) => Message::new(
            Tone::Success,
            format!("The computer cracked your code in {guesses}."),
        ),
        _ => Message::new(
            Tone::Success,
            "Your code held: the computer ran out of rows.",
        ),
    }
}
