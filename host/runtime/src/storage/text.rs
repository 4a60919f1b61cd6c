//! Text as editors and web pages leave it.

use std::str::FromStr;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes UTF-8, UTF-16 or Windows text, and makes every line end in a line feed.
pub fn decode(bytes: &[u8]) -> String {
    let guess: &'static Encoding = match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    // A byte-order mark overrides the guess.
    let (text, ..) = guess.decode(bytes);
    text.trim_end_matches('\u{1a}')
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

/// Parses `text`; if that fails, parses it with a web page's spaces and quotes made plain.
pub fn parse<T: FromStr>(text: &str) -> Result<T, T::Err> {
    text.parse().or_else(|error| {
        let spaced = text
            .replace(['\u{a0}', '\u{202f}'], " ")
            .replace(['\u{200b}', '\u{feff}'], "");
        let quoted = || spaced.replace(['“', '”'], "\"").parse();
        spaced.parse().or_else(|_| quoted()).map_err(|_| error)
    })
}

/// A parser's message with the line that it is about.
pub fn locate(text: &str, span: Option<std::ops::Range<usize>>, message: &str) -> String {
    match span.filter(|span| !span.is_empty() || span.start > 0) {
        Some(span) => {
            let breaks = text
                .bytes()
                .take(span.start)
                .filter(|&byte| byte == b'\n')
                .count();
            format!("line {}: {}", breaks + 1, message.trim())
        }
        None => message.trim().into(),
    }
}
