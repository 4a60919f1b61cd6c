//! The numbers on crates and goals.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The numbers of a board's crates and of its goals, each in reading order. 0 is no number, and so
/// is the lack of an entry.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Numbers {
    #[serde(default, rename = "boxorder", skip_serializing_if = "Vec::is_empty")]
    crates: Vec<u32>,
    #[serde(default, rename = "goalorder", skip_serializing_if = "Vec::is_empty")]
    goals: Vec<u32>,
}

impl Numbers {
    /// What level files write for no number.
    pub const NONE: u32 = 99;

    /// The numbers in these lists.
    pub fn new(crates: Vec<u32>, goals: Vec<u32>) -> Self {
        let [crates, goals] = [crates, goals].map(|mut list| {
            list.iter_mut()
                .filter(|it| **it == Self::NONE)
                .for_each(|it| *it = 0);
            while list.pop_if(|last| *last == 0).is_some() {}
            list
        });
        Self { crates, goals }
    }

    /// Whether nothing has a number.
    pub fn is_empty(&self) -> bool {
        self.crates.is_empty() && self.goals.is_empty()
    }

    /// Those of the crates, and those of the goals.
    pub fn lists(&self) -> [&[u32]; 2] {
        [&self.crates, &self.goals]
    }
}

/// One of the two lists, displayed as level files name it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// `boxorder`
    Crates,
    /// `goalorder`
    Goals,
}

impl Order {
    pub(crate) const BOTH: [Self; 2] = [Self::Crates, Self::Goals];

    pub(crate) fn key(self) -> &'static str {
        ["boxorder", "goalorder"][self as usize]
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key())
    }
}

/// The number at `index` of a list.
pub(crate) fn number_at(list: &[u32], index: usize) -> u32 {
    list.get(index).copied().unwrap_or(0)
}
