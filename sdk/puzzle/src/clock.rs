//! The time spent on a game.

use std::time::Duration;

/// A stopwatch. It is told the time, so that tests can move it on.
#[derive(Default)]
pub struct Clock {
    elapsed: Duration,
    /// When `elapsed` was brought up to date, while it runs.
    read_at: Option<Duration>,
}

impl Clock {
    pub fn stopped_at(seconds: u32) -> Self {
        Self {
            elapsed: Duration::from_secs(seconds.into()),
            read_at: None,
        }
    }

    /// Counts the time up to `now` if it was running, and then runs or stops it.
    pub fn update(&mut self, now: Duration, runs: bool) {
        self.elapsed += now.saturating_sub(self.read_at.unwrap_or(now));
        self.read_at = runs.then_some(now);
    }

    pub fn seconds(&self) -> u32 {
        self.elapsed.as_secs().try_into().unwrap_or(u32::MAX)
    }

    /// How long until [`Self::seconds`] changes, if it is running.
    pub fn next_second(&self) -> Option<Duration> {
        let into_second = Duration::from_nanos(self.elapsed.subsec_nanos().into());
        self.read_at.map(|_| Duration::from_secs(1) - into_second)
    }
}

/// As `3:07`.
impl std::fmt::Display for Clock {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{:02}", self.seconds() / 60, self.seconds() % 60)
    }
}
