//! The time spent on a game.

use std::time::Duration;

/// A stopwatch that is told the time, so that tests can move it on.
#[derive(Default)]
pub struct Clock {
    elapsed: Duration,
    /// When `elapsed` was brought up to date, while the clock runs.
    read_at: Option<Duration>,
}

impl Clock {
    pub fn stopped_at(seconds: u32) -> Self {
        Self {
            elapsed: Duration::from_secs(seconds.into()),
            read_at: None,
        }
    }

    /// Counts the time up to `now` if the clock was running, and then runs or stops it.
    pub fn update(&mut self, now: Duration, running: bool) {
        self.elapsed += now.saturating_sub(self.read_at.unwrap_or(now));
        self.read_at = running.then_some(now);
    }

    pub fn has_started(&self) -> bool {
        self.read_at.is_some() || !self.elapsed.is_zero()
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
