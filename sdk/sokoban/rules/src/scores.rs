//! The four scores.

use crate::moves::Move;

/// How much work a series of moves took. Less is better in each.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Scores {
    /// Steps of the player, pushes included.
    pub moves: u32,
    /// Steps that moved a crate.
    pub pushes: u32,
    /// Straight lines of pushes: one starts whenever the crate or the direction changes.
    pub runs: u32,
    /// Pushes of another crate than the last one pushed.
    pub focus: u32,
}

/// The scores so far, with what it takes to count on.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Tally {
    pub scores: Scores,
    /// The index of the crate last pushed, and that push.
    last: Option<(u32, Move)>,
}

impl Tally {
    /// Counts a step, which pushed the crate with this index if any.
    #[inline]
    pub fn count(&mut self, step: Move, pushed: Option<u32>) {
        self.scores.moves += 1;
        if let Some(index) = pushed {
            let same_crate = self.last.replace((index, step)).filter(|it| it.0 == index);
            self.scores.pushes += 1;
            self.scores.focus += u32::from(same_crate.is_none());
            self.scores.runs += u32::from(same_crate.is_none_or(|(_, last)| last != step));
        }
    }
}
