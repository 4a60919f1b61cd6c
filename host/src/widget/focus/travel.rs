//! Moves the focus, and scrolls to where it went.

use iced::advanced::widget::operation::scrollable::{AbsoluteOffset, Scrollable};
use iced::advanced::widget::operation::{Focusable, Outcome};
use iced::advanced::widget::{Id, Operation, operate};
use iced::{Rectangle, Task, Vector};
use pegboard_sdk::key::Key;

use crate::theme::space;

/// Picks a stop from the one that has the focus and the number of stops.
type Choose = fn(Option<usize>, usize) -> usize;

const NEXT: Choose = |current, stops| current.map_or(0, |current| (current + 1) % stops);
const PREVIOUS: Choose = |current, stops| (current.unwrap_or(0) + stops - 1) % stops;

/// Travels the way that `key` points, if it is an arrow.
pub fn steer<M: Send + 'static>(key: Key) -> Option<Task<M>> {
    let choose = match key {
        Key::Down | Key::Right => NEXT,
        Key::Up | Key::Left => PREVIOUS,
        _ => return None,
    };
    Some(operate(Survey::new(choose)))
}

/// Travels without a task, which the very next key could overtake.
pub fn at_once(backwards: bool, mut operate: impl FnMut(&mut dyn Operation)) {
    let mut survey = Survey::new(if backwards { PREVIOUS } else { NEXT });
    operate(&mut survey);
    if let Outcome::Chain(mut arrive) = survey.finish() {
        operate(arrive.as_mut());
    }
}

/// The first pass, which finds the stops.
struct Survey {
    choose: Choose,
    stops: Vec<Rectangle>,
    current: Option<usize>,
}

impl Survey {
    fn new(choose: Choose) -> Self {
        Self {
            choose,
            stops: Vec::new(),
            current: None,
        }
    }
}

impl<M: 'static> Operation<M> for Survey {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation<M>)) {
        operate(self);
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
        let target = (self.choose)(self.current, self.stops.len());
        Outcome::Chain(Box::new(Arrive {
            target,
            bounds: self.stops[target],
            passed: 0,
        }))
    }
}

/// The second pass, which goes to the chosen one.
struct Arrive {
    target: usize,
    bounds: Rectangle,
    passed: usize,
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
        if self.passed <= self.target && content.contains(self.bounds.center()) {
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
