//! Turns what the widgets draw into the window's pixels, and sends the screen only those that change.
//!
//! iced's software renderer still records each frame, but its own drawing is passed over: that
//! fills the whole of every shape near a change, through a mask as large as the window, and then
//! sends the whole window. This draws only what Pegboard's widgets use, so no gradient, shadow or
//! turned image.

use std::collections::VecDeque;
use std::num::NonZeroU32;

use iced::Color;
use iced::advanced::graphics::compositor::{Display, Information, SurfaceError, Window};
use iced::advanced::graphics::{self, Error, Settings, Shell, Viewport};
use softbuffer::SoftBufferError;

mod area;
mod canvas;
mod digest;
mod doubt;
mod frame;
mod glyph;
mod picture;
mod quad;
mod recorder;
mod root;

use area::Area;
use digest::Digest;
use doubt::Doubt;
use frame::Frame;
use glyph::Typesetter;
use recorder::Recorder;
pub use root::{Root, root};

/// The most buffers that a window is expected to take in turn.
const BUFFERS: usize = 3;

pub struct Compositor {
    context: softbuffer::Context<Box<dyn Display>>,
    settings: Settings,
    typesetter: Typesetter,
}

pub struct Surface {
    window: softbuffer::Surface<Box<dyn Display>, Box<dyn Window>>,
    /// The frames that were last shown, the latest first.
    shown: VecDeque<Digest>,
}

impl Surface {
    /// Brings the screen up to date with `frame`. To settle a `doubt`, it sends all of it.
    fn show(
        &mut self,
        frame: &Frame,
        doubt: &Doubt,
        before_showing: impl FnOnce(),
    ) -> Result<(), SoftBufferError> {
        let digest = frame.digest();
        let mut changes = digest.changes_since(self.shown.front());
        if doubt.settle(changes.is_empty()) {
            changes = digest.changes_since(None);
        }
        if changes.is_empty() {
            return Ok(());
        }
        let mut buffer = self.window.buffer_mut()?;
        let held = usize::from(buffer.age()).checked_sub(1);
        for area in digest.changes_since(held.and_then(|it| self.shown.get(it))) {
            frame.paint(&mut buffer, area);
        }
        self.shown.truncate(BUFFERS - 1);
        self.shown.push_front(digest);
        before_showing();
        buffer.present_with_damage(&Vec::from_iter(changes.into_iter().filter_map(rect)))
    }
}

fn rect(area: Area) -> Option<softbuffer::Rect> {
    Some(softbuffer::Rect {
        x: area.left as u32,
        y: area.top as u32,
        width: NonZeroU32::new(area.width() as u32)?,
        height: NonZeroU32::new(area.height() as u32)?,
    })
}

impl graphics::Compositor for Compositor {
    type Renderer = Recorder;
    type Surface = Surface;

    async fn with_backend(
        settings: Settings,
        display: impl Display + Clone,
        _: impl Window + Clone,
        _: Shell,
        _: Option<&str>,
    ) -> Result<Self, Error> {
        let context = softbuffer::Context::new(Box::new(display) as _);
        Ok(Self {
            context: context.map_err(|error| Error::BackendError(error.to_string()))?,
            settings,
            typesetter: Typesetter::default(),
        })
    }

    fn create_renderer(&self) -> Recorder {
        Recorder::new(self.settings.default_font, self.settings.default_text_size)
    }

    fn create_surface<W: Window + Clone>(&mut self, window: W, width: u32, height: u32) -> Surface {
        let window = softbuffer::Surface::new(&self.context, Box::new(window) as _);
        let mut surface = Surface {
            window: window.expect("the window cannot be drawn on"),
            shown: VecDeque::new(),
        };
        self.configure_surface(&mut surface, width, height);
        surface
    }

    fn configure_surface(&mut self, surface: &mut Surface, width: u32, height: u32) {
        if let Some((width, height)) = NonZeroU32::new(width).zip(NonZeroU32::new(height)) {
            (surface.window.resize(width, height)).expect("the window has no room for its pixels");
        }
        surface.shown.clear();
    }

    fn information(&self) -> Information {
        Information {
            adapter: "CPU".into(),
            backend: recorder::NAME.into(),
        }
    }

    fn present(
        &mut self,
        recorder: &mut Recorder,
        surface: &mut Surface,
        viewport: &Viewport,
        background: Color,
        before_showing: impl FnOnce(),
    ) -> Result<(), SurfaceError> {
        let layers = recorder.inner.layers();
        let frame = Frame::of(layers, viewport, background, &mut self.typesetter);
        (surface.show(&frame, &recorder.doubt, before_showing)).map_err(|_| SurfaceError::Lost)
    }

    fn screenshot(
        &mut self,
        recorder: &mut Recorder,
        viewport: &Viewport,
        background: Color,
    ) -> Vec<u8> {
        let (size, density) = (viewport.physical_size(), viewport.scale_factor());
        iced::advanced::renderer::Headless::screenshot(recorder, size, density, background)
    }
}

#[cfg(test)]
mod tests;
