//! Text on a board as outlines, so that it scales, turns and stacks like any other shape.

use std::sync::Once;

use iced::advanced::graphics::text::font_system;
use iced::advanced::text::{Alignment, Shaping};
use iced::alignment::Vertical;
use iced::widget::canvas::{self, path::lyon_path::Event};
use pegboard_sdk::shape::{Align, Text};
use resvg::tiny_skia::{Path, PathBuilder, Transform};

use crate::theme;

/// The size that text is laid out at before it is scaled: large enough that hinting does no harm.
const LAYOUT_SIZE: f32 = 256.0;

pub fn outline(text: &Text) -> Option<Path> {
    // The window loads the font too, but `pegboard render` has no window.
    static FONT: Once = Once::new();
    FONT.call_once(|| {
        if let Ok(mut fonts) = font_system().write() {
            fonts.load_font(theme::FONT_DATA.into());
        }
    });

    let laid_out = canvas::Text {
        content: text
            .content
            .chars()
            .take(2000)
            .filter(|&c| c == '\n' || !c.is_control())
            .collect(),
        size: LAYOUT_SIZE.into(),
        font: if text.bold { theme::BOLD } else { theme::FONT },
        align_x: match text.align {
            Align::Left => Alignment::Left,
            Align::Right => Alignment::Right,
            _ => Alignment::Center,
        },
        align_y: Vertical::Center,
        shaping: Shaping::Advanced,
        ..canvas::Text::default()
    };
    let mut path = PathBuilder::new();
    laid_out.draw_with(|glyph, _| {
        for event in glyph.raw() {
            match event {
                Event::Begin { at } => path.move_to(at.x, at.y),
                Event::Line { to, .. } => path.line_to(to.x, to.y),
                Event::Quadratic { ctrl, to, .. } => path.quad_to(ctrl.x, ctrl.y, to.x, to.y),
                Event::Cubic {
                    ctrl1, ctrl2, to, ..
                } => {
                    path.cubic_to(ctrl1.x, ctrl1.y, ctrl2.x, ctrl2.y, to.x, to.y);
                }
                Event::End { .. } => path.close(),
            }
        }
    });
    let scale = text.size / LAYOUT_SIZE;
    path.finish()?.transform(Transform::from_row(
        scale, 0.0, 0.0, scale, text.at.x, text.at.y,
    ))
}
