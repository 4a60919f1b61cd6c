//! The embedded typeface, and the system's for the scripts that it lacks.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Once, PoisonError};

use iced::advanced::graphics::text::cosmic_text::fontdb::{
    Database, FaceInfo, Stretch, Style, Weight,
};
use iced::advanced::graphics::text::cosmic_text::skrifa::{FontRef, Tag};
use iced::advanced::graphics::text::font_system;
use iced::{Font, font};

pub const FONT: Font = Font::with_name("Inter Variable");
pub const BOLD: Font = Font {
    weight: font::Weight::Semibold,
    ..FONT
};

/// Gets the fonts ready, or waits until they are. It must come before any text is laid out.
pub fn load_fonts() {
    static LOADED: Once = Once::new();
    LOADED.call_once(|| {
        let mut fonts = font_system()
            .write()
            .unwrap_or_else(PoisonError::into_inner);
        fonts.load_font(font_data().into());
        for weight in [Weight::NORMAL, Weight::SEMIBOLD] {
            give_each_family(weight, fonts.raw().db_mut());
        }
    });
}

/// Lists the nearest face of each family under `weight` too, unless it has that weight.
///
/// The shaper passes over a family without the very weight that is asked for, and few have a
/// semibold. Chinese headings would then come from any font at all, often a Japanese one.
fn give_each_family(weight: Weight, fonts: &mut Database) {
    let distance = |face: &FaceInfo| (face.weight.0.abs_diff(weight.0), face.weight.0 < weight.0);
    let is_plain =
        |face: &&FaceInfo| face.style == Style::Normal && face.stretch == Stretch::Normal;
    let mut nearest = BTreeMap::new();
    for face in fonts.faces().filter(is_plain) {
        let family = face.families.first().map(|(name, _)| name);
        let best = nearest.entry(family).or_insert(face);
        if distance(face) < distance(best) {
            *best = face;
        }
    }
    let lacking = nearest.into_values().filter(|it| it.weight != weight);
    for face in Vec::from_iter(lacking.cloned()) {
        fonts.push_face_info(FaceInfo { weight, ..face });
    }
}

/// The font's file, marked as having hints of its own, so that it is drawn as designed.
///
/// For a font without any, the software renderer sets up an automatic hinter for each piece of
/// text that has a space or a new letter, in every frame. That is a large part of its time.
fn font_data() -> &'static [u8] {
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
    fn a_family_gets_a_weight_that_it_lacks_and_gets_it_once() {
        let mut fonts = Database::new();
        fonts.load_font_data(font_data().into());
        for weight in [Weight::NORMAL, Weight::SEMIBOLD, Weight::SEMIBOLD] {
            give_each_family(weight, &mut fonts);
        }
        let weights = Vec::from_iter(fonts.faces().map(|it| it.weight));
        assert_eq!(weights, [Weight::NORMAL, Weight::SEMIBOLD]);
    }

    #[test]
    fn the_font_needs_no_automatic_hinter() {
        let font = FontRef::new(font_data()).unwrap();
        assert!(font.outline_glyphs().prefer_interpreter());
    }
}
