//! Files of JSON that Pegboard alone writes, each with a `format`.

use std::io;
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Error;

/// Reads a file of at most `limit` bytes, if there is one, unless its format is later than `format`.
pub fn read<T: DeserializeOwned>(path: &Path, format: u64, limit: u64) -> Result<Option<T>, Error> {
    let text = match super::read_text(path, limit) {
        Err(error) if error.is_missing() => return Ok(None),
        text => text?,
    };
    let damaged = |error: serde_json::Error| Error::Damaged(path.into(), error.to_string());
    let value: serde_json::Value = serde_json::from_str(&text).map_err(damaged)?;
    if value["format"].as_u64() > Some(format) {
        return Err(Error::Newer(path.into()));
    }
    serde_json::from_value(value).map(Some).map_err(damaged)
}

/// Replaces a file.
pub fn keep(path: &Path, contents: &impl Serialize) -> Result<(), Error> {
    let json = serde_json::to_vec_pretty(contents).map_err(io::Error::from);
    super::keep(path, &json.map_err(Error::writing(path))?)
}
