//! The four scores.

use crate::graph::Push;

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

impl Scores {
    /// The scores one move later. `last` is the latest push before that move.
    pub(crate) fn after(mut self, push: Option<Push>, last: Option<Push>) -> Self {
        self.moves += 1;
        if let Some(push) = push {
            let same_crate = last.filter(|last| last.to == push.from);
            self.pushes += 1;
            self.focus += u32::from(same_crate.is_none());
            self.runs += u32::from(same_crate.is_none_or(|last| last.step != push.step));
        }
        self
    }
}
