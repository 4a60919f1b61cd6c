//! Indexes: folders of packages with a signed listing, on a web host or a disk.
//!
//! A publisher [builds](publish::build) one with a [`SecretKey`]. A player adds its [`Address`] and
//! [`PublicKey`] to their [`Indexes`]. Each [`Index`] gives a [`Shelf`] of [`Item`]s, and an item
//! is downloaded as the runtime's `Offer`, which awaits consent like any other.
//!
//! This is the only code in Pegboard that uses the network.

use pegboard_runtime::{install, storage};
use pegboard_sdk::t;

mod address;
pub mod fetch;
mod indexes;
mod item;
mod key;
pub mod listing;
pub mod publish;
mod system;

pub use address::Address;
pub use indexes::{Index, Indexes, Shelf};
pub use item::{Item, Standing};
pub use key::{PublicKey, SecretKey};

pegboard_sdk::messages!("de", "es", "ru", "zh");

/// Why something was refused. A stranger's text in it is on one line, and cut short.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// What the player or the publisher gave will not do.
    #[error("{0}")]
    Unfit(String),
    /// What was given as a public key is none. It is not repeated, in case it is a secret one.
    #[error("{}", t!("no-key"))]
    NoKey,
    /// The file named did not come whole.
    #[error("{}", t!("unfetched", file = .0, why = .1.to_string()))]
    Fetch(String, fetch::Fault),
    /// The listing's signature is by another key.
    #[error("{}", t!("listing-other-key"))]
    OtherKey,
    /// The listing or its signature is not as it was made.
    #[error("{}", t!("listing-signature"))]
    Signature,
    /// The listing has been put back to an earlier one.
    #[error("{}", t!("listing-older"))]
    Older,
    /// The listing is signed, but makes no sense.
    #[error("{}", t!("listing-wrong", why = .0))]
    Listing(String),
    /// The listing is in a later format.
    #[error("{}", t!("listing-newer"))]
    Newer,
    /// A file is not the one listed.
    #[error("{}", t!("differs", file = .0, how = .1))]
    Differs(String, String),
    /// The package is wrong.
    #[error(transparent)]
    Install(#[from] install::Error),
    /// A file of the player's or the publisher's cannot be used.
    #[error(transparent)]
    Storage(#[from] storage::Error),
}

impl Error {
    /// Whether the index is merely out of reach, rather than untrustworthy.
    pub fn is_outage(&self) -> bool {
        matches!(self, Self::Fetch(_, fault) if !matches!(fault, fetch::Fault::TooLarge(_)))
    }
}
