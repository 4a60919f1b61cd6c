//! All that differs between a native plugin, which has threads, and a portable one, which has none.

use crate::Result;

#[cfg_attr(target_family = "wasm", path = "platform/portable.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "platform/native.rs")]
mod this;

pub use this::{entry, give_way, hand_over, receive, sleep, start};

/// A job's work.
pub type Work = Box<dyn FnOnce() + Send>;
/// What is told when that has ended, and why if it did not get to its end.
pub type Ending = Box<dyn Fn(Result) + Send + Sync>;
