//! A widget that only draws.

use iced::advanced::widget::Tree;
use iced::advanced::{Layout, Widget, layout, mouse, renderer};
use iced::{Element, Fill, Length, Rectangle, Renderer, Size, Theme};

/// Draws, given the widget's bounds and the area that is in view.
type Draw = fn(&mut Renderer, &Theme, Rectangle, Rectangle);

/// Fills the space that it is given.
pub fn drawing<'a, M: 'a>(draw: Draw) -> Element<'a, M> {
    Element::new(Drawing(draw))
}

struct Drawing(Draw);

impl<M> Widget<M, Theme, Renderer> for Drawing {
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
        view: &Rectangle,
    ) {
        self.0(renderer, theme, layout.bounds(), *view);
    }
}
