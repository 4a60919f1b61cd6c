//! From bytes in any encoding to clean text.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use oem_cp::code_table::DECODING_TABLE_CP437;

const TAB_STOP: usize = 8;

/// A file's text, with `\n` between lines, plain spaces, and no invisible characters.
pub fn decode(bytes: &[u8]) -> String {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked(bytes), 0));
    let bytes = &bytes[mark..];
    match str::from_utf8(bytes) {
        _ if encoding != UTF_8 => clean(&encoding.decode_without_bom_handling(bytes).0),
        Ok(text) => clean(text),
        Err(_) => clean(&legacy(bytes)),
    }
}

/// UTF-16 without a byte-order mark shows by the zero in every other byte.
fn unmarked(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(4096)];
    let mostly_zero = |from| {
        let zeros = sample
            .iter()
            .skip(from)
            .step_by(2)
            .filter(|&&byte| byte == 0);
        zeros.count() * 4 > sample.len()
    };
    match (mostly_zero(0), mostly_zero(1)) {
        (true, false) => UTF_16BE,
        (false, true) => UTF_16LE,
        _ => UTF_8,
    }
}

/// Keeps what is valid UTF-8, since collections are joined from many files, and takes the other
/// bytes as Latin-1 or as DOS text.
fn legacy(bytes: &[u8]) -> String {
    let is_dos = looks_like_dos(bytes);
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        if is_dos {
            text += &oem_cp::decode_string_complete_table(chunk.invalid(), &DECODING_TABLE_CP437);
        } else {
            text += &WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0;
        }
    }
    text
}

/// DOS keeps its accented letters where Latin-1 has punctuation, so the bytes inside words tell.
fn looks_like_dos(bytes: &[u8]) -> bool {
    let vote = |around: &[u8]| {
        let (before, after) = (
            around[0].is_ascii_alphabetic(),
            around[2].is_ascii_alphabetic(),
        );
        match around[1] {
            // Windows puts quotes, dashes and an ellipsis beside words, and this one inside them.
            0x92 | 0xa0 => 0,
            0x80 | 0x85 | 0x91..=0x99 => i64::from(before && after),
            0x81..=0xa5 => i64::from(before || after),
            0xc0.. => -i64::from(before || after),
            _ => 0,
        }
    };
    bytes.windows(3).map(vote).sum::<i64>() > 0
}

fn clean(text: &str) -> String {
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
    clean
}
