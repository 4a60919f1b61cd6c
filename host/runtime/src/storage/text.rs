//! Text as editors and web pages leave it.

use std::str::FromStr;

use pegboard_sdk::t;

/// Bytes that have NULs among them.
#[derive(Debug, thiserror::Error)]
#[error("{}", t!("cause-not-text"))]
pub struct NotText;

/// Decodes a file, without any padding at its end, and makes every line end in a line feed.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let text = pegboard_text::decode(bytes);
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    if text.contains('\0') {
        return Err(NotText);
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Parses `text`; if that fails, parses it with a web page's spaces and quotes made plain.
pub fn parse<T: FromStr>(text: &str) -> Result<T, T::Err> {
    text.parse().or_else(|error| {
        let mut versions = std::iter::successors(plainer(text), |text| plainer(text));
        versions.find_map(|text| text.parse().ok()).ok_or(error)
    })
}

/// `text` with plain spaces, or if it has those with plain quotes, or if it has both nothing.
///
/// Quotes come last, since curly ones may be meant as they are, inside plain ones.
pub(super) fn plainer(text: &str) -> Option<String> {
    let is_odd_space = |c: char| c.is_whitespace() && !c.is_ascii();
    let steps: [&dyn Fn() -> String; 3] = [
        &|| {
            text.replace(is_odd_space, " ")
                .replace(['\u{200b}', '\u{feff}'], "")
        },
        &|| text.replace(['“', '”', '„'], "\""),
        &|| text.replace(['‘', '’'], "'"),
    ];
    steps.iter().map(|step| step()).find(|plain| plain != text)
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
            t!(
                "cause-on-line",
                line = (breaks + 1).to_string(),
                cause = message.trim()
            )
        }
        None => message.trim().into(),
    }
}
