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
        (_, Review::Working(_)) => t!("reviewing").into(),
        _ if turn.clock.paused => t!("paused").into(),
        (Phase::Conflict, _) => {
            let text = [words::conflict(round.conflict()), t!("correct-conflict")].join(" ");
            Message::new(Tone::Warning, text).action(Action::CheckMarks.id())
        }
        _ if correcting => t!("correct-row", row = turn.marking.row + 1).into(),
        (Phase::Guessing, _) => guessing(turn, cx),
        (Phase::Hiding, _) => t!("hide-code").into(),
        (Phase::Computing, _) if round.mode() == Mode::Watch => t!("watching").into(),
        (Phase::Computing, _) if round.clues().is_empty() => {
            let task = match round.rules().repeats() {
                Repeats::Yes => t!("think-of-code"),
                Repeats::Guesses | Repeats::No => t!("think-of-plain-code"),
            };
            [task, t!("mark-first")].join(" ").into()
        }
        (Phase::Computing, _) => t!("mark-next").into(),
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
        return [why, t!("play-hint")].join(" ").into();
    }
    if let Some(row) = turn.warning(cx) {
        return Message::new(Tone::Warning, t!("contradiction", row = row + 1));
    }
    let full = turn.draft.holes.iter().all(|hole| hole.peg.is_some());
    match (turn.unready(), turn.fact(), round.clues().last()) {
        _ if turn.coach.is_thinking() => t!("seeking-hint").into(),
        (Some(reason), ..) if full => Message::new(Tone::Warning, reason),
        (_, Some(fact), _) => {
            Message::from(words::fact(fact, round.clues())).action(Action::Hint.id())
        }
        (None, ..) => t!("row-ready").into(),
        (.., Some(clue)) => {
            let (row, Mark { exact, near }) = (round.clues().len(), clue.mark);
            let text = t!("row-marked", row, exact, near);
            if row == 1 && exact + near > 0 {
                [text, t!("marks-caveat")].join(" ").into()
            } else {
                text.into()
            }
        }
        (.., None) => t!("first-row").into(),
    }
}

fn ending(turn: Turn, outcome: Outcome) -> Message {
    let guesses = turn.round.clues().len();
    let success = |text: String| Message::new(Tone::Success, text);
    match (turn.round.mode(), outcome) {
        (Mode::Break, Outcome::Won) if turn.round.assisted => success(t!("won-with-help", guesses)),
        (Mode::Break, Outcome::Won) => success(t!("won", guesses)),
        (Mode::Break, Outcome::GaveUp) => t!("gave-up").into(),
        (Mode::Break, _) => Message::new(Tone::Danger, t!("lost")),
        (_, Outcome::Won) => success(t!("computer-won", guesses)),
        _ => success(t!("computer-lost")),
    }
}
