//! When to send the whole window, in case the screen has lost a part of it.
//!
//! Without a compositing desktop, a window that is uncovered must be sent again. iced asks for that
//! as it does for any frame, so every frame leaves a doubt, which a later one clears.

use std::cell::Cell;
use std::time::{Duration, Instant};

/// The longest that a lost part stays lost.
const PATIENCE: Duration = Duration::from_millis(100);

/// It is told of a frame by a widget, which has only a shared reference.
#[derive(Debug, Default)]
pub struct Doubt {
    due: Cell<Option<Instant>>,
    is_due: Cell<bool>,
    is_excused: Cell<bool>,
    is_next_excused: Cell<bool>,
}

impl Doubt {
    /// Notes that the coming frame is for a new view, which is reason enough for it.
    pub fn excuse(&self) {
        self.is_excused.set(true);
    }

    /// Notes that a widget has asked for the frame after that.
    pub fn excuse_next(&self) {
        self.is_next_excused.set(true);
    }

    /// Notes a frame at `now`, and says when another is needed.
    pub fn raise(&self, now: Instant) -> Option<Instant> {
        let due = self.due.get().unwrap_or(now + PATIENCE);
        self.is_due.set(self.is_due.get() || due <= now);
        self.due.set((!self.is_due.get()).then_some(due));
        self.due.get()
    }

    /// Whether this frame is to be sent whole. One that has no other reason is.
    pub fn settle(&self, is_unchanged: bool) -> bool {
        let is_excused = self.is_excused.replace(self.is_next_excused.take());
        self.is_due.take() || is_unchanged && !is_excused
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_in_part_are_followed_by_one_whole_and_then_by_none() {
        let (doubt, start) = (Doubt::default(), Instant::now());
        for now in [start, start + PATIENCE / 2] {
            assert_eq!(doubt.raise(now), Some(start + PATIENCE));
            assert!(!doubt.settle(false));
        }
        // A message has the widgets told of the same frame twice.
        assert_eq!([(); 2].map(|()| doubt.raise(start + PATIENCE)), [None; 2]);
        assert!(doubt.settle(false));
    }

    #[test]
    fn a_frame_that_nothing_in_the_window_explains_is_whole_at_once() {
        let doubt = Doubt::default();
        doubt.excuse();
        doubt.excuse_next();
        assert_eq!([(); 3].map(|()| doubt.settle(true)), [false, false, true]);
    }
}
