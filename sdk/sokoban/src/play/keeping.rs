//! Leaving a level, and coming back to it.

use pegboard_sdk::Context;

use super::attempt::Attempt;
use crate::library::{self, Draft, Pile, Puzzle};

/// Keeps a game for the player's return, with its level if that is in no collection.
pub fn leave(attempt: &Attempt, cx: &mut Context) {
    // A level that was only looked at must not displace a game left there before.
    if attempt.history.end() == 0 {
        return;
    }
    if attempt.puzzle.origin.is_none() {
        let mut level = Draft::of(&attempt.puzzle);
        if !Pile::Played.has(&level, cx) {
            match Pile::Played.keep(&mut level, cx) {
                Ok(()) => cx.say("The last level is now in Levels, under Played levels."),
                Err(error) => cx.refuse(format!("The last level could not be kept. {error}")),
            }
        }
    }
    let progress = (!attempt.history.is_won()).then(|| attempt.progress());
    if let Err(error) = library::suspend(&attempt.puzzle.id, progress.as_ref(), cx) {
        cx.refuse(format!(
            "An earlier game on the last level was left as it is. {error}"
        ));
    }
}

/// A level with any game that was left on it.
pub fn resumed(puzzle: Puzzle, cx: &mut Context) -> Attempt {
    let mut attempt = Attempt::new(puzzle);
    let resumed = library::resume(&attempt.puzzle.id, cx)
        .and_then(|progress| progress.map_or(Ok(()), |progress| attempt.resume(&progress)));
    if let Err(error) = resumed {
        cx.refuse(format!(
            "The game left on this level cannot be resumed. {error}"
        ));
    }
    attempt
}
