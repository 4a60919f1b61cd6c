//! The colours of the field.

use pegboard_puzzle::prelude::Color;

pub const FRAME: Color = Color::themed(0x434E66, 0x11141B);
pub const FLOOR: Color = Color::themed(0xF7F1E6, 0x262A34);
pub const SEAM: Color = Color::themed(0xDDD2BD, 0x373D4B);
pub const TILE: Color = Color::themed(0xA3B4D2, 0x5F7091);
pub const TILE_SIDE: Color = Color::themed(0x6F80A5, 0x3D4963);
pub const POLE: Color = Color::themed(0x232A3A, 0xF1F1F3);
pub const PENNANT: Color = Color::themed(0xD92D20, 0xFF7A6B);
pub const GLOW: Color = Color::hex(0xFFD54A).alpha(0.65);
pub const IRON: Color = Color::hex(0x1B1E26);
/// What is behind a number with too many flags, and behind the mine that was hit.
pub const ALARM: Color = Color::themed(0xC5281C, 0xFF9A90);
pub const ON_ALARM: Color = Color::themed(0xFFFFFF, 0x2B0B08);

/// Those of the numbers from 1 to 12.
pub const NUMBERS: [Color; 12] = [
    Color::themed(0x1549B8, 0x9CC4FF),
    Color::themed(0x145F27, 0x7FDC96),
    Color::themed(0xA11A14, 0xFFA69C),
    Color::themed(0x5B2AA8, 0xD0B5FF),
    Color::themed(0x7A4100, 0xF5C56B),
    Color::themed(0x005A63, 0x6FDCE0),
    Color::themed(0x94165F, 0xFFA8D6),
    Color::themed(0x2A2D35, 0xE8EAF0),
    Color::themed(0x4C5500, 0xCBDC6E),
    Color::themed(0x232F7A, 0xB7C0FF),
    Color::themed(0x6B2430, 0xFFBE94),
    Color::themed(0x464B57, 0xBFC5D2),
];

#[cfg(test)]
mod tests {
    use super::*;

    fn luminance(rgba: u32) -> f32 {
        let [red, green, blue, _] = rgba.to_be_bytes().map(|it| match f32::from(it) / 255.0 {
            dim @ ..=0.04045 => dim / 12.92,
            bright => ((bright + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    #[test]
    fn every_number_meets_wcag_aa_in_both_themes() {
        let pairs = NUMBERS.into_iter().map(|it| (it, FLOOR));
        for (ink, ground) in pairs.chain([(ON_ALARM, ALARM)]) {
            for pair in [[ink.light, ground.light], [ink.dark, ground.dark]] {
                let [one, other] = pair.map(|it| luminance(it) + 0.05);
                assert!(one.max(other) / one.min(other) >= 4.5, "{pair:08X?}");
            }
        }
    }
}
