//! The five tricks that steer the software renderer's tracking of changes.
//!
//! It compares a frame with the last, layer by layer and shape by shape, and for each change fills
//! again the whole of every shape behind it. These rest on how iced_tiny_skia does that, so its
//! version is pinned: after raising it, run the window's benchmark and drop what no longer pays.

use iced::advanced::widget::Tree;
use iced::advanced::{Layout, Renderer as _, Widget, layout, mouse, renderer};
use iced::widget::{space, stack};
use iced::{Element, Fill, Length, Point, Rectangle, Renderer, Size, Theme};

use crate::theme::Colors;

const STRIP: f32 = 48.0;

/// `content` on a layer of its own, since a shape that comes or goes has all those after it on the
/// same layer redrawn.
pub fn apart<'a, M: 'a>(content: impl Into<Element<'a, M>>) -> Element<'a, M> {
    stack![content.into()].push_under(space()).clip(true).into()
}

/// `content` on the colour of a bar, which is drawn in strips so that a change fills only a few.
pub fn backed<'a, M: 'a>(content: impl Into<Element<'a, M>>) -> Element<'a, M> {
    let strips = Element::new(Drawing(strips));
    stack![content.into()].push_under(strips).into()
}

/// `content` for a scrolling area, in which a scroll then counts as one change.
pub fn swept<'a, M: 'a>(content: impl Into<Element<'a, M>>) -> Element<'a, M> {
    stack![content.into(), Element::new(Drawing(sweep))].into()
}

/// Draws a board's tiles so that each of its `large_changes` counts as one.
///
/// The renderer draws each tile up to nine times if it finds many changes, but once if their layer
/// has another size. So a large change alters its width, by under 0.01 point.
pub fn tiles(
    renderer: &mut Renderer,
    mut bounds: Rectangle,
    large_changes: u32,
    draw: impl FnOnce(&mut Renderer),
) {
    bounds.width -= (large_changes % 8) as f32 / 1024.0;
    renderer.with_layer(bounds, draw);
}

/// Draws something that comes and goes on a layer that is always there, since adding one would
/// redraw the whole window.
pub fn passing<T>(
    renderer: &mut Renderer,
    bounds: Rectangle,
    thing: Option<&T>,
    draw: fn(&T, &mut Renderer, Rectangle),
) {
    renderer.with_layer(bounds, |renderer| {
        thing.into_iter().for_each(|it| draw(it, renderer, bounds));
    });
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

/// Left alone, the renderer sees each thing that a scroll moves as a change of its own. It merges
/// changes in order of their distance from the window's corner. So this is an empty layer centred
/// on that corner, which reaches over the area in view and changes size as it scrolls: it comes
/// first, and swallows the rest.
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

/// A widget that fills its space, and only draws, given its bounds and the area that is in view.
struct Drawing(fn(&mut Renderer, &Theme, Rectangle, Rectangle));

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
