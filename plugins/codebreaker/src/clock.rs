//! The time spent on a game.

use std::time::Duration;

use pegboard_sdk::prelude::*;

/// A stopwatch that stands while the player is not playing. It is told the time, so that tests can
/// move it on.
#[derive(Default)]
pub struct Clock {
    elapsed: Duration,
    /// When `elapsed` was brought up to date, while the clock runs.
    read_at: Option<Duration>,
    pub paused: bool,
    /// Whether the player has left the window, or a dialog is over the board.
    away: bool,
}

impl Clock {
    pub fn stopped_at(seconds: u32, paused: bool) -> Self {
        Self {
            elapsed: Duration::from_secs(seconds.into()),
            paused,
            ..Self::default()
        }
    }

    /// Notes whether the player is there.
    pub fn attend(&mut self, input: &Input) {
        self.away = match input {
            Input::FocusLost => true,
            Input::FocusGained => false,
            _ => self.away && !input.is_deliberate(),
        };
    }

    /// Counts the time up to `now` if the clock was running, and then runs or stops it.
    pub fn update(&mut self, now: Duration, in_play: bool) {
        self.elapsed += now.saturating_sub(self.read_at.unwrap_or(now));
        self.read_at = (in_play && !self.paused && !self.away).then_some(now);
    }

    pub fn has_started(&self) -> bool {
        self.read_at.is_some() || !self.elapsed.is_zero()
    }

    /// Whether it has been stopped by the player's leaving.
    pub fn is_deserted(&self) -> bool {
        self.away && self.has_started()
    }

    pub fn seconds(&self) -> u32 {
        self.elapsed.as_secs().try_into().unwrap_or(u32::MAX)
    }

    /// How long until [`Self::seconds`] changes, if the clock is running.
    pub fn next_second(&self) -> Option<Duration> {
        let into_second = Duration::from_nanos(self.elapsed.subsec_nanos().into());
        self.read_at.map(|_| Duration::from_secs(1) - into_second)
    }
}
