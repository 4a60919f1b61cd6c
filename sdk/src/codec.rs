//! Messages as bytes.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Encodes a message.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    // Plain data written to memory cannot fail, and the other side refuses an empty message.
    rmp_serde::to_vec_named(message).unwrap_or_default()
}

/// Decodes a message, or says what is wrong with it.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    let mut decoder = rmp_serde::Deserializer::from_read_ref(bytes);
    // No message nests deeply, and one that did could overflow the stack.
    decoder.set_max_depth(64);
    T::deserialize(&mut decoder).map_err(|error| error.to_string())
}
