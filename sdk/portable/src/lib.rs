//! What a portable plugin has in place of a system. Plugin authors want `pegboard-sdk` instead.

use std::time::Duration;

#[cfg(target_family = "wasm")]
pub mod host;

/// Measures real time. It stands in for `Instant`, which panics in a portable plugin.
#[derive(Clone, Copy, Debug)]
pub struct Stopwatch(Duration);

impl Stopwatch {
    /// Starts one now.
    pub fn start() -> Self {
        Self(clock())
    }

    /// The time since it was started.
    pub fn elapsed(self) -> Duration {
        clock().saturating_sub(self.0)
    }
}

#[cfg(target_family = "wasm")]
use host::clock;

#[cfg(not(target_family = "wasm"))]
fn clock() -> Duration {
    use std::sync::LazyLock;
    use std::time::Instant;

    static FIRST: LazyLock<Instant> = LazyLock::new(Instant::now);
    FIRST.elapsed()
}
