//! The walk through the widgets that finds their parts and their text.

use std::any::Any;

use accesskit::{Affine, Rect, Role};
use iced::advanced::widget::operation::{Focusable, Scrollable};
use iced::advanced::widget::{Id, Operation};
use iced::{Rectangle, Vector};

use super::Request;
use super::item::Item;

/// What a part's wrapper shows to the walk, just before its content.
pub struct Offer {
    pub item: Item,
    /// What a reader has asked of it.
    pub request: Option<Request>,
}

#[derive(Default)]
pub struct Gather {
    /// The innermost item that the walk is in.
    open: Item,
    /// The item, or the scroll of the area, whose content comes next.
    entering: Option<Item>,
    scrolling: Vector,
    scrolled: Vector,
    /// How many wrappers have been met.
    wrappers: usize,
    /// A request, and the number of the wrapper that it is for.
    errand: Option<(usize, Request)>,
}

struct Probe(bool);

/// Whether `operation` is this walk, which also goes where the focus does not.
pub fn is_gathering(operation: &mut dyn Operation) -> bool {
    let mut probe = Probe(false);
    operation.custom(None, Rectangle::default(), &mut probe);
    probe.0
}

/// Says where a board's `origin` is in the window, and how many points there are to its unit.
pub fn project(operation: &mut dyn Operation, origin: Vector, scale: f32) {
    let shift = Affine::translate((origin.x.into(), origin.y.into()));
    let mut projection = shift * Affine::scale(scale.into());
    operation.custom(None, Rectangle::default(), &mut projection);
}

impl Gather {
    /// The outermost items.
    pub fn all(mut operate: impl FnMut(&mut dyn Operation)) -> Vec<Item> {
        let mut gather = Self::default();
        operate(&mut gather);
        gather.open.children
    }

    /// Leaves `request` with the `wrapper` of this number.
    pub fn deliver(wrapper: usize, request: Request, mut operate: impl FnMut(&mut dyn Operation)) {
        operate(&mut Self {
            errand: Some((wrapper, request)),
            ..Self::default()
        });
    }

    fn shown(&self, bounds: Rectangle) -> Rect {
        let it = bounds - self.scrolled;
        let [left, top, right, bottom] =
            [it.x, it.y, it.x + it.width, it.y + it.height].map(f64::from);
        Rect::new(left, top, right, bottom)
    }
}

impl Operation for Gather {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        let scrolled = self.scrolled;
        self.scrolled += std::mem::take(&mut self.scrolling);
        let outer = (self.entering.take()).map(|it| std::mem::replace(&mut self.open, it));
        operate(self);
        if let Some(outer) = outer {
            let item = std::mem::replace(&mut self.open, outer);
            self.open.children.extend(item.settle());
        }
        self.scrolled = scrolled;
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        _: Rectangle,
        _: Rectangle,
        scrolled: Vector,
        _: &mut dyn Scrollable,
    ) {
        self.scrolling = scrolled;
    }

    fn focusable(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Focusable) {
        (self.open.place.stop, self.open.is_focused) = (Some(bounds), state.is_focused());
    }

    fn text(&mut self, _: Option<&Id>, bounds: Rectangle, text: &str) {
        // The icon font's range, and such shapes as a column's arrow.
        let is_icon = |it| matches!(it, '\u{E000}'..='\u{F8FF}' | '■'..='◿');
        if !text.trim().chars().all(is_icon) {
            let mut item = Item::new(Role::Label, text);
            item.node.set_bounds(self.shown(bounds));
            self.open.children.push(item);
        }
    }

    fn custom(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Any) {
        if let Some(offer) = state.downcast_mut::<Offer>() {
            self.wrappers += 1;
            if let Some((_, request)) = self.errand.take_if(|it| it.0 == self.wrappers) {
                offer.request = Some(request);
            }
            let mut item = offer.item.clone();
            item.node.set_bounds(self.shown(bounds));
            item.place.wrapper = self.wrappers;
            self.entering = Some(item);
        } else if let Some(Probe(is_gathering)) = state.downcast_mut() {
            *is_gathering = true;
        } else if let Some(&projection) = state.downcast_ref::<Affine>()
            && let Some(drawing) = self.open.children.first_mut()
        {
            drawing.node.set_transform(projection);
            for piece in &mut drawing.children {
                piece.place.wrapper = self.wrappers;
            }
        }
    }
}
