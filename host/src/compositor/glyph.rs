//! Text, letter by letter.

use std::hash::{Hash, Hasher};
use std::rc::Rc;
use std::sync::PoisonError;

use iced::advanced::graphics::text::cosmic_text::{
    Buffer, CacheKey, CacheKeyFlags, FontSystem, SwashCache, SwashContent, SwashImage,
};
use iced::advanced::graphics::text::{Cache, Text, cache, font_system};
use iced::advanced::text::Alignment;
use iced::alignment::Vertical;
use iced::{Color, Point, Rectangle, Transformation, Vector};
use rustc_hash::FxHashMap;

use super::area::Area;
use super::canvas::{Canvas, Ink};

/// With more shapes than this, they are all made afresh.
const MOST_SHAPES: usize = 8192;

pub struct Glyph {
    key: CacheKey,
    shape: Rc<SwashImage>,
    pub area: Area,
    ink: Ink,
}

impl Glyph {
    pub fn paint(&self, mut canvas: Canvas) {
        let skipped = (canvas.area.left - self.area.left) as usize;
        for (y, row) in canvas.rows() {
            let start = (y - self.area.top) as usize * self.area.width() + skipped;
            if self.shape.content == SwashContent::Mask {
                for (pixel, &cover) in row.iter_mut().zip(&self.shape.data[start..]) {
                    self.ink.thinned(cover).lay(pixel);
                }
            } else {
                for (pixel, &own) in row.iter_mut().zip(&self.shape.data.as_chunks().0[start..]) {
                    Ink::of_bytes(own).thinned(self.ink.alpha).lay(pixel);
                }
            }
        }
    }
}

impl Hash for Glyph {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.key, self.area, self.ink).hash(state);
    }
}

/// Turns text into glyphs, and keeps their shapes.
#[derive(Default)]
pub struct Typesetter {
    shapes: Shapes,
    /// The layouts of text that no widget keeps one for.
    layouts: Cache,
}

impl Typesetter {
    /// Gives each glyph of `text` to `take`, with the part of `clip` that it may show in.
    pub fn set(
        &mut self,
        text: &Text,
        density: f32,
        clip: Area,
        mut take: impl FnMut(Glyph, Area),
    ) {
        let mut fonts = (font_system().write()).unwrap_or_else(PoisonError::into_inner);
        let (fonts, to_pixels) = (fonts.raw(), Transformation::scale(density));
        match *text {
            Text::Paragraph {
                ref paragraph,
                position,
                color,
                clip_bounds,
                transformation,
            } => {
                let to_pixels = to_pixels * transformation;
                let bounds = Rectangle::new(position, paragraph.min_bounds);
                // A letter may lean out of text that fits.
                let own = match bounds.is_within(&clip_bounds) {
                    true => (bounds * to_pixels).expand(density * 8.0),
                    false => clip_bounds * to_pixels,
                };
                if let Some(clip) = clip.within(Area::nearest(own))
                    && let Some(paragraph) = paragraph.upgrade()
                {
                    let pen = Pen {
                        position,
                        to_pixels,
                        color,
                        clip,
                    };
                    pen.write(paragraph.buffer(), &mut self.shapes, fonts, &mut take);
                }
            }
            Text::Cached {
                ref content,
                bounds,
                color,
                size,
                line_height,
                font,
                align_x,
                align_y,
                shaping,
                ..
            } => {
                let key = cache::Key {
                    content,
                    size: size.0,
                    line_height: line_height.0,
                    font,
                    bounds: bounds.size(),
                    shaping,
                    align_x,
                };
                let (_, layout) = self.layouts.allocate(fonts, key);
                let across = match align_x {
                    Alignment::Center => 0.5,
                    Alignment::Right => 1.0,
                    _ => 0.0,
                };
                let down = match align_y {
                    Vertical::Top => 0.0,
                    Vertical::Center => 0.5,
                    Vertical::Bottom => 1.0,
                };
                let size = layout.min_bounds;
                let position =
                    bounds.position() - Vector::new(across * size.width, down * size.height);
                let pen = Pen {
                    position,
                    to_pixels,
                    color,
                    clip,
                };
                pen.write(&layout.buffer, &mut self.shapes, fonts, &mut take);
            }
            Text::Editor { .. } | Text::Raw { .. } => {}
        }
    }

    /// Forgets what is not worth keeping after a frame.
    pub fn tidy(&mut self) {
        self.layouts.trim();
        if self.shapes.made.len() > MOST_SHAPES {
            self.shapes.made.clear();
        }
    }
}

/// Where and how a piece of text is written.
struct Pen {
    position: Point,
    to_pixels: Transformation,
    color: Color,
    clip: Area,
}

impl Pen {
    fn write(
        &self,
        text: &Buffer,
        shapes: &mut Shapes,
        fonts: &mut FontSystem,
        take: &mut impl FnMut(Glyph, Area),
    ) {
        let (corner, scale) = (
            self.position * self.to_pixels,
            self.to_pixels.scale_factor(),
        );
        let ink = Ink::of(self.color);
        for line in text.layout_runs() {
            let baseline = (line.line_y * scale).round() as i32;
            let (y, reach) = (corner.y + baseline as f32, 2.0 * line.line_height * scale);
            if y + reach < self.clip.top as f32 || y - reach > self.clip.bottom as f32 {
                continue;
            }
            for glyph in line.glyphs {
                let placed = glyph.physical((corner.x, corner.y), scale);
                let Some(shape) = shapes.get(placed.cache_key, fonts) else {
                    continue;
                };
                let own = glyph.color_opt.map(|it| Ink::of_bytes(it.as_rgba()));
                let at = shape.placement;
                let (left, top) = (placed.x + at.left, placed.y + baseline - at.top);
                let glyph = Glyph {
                    key: placed.cache_key,
                    shape,
                    area: Area::new(left, top, at.width, at.height),
                    ink: own.map_or(ink, |it| it.thinned(ink.alpha)),
                };
                take(glyph, self.clip);
            }
        }
    }
}

struct Shapes {
    maker: SwashCache,
    made: FxHashMap<CacheKey, Option<Rc<SwashImage>>>,
}

impl Default for Shapes {
    fn default() -> Self {
        Self {
            maker: SwashCache::new(),
            made: FxHashMap::default(),
        }
    }
}

impl Shapes {
    fn get(&mut self, key: CacheKey, fonts: &mut FontSystem) -> Option<Rc<SwashImage>> {
        let make = || {
            // As designed: the automatic hinter is slow to set up, and distorts the embedded fonts.
            let flags = key.flags | CacheKeyFlags::DISABLE_HINTING;
            let shape = self
                .maker
                .get_image_uncached(fonts, CacheKey { flags, ..key });
            shape.map(Rc::new)
        };
        self.made.entry(key).or_insert_with(make).clone()
    }
}
