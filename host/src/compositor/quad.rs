//! Rectangles with round corners and borders.

use std::hash::{Hash, Hasher};

use iced::advanced::renderer;
use iced::{Color, Rectangle};

use super::area::Area;
use super::canvas::{Canvas, Ink, share};

#[derive(Hash)]
pub struct Quad {
    outside: Outline,
    /// Where the border ends.
    inside: Outline,
    fill: Ink,
    border: Ink,
}

impl Quad {
    /// With `density` pixels to a point.
    pub fn new(quad: &renderer::Quad, fill: Color, density: f32) -> Self {
        let bounds = quad.bounds * density;
        let fit = |length: f32| (length * density).min(bounds.width.min(bounds.height) / 2.0);
        let (radii, width) = (<[f32; 4]>::from(quad.border.radius), fit(quad.border.width));
        Self {
            outside: Outline {
                bounds,
                radii: radii.map(fit),
            },
            inside: Outline {
                bounds: bounds.shrink(width),
                radii: radii.map(|it| (fit(it) - width).max(0.0)),
            },
            fill: Ink::of(fill),
            border: Ink::of(quad.border.color),
        }
    }

    pub fn area(&self) -> Area {
        Area::covering(self.outside.bounds)
    }

    pub fn paint(&self, mut canvas: Canvas) {
        let Area { left, right, .. } = canvas.area;
        for (y, row) in canvas.rows() {
            // Between its ends, a row is all of one colour.
            let [outer, inner] = [&self.outside, &self.inside].map(|it| it.straight(y));
            let from = outer.0.max(inner.0).clamp(left, right);
            let to = outer.1.min(inner.1).clamp(from, right);
            for x in (left..from).chain(to..right) {
                for ink in self.inks(x, y) {
                    ink.lay(&mut row[(x - left) as usize]);
                }
            }
            for ink in self.inks(from, y) {
                ink.lay_along(&mut row[(from - left) as usize..(to - left) as usize]);
            }
        }
    }

    fn inks(&self, x: i32, y: i32) -> [Ink; 2] {
        let [outer, inner] = [&self.outside, &self.inside].map(|it| it.cover(x as f32, y as f32));
        [
            self.fill.thinned(share(outer)),
            self.border.thinned(share(outer - inner)),
        ]
    }
}

/// In pixels.
struct Outline {
    bounds: Rectangle,
    /// Clockwise from the top left.
    radii: [f32; 4],
}

impl Outline {
    /// The columns of the row `y` between which there is no corner and no side.
    fn straight(&self, y: i32) -> (i32, i32) {
        let Rectangle {
            x, width, height, ..
        } = self.bounds;
        let radius = self.radii.into_iter().fold(0.0, f32::max);
        let down = y as f32 - self.bounds.y;
        let is_level_with_corner = down < radius || down + 1.0 > height - radius;
        let inset = if is_level_with_corner { radius } else { 0.0 };
        (
            (x + inset).ceil() as i32,
            (x + width - inset).floor() as i32,
        )
    }

    /// How much is inside it of the pixel whose corner is at `x`, `y`.
    fn cover(&self, x: f32, y: f32) -> f32 {
        let Rectangle { width, height, .. } = self.bounds;
        let (x, y) = (x - self.bounds.x, y - self.bounds.y);
        let overlap = |at: f32, length: f32| ((at + 1.0).min(length) - at.max(0.0)).max(0.0);
        let square = overlap(x, width) * overlap(y, height);
        let (x, y) = (x + 0.5, y + 0.5);
        let radius = match (x < width / 2.0, y < height / 2.0) {
            (true, true) => self.radii[0],
            (false, true) => self.radii[1],
            (false, false) => self.radii[2],
            (true, false) => self.radii[3],
        };
        // From the middle of the nearest corner's circle, outwards.
        let (across, down) = (radius - x.min(width - x), radius - y.min(height - y));
        match across > 0.0 && down > 0.0 && radius > 0.0 {
            true => square
                .min(radius + 0.5 - (across * across + down * down).sqrt())
                .max(0.0),
            false => square,
        }
    }
}

impl Hash for Outline {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Rectangle {
            x,
            y,
            width,
            height,
        } = self.bounds;
        [[x, y, width, height], self.radii]
            .map(|it| it.map(f32::to_bits))
            .hash(state);
    }
}
