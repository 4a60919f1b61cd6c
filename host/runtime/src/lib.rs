//! Everything in Pegboard's host that needs no window.
//!
//! [`Catalog`] finds [packages](package) without running them. A [`Plugin`] is one of them loaded
//! by the [`runner`] in a confined child process. A [`session`] plays it on a thread of its own
//! and keeps its data in [`storage`], under a [`Home`].

pub mod bundle;
pub mod catalog;
pub mod check;
pub mod claim;
mod consent;
pub mod home;
pub mod install;
pub mod package;
pub mod plugin;
pub mod preferences;
pub mod runner;
pub mod scoreboard;
pub mod session;
pub mod storage;
pub mod terminal;

pub use catalog::Catalog;
pub use home::Home;
pub use package::{Id, Package};
pub use plugin::Plugin;
pub use preferences::Preferences;
