//! Versioned, readable saves.
//!
//! Save the whole puzzle and the moves, never a seed alone: a later version of the game may deal
//! differently. A field with `#[serde(default)]` can be added without a new version.
//!
//! ```
//! # use pegboard_sdk::save;
//! let text = save::encode(2, &[3, 1, 4])?;
//! assert_eq!(text, "version = 2\ngame = [3, 1, 4]\n");
//! assert_eq!(save::version(&text)?, 2);
//! assert_eq!(save::decode::<Vec<u8>>(2, &text)?, [3, 1, 4]);
//! assert!(save::decode::<Vec<u8>>(1, &text).unwrap_err().is::<save::Newer>());
//! # Ok::<(), pegboard_sdk::Error>(())
//! ```

use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Result, t};

/// The error for a save from a newer version of the game.
///
/// When [`Game::restore`](crate::Game::restore) fails with this, the host leaves the file as it is.
/// After any other error it sets the file aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Newer;

impl fmt::Display for Newer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&t!("save-newer"))
    }
}

impl std::error::Error for Newer {}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    game: T,
}

/// Writes `game` as TOML, marked with `version`.
pub fn encode(version: u32, game: &impl Serialize) -> Result<String> {
    Ok(toml::to_string(&Versioned { version, game })?)
}

/// Reads what [`encode`] wrote, if its version is no later than `newest`.
pub fn decode<T: DeserializeOwned>(newest: u32, text: &str) -> Result<T> {
    if version(text)? > newest {
        return Err(Newer.into());
    }
    Ok(parse::<Versioned<T>>(text)?.game)
}

/// The version of what [`encode`] wrote, for choosing which type to [`decode`] it as.
pub fn version(text: &str) -> Result<u32> {
    #[derive(Deserialize)]
    struct Version {
        version: u32,
    }
    Ok(parse::<Version>(text)?.version)
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    toml::from_str(text).map_err(|error| t!("save-damaged", cause = error.message()).into())
}
