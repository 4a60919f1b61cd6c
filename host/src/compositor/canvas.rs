//! Pixels, and how colours are laid over them.

use iced::Color;

use super::area::Area;

/// The part of a window's pixels that is to be painted. Each is 0x00RRGGBB.
pub struct Canvas<'a> {
    pub pixels: &'a mut [u32],
    /// The window's width.
    pub stride: usize,
    pub area: Area,
}

impl Canvas<'_> {
    /// Each row's number, with its pixels.
    pub fn rows(&mut self) -> impl Iterator<Item = (i32, &mut [u32])> {
        let Area {
            left, right, top, ..
        } = self.area;
        let rows = self.pixels.chunks_exact_mut(self.stride).skip(top as usize);
        (self.area.rows()).zip(rows.map(move |row| &mut row[left as usize..right as usize]))
    }
}

/// A colour, with its opacity kept apart.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Ink {
    pub pixel: u32,
    pub alpha: u8,
}

impl Ink {
    pub fn of(color: Color) -> Self {
        Self::of_bytes(color.into_rgba8())
    }

    /// From red, green, blue and opacity.
    pub fn of_bytes(bytes: [u8; 4]) -> Self {
        // Shifts and masks, which the compiler does for several pixels at once.
        let all = u32::from_le_bytes(bytes);
        Self {
            pixel: (all & 0xFF) << 16 | all & 0xFF00 | all >> 16 & 0xFF,
            alpha: bytes[3],
        }
    }

    /// With `share` 255ths of its opacity.
    pub fn thinned(self, share: u8) -> Self {
        let alpha = by_255(u16::from(self.alpha) * u16::from(share)) as u8;
        Self { alpha, ..self }
    }

    pub fn lay(self, pixel: &mut u32) {
        // Two channels at once, each with a byte to spare above it.
        const EVEN: u32 = 0x00FF_00FF;
        let alpha = u32::from(self.alpha);
        let mix = |own: u32, under: u32| {
            let sum = (own & EVEN) * alpha + (under & EVEN) * (255 - alpha) + 0x0080_0080;
            (sum + (sum >> 8 & EVEN)) >> 8 & EVEN
        };
        *pixel = mix(self.pixel, *pixel) | mix(self.pixel >> 8, *pixel >> 8) << 8;
    }

    pub fn lay_along(self, pixels: &mut [u32]) {
        match self.alpha {
            0 => {}
            u8::MAX => pixels.fill(self.pixel),
            _ => pixels.iter_mut().for_each(|it| self.lay(it)),
        }
    }
}

/// Divides to the nearest whole number.
fn by_255(product: u16) -> u16 {
    (product + 127) / 255
}

/// A share from 0 to 1, in 255ths.
pub fn share(fraction: f32) -> u8 {
    (fraction * 255.0 + 0.5) as u8
}
