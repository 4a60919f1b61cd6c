//! What a plugin may ask for in the middle of a call.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::file::File;
use crate::score::Standing;

/// What a plugin needs before it can finish its reply. The host sends a [`Supply`] in place of its
/// next request.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Want {
    /// The first records of a range.
    Records(Query),
    /// The end of a key that no window has used.
    Stamp,
    /// The player's standings.
    Standings,
    /// The first of these files of an [`Offer`].
    Files(Range<usize>),
    /// Only that the reply's writes be taken.
    #[default]
    #[serde(other)]
    Nothing,
}

/// The answer to a [`Want`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Supply {
    /// The records.
    pub page: Page,
    /// Text that sorts after every earlier stamp.
    pub stamp: String,
    /// The standings, by the id of each board.
    pub standings: BTreeMap<String, Standing>,
    /// Each file, or why it cannot be read.
    pub files: Vec<Result<File, String>>,
}

/// Whose a record is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Owner {
    /// Every player's.
    Everyone,
    /// That player's who has what was stored before there were several.
    FirstPlayer,
    /// The player's.
    #[default]
    #[serde(other)]
    Player,
}

/// A range of one owner's records, in the order of their keys' bytes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Query {
    /// Whose they are.
    pub owner: Owner,
    /// The least key.
    pub from: String,
    /// What every key is less than, if there is an end.
    pub to: Option<String>,
    /// Whether the texts are left empty.
    pub keys_only: bool,
}

impl Query {
    /// The records whose keys start with `prefix`.
    pub fn under(owner: Owner, prefix: &str) -> Self {
        let successor = |(at, last): (usize, char)| {
            let next = (last..=char::MAX).nth(1)?;
            Some(format!("{}{next}", &prefix[..at]))
        };
        Self {
            owner,
            from: prefix.into(),
            to: prefix.char_indices().rev().find_map(successor),
            keys_only: false,
        }
    }

    /// Whether `key` is in the range.
    pub fn covers(&self, key: &str) -> bool {
        *self.from <= *key && self.to.as_deref().is_none_or(|to| key < to)
    }
}

/// The first records of a [`Query`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Page {
    /// Each key with its text.
    pub records: Vec<(String, String)>,
    /// Whether more may follow.
    pub is_cut: bool,
}

impl Page {
    /// About how many bytes a host supplies at a time.
    pub const SIZE: usize = 2 << 20;

    /// As many of `records` as fit, and at least one if there is one.
    pub fn of(records: impl IntoIterator<Item = (String, String)>) -> Self {
        let (mut page, mut size) = (Self::default(), 0);
        for (key, text) in records {
            size += size_of::<(String, String)>() + key.len() + text.len();
            page.records.push((key, text));
            if size >= Self::SIZE {
                page.is_cut = true;
                break;
            }
        }
        page
    }
}

/// A change to a record.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Write {
    /// Whose it is.
    pub owner: Owner,
    /// Its key.
    pub key: String,
    /// The text to keep, or `None` to remove it.
    pub text: Option<String>,
}

impl Write {
    /// The change that puts `text` under `key`.
    pub fn new(owner: Owner, key: String, text: Option<String>) -> Self {
        Self { owner, key, text }
    }
}

/// A folder whose files the plugin may ask for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Offer {
    /// Its name.
    pub name: String,
    /// The numbers of its files.
    pub files: Range<usize>,
}
