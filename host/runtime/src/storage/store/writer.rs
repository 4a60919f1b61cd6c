//! What tells one window's writes from another's, and puts them in order.

use std::hash::{BuildHasher, RandomState};
use std::time::UNIX_EPOCH;

/// A moment, in nanoseconds since 1970 unless the system's clock has been set back.
pub type Revision = i64;

/// The least time that has 16 hexadecimal digits.
const EARLIEST: Revision = 1 << 60;

/// A window or a command, with a clock that never goes back.
#[derive(Debug)]
pub struct Writer {
    pub id: u32,
    latest: Revision,
}

impl Writer {
    pub fn new() -> Self {
        Self {
            id: RandomState::new().hash_one(std::process::id()) as u32,
            latest: EARLIEST,
        }
    }

    /// Notes that `revision` is in the past, whatever the system's clock says.
    pub fn witness(&mut self, revision: Revision) {
        self.latest = self.latest.max(revision);
    }

    /// A moment after all that were given or witnessed.
    pub fn tick(&mut self) -> Revision {
        let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        self.latest = (self.latest.saturating_add(1)).max(now.try_into().unwrap_or(0));
        self.latest
    }

    /// Text that sorts by time, and that no other writer is given.
    pub fn stamp(&mut self) -> String {
        format!("{:016x}{:08x}", self.tick(), self.id)
    }
}
