//! The widget round each part, and round the whole window.
//!
//! It has no state of its own, so nothing is forgotten when a reader starts and the wrappers come.
//! Only an event can give messages, so a request is left with its part and carried out with a frame.

use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, mouse, overlay, renderer, text};
use iced::widget::text_input::{self, Value, cursor};
use iced::{Element, Event, Length, Rectangle, Renderer, Size, Theme, Vector, window};

use super::gather::Offer;
use super::{Part, Request, Speech, Window};

type Field = text_input::State<<Renderer as text::Renderer>::Paragraph>;

pub fn describe<'a, M: 'a>(content: Element<'a, M>, part: Part<'a, M>) -> Element<'a, M> {
    let offer = Offer {
        item: part.item,
        request: None,
    };
    let duty = Duty::Part(Box::new(offer), part.answer);
    Element::new(Wrapper { content, duty })
}

pub fn listen<'a, M: 'a>(
    content: Element<'a, M>,
    speech: &'a Speech,
    window: Window,
) -> Element<'a, M> {
    let duty = Duty::Window(speech, window);
    Element::new(Wrapper { content, duty })
}

struct Wrapper<'a, M> {
    content: Element<'a, M>,
    duty: Duty<'a, M>,
}

enum Duty<'a, M> {
    Part(Box<Offer>, Box<dyn FnMut(Request) -> Option<M> + 'a>),
    Window(&'a Speech, Window),
}

/// The ends of the selection in `text`, if `tree` is a field's.
fn caret(tree: &Tree, text: &str) -> Option<(usize, usize)> {
    let field: &Field =
        (tree.tag == tree::Tag::of::<Field>()).then(|| tree.state.downcast_ref())?;
    let value = Value::new(text);
    let characters = |graphemes| value.until(graphemes).to_string().chars().count();
    Some(match field.cursor().state(&value) {
        cursor::State::Index(at) => (characters(at), characters(at)),
        cursor::State::Selection { start, end } => (characters(start), characters(end)),
    })
}

impl<M> Widget<M, Theme, Renderer> for Wrapper<'_, M> {
    fn tag(&self) -> tree::Tag {
        self.content.as_widget().tag()
    }

    fn state(&self) -> tree::State {
        self.content.as_widget().state()
    }

    fn children(&self) -> Vec<Tree> {
        self.content.as_widget().children()
    }

    fn diff(&self, tree: &mut Tree) {
        self.content.as_widget().diff(tree);
    }

    fn size(&self) -> Size<Length> {
        self.content.as_widget().size()
    }

    fn size_hint(&self) -> Size<Length> {
        self.content.as_widget().size_hint()
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        self.content.as_widget_mut().layout(tree, renderer, limits)
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        if let Duty::Part(offer, _) = &mut self.duty {
            offer.item.caret = offer.item.node.value().and_then(|it| caret(tree, it));
            operation.custom(None, layout.bounds(), offer.as_mut());
        }
        operation.traverse(&mut |operation| {
            (self.content.as_widget_mut()).operate(tree, layout, renderer, operation);
        });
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
        let (content, bounds) = (self.content.as_widget_mut(), layout.bounds());
        let is_frame = matches!(event, Event::Window(window::Event::RedrawRequested(_)));
        match &mut self.duty {
            _ if !is_frame => {}
            Duty::Window(speech, window) => {
                if speech.obey(window, |it| content.operate(tree, layout, renderer, it)) {
                    shell.request_redraw();
                }
            }
            Duty::Part(offer, answer) => {
                let request = offer.request.take();
                let mut messages = Vec::from_iter(request.clone().and_then(answer));
                if messages.is_empty() && request == Some(Request::Click) {
                    use mouse::Event::{ButtonPressed, ButtonReleased};
                    // In the corner, since a card has buttons of its own further in.
                    let at = mouse::Cursor::Available(bounds.position() + Vector::new(1.0, 1.0));
                    for event in [ButtonPressed, ButtonReleased] {
                        let event = Event::Mouse(event(mouse::Button::Left));
                        // A shell of its own, since the frame must still reach every widget.
                        let own = &mut Shell::new(&mut messages);
                        content.update(tree, &event, layout, at, renderer, clipboard, own, &bounds);
                    }
                }
                messages.into_iter().for_each(|it| shell.publish(it));
            }
        }
        content.update(
            tree, event, layout, cursor, renderer, clipboard, shell, viewport,
        );
        // After a message there is another view, and another frame.
        if let Duty::Window(speech, window) = &self.duty
            && is_frame
            && shell.is_empty()
        {
            speech.tell(window, bounds.size(), |operation| {
                content.operate(tree, layout, renderer, operation);
            });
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
        (self.content.as_widget()).mouse_interaction(tree, layout, cursor, viewport, renderer)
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
        (self.content.as_widget()).draw(tree, renderer, theme, style, layout, cursor, viewport);
    }

    fn overlay<'b>(
        &'b mut self,
        tree: &'b mut Tree,
        layout: Layout<'b>,
        renderer: &Renderer,
        viewport: &Rectangle,
        translation: Vector,
    ) -> Option<overlay::Element<'b, M, Theme, Renderer>> {
        (self.content.as_widget_mut()).overlay(tree, layout, renderer, viewport, translation)
    }
}
