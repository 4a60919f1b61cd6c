//! The embedded typeface, and the system's for the scripts that it lacks.

use std::collections::BTreeMap;
use std::sync::{Arc, Once, PoisonError};

use damascene_fonts_inter::INTER_VARIABLE;
use iced::advanced::graphics::text::cosmic_text::fontdb::{
    Database, FaceInfo, Source, Stretch, Style, Weight,
};
use iced::advanced::graphics::text::{Paragraph, font_system};
use iced::advanced::text::{Alignment, LineHeight, Paragraph as _, Shaping, Text, Wrapping};
use iced::{Font, Size, alignment, font};
use pegboard_sdk::language::Language;

use crate::icon;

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
        let fonts = fonts.raw().db_mut();
        // iced's own way of loading would copy them.
        for data in [INTER_VARIABLE, icon::FONT_DATA] {
            fonts.load_font_source(Source::Binary(Arc::new(data)));
        }
        for weight in [Weight::NORMAL, Weight::SEMIBOLD] {
            give_each_family(weight, fonts);
        }
    });
    static PRIMED: Once = Once::new();
    let chinese = Language::parse("zh").map(|it| (it, ()));
    if Language::current().pick(chinese).is_some() {
        PRIMED.call_once(|| [FONT, BOLD].into_iter().for_each(prime));
    }
}

/// Shapes enough ideographs to fill the shaper's cache of glyph classes for their font.
///
/// harfrust 0.3 takes an empty slot there for a mark, if the glyph's number is from 32,640 to 32,767.
/// In Noto Sans CJK those are such characters as 胜, and the next would be drawn on top of them.
fn prime(font: Font) {
    Paragraph::with_text(Text {
        content: &String::from_iter('\u{4E00}'..'\u{5000}'),
        bounds: Size::INFINITE,
        size: super::size::BODY.into(),
        line_height: LineHeight::default(),
        font,
        align_x: Alignment::Default,
        align_y: alignment::Vertical::Top,
        shaping: Shaping::Advanced,
        wrapping: Wrapping::None,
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_family_gets_a_weight_that_it_lacks_and_gets_it_once() {
        let mut fonts = Database::new();
        fonts.load_font_data(INTER_VARIABLE.into());
        for weight in [Weight::NORMAL, Weight::SEMIBOLD, Weight::SEMIBOLD] {
            give_each_family(weight, &mut fonts);
        }
        let weights = Vec::from_iter(fonts.faces().map(|it| it.weight));
        assert_eq!(weights, [Weight::NORMAL, Weight::SEMIBOLD]);
    }
}
