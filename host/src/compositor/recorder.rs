//! iced's renderer under another name, since a renderer's type is what chooses its compositor.

use iced::advanced::graphics::{Viewport, compositor};
use iced::advanced::renderer::{Headless, Quad};
use iced::advanced::{self, image, text};
use iced::{Background, Color, Font, Pixels, Point, Rectangle, Renderer, Size, Transformation};
use resvg::tiny_skia::{Mask, Pixmap};

use super::Compositor;
use super::doubt::Doubt;

pub const NAME: &str = "pegboard";

pub struct Recorder {
    pub(super) inner: Renderer,
    pub(super) doubt: Doubt,
}

impl Recorder {
    pub(super) fn new(font: Font, text_size: Pixels) -> Self {
        Self {
            inner: Renderer::new(font, text_size),
            doubt: Doubt::default(),
        }
    }
}

impl compositor::Default for Recorder {
    type Compositor = Compositor;
}

impl advanced::Renderer for Recorder {
    fn start_layer(&mut self, bounds: Rectangle) {
        self.inner.start_layer(bounds);
    }

    fn end_layer(&mut self) {
        self.inner.end_layer();
    }

    fn start_transformation(&mut self, transformation: Transformation) {
        self.inner.start_transformation(transformation);
    }

    fn end_transformation(&mut self) {
        self.inner.end_transformation();
    }

    fn fill_quad(&mut self, quad: Quad, background: impl Into<Background>) {
        self.inner.fill_quad(quad, background);
    }

    fn reset(&mut self, bounds: Rectangle) {
        // Measuring an image leaves a copy with the renderer, which only its drawing clears away.
        if let (Some(mut pixel), Some(mut mask)) = (Pixmap::new(1, 1), Mask::new(1, 1)) {
            let viewport = Viewport::with_physical_size(Size::new(1, 1), 1.0);
            (self.inner).draw(&mut pixel.as_mut(), &mut mask, &viewport, &[], Color::BLACK);
        }
        self.inner.reset(bounds);
    }

    fn allocate_image(
        &mut self,
        handle: &image::Handle,
        callback: impl FnOnce(Result<image::Allocation, image::Error>) + Send + 'static,
    ) {
        self.inner.allocate_image(handle, callback);
    }
}

impl text::Renderer for Recorder {
    type Font = Font;
    type Paragraph = <Renderer as text::Renderer>::Paragraph;
    type Editor = <Renderer as text::Renderer>::Editor;

    const ICON_FONT: Font = Renderer::ICON_FONT;
    const CHECKMARK_ICON: char = Renderer::CHECKMARK_ICON;
    const ARROW_DOWN_ICON: char = Renderer::ARROW_DOWN_ICON;
    const SCROLL_UP_ICON: char = Renderer::SCROLL_UP_ICON;
    const SCROLL_DOWN_ICON: char = Renderer::SCROLL_DOWN_ICON;
    const SCROLL_LEFT_ICON: char = Renderer::SCROLL_LEFT_ICON;
    const SCROLL_RIGHT_ICON: char = Renderer::SCROLL_RIGHT_ICON;
    const ICED_LOGO: char = Renderer::ICED_LOGO;

    fn default_font(&self) -> Font {
        self.inner.default_font()
    }

    fn default_size(&self) -> Pixels {
        self.inner.default_size()
    }

    fn fill_paragraph(&mut self, text: &Self::Paragraph, at: Point, color: Color, clip: Rectangle) {
        self.inner.fill_paragraph(text, at, color, clip);
    }

    fn fill_editor(&mut self, editor: &Self::Editor, at: Point, color: Color, clip: Rectangle) {
        self.inner.fill_editor(editor, at, color, clip);
    }

    fn fill_text(&mut self, text: text::Text, at: Point, color: Color, clip: Rectangle) {
        self.inner.fill_text(text, at, color, clip);
    }
}

impl Headless for Recorder {
    async fn new(font: Font, text_size: Pixels, _: Option<&str>) -> Option<Self> {
        Some(Self::new(font, text_size))
    }

    fn name(&self) -> String {
        NAME.into()
    }

    fn screenshot(&mut self, size: Size<u32>, density: f32, background: Color) -> Vec<u8> {
        self.inner.screenshot(size, density, background)
    }
}
