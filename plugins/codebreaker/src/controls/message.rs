//! The line above the board: what to do next, or how the game ended.

use codebreaker_search::{Mark, Repeats};
use pegboard_sdk::prelude::*;

use crate::action::Action;
use crate::coach::Review;
use crate::options::{self, Mode};
use crate::round::Phase;
use crate::turn::Turn;
use crate::words;

pub fn message(turn: Turn, cx: &Context) -> Message {
    let round = turn.round;
    let correcting = turn.guess_to_mark().is_some() && turn.marking.row < round.clues().len();
    match (round.phase(), turn.coach.review()) {
        (_, Review::Open(verdicts)) => {
            Message::from(words::review(verdicts)).action(Action::Review.id())
        }
        (_, Review::Working(_)) => "Looking back over the game…".into(),
        _ if turn.clock.paused => words::PAUSED.into(),
        (Phase::Conflict, _) => {
            let text = format!(
                "{} Click a flagged row to correct it.",
                words::conflict(round.conflict())
            );
            Message::new(Tone::Warning, text).action(Action::CheckMarks.id())
        }
        _ if correcting => format!(
            "Correct the marks of row {}, then press OK.",
            turn.marking.row + 1
        )
        .into(),
        (Phase::Guessing, _) => guessing(turn, cx),
        (Phase::Hiding, _) => {
            "Put your code in the top row, then press OK. The computer will not look.".into()
        }
        (Phase::Computing, _) if round.mode() == Mode::Watch => {
            "The computer is breaking your code.".into()
        }
        (Phase::Computing, _) if round.clues().is_empty() => {
            let task = match round.rules().repeats() {
                Repeats::Yes => "Think of a code.",
                Repeats::Guesses | Repeats::No => "Think of a code without repeats.",
            };
            format!("{task} Count this guess's pegs in the right place and in the wrong place, then press OK.").into()
        }
        (Phase::Computing, _) => {
            "Mark this guess, then press OK. Click an earlier row to correct it.".into()
        }
        (Phase::Over(outcome), _) => {
            let message = ending(turn, outcome).action(Action::New.id());
            let reviewable = cx.settings().flag(options::REVIEW) && !round.clues().is_empty();
            if reviewable {
                message.action(Action::Review.id())
            } else {
                message
            }
        }
    }
}

fn guessing(turn: Turn, cx: &Context) -> Message {
    let round = turn.round;
    if let Some(advice) = turn.hint() {
        return words::hint(&advice).into();
    }
    if let Some(row) = turn.warning(cx) {
        let text = format!(
            "This cannot be the code: it contradicts row {}. You may still play it.",
            row + 1
        );
        return Message::new(Tone::Warning, text);
    }
    let full = turn.draft.holes.iter().all(|hole| hole.peg.is_some());
    match (turn.unready(), round.clues().last()) {
        _ if turn.coach.is_thinking() => "Looking for a hint…".into(),
        (None, _) => "Press OK, or Enter, to have this row marked.".into(),
        (Some(reason), _) if full => Message::new(Tone::Warning, reason),
        (_, Some(clue)) => {
            let (row, Mark { exact, near }) = (round.clues().len(), clue.mark);
            format!("Row {row} has {exact} in the right place and {near} in the wrong place.")
                .into()
        }
        (_, None) => "Pick a colour and click a hole, drag a peg, or type its digit.".into(),
    }
}

fn ending(turn: Turn, outcome: Outcome) -> Message {
    let guesses = words::count(turn.round.clues().len(), "guess");
    let success = |text: String| Message::new(Tone::Success, text);
    match (turn.round.mode(), outcome) {
        (Mode::Break, Outcome::Won) if turn.round.assisted => {
            success(format!("You cracked it in {guesses}, with help!"))
        }
        (Mode::Break, Outcome::Won) => success(format!("You cracked it in {guesses}!")),
        (Mode::Break, Outcome::GaveUp) => "You gave up. Here is the code.".into(),
        (Mode::Break, _) => Message::new(Tone::Danger, "No rows are left. Here is the code."),
        (_, Outcome::Won) => success(format!("The computer cracked your code in {guesses}.")),
        _ => success("Your code held: the computer ran out of rows.".into()),
    }
}
