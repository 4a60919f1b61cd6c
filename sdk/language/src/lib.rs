//! Messages in the player's language.
//!
//! A crate keeps its messages in [Fluent](https://projectfluent.org) files, `locales/en.ftl` and one
//! for each translation. It names them once with [`messages!`], and words them with [`t!`].
//!
//! ```ftl
//! lamps-left = { $count ->
//!     [one] One lamp is dark.
//!    *[other] { $count } lamps are dark.
//! }
//! ```
//!
//! ```ignore
//! messages!("de", "es");
//!
//! cx.say(t!("lamps-left", count = dark));
//! ```
//!
//! A message that is missing or broken in the player's language comes in English. Tests and tools
//! are always in English, and so must be whatever is stored: see [`english`].

#![forbid(unsafe_code)]

mod catalog;
mod language;
mod number;
mod proof;
mod pseudo;

pub use catalog::{Argument, Catalog};
pub use language::{Language, english};
pub use number::{Decimal, number};
#[doc(hidden)]
pub use proof::{Proof, proofread};

/// Gives a crate its messages: those of `locales/en.ftl`, beside its `Cargo.toml`, and of the file
/// there for each language named. Use it once, at the crate's root.
#[macro_export]
macro_rules! messages {
    ($($language:literal),* $(,)?) => {
        static MESSAGES: $crate::Catalog = $crate::Catalog::new(
            ::std::env!("CARGO_PKG_NAME"),
            &[$crate::messages!(@file "en") $(, $crate::messages!(@file $language))*],
        );
    };
    (@file $language:literal) => {
        ($language, ::std::include_str!(::std::concat!(
            ::std::env!("CARGO_MANIFEST_DIR"), "/locales/", $language, ".ftl"
        )))
    };
}

/// One of the crate's [`messages!`], as a `String` in the player's language.
///
/// Each variable is given as `name = value`, or as `name` alone. A whole number or a [`Decimal`]
/// chooses the plural and is written as the language writes numbers. Anything else must be text.
#[macro_export]
#[expect(clippy::crate_in_macro_def, reason = "each crate has its own messages")]
macro_rules! t {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        crate::MESSAGES.format($id, &[$(
            (::std::stringify!($name), &$crate::t!(@value $name $($value)?))
        ),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
