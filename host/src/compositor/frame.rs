//! All that a frame draws, as one list in pixels.

use iced::advanced::graphics::{Image, Viewport};
use iced::{Background, Color};
use iced_tiny_skia::Layer;

use super::area::Area;
use super::canvas::{Canvas, Ink};
use super::digest::Digest;
use super::glyph::{Glyph, Typesetter};
use super::picture::Picture;
use super::quad::Quad;

pub struct Frame<'a> {
    window: Area,
    background: Ink,
    /// From the back, each with the part of it that shows.
    marks: Vec<(Area, Mark<'a>)>,
}

#[derive(Hash)]
enum Mark<'a> {
    Quad(Quad),
    Picture(Picture<'a>),
    Glyph(Glyph),
}

impl<'a> Frame<'a> {
    pub fn of(
        layers: &'a [Layer],
        viewport: &Viewport,
        background: Color,
        typesetter: &mut Typesetter,
    ) -> Self {
        let (size, density) = (viewport.physical_size(), viewport.scale_factor());
        let mut frame = Self {
            window: Area::new(0, 0, size.width, size.height),
            background: Ink::of(background),
            marks: Vec::new(),
        };
        for layer in layers {
            if let Some(clip) = Area::nearest(layer.bounds * density).within(frame.window) {
                frame.add_layer(layer, density, clip, typesetter);
            }
        }
        typesetter.tidy();
        frame
    }

    fn add_layer(
        &mut self,
        layer: &'a Layer,
        density: f32,
        clip: Area,
        typesetter: &mut Typesetter,
    ) {
        for (quad, fill) in &layer.quads {
            if let Background::Color(fill) = *fill {
                self.add(Mark::Quad(Quad::new(quad, fill, density)), clip);
            }
        }
        for image in &layer.images {
            if let Image::Raster { image, bounds, .. } = image
                && let Some(picture) = Picture::new(image, *bounds * density)
            {
                self.add(Mark::Picture(picture), clip);
            }
        }
        for text in layer.text.iter().flat_map(|it| it.as_slice()) {
            typesetter.set(text, density, clip, |glyph, clip| {
                self.add(Mark::Glyph(glyph), clip);
            });
        }
    }

    fn add(&mut self, mark: Mark<'a>, clip: Area) {
        let area = match &mark {
            Mark::Quad(quad) => quad.area(),
            Mark::Picture(picture) => picture.area,
            Mark::Glyph(glyph) => glyph.area,
        };
        self.marks.extend(area.within(clip).map(|it| (it, mark)));
    }

    pub fn digest(&self) -> Digest {
        let mut digest = Digest::new(self.window, self.background);
        for shown @ (area, _) in &self.marks {
            digest.add(*area, shown);
        }
        digest
    }

    /// Paints an `area` of the window's `pixels`.
    pub fn paint(&self, pixels: &mut [u32], area: Area) {
        let stride = self.window.width();
        for (_, row) in (Canvas {
            pixels,
            stride,
            area,
        })
        .rows()
        {
            row.fill(self.background.pixel);
        }
        for (shown, mark) in &self.marks {
            let Some(area) = shown.within(area) else {
                continue;
            };
            let canvas = Canvas {
                pixels,
                stride,
                area,
            };
            match mark {
                Mark::Quad(quad) => quad.paint(canvas),
                Mark::Picture(picture) => picture.paint(canvas),
                Mark::Glyph(glyph) => glyph.paint(canvas),
            }
        }
    }
}
