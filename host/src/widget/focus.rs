//! The keyboard's way round the window, which iced leaves to the application.

use iced::advanced::widget::operation::Focusable;
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{
    Clipboard, Layout, Renderer as _, Shell, Widget, layout, mouse, overlay, renderer,
};
use iced::{Color, Element, Event, Length, Rectangle, Renderer, Size, Theme, Vector, border};
use pegboard_sdk::key::{Key, KeyPress};

use super::key;
use crate::theme::{Colors, RADIUS};

mod travel;

pub use travel::steer;

/// Lets Tab stop at `content`, which then shows a ring and gives `on_key`'s messages.
pub fn stop<'a, M: 'a>(
    content: impl Into<Element<'a, M>>,
    on_key: impl Fn(Key) -> Option<M> + 'a,
) -> Element<'a, M> {
    wrap(content.into(), Role::Stop(Box::new(on_key)))
}

/// Moves the focus for Tab, and gives a message for each other key that nothing in `content` took.
///
/// A subscription would hear of keys later than of clicks, and drop some in a rush.
pub fn listen<'a, M: 'a>(
    content: impl Into<Element<'a, M>>,
    on_key: fn(KeyPress) -> M,
) -> Element<'a, M> {
    wrap(content.into(), Role::Listener(on_key))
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
    Listener(fn(KeyPress) -> M),
    Covered,
    Uncovered,
}

struct Focus(bool);

impl Focusable for Focus {
    fn is_focused(&self) -> bool {
        self.0
    }

    fn focus(&mut self) {
        self.0 = true;
    }

    fn unfocus(&mut self) {
        self.0 = false;
    }
}

impl<M> Wrapper<'_, M> {
    fn react(&self, focus: &mut Focus, event: &Event, shell: &mut Shell<'_, M>) {
        let press = match event {
            Event::Keyboard(event) => key::press(event),
            _ => None,
        };
        // A text field takes Escape, but the dialog round it should still close.
        let press = press.filter(|press| !shell.is_event_captured() || press.key == Key::Escape);
        let message = match (&self.role, press) {
            (Role::Listener(on_key), Some(press)) => Some(on_key(press)),
            (Role::Stop(on_key), Some(press)) if focus.0 && !press.modifiers.any() => {
                on_key(press.key)
            }
            _ => None,
        };
        let is_click = matches!(event, Event::Mouse(mouse::Event::ButtonPressed(_)));
        if let Some(message) = message {
            shell.publish(message);
            shell.capture_event();
        } else if focus.0 && (is_click || press.is_some_and(|press| press.key == Key::Escape)) {
            // Enter and Space go back to the game.
            focus.unfocus();
            shell.request_redraw();
        }
    }
}

impl<M> Widget<M, Theme, Renderer> for Wrapper<'_, M> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Focus>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Focus(false))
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
        match self.role {
            Role::Covered => {}
            Role::Stop(_) => {
                operation.focusable(None, layout.bounds(), tree.state.downcast_mut::<Focus>());
            }
            _ => self.content.as_widget_mut().operate(
                &mut tree.children[0],
                layout,
                renderer,
                operation,
            ),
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
        if !matches!(
            (&self.role, event),
            (Role::Covered, Event::Keyboard(_) | Event::Mouse(_))
        ) {
            let (content, inner) = (self.content.as_widget_mut(), &mut tree.children[0]);
            content.update(
                inner, event, layout, cursor, renderer, clipboard, shell, viewport,
            );
            if let (Role::Listener(_), Event::Keyboard(event)) = (&self.role, event)
                && let Some(tab) = key::press(event).filter(|press| press.key == key::TAB)
            {
                travel::at_once(tab.modifiers.shift, |operation| {
                    content.operate(inner, layout, renderer, operation);
                });
                return shell.request_redraw();
            }
            self.react(tree.state.downcast_mut(), event, shell);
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
        if tree.state.downcast_ref::<Focus>().0 && matches!(self.role, Role::Stop(_)) {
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
