//! The colours, and the pegs, holes and marks drawn with them.
//!
//! The case is dark in both themes, like a toy on a table, so that the same pegs and the same
//! cyan and yellow marks stand out on it.

use codebreaker_search::{Colour, Mark};
use pegboard_sdk::prelude::*;

use crate::layout::MARK_PITCH;
use crate::marking::Kind;
use crate::options::Symbols;

const CASE: Color = Color::themed(0x35415E, 0x2C3448);
const WELL: Color = Color::hex(0x141927);
pub const TEXT: Color = Color::hex(0xF2F5FB);
pub const MUTED: Color = Color::hex(0xBCC5D9);
/// Text on a bright colour.
pub const INK: Color = Color::hex(0x141927);
pub const GO: Color = Color::hex(0x55DB8A);
pub const WAIT: Color = Color::hex(0xF2777A);
pub const GOLD: Color = Color::hex(0xFFD84D);
pub const CYAN: Color = Color::hex(0x3EE0F0);
pub const GREY: Color = Color::hex(0x8690A8);

/// Each colour of peg, with what is readable on it. `words` has their names.
const PEGS: [(u32, Color); 10] = [
    (0xDB3238, Color::WHITE),
    (0x2A6BEB, Color::WHITE),
    (0xFFD23F, INK),
    (0x3CC46C, INK),
    (0x9247DE, Color::WHITE),
    (0xF1F3F7, INK),
    (0xFF8A24, INK),
    (0x35D0D6, INK),
    (0xFF93CB, INK),
    (0x8F5A34, Color::WHITE),
];

const PEG_RADIUS: f32 = 0.4;

/// The symbols of one scene.
pub struct Art {
    pegs: Vec<Symbol>,
    marks: [Symbol; 2],
    pub no_mark: Symbol,
    pub mark_hole: Symbol,
    pub hole: Symbol,
    pub cover: Symbol,
}

impl Art {
    pub fn new(scene: &mut Scene, symbols: Symbols) -> Self {
        let dot = |radius| Shape::circle(Point::ZERO, radius);
        let lip = Shape::circle((0.0, 0.025), 0.25).fill(Color::WHITE.alpha(0.16));
        let cover = Rect::around(Point::ZERO, 0.84, 0.84);
        Self {
            pegs: (0..PEGS.len())
                .map(|index| scene.symbol(peg(index, symbols)))
                .collect(),
            marks: [
                scene.symbol([dot(0.175).fill(CYAN)]),
                scene.symbol([dot(0.135).fill(WELL).stroke(GOLD, 0.08)]),
            ],
            no_mark: scene.symbol([dot(0.08).fill(GREY)]),
            mark_hole: scene.symbol([dot(0.07).fill(WELL.alpha(0.7))]),
            hole: scene.symbol([lip, dot(0.25).fill(WELL)]),
            cover: scene.symbol([
                Shape::rect(cover, 0.2).fill(shaded(Color::hex(0x66728F), cover)),
                label("?", Point::ZERO, 0.52, TEXT).bold(),
            ]),
        }
    }

    pub fn peg(&self, colour: Colour) -> Symbol {
        self.pegs[colour.index()]
    }

    pub fn mark(&self, kind: Kind) -> Symbol {
        self.marks[kind as usize]
    }

    /// Each of a row's marks, with its offset from their middle.
    pub fn marks(&self, mark: Mark, pegs: usize) -> impl Iterator<Item = (Symbol, Point)> {
        let earned =
            Kind::ALL.map(|kind| std::iter::repeat_n(self.mark(kind), kind.of(mark).into()));
        let all = earned
            .into_iter()
            .flatten()
            .chain(std::iter::repeat(self.no_mark));
        all.zip(mark_offsets(pegs))
    }
}

/// Where a row's marks are, from their middle, in reading order.
pub fn mark_offsets(pegs: usize) -> impl Iterator<Item = Point> {
    let across = pegs.div_ceil(2);
    (0..pegs).map(move |index| {
        let column = (index % across) as f32 - (across - 1) as f32 / 2.0;
        Point::new(column, (index / across) as f32 - 0.5) * MARK_PITCH
    })
}

/// A slab of the case's plastic, with its shadow.
pub fn slab(area: Rect) -> [Shape; 2] {
    let shadow = Rect {
        y: area.y + 0.09,
        ..area
    };
    [
        Shape::rect(shadow, 0.45).fill(Color::BLACK.alpha(0.22)),
        Shape::rect(area, 0.45)
            .fill(CASE)
            .stroke(Color::WHITE.alpha(0.12), 0.03),
    ]
}

/// A recess in the case.
pub fn recess(area: Rect) -> Shape {
    Shape::rect(area, 0.3).fill(WELL.alpha(0.55))
}

/// The band behind a row, `strength` times as bright as the case.
pub fn band(row: Rect, strength: f32) -> Shape {
    let area = Rect::around(row.center(), row.width, row.height - 0.06);
    Shape::rect(area, 0.28).fill(Color::WHITE.alpha(strength))
}

pub fn label(text: impl Into<String>, at: impl Into<Point>, size: f32, color: Color) -> Shape {
    Shape::text(text, at, size).fill(color)
}

/// A label that is drawn smaller than `size` if it would be wider than `room`.
pub fn fitted(text: String, at: impl Into<Point>, size: f32, room: f32, color: Color) -> Shape {
    let size = size.min(room / width(&text));
    label(text, at, size, color)
}

/// About how wide `text` is at a size of 1. Only the host has the fonts to measure it.
pub fn width(text: &str) -> f32 {
    let letter = |letter| match letter {
        ' ' | ',' | '.' | ':' | 'f' | 'i' | 'l' | 'r' | 't' => 0.32,
        // Chinese and its neighbours.
        '\u{2e80}'.. => 1.0,
        _ => 0.62,
    };
    text.chars().map(letter).sum()
}

/// `color` lit from above.
pub fn shaded(color: Color, area: Rect) -> Paint {
    let stops = [
        (0.0, color.mix(Color::WHITE, 0.12)),
        (1.0, color.mix(Color::BLACK, 0.12)),
    ];
    Paint::linear((area.x, area.y), (area.x, area.y + area.height), stops)
}

/// The badge of a held peg.
pub fn padlock() -> [Shape; 3] {
    let shackle =
        Path::new()
            .move_to((-0.06, 0.0))
            .cubic_to((-0.07, -0.16), (0.07, -0.16), (0.06, 0.0));
    [
        Shape::circle(Point::ZERO, 0.2).fill(TEXT).stroke(INK, 0.03),
        Shape::path(shackle).stroke(INK, 0.04),
        Shape::rect(Rect::new(-0.1, -0.025, 0.2, 0.14), 0.03).fill(INK),
    ]
}

fn peg(index: usize, symbols: Symbols) -> Vec<Shape> {
    let (rgb, ink) = PEGS[index];
    let color = Color::hex(rgb);
    let dome = [
        (0.0, color.mix(Color::WHITE, 0.4)),
        (0.36, color),
        (0.68, color),
        (1.0, color.mix(Color::BLACK, 0.4)),
    ];
    let mut shapes = vec![
        Shape::circle((0.015, 0.055), PEG_RADIUS + 0.01).fill(Color::BLACK.alpha(0.4)),
        Shape::circle(Point::ZERO, PEG_RADIUS).fill(Paint::radial((-0.13, -0.18), 0.64, dome)),
        Shape::ellipse(Rect::around((-0.17, -0.23), 0.15, 0.1)).fill(Color::WHITE.alpha(0.6)),
    ];
    shapes.extend(match symbols {
        Symbols::Digits => {
            Some(label(((index + 1) % 10).to_string(), Point::ZERO, 0.46, ink).bold())
        }
        Symbols::Shapes => Some(emblem(index, ink)),
        Symbols::None => None,
    });
    shapes
}

/// One of ten shapes that differ even when small.
fn emblem(index: usize, ink: Color) -> Shape {
    let star = |corners: usize, start: f32, radii: [f32; 2]| {
        let corner =
            |at: usize| Point::polar(radii[at % 2], start + 360.0 * at as f32 / corners as f32);
        Shape::polygon((0..corners).map(corner)).fill(ink)
    };
    let strokes = |angles: &[f32]| {
        let across =
            |path: Path, &angle| path.line([Point::polar(0.17, angle), Point::polar(-0.17, angle)]);
        Shape::path(angles.iter().fold(Path::new(), across)).stroke(ink, 0.1)
    };
    match index {
        0 => Shape::circle(Point::ZERO, 0.16).fill(ink),
        1 => star(3, -90.0, [0.23; 2]),
        2 => star(4, 45.0, [0.21; 2]),
        3 => strokes(&[0.0, 90.0]),
        4 => star(10, -90.0, [0.25, 0.11]),
        5 => Shape::circle(Point::ZERO, 0.16).stroke(ink, 0.07),
        6 => star(4, 0.0, [0.16, 0.25]),
        7 => strokes(&[0.0]),
        8 => strokes(&[45.0, 135.0]),
        _ => strokes(&[90.0]),
    }
}
