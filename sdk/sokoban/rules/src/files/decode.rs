//! From bytes in any encoding to clean text.

use std::borrow::Cow;

use quick_xml::Reader;
use quick_xml::events::Event;

use super::ReadError;
use super::limits::Limit;

const TAB_STOP: usize = 8;
/// The shortest file, on average, of those that a file is taken to be joined from.
const PADDED_BLOCK: usize = 1024;

/// A file's text, made [`clean`].
pub(super) fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    let text = declared(bytes).unwrap_or_else(|| pegboard_text::decode(bytes));
    // Some ways of sending a file pad its end, so one that was joined from several has a few runs
    // of NULs. Data that is no text has them all over.
    let runs = text.split('\0').filter(|part| !part.is_empty()).count();
    if runs.saturating_sub(1) > text.len() / PADDED_BLOCK {
        return Err(ReadError::NotText);
    }
    clean(&text)
}

/// The text of XML that declares an older encoding. Programs declare Unicode whatever they write,
/// so that says nothing.
fn declared(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let start = Some(bytes.trim_ascii_start()).filter(|it| it.starts_with(b"<?xml"))?;
    let Ok(Event::Decl(declaration)) = Reader::from_reader(start).read_event() else {
        return None;
    };
    let encoding = declaration.encoder()?;
    (!encoding.can_encode_everything()).then(|| encoding.decode(bytes).0)
}

/// Text with `\n` between lines, plain spaces, and no invisible characters.
pub(super) fn clean(text: &str) -> Result<String, ReadError> {
    Limit::Tabs.check(text.matches('\t').count())?;
    let mut clean = String::with_capacity(text.len() + 1);
    // Any carriage returns beside a line feed belong to it. One by itself ends a line.
    for line in text
        .split('\n')
        .flat_map(|line| line.trim_matches('\r').split('\r'))
    {
        let mut column = 0;
        for symbol in line.chars() {
            let (symbol, count) = match symbol {
                ' '..='~' => (symbol, 1),
                '\t' => (' ', TAB_STOP - column % TAB_STOP),
                '\u{200b}' | '\u{2060}' | '\u{feff}' => continue,
                _ if symbol.is_control() => continue,
                _ if symbol.is_whitespace() => (' ', 1),
                _ => (symbol, 1),
            };
            clean.extend(std::iter::repeat_n(symbol, count));
            column += count;
        }
        clean.push('\n');
    }
    Ok(clean)
}

/// Text with its line breaks and control characters turned to spaces.
pub(super) fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ").trim().to_owned()
}
