//! A large background that is cheap to draw on.

use iced::advanced::{Renderer as _, renderer};
use iced::widget::stack;
use iced::{Element, Rectangle, Renderer, Theme};

use super::drawing::drawing;
use crate::theme::Colors;

const STRIP: f32 = 48.0;

/// `content` on the colour of a bar. That is drawn in strips, because the software renderer fills
/// the whole of each shape behind a change.
pub fn backed<'a, M: 'a>(content: impl Into<Element<'a, M>>) -> Element<'a, M> {
    stack![content.into()].push_under(drawing(strips)).into()
}

fn strips(renderer: &mut Renderer, theme: &Theme, all: Rectangle, _: Rectangle) {
    for number in 0..(all.height / STRIP).ceil() as u32 {
        let top = number as f32 * STRIP;
        // They overlap, so that no seam shows at any scale.
        let bounds = Rectangle {
            y: all.y + top,
            height: (STRIP + 2.0).min(all.height - top),
            ..all
        };
        let strip = renderer::Quad {
            bounds,
            ..Default::default()
        };
        renderer.fill_quad(strip, Colors::of(theme).surface);
    }
}
