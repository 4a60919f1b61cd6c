use std::time::Instant;

use iced::advanced::{Renderer as _, renderer};
use iced::{Color, Point, Rectangle, Renderer, Size, border, color};

const PIECES: usize = 56;
const SECONDS: f32 = 1.6;
const COLORS: [Color; 5] = [
    color!(0xFFC93C),
    color!(0xFF6F61),
    color!(0x4CC98A),
    color!(0x4C9AFF),
    color!(0xC77DFF),
];

/// A burst over the board after a win.
#[derive(Debug)]
pub struct Confetti {
    start: Instant,
    /// From 0 to 1.
    age: f32,
}

impl Confetti {
    pub fn new(start: Instant) -> Self {
        Self { start, age: 0.0 }
    }

    /// Moves on to `now`, and says whether any of it is left.
    pub fn advance(&mut self, now: Instant) -> bool {
        self.age = now.saturating_duration_since(self.start).as_secs_f32() / SECONDS;
        self.age < 1.0
    }

    pub fn draw(&self, renderer: &mut Renderer, bounds: Rectangle) {
        let reach = bounds.width.min(bounds.height);
        let flown = 1.0 - (1.0 - self.age).powi(4);
        for piece in 0..PIECES {
            // Steps of the golden angle spread the pieces evenly without any randomness.
            let (sin, cos) = (piece as f32 * 2.399_963).sin_cos();
            let speed = 0.55 * ((piece + 1) as f32 / PIECES as f32).sqrt();
            let at = Point::new(
                bounds.center_x() + reach * speed * flown * cos,
                bounds.center_y() + reach * (speed * flown * sin - 0.1 + 0.4 * self.age.powi(2)),
            );
            let tumble = (12.0 * self.age + piece as f32).sin().abs();
            let quad = renderer::Quad {
                bounds: Rectangle::new(at, Size::new(11.0, 4.0 + 7.0 * tumble)),
                border: border::rounded(if piece % 2 == 0 { 6 } else { 2 }),
                ..renderer::Quad::default()
            };
            let opacity = (4.0 * (1.0 - self.age)).min(1.0);
            renderer.fill_quad(quad, COLORS[piece % COLORS.len()].scale_alpha(opacity));
        }
    }
}
