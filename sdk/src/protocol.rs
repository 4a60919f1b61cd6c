//! The messages between the host and a plugin. A game never needs these.
//!
//! The host sends a [`Request`] and the plugin answers with a [`Reply`]; the plugin never speaks
//! first. Both are MessagePack with named fields. Nothing is ever renamed or removed, a new field
//! has a default, and an unknown field or variant is ignored, so old and new work together.
//!
//! That promise is about the bytes. In Rust, a variant of [`Call`] or [`Effect`] may gain a field,
//! so match one with `..`, and leave building them to the host and the [`Driver`](crate::Driver).

mod reply;
mod request;
mod want;

pub use crate::codec::{decode, encode};
pub use reply::{Bitmap, Effect, Greeting, Refusal, Reply};
pub use request::{Call, FEATURES, Player, Request, Setup, VERSION};
pub use want::{Offer, Owner, Page, Query, Supply, Want, Write};
