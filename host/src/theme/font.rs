//! The embedded typeface.

use std::sync::LazyLock;

use iced::advanced::graphics::text::cosmic_text::skrifa::{FontRef, Tag};
use iced::{Font, font};

pub const FONT: Font = Font::with_name("Inter Variable");
pub const BOLD: Font = Font {
    weight: font::Weight::Semibold,
    ..FONT
};

/// The font's file, marked as having hints of its own, so that it is drawn as designed.
///
/// For a font without any, the software renderer sets up an automatic hinter for each piece of
/// text that has a space or a new letter, in every frame. That is a large part of its time.
pub fn font_data() -> &'static [u8] {
    static DATA: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let mut data = damascene_fonts_inter::INTER_VARIABLE.to_vec();
        if let Some(at) = size_of_hints(&data) {
            data[at..][..2].copy_from_slice(&1_u16.to_be_bytes());
        }
        data
    });
    &DATA
}

/// Where a font has the field `maxSizeOfInstructions` of its `maxp` table.
fn size_of_hints(data: &[u8]) -> Option<usize> {
    const FIELD: usize = 26;
    let tables = FontRef::new(data).ok()?.table_directory.table_records();
    let maxp = tables.iter().find(|it| it.tag() == Tag::new(b"maxp"))?;
    Some(maxp.offset() as usize + FIELD)
}

#[cfg(test)]
mod tests {
    use iced::advanced::graphics::text::cosmic_text::skrifa::MetadataProvider;

    use super::*;

    #[test]
    fn the_font_needs_no_automatic_hinter() {
        let font = FontRef::new(font_data()).unwrap();
        assert!(font.outline_glyphs().prefer_interpreter());
    }
}
