//! Fingers, which the rest of the window gets as a mouse.
//!
//! iced's widgets each have their own idea of a touch: a button keeps a list from scrolling, and a
//! dialog lets a tap through to what closes it. So none of them is given one.

use std::any::Any;
use std::convert::identity;
use std::time::Instant;

use iced::advanced::widget::operation::Scrollable;
use iced::advanced::widget::{Id, Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, overlay, renderer};
use iced::mouse::{self, Cursor, Interaction, ScrollDelta};
use iced::{
    Element, Event, Length, Point, Rectangle, Renderer, Size, Theme, Vector, touch, window,
};

mod gesture;

pub use gesture::Pinch;
use gesture::{Gesture, Step};

/// Turns each touch of `content` into the mouse's events.
///
/// The mouse has none for two things. A press that is broken off ends in a lost finger, and a pinch
/// is an operation that fills in a widget's custom `Option<Pinch>`.
pub fn listen<'a, M: 'a>(content: impl Into<Element<'a, M>>) -> Element<'a, M> {
    Element::new(Listener(content.into()))
}

struct Listener<'a, M>(Element<'a, M>);

#[derive(Default)]
struct State {
    gesture: Gesture,
    /// Whether a finger has moved iced's cursor since the mouse last did.
    is_by_finger: bool,
}

impl State {
    /// A finger points only while it rests, so that it leaves no highlight or tooltip behind.
    fn cursor(&self, cursor: Cursor) -> Cursor {
        match self.gesture.resting() {
            Some((at, _)) => Cursor::Available(at),
            None if self.is_by_finger => Cursor::Unavailable,
            None => cursor,
        }
    }
}

/// The events that a step comes to, and where the cursor is for them.
fn events(step: Step) -> (Vec<Event>, Cursor) {
    use mouse::Event::{ButtonPressed, ButtonReleased, CursorLeft, CursorMoved, WheelScrolled};
    let at = |position, event: Option<mouse::Event>| {
        let events = [CursorMoved { position }].into_iter().chain(event);
        (
            events.map(Event::Mouse).collect(),
            Cursor::Available(position),
        )
    };
    match step {
        Step::Press(button, place) => at(place, Some(ButtonPressed(button))),
        Step::Move(place) => at(place, None),
        Step::Release(button, place) => at(place, Some(ButtonReleased(button))),
        Step::Scroll(place, Vector { x, y }) => {
            let delta = ScrollDelta::Pixels { x, y };
            (
                vec![Event::Mouse(WheelScrolled { delta })],
                Cursor::Available(place),
            )
        }
        Step::Cancel => {
            let (id, position) = (touch::Finger(0), Point::ORIGIN);
            let lost = Event::Touch(touch::Event::FingerLost { id, position });
            (vec![lost], Cursor::Unavailable)
        }
        Step::Leave => (vec![Event::Mouse(CursorLeft)], Cursor::Unavailable),
        Step::Pinch(_) => (Vec::new(), Cursor::Unavailable),
    }
}

impl Operation for Pinch {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn custom(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Any) {
        if let Some(wanted) = state.downcast_mut::<Option<Self>>() {
            *wanted = bounds.contains(self.from).then_some(*self);
        }
    }
}

/// Finds whether a place is in an area that scrolls.
struct InList(Point, bool);

impl Operation for InList {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        bounds: Rectangle,
        _: Rectangle,
        _: Vector,
        _: &mut dyn Scrollable,
    ) {
        self.1 |= bounds.contains(self.0);
    }
}

impl<M> Widget<M, Theme, Renderer> for Listener<'_, M> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.0)]
    }

    fn diff(&self, tree: &mut Tree) {
        tree.diff_children(std::slice::from_ref(&self.0));
    }

    fn size(&self) -> Size<Length> {
        self.0.as_widget().size()
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        (self.0.as_widget_mut()).layout(&mut tree.children[0], renderer, limits)
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        (self.0.as_widget_mut()).operate(&mut tree.children[0], layout, renderer, operation);
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, M>,
        viewport: &Rectangle,
    ) {
        let (content, inner) = (self.0.as_widget_mut(), &mut tree.children[0]);
        let state: &mut State = tree.state.downcast_mut();
        let (steps, is_passed_on) = match event {
            Event::Touch(touch) => {
                state.is_by_finger = true;
                shell.request_redraw();
                let steps = state.gesture.take(*touch, Instant::now(), |at| {
                    let mut in_list = InList(at, false);
                    content.operate(inner, layout, renderer, &mut in_list);
                    let over = content.mouse_interaction(
                        inner,
                        layout,
                        Cursor::Available(at),
                        viewport,
                        renderer,
                    );
                    // A slider in a list is still dragged.
                    in_list.1 && over != Interaction::Grab
                });
                (steps, false)
            }
            // X11 also moves the mouse with the first finger.
            Event::Mouse(mouse::Event::CursorMoved { .. } | mouse::Event::CursorLeft)
                if state.gesture.is_touching() =>
            {
                return;
            }
            Event::Mouse(event) => {
                // So that a finger whose lifting was never heard of cannot hold the mouse for good.
                if matches!(event, mouse::Event::ButtonPressed(_)) {
                    state.gesture = Gesture::default();
                }
                state.is_by_finger = false;
                (Vec::new(), true)
            }
            Event::Window(window::Event::RedrawRequested(now)) => {
                (Vec::from_iter(state.gesture.wait(*now)), true)
            }
            _ => (Vec::new(), true),
        };
        for step in steps {
            if let Step::Pinch(mut pinch) = step {
                content.operate(inner, layout, renderer, &mut pinch);
            }
            let (events, cursor) = events(step);
            for event in events {
                // A shell of its own, since an event that was taken would hide the next.
                let mut messages = Vec::new();
                let mut own = Shell::new(&mut messages);
                content.update(
                    inner, &event, layout, cursor, renderer, clipboard, &mut own, viewport,
                );
                match is_passed_on {
                    // The frame that a long press came with must still reach every widget.
                    true => messages.into_iter().for_each(|it| shell.publish(it)),
                    false => shell.merge(own, identity),
                }
            }
        }
        if is_passed_on {
            let cursor = state.cursor(cursor);
            content.update(
                inner, event, layout, cursor, renderer, clipboard, shell, viewport,
            );
        }
        if let Some((_, due)) = state.gesture.resting() {
            shell.request_redraw_at(due);
        }
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> Interaction {
        let cursor = tree.state.downcast_ref::<State>().cursor(cursor);
        (self.0.as_widget()).mouse_interaction(
            &tree.children[0],
            layout,
            cursor,
            viewport,
            renderer,
        )
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: Cursor,
        viewport: &Rectangle,
    ) {
        let cursor = tree.state.downcast_ref::<State>().cursor(cursor);
        (self.0.as_widget()).draw(
            &tree.children[0],
            renderer,
            theme,
            style,
            layout,
            cursor,
            viewport,
        );
    }

    fn overlay<'b>(
        &'b mut self,
        tree: &'b mut Tree,
        layout: Layout<'b>,
        renderer: &Renderer,
        viewport: &Rectangle,
        translation: Vector,
    ) -> Option<overlay::Element<'b, M, Theme, Renderer>> {
        (self.0.as_widget_mut()).overlay(
            &mut tree.children[0],
            layout,
            renderer,
            viewport,
            translation,
        )
    }
}
