//! How the kit writes its records.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    value: T,
}

/// JSON, since thousands of records may be read for one list.
pub fn encode(value: &impl Serialize) -> String {
    let version = VERSION;
    serde_json::to_string(&Versioned { version, value }).expect("the kit's maps have text keys")
}

/// A record that is damaged or from a newer version gives nothing, and is to be left alone.
pub fn decode<T: DeserializeOwned>(text: &str) -> Option<T> {
    let read: Versioned<T> = serde_json::from_str(text).ok()?;
    (read.version <= VERSION).then_some(read.value)
}

/// A name for these texts together. It is FNV-1a, spelled out because keys are made of it for good.
pub fn digest<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    let bytes = texts.into_iter().flat_map(|text| text.bytes().chain([0]));
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", bytes.fold(0xcbf2_9ce4_8422_2325, mix))
}
