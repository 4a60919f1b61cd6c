//! Going through the history a move at a time.

use std::time::Duration;

use pegboard_sdk::Context;

use super::Play;
use crate::about::setting;

#[derive(Clone, Copy)]
pub(super) struct Playback {
    /// The place at which it ends.
    target: usize,
    /// When the next move is due.
    due: Duration,
}

/// The time that playback takes over a move.
pub(super) fn pace(cx: &Context) -> Duration {
    Duration::from_secs(1) / cx.settings().integer(setting::SPEED).max(1) as u32
}

impl Play {
    /// Follows the slider.
    pub(super) fn slide(&mut self, place: usize, cx: &mut Context) {
        if cx.settings().flag(setting::ANIMATE) {
            self.play_to(place, cx);
        } else {
            self.seek(place);
        }
    }

    /// Starts playback, or gives the one under way a new end.
    pub fn play_to(&mut self, place: usize, cx: &mut Context) {
        let due = self.playback.map_or(cx.now(), |playback| playback.due);
        self.playback = Some(Playback {
            target: place.min(self.history.end()),
            due,
        });
        self.advance(cx);
    }

    /// Makes the next move of the playback, if it is due.
    pub(super) fn advance(&mut self, cx: &mut Context) {
        let Some(Playback { target, mut due }) = self.playback.take() else {
            return;
        };
        let place = self.history.place();
        if cx.now() >= due {
            self.seek(target.clamp(place.saturating_sub(1), place + 1));
            due = cx.now() + pace(cx);
        }
        if self.history.place() != target {
            self.playback = Some(Playback { target, due });
            cx.wake_in(due - cx.now());
        }
    }
}
