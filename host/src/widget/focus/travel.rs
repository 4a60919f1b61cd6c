//! Moves the focus, and scrolls to where it went.

use std::ops::Range;

use iced::advanced::widget::operation::scrollable::{AbsoluteOffset, Scrollable};
use iced::advanced::widget::operation::{Focusable, Outcome};
use iced::advanced::widget::{Id, Operation};
use iced::{Rectangle, Vector};

use crate::theme::space;

#[derive(Clone, Copy)]
pub enum Way {
    On,
    Back,
    /// To the stop with these bounds.
    To(Rectangle),
}

/// Travels at once. The very next key could overtake a task.
pub fn go(way: Way, mut operate: impl FnMut(&mut dyn Operation)) {
    let mut survey = Survey {
        way,
        stops: Vec::new(),
        current: None,
        areas: Vec::new(),
        entered: None,
    };
    operate(&mut survey);
    if let Outcome::Chain(mut arrive) = survey.finish() {
        operate(arrive.as_mut());
    }
}

/// The first pass, which finds the stops.
struct Survey {
    way: Way,
    stops: Vec<Rectangle>,
    current: Option<usize>,
    /// The stops in each scrolling area. Its bounds would not tell: they reach under what follows it.
    areas: Vec<Range<usize>>,
    /// The area whose content comes next.
    entered: Option<usize>,
}

impl<M: 'static> Operation<M> for Survey {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation<M>)) {
        let area = self.entered.take();
        operate(self);
        if let Some(area) = area {
            self.areas[area].end = self.stops.len();
        }
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        _: Rectangle,
        _: Rectangle,
        _: Vector,
        _: &mut dyn Scrollable,
    ) {
        self.entered = Some(self.areas.len());
        self.areas.push(self.stops.len()..self.stops.len());
    }

    fn focusable(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Focusable) {
        if state.is_focused() {
            self.current = Some(self.stops.len());
        }
        self.stops.push(bounds);
    }

    fn finish(&self) -> Outcome<M> {
        if self.stops.is_empty() {
            return Outcome::None;
        }
        let stops = self.stops.len();
        let target = match self.way {
            Way::On => self.current.map_or(0, |current| (current + 1) % stops),
            Way::Back => (self.current.unwrap_or(0) + stops - 1) % stops,
            Way::To(bounds) => (self.stops.iter().position(|it| *it == bounds)).unwrap_or(0),
        };
        Outcome::Chain(Box::new(Arrive {
            target,
            bounds: self.stops[target],
            passed: 0,
            areas: self.areas.clone().into_iter(),
        }))
    }
}

/// The second pass, which goes to the chosen one.
struct Arrive {
    target: usize,
    bounds: Rectangle,
    passed: usize,
    areas: std::vec::IntoIter<Range<usize>>,
}

impl<M> Operation<M> for Arrive {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation<M>)) {
        operate(self);
    }

    fn focusable(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Focusable) {
        if self.passed == self.target {
            state.focus();
        } else {
            state.unfocus();
        }
        self.passed += 1;
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        view: Rectangle,
        content: Rectangle,
        scrolled: Vector,
        state: &mut dyn Scrollable,
    ) {
        if self
            .areas
            .next()
            .is_some_and(|it| it.contains(&self.target))
        {
            let wanted = self.bounds.expand(space::HUGE);
            let top = wanted.y - content.y;
            let y = scrolled
                .y
                .max(top + wanted.height - view.height)
                .min(top)
                .max(0.0);
            state.scroll_to(AbsoluteOffset {
                x: None,
                y: Some(y),
            });
        }
    }
}
