//! An area that scrolls, and is redrawn in one piece when it does.

use iced::advanced::Renderer as _;
use iced::widget::{Id, Scrollable, scrollable, stack};
use iced::{Element, Point, Rectangle, Renderer, Size, Theme};

use super::drawing::drawing;
use crate::theme;

pub fn scroll<'a, M: 'a>(id: Id, content: impl Into<Element<'a, M>>) -> Scrollable<'a, M> {
    let bar = scrollable::Scrollbar::new()
        .width(6)
        .scroller_width(6)
        .margin(3);
    scrollable(stack![content.into(), drawing(sweep)])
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
fn sweep(renderer: &mut Renderer, _: &Theme, content: Rectangle, view: Rectangle) {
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
