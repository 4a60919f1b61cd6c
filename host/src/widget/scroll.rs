//! An area that scrolls, and is redrawn in one piece when it does.

use iced::advanced::widget::Tree;
use iced::advanced::{Layout, Renderer as _, Widget, layout, mouse, renderer};
use iced::widget::{Id, Scrollable, scrollable, stack};
use iced::{Element, Fill, Length, Point, Rectangle, Renderer, Size, Theme};

use crate::theme;

pub fn scroll<'a, M: 'a>(id: Id, content: impl Into<Element<'a, M>>) -> Scrollable<'a, M> {
    let bar = scrollable::Scrollbar::new()
        .width(6)
        .scroller_width(6)
        .margin(3);
    scrollable(stack![content.into(), Element::new(Sweep)])
        .id(id)
        .direction(scrollable::Direction::Vertical(bar))
        .style(theme::field::scroll)
}

/// Draws nothing, but makes the software renderer treat a scroll as one change.
///
/// Left alone, it sees each thing that moved as a change of its own, and for each fills again the
/// whole of every shape behind. It merges changes in order of their distance from the window's
/// corner. So this is an empty layer centred on that corner, which reaches over the area in view
/// and changes size as it scrolls: it comes first, and swallows the rest.
struct Sweep;

impl<M> Widget<M, Theme, Renderer> for Sweep {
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
        _: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        view: &Rectangle,
    ) {
        let content = layout.bounds();
        let scrolled = (view.y - content.y).max(0.0);
        // Under a point wide, and different for any two offsets that are near each other.
        let change = scrolled % 997.0 / 997.0;
        let reach = Size::new(
            content.x + content.width + change,
            content.y + content.height.min(view.height),
        );
        let corner = Point::new(-reach.width, scrolled - reach.height);
        renderer.with_layer(Rectangle::new(corner, reach * 2.0), |_| ());
    }
}
