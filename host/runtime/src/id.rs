use std::fmt;
use std::str::FromStr;

use pegboard_sdk::host::check::is_well_formed;
use pegboard_sdk::t;
use serde::{Deserialize, Serialize};

/// Words that follow `pegboard` on the command line, now or perhaps later.
const RESERVED: &[&str] = &[
    "completions",
    "config",
    "desktop",
    "help",
    "open",
    "pegboard",
    "play",
    "plugin",
    "plugins",
    "render",
    "scores",
    "settings",
    "version",
];

/// Whether Windows takes `name` for a device, and so will not give it to a folder.
fn is_device(name: &str) -> bool {
    match name.as_bytes() {
        [b'c', b'o', b'm', digit] | [b'l', b'p', b't', digit] => matches!(digit, b'1'..=b'9'),
        _ => ["aux", "con", "nul", "prn"].contains(&name),
    }
}

/// A game's name in commands and in paths.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Id(String);

impl Id {
    /// The id as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Id {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        if RESERVED.contains(&id.as_str()) || is_device(&id) {
            Err(t!("id-reserved", id))
        } else if is_well_formed(&id) {
            Ok(Self(id))
        } else {
            Err(t!("id-malformed", id = format!("{id:.70}")))
        }
    }
}

impl FromStr for Id {
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        id.to_owned().try_into()
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_names_of_devices_are_refused() {
        for id in ["aux", "con", "nul", "prn", "com1", "com9", "lpt1", "lpt9"] {
            assert_eq!(id.parse::<Id>(), Err(format!("the id `{id}` is reserved")));
        }
        for id in ["com", "comb", "com10", "cones"] {
            assert!(id.parse::<Id>().is_ok());
        }
    }
}
