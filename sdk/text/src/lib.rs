//! The one place where bytes become text, for level files, settings and manifests alike.
//!
//! ```
//! assert_eq!(pegboard_text::decode(b"Fa\xe7ade"), "Façade");
//! ```

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The most bytes that a guess rests on. The detector reads only a few million a second.
const EVIDENCE: usize = 64 << 10;
/// The detector takes a hint as a country's domain. This one settles doubts for Windows-1252, where
/// a name as short as Hélène would otherwise come out Central European.
const WESTERN: &[u8] = b"fr";

/// The text of a file, in the encoding that its byte-order mark names or else that its bytes
/// suggest. Line endings are left as they are.
///
/// UTF-16 without a mark is not recognised. Like data that is no text, it comes out with NULs.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // Only words with a byte past ASCII tell one encoding from another.
    let words = bytes.split(u8::is_ascii_whitespace);
    let evidence: Vec<u8> = words
        .filter(|word| !word.is_ascii())
        .flat_map(|word| word.iter().chain(b" ").copied())
        .take(EVIDENCE)
        .collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&evidence, false);
    detector
        .guess(Some(WESTERN), Utf8Detection::Allow)
        .decode(bytes)
        .0
}

#[cfg(test)]
mod tests {
    use encoding_rs::{
        BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
    };

    use super::*;

    #[test]
    fn text_without_a_mark_is_read_in_its_own_encoding() {
        for (encoding, text) in [
            (UTF_8, "Łódź, 倉庫"),
            (WINDOWS_1252, "name = \"café\""),
            (WINDOWS_1252, "Author: René"),
            (WINDOWS_1252, "player = \"Hélène\""),
            (WINDOWS_1252, "player = \"Loïc\""),
            (WINDOWS_1250, "Title: Příliš žluťoučký kůň"),
            (WINDOWS_1251, "Title: Первый склад"),
            (SHIFT_JIS, "Title: 倉庫の朝\r\nAuthor: 見本"),
            (GBK, "Title: 推箱子的第一个仓库"),
            (BIG5, "Title: 推箱子的第一個倉庫"),
            (EUC_KR, "Title: 첫 번째 창고"),
        ] {
            assert_eq!(decode(&encoding.encode(text).0), text);
        }
    }

    #[test]
    fn a_byte_order_mark_decides_and_is_dropped() {
        let marked = "\u{feff}Łódź";
        let wide = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
        for bytes in [
            Vec::from(marked),
            wide(u16::to_le_bytes),
            wide(u16::to_be_bytes),
        ] {
            assert_eq!(decode(&bytes), "Łódź");
        }
    }

    #[test]
    fn a_long_file_is_read_like_a_short_one() {
        let late = "#####\n".repeat(EVIDENCE) + "Первый склад";
        assert_eq!(decode(&WINDOWS_1251.encode(&late).0), late);
        // The evidence ends in the middle of a character.
        let dense = "倉".repeat(EVIDENCE);
        assert_eq!(decode(dense.as_bytes()), dense);
    }
}
