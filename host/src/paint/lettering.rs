//! Text on a board as outlines, so that it scales, turns and stacks like any other shape.
//!
//! iced can outline text too, but it ignores the weight of a variable font.

use iced::advanced::graphics::text::cosmic_text::skrifa::{self, MetadataProvider};
use iced::advanced::graphics::text::cosmic_text::{
    Buffer, FontSystem, LayoutGlyph, Metrics, Shaping,
};
use iced::advanced::graphics::text::{font_system, to_attributes};
use pegboard_sdk::shape::{Align, Text};
use resvg::tiny_skia::{Path, PathBuilder, Transform};

use crate::theme;

/// The size that text is laid out at before it is scaled, and the distance between lines.
const SIZE: f32 = 256.0;
const LINE: f32 = 1.3 * SIZE;

pub fn outline(text: &Text) -> Option<Path> {
    // `pegboard render` has no window to have done this.
    theme::load_fonts();
    let mut fonts = font_system().write().ok()?;
    let fonts = fonts.raw();

    let content = text
        .content
        .replace(|c: char| c.is_control() && c != '\n', " ");
    let attributes = to_attributes(if text.bold { theme::BOLD } else { theme::FONT });
    let mut buffer = Buffer::new_empty(Metrics::new(SIZE, LINE));
    buffer.set_text(fonts, &content, &attributes, Shaping::Advanced, None);

    let top = -LINE * buffer.layout_runs().count() as f32 / 2.0;
    let share = match text.align {
        Align::Left => 0.0,
        Align::Right => 1.0,
        _ => 0.5,
    };
    let mut pen = Pen::default();
    for line in buffer.layout_runs() {
        for glyph in line.glyphs {
            pen.x = glyph.x + SIZE * glyph.x_offset - share * line.line_w;
            pen.y = top + line.line_y - SIZE * glyph.y_offset;
            pen.trace(glyph, fonts);
        }
    }
    let scale = text.size / SIZE;
    pen.path.finish()?.transform(Transform::from_row(
        scale, 0.0, 0.0, scale, text.at.x, text.at.y,
    ))
}

/// Adds glyphs, whose `y` grows upwards, to a path at the origin `x`, `y`.
#[derive(Default)]
struct Pen {
    path: PathBuilder,
    x: f32,
    y: f32,
}

impl Pen {
    fn trace(&mut self, glyph: &LayoutGlyph, fonts: &mut FontSystem) -> Option<()> {
        let index = fonts.db().face(glyph.font_id)?.index;
        let file = fonts.get_font(glyph.font_id, glyph.font_weight)?;
        let font = skrifa::FontRef::from_index(file.data(), index).ok()?;
        let weight = font
            .axes()
            .location([("wght", f32::from(glyph.font_weight.0))]);
        let outline = font.outline_glyphs().get(glyph.glyph_id.into())?;
        outline
            .draw((skrifa::instance::Size::new(SIZE), &weight), self)
            .ok()
            .map(drop)
    }
}

impl skrifa::outline::OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.x + x, self.y - y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.x + x, self.y - y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path
            .quad_to(self.x + x1, self.y - y1, self.x + x, self.y - y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(
            self.x + x1,
            self.y - y1,
            self.x + x2,
            self.y - y2,
            self.x + x,
            self.y - y,
        );
    }

    fn close(&mut self) {
        self.path.close();
    }
}
