//! The host's end of the protocol. It is Pegboard's own, and no part of the SDK's interface.
//!
//! A [`Session`] plays one game over two seams. The window, [`Driver`](crate::Driver) and the
//! [checks](check) are its clients, so a game meets the same host in all three.
//!
//! | Seam | In the window | In a test |
//! |---|---|---|
//! | [`Transport`] | The runner's process | The game, in the same process |
//! | [`Store`] | The player's files | [`Memory`] |

mod attempt;
pub mod check;
mod clerk;
pub(crate) mod driver;
mod event;
mod memory;
mod plugin;
mod quota;
mod rules;
mod session;
mod start;
mod store;
mod vet;

pub use clerk::Source;
pub use event::{Error, Event};
pub use memory::Memory;
pub use plugin::{Clock, Failure, Plugin, Transport};
pub use session::{GameFile, Seed, Session, Successor};
pub use start::Start;
pub use store::{Change, Saved, Store};
pub use vet::Vetter;
