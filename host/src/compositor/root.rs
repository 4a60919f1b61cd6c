//! The widget round all the others, which lends them the renderer that they are written for.

use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Overlay, Shell, Widget, layout, mouse, overlay, renderer};
use iced::{Element, Event, Length, Rectangle, Renderer, Size, Theme, Vector, window};

use super::Recorder;

/// A whole window, for the [`Compositor`](super::Compositor).
pub type Root<'a, M> = Element<'a, M, Theme, Recorder>;

pub fn root<'a, M: 'a>(content: Element<'a, M>) -> Root<'a, M> {
    Element::new(Lender(content))
}

struct Lender<T>(T);

fn over<'a, M: 'a>(
    content: overlay::Element<'a, M, Theme, Renderer>,
) -> overlay::Element<'a, M, Theme, Recorder> {
    overlay::Element::new(Box::new(Lender(content)))
}

impl<M> Widget<M, Theme, Recorder> for Lender<Element<'_, M>> {
    fn tag(&self) -> tree::Tag {
        self.0.as_widget().tag()
    }

    fn state(&self) -> tree::State {
        self.0.as_widget().state()
    }

    fn children(&self) -> Vec<Tree> {
        self.0.as_widget().children()
    }

    fn diff(&self, tree: &mut Tree) {
        self.0.as_widget().diff(tree);
    }

    fn size(&self) -> Size<Length> {
        self.0.as_widget().size()
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        recorder: &Recorder,
        limits: &layout::Limits,
    ) -> layout::Node {
        recorder.doubt.excuse();
        (self.0.as_widget_mut()).layout(tree, &recorder.inner, limits)
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        recorder: &Recorder,
        operation: &mut dyn Operation,
    ) {
        (self.0.as_widget_mut()).operate(tree, layout, &recorder.inner, operation);
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        recorder: &Recorder,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, M>,
        viewport: &Rectangle,
    ) {
        let (content, renderer) = (self.0.as_widget_mut(), &recorder.inner);
        content.update(
            tree, event, layout, cursor, renderer, clipboard, shell, viewport,
        );
        if let Event::Window(window::Event::RedrawRequested(now)) = event {
            if shell.redraw_request() != window::RedrawRequest::Wait {
                recorder.doubt.excuse_next();
            }
            if let Some(due) = recorder.doubt.raise(*now) {
                shell.request_redraw_at(due);
            }
        }
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        recorder: &Recorder,
    ) -> mouse::Interaction {
        (self.0.as_widget()).mouse_interaction(tree, layout, cursor, viewport, &recorder.inner)
    }

    fn draw(
        &self,
        tree: &Tree,
        recorder: &mut Recorder,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        let renderer = &mut recorder.inner;
        (self.0.as_widget()).draw(tree, renderer, theme, style, layout, cursor, viewport);
    }

    fn overlay<'b>(
        &'b mut self,
        tree: &'b mut Tree,
        layout: Layout<'b>,
        recorder: &Recorder,
        viewport: &Rectangle,
        translation: Vector,
    ) -> Option<overlay::Element<'b, M, Theme, Recorder>> {
        let (content, renderer) = (self.0.as_widget_mut(), &recorder.inner);
        (content.overlay(tree, layout, renderer, viewport, translation)).map(over)
    }
}

impl<M> Overlay<M, Theme, Recorder> for Lender<overlay::Element<'_, M, Theme, Renderer>> {
    fn layout(&mut self, recorder: &Recorder, bounds: Size) -> layout::Node {
        self.0.as_overlay_mut().layout(&recorder.inner, bounds)
    }

    fn operate(&mut self, layout: Layout<'_>, recorder: &Recorder, operation: &mut dyn Operation) {
        (self.0.as_overlay_mut()).operate(layout, &recorder.inner, operation);
    }

    fn update(
        &mut self,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        recorder: &Recorder,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, M>,
    ) {
        (self.0.as_overlay_mut()).update(event, layout, cursor, &recorder.inner, clipboard, shell);
    }

    fn mouse_interaction(
        &self,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        recorder: &Recorder,
    ) -> mouse::Interaction {
        (self.0.as_overlay()).mouse_interaction(layout, cursor, &recorder.inner)
    }

    fn draw(
        &self,
        recorder: &mut Recorder,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
    ) {
        (self.0.as_overlay()).draw(&mut recorder.inner, theme, style, layout, cursor);
    }

    fn overlay<'b>(
        &'b mut self,
        layout: Layout<'b>,
        recorder: &Recorder,
    ) -> Option<overlay::Element<'b, M, Theme, Recorder>> {
        (self.0.as_overlay_mut().overlay(layout, &recorder.inner)).map(over)
    }

    fn index(&self) -> f32 {
        self.0.as_overlay().index()
    }
}
