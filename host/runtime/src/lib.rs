//! Everything in Pegboard's host that needs the system, and no window.
//!
//! A [`Catalog`] finds [packages](package) without running them. The [`transport`] loads one in a
//! confined child process. [`play`] runs the SDK's session over that on a thread of its own, and
//! keeps its data in [`storage`], under a [`Home`].

pub mod claim;
pub mod home;
mod id;
pub mod install;
pub mod options;
pub mod package;
pub mod play;
pub mod players;
pub mod preferences;
pub mod scoreboard;
pub mod storage;
mod system;
pub mod terminal;
pub mod transport;

pub use home::Home;
pub use id::Id;
pub use package::Package;
pub use package::catalog::Catalog;
pub use preferences::Preferences;

pegboard_sdk::messages!("de", "es", "ru", "zh");
