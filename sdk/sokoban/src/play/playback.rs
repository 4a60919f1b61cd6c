//! Going through the history a move at a time.

use std::time::Duration;

use pegboard_sdk::Context;

use crate::about::setting;

#[derive(Default)]
pub struct Playback {
    /// The place at which it ends, while it is on.
    target: Option<usize>,
    /// When the next move is due.
    due: Duration,
}

impl Playback {
    pub fn is_on(&self) -> bool {
        self.target.is_some()
    }

    /// Starts, or gives the playback under way a new end.
    pub fn aim(&mut self, target: usize, cx: &Context) {
        if self.target.replace(target).is_none() {
            self.due = cx.now();
        }
    }

    pub fn stop(&mut self) {
        self.target = None;
    }

    /// The place to go to from this one, if a move is due.
    pub fn advance(&mut self, place: usize, cx: &mut Context) -> Option<usize> {
        let target = self.target?;
        let next = (cx.now() >= self.due).then(|| {
            self.due = cx.now() + pace(cx);
            target.clamp(place.saturating_sub(1), place + 1)
        });
        if next.unwrap_or(place) == target {
            self.stop();
        } else {
            cx.wake_in(self.due - cx.now());
        }
        next
    }
}

/// The time that playback takes over a move.
pub fn pace(cx: &Context) -> Duration {
    Duration::from_secs(1) / cx.settings().integer(setting::SPEED).max(1) as u32
}
