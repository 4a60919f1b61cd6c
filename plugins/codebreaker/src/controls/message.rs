//! The line above the board: what to do next, or how the game ended.

use codebreaker_search::{Mark, Repeats};
use pegboard_sdk::prelude::*;

use crate::action::Action;
use crate::coach::Review;
use crate::options::{self, Mode};
use crate::round::Phase;
use crate::turn::Turn;
use crate::words::{self, review};

pub fn message(turn: Turn, cx: &Context) -> Message {
    let round = turn.round;
    let correcting = turn.guess_to_mark().is_some() && turn.marking.row < round.clues().len();
    match (round.phase(), turn.coach.review()) {
        (_, Review::Open(verdicts)) => {
            let text = if turn.coach.shows_figures {
                review::totals(verdicts)
            } else {
                review::Story::of(verdicts, round.gave_up).text
            };
            Message::from(text).action(Action::Review.id())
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
        let why = words::guess(&advice, round.clues().len());
        return format!("{why} Press OK to play it.").into();
    }
    if let Some(row) = turn.warning(cx) {
        let text = format!(
            "This cannot be the code: it contradicts row {}. You may still play it.",
            row + 1
        );
        return Message::new(Tone::Warning, text);
    }
    let full = turn.draft.holes.iter().all(|hole| hole.peg.is_some());
    match (turn.unready(), turn.fact(), round.clues().last()) {
        _ if turn.coach.is_thinking() => "Looking for a hint…".into(),
        (Some(reason), ..) if full => Message::new(Tone::Warning, reason),
        (_, Some(fact), _) => {
            Message::from(words::fact(fact, round.clues())).action(Action::Hint.id())
        }
        (None, ..) => "Press OK, or Enter, to have this row marked.".into(),
        (.., Some(clue)) => {
            let (row, Mark { exact, near }) = (round.clues().len(), clue.mark);
            let caveat = if row == 1 && exact + near > 0 {
                " The marks do not say which pegs."
            } else {
                ""
            };
            format!(
                "Row {row} has {exact} in the right place and {near} in the wrong place.{caveat}"
            )
            .into()
        }
        (.., None) => "Pick a colour and click a hole, drag a peg, or type its digit.".into(),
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
