//! The module's imports, which `docs/protocol.md` describes.

#![allow(unsafe_code, reason = "an import is a foreign function")]

use std::time::Duration;

mod import {
    #[link(wasm_import_module = "pegboard")]
    unsafe extern "C" {
        pub safe fn wait(milliseconds: i32) -> usize;
        pub fn read(into: *mut u8);
        pub fn reply(bytes: *const u8, length: usize);
        pub fn fail(text: *const u8, length: usize);
        pub fn print(text: *const u8, length: usize);
        pub safe fn clock() -> u64;
    }
}

/// The host's next message, if it comes within `patience`. With no patience given, it is sure to.
pub fn receive(patience: Option<Duration>) -> Option<Vec<u8>> {
    let milliseconds = |time: Duration| time.as_millis().try_into().unwrap_or(i32::MAX);
    let length = import::wait(patience.map_or(-1, milliseconds));
    (length > 0).then(|| {
        let mut message = vec![0; length];
        // SAFETY: the host writes as many bytes as `wait` has just said.
        unsafe { import::read(message.as_mut_ptr()) };
        message
    })
}

/// Answers the message last received.
pub fn reply(bytes: &[u8]) {
    // SAFETY: the host only reads these bytes.
    unsafe { import::reply(bytes.as_ptr(), bytes.len()) }
}

/// Ends the plugin. `what` is a sentence without its subject, such as "panicked: …".
pub fn fail(what: &str) -> ! {
    // SAFETY: the host only reads these bytes.
    unsafe { import::fail(what.as_ptr(), what.len()) };
    std::process::abort()
}

/// Adds to the plugin's log.
pub fn print(text: &str) {
    // SAFETY: the host only reads these bytes.
    unsafe { import::print(text.as_ptr(), text.len()) }
}

pub(crate) fn clock() -> Duration {
    Duration::from_nanos(import::clock())
}
