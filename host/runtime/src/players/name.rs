//! Which names are one name, and which a new player may have.

use caseless::Caseless;
use pegboard_sdk::t;
use unicode_normalization::UnicodeNormalization;

use crate::terminal::is_order;

/// The most characters in a new name.
const MAX_LENGTH: usize = 100;

/// What all the spellings of one name have in common, whatever their case, spacing and accents' form.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(String);

impl Key {
    /// The key of `name`.
    pub fn of(name: &str) -> Self {
        Self(tidy(name).nfd().default_case_fold().nfd().collect())
    }
}

/// Why a name cannot be given to a player.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Unfit {
    /// It has nothing to see.
    #[error("{}", t!("name-empty"))]
    Empty,
    /// It has this control character.
    #[error("{}", t!("name-control", code = format!("U+{:04X}", u32::from(*.0))))]
    Control(char),
    /// It is too long.
    #[error("{}", t!("name-long", most = MAX_LENGTH))]
    Long,
}

/// The name that a player gets who types `typed`.
pub(super) fn new(typed: &str) -> Result<String, Unfit> {
    let name: String = tidy(typed).nfc().collect();
    match typed.trim().chars().find(|&c| is_order(c)) {
        Some(control) => Err(Unfit::Control(control)),
        None if name.is_empty() => Err(Unfit::Empty),
        None if name.chars().count() > MAX_LENGTH => Err(Unfit::Long),
        None => Ok(name),
    }
}

/// `name` with single spaces between its words, and without the unseen marks that pasting brings.
pub(super) fn tidy(name: &str) -> String {
    let is_unseen = |c| {
        matches!(
            c,
            '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}'
        )
    };
    let name = name.replace(is_unseen, "");
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}
