//! The keyboard's way round the window, which iced leaves to the application.

use std::collections::VecDeque;
use std::convert::identity;

use iced::advanced::widget::operation::{Focusable, focusable};
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{
    Clipboard, Layout, Renderer as _, Shell, Widget, layout, mouse, overlay, renderer,
};
use iced::keyboard::Event::ModifiersChanged;
use iced::{Color, Element, Event, Length, Rectangle, Renderer, Size, Theme, Vector, border};
use pegboard_sdk::key::Key;

use crate::keyboard::{Stroke, TAB};
use crate::speech::{self, Part};
use crate::theme::{Colors, RADIUS};

mod search;
mod travel;

pub use search::SEARCH;
use travel::Way;

/// Lets Tab stop at `content`, which then shows a ring and gives `on_key`'s messages.
///
/// Unless `content` describes itself, a screen reader takes it for a button that Space presses.
pub fn stop<'a, M: 'a>(
    content: impl Into<Element<'a, M>>,
    on_key: impl Fn(Key) -> Option<M> + 'a,
) -> Element<'a, M> {
    let click = speech::is_on().then(|| on_key(Key::Space)).flatten();
    let stop = wrap(content.into(), Role::Stop(Box::new(on_key)));
    speech::describe(stop, || Part::plain().on_click(click))
}

/// Moves the focus to the stop with these `bounds`.
pub fn go_to(bounds: Rectangle, operate: impl FnMut(&mut dyn Operation)) {
    travel::go(Way::To(bounds), operate);
}

/// Moves the focus for Tab, and gives a message for each other key that nothing in `content` took.
///
/// Where the screen `is_form`, the arrows move the focus too. Anywhere else a key is for the screen
/// itself, which takes the focus back, so that the next Enter is its own as well.
///
/// A subscription would hear of keys later than of clicks, and drop some in a rush.
pub fn listen<'a, M: 'a>(
    content: impl Into<Element<'a, M>>,
    is_form: bool,
    on_key: fn(Stroke) -> M,
) -> Element<'a, M> {
    let listener = Listener {
        on_key,
        is_form,
        is_outdated: false,
    };
    wrap(content.into(), Role::Listener(listener))
}

/// Keeps the keyboard out of `content`.
pub fn for_pointer<'a, M: 'a>(content: impl Into<Element<'a, M>>) -> Element<'a, M> {
    wrap(content.into(), Role::ForPointer)
}

/// Keeps the keyboard and the pointer out of `content` while it `is_covered` by a dialog.
pub fn cover<'a, M: 'a>(content: impl Into<Element<'a, M>>, is_covered: bool) -> Element<'a, M> {
    wrap(
        content.into(),
        if is_covered {
            Role::Covered
        } else {
            Role::Uncovered
        },
    )
}

fn wrap<'a, M: 'a>(content: Element<'a, M>, role: Role<'a, M>) -> Element<'a, M> {
    Element::new(Wrapper { content, role })
}

struct Wrapper<'a, M> {
    content: Element<'a, M>,
    role: Role<'a, M>,
}

enum Role<'a, M> {
    Stop(Box<dyn Fn(Key) -> Option<M> + 'a>),
    Listener(Listener<M>),
    ForPointer,
    Covered,
    Uncovered,
}

struct Listener<M> {
    on_key: fn(Stroke) -> M,
    is_form: bool,
    /// Whether a key may have opened or closed a dialog, cleared this view's search field or pressed
    /// one of its buttons. iced gives one view all the keys that came at once, so the rest wait for
    /// the next.
    is_outdated: bool,
}

#[derive(Default)]
struct Focus {
    is_here: bool,
    /// A listener's keys that wait for the next view.
    waiting: VecDeque<Event>,
}

impl Focusable for Focus {
    fn is_focused(&self) -> bool {
        self.is_here
    }

    fn focus(&mut self) {
        self.is_here = true;
    }

    fn unfocus(&mut self) {
        self.is_here = false;
    }
}

impl<M> Listener<M> {
    /// Deals with a stroke that the content, which `operate` reaches, has had its chance at.
    fn route(
        &mut self,
        stroke: Stroke,
        has_search: bool,
        shell: &mut Shell<'_, M>,
        mut operate: impl FnMut(&mut dyn Operation),
    ) {
        let (key, is_taken) = (stroke.typed.key, shell.is_event_captured());
        let is_form = self.is_form;
        let way = match key {
            TAB if stroke.typed.modifiers.shift => Some(Way::Back),
            TAB => Some(Way::On),
            Key::Up | Key::Left if is_form && !is_taken => Some(Way::Back),
            Key::Down | Key::Right if is_form && !is_taken => Some(Way::On),
            _ => None,
        };
        if let Some(way) = way {
            travel::go(way, operate);
            return shell.request_redraw();
        }
        self.is_outdated |= (is_form || has_search) && matches!(key, Key::Enter | Key::Escape);
        self.is_outdated |= is_taken && matches!(key, Key::Enter | Key::Space);
        self.is_outdated |= matches!(key, Key::Function(_));
        // A text field takes Escape, but the dialog round it should still close.
        if !is_taken || key == Key::Escape {
            if !self.is_form || key == Key::Escape {
                operate(&mut focusable::unfocus());
            }
            shell.publish((self.on_key)(stroke));
        }
    }
}

impl<M> Widget<M, Theme, Renderer> for Wrapper<'_, M> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Focus>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Focus::default())
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn diff(&self, tree: &mut Tree) {
        tree.diff_children(std::slice::from_ref(&self.content));
    }

    fn size(&self) -> Size<Length> {
        self.content.as_widget().size()
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        self.content
            .as_widget_mut()
            .layout(&mut tree.children[0], renderer, limits)
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        let goes_in = match self.role {
            Role::Covered | Role::ForPointer => false,
            Role::Stop(_) => {
                operation.focusable(None, layout.bounds(), tree.state.downcast_mut::<Focus>());
                speech::is_gathering(operation)
            }
            _ => true,
        };
        if goes_in {
            let content = self.content.as_widget_mut();
            content.operate(&mut tree.children[0], layout, renderer, operation);
        }
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, M>,
        viewport: &Rectangle,
    ) {
        let (content, inner) = (self.content.as_widget_mut(), &mut tree.children[0]);
        let focus: &mut Focus = tree.state.downcast_mut();
        if let Role::Listener(listener) = &mut self.role {
            let is_key = matches!(event, Event::Keyboard(_));
            focus.waiting.extend(is_key.then(|| event.clone()));
            while let Some(event) = focus.waiting.pop_front_if(|_| !listener.is_outdated) {
                // A shell of its own, which says whether this very key was taken.
                let mut messages = Vec::new();
                let mut own = Shell::new(&mut messages);
                let has_search = search::prepare(&event, &mut own, |operation| {
                    content.operate(inner, layout, renderer, operation);
                });
                content.update(
                    inner, &event, layout, cursor, renderer, clipboard, &mut own, viewport,
                );
                if let Some(stroke) = Stroke::of(&event) {
                    listener.route(stroke, has_search, &mut own, |operation| {
                        content.operate(inner, layout, renderer, operation);
                    });
                }
                shell.merge(own, identity);
            }
        }
        let is_kept_out = match (&self.role, event) {
            (Role::Listener(_), Event::Keyboard(_)) => true,
            // The board must know which are held when it is uncovered.
            (_, Event::Keyboard(ModifiersChanged(_))) => false,
            (Role::Covered, Event::Keyboard(_) | Event::Mouse(_))
            | (Role::ForPointer, Event::Keyboard(_)) => true,
            _ => false,
        };
        if !is_kept_out {
            content.update(
                inner, event, layout, cursor, renderer, clipboard, shell, viewport,
            );
        }
        match (&self.role, Stroke::of(event)) {
            _ if !focus.is_here => {}
            (Role::Stop(on_key), Some(Stroke { typed, .. })) => {
                let is_free = !shell.is_event_captured() && !typed.modifiers.any();
                if let Some(message) = on_key(typed.key).filter(|_| is_free) {
                    shell.publish(message);
                    shell.capture_event();
                }
            }
            _ if matches!(event, Event::Mouse(mouse::Event::ButtonPressed(_))) => {
                focus.unfocus();
                shell.request_redraw();
            }
            _ => {}
        }
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        self.content.as_widget().mouse_interaction(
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
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        self.content.as_widget().draw(
            &tree.children[0],
            renderer,
            theme,
            style,
            layout,
            cursor,
            viewport,
        );
        if tree.state.downcast_ref::<Focus>().is_here && matches!(self.role, Role::Stop(_)) {
            let border = border::rounded(RADIUS + 2.0)
                .color(Colors::of(theme).text)
                .width(2);
            let ring = renderer::Quad {
                bounds: layout.bounds().expand(2.0),
                border,
                ..Default::default()
            };
            renderer.fill_quad(ring, Color::TRANSPARENT);
        }
    }

    fn overlay<'b>(
        &'b mut self,
        tree: &'b mut Tree,
        layout: Layout<'b>,
        renderer: &Renderer,
        viewport: &Rectangle,
        translation: Vector,
    ) -> Option<overlay::Element<'b, M, Theme, Renderer>> {
        if matches!(self.role, Role::Covered) {
            return None;
        }
        self.content.as_widget_mut().overlay(
            &mut tree.children[0],
            layout,
            renderer,
            viewport,
            translation,
        )
    }
}
