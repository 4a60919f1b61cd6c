//! A large background that is cheap to draw on.

use iced::advanced::widget::Tree;
use iced::advanced::{Layout, Renderer as _, Widget, layout, mouse, renderer};
use iced::widget::stack;
use iced::{Element, Fill, Length, Rectangle, Renderer, Size, Theme};

use crate::theme::Colors;

const STRIP: f32 = 48.0;

/// `content` on the colour of a bar. That is drawn in strips, because the software renderer fills
/// the whole of each shape behind a change.
pub fn backed<'a, M: 'a>(content: impl Into<Element<'a, M>>) -> Element<'a, M> {
    let strips = Element::new(Strips);
    stack![content.into()].push_under(strips).into()
}

struct Strips;

impl<M> Widget<M, Theme, Renderer> for Strips {
    fn size(&self) -> Size<Length> {
        Size::new(Fill, Fill)
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::atomic(limits, Fill, Fill)
    }

    fn draw(
        &self,
        _: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        _: &Rectangle,
    ) {
        let all = layout.bounds();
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
}
