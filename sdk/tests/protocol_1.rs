//! Messages of protocol 1, recorded once and never again. Between them they use every field and
//! variant, so renaming or removing any fails here.

use pegboard_sdk::protocol::{self, Reply, Request};
use rmpv::Value;
use serde::Serialize;
use serde::de::DeserializeOwned;

#[test]
fn recorded_requests_still_mean_the_same() {
    assert_eq!(
        replay::<Request>(include_bytes!("protocol_1/requests.msgpack")),
        40
    );
}

#[test]
fn recorded_replies_still_mean_the_same() {
    assert_eq!(
        replay::<Reply>(include_bytes!("protocol_1/replies.msgpack")),
        14
    );
}

/// Decodes and encodes each message again, and returns how many there were.
fn replay<T: Serialize + DeserializeOwned>(mut stream: &[u8]) -> usize {
    let mut count = 0;
    while !stream.is_empty() {
        let start = stream;
        let recorded = rmpv::decode::read_value(&mut stream).unwrap();
        let message: T = protocol::decode(&start[..start.len() - stream.len()]).unwrap();
        let again = rmpv::decode::read_value(&mut &protocol::encode(&message)[..]).unwrap();
        assert!(keeps(&again, &recorded), "{recorded}\nbecame\n{again}");
        count += 1;
    }
    count
}

/// Whether `new` has everything that `old` has. It may have more fields.
fn keeps(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Map(new), Value::Map(old)) => old
            .iter()
            .all(|(key, old)| new.iter().any(|(same, new)| same == key && keeps(new, old))),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| keeps(new, old))
        }
        _ => new == old,
    }
}
