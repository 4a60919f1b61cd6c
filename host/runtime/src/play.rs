//! A game being played on a thread of its own, so that no plugin can hold up the window.
//!
//! The window gives [orders](Order) and gets [reports](Report). The thread runs the SDK's
//! [`Session`](pegboard_sdk::host::Session) over a runner and the player's files, and starts
//! another when the plugin fails or is rebuilt.

mod inbox;
mod keeper;
mod launch;
mod message;
mod thread;

pub use keeper::Keeper;
pub use launch::{Launch, Mode, Player};
pub use message::{Order, Report};
pub use thread::{Ending, GameThread, glance};
