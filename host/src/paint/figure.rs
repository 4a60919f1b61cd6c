//! Shapes made ready to paint: each fill and each stroke becomes one filled path, and each image a
//! sprite.

use pegboard_sdk::color::{Color, Gradient, Paint};
use pegboard_sdk::geometry::Rect;
use pegboard_sdk::shape::{Outline, Path, Shape};
use resvg::tiny_skia::{
    self as skia, FillRule, LineCap, LineJoin, PathBuilder, Pixmap, Shader, SpreadMode, Transform,
};

use super::contours::Contours;
use super::lettering;
use super::sprite::Sprite;
use crate::theme::Colors;

/// Further out than this, in pixels, the rasteriser's fixed-point numbers overflow.
const MAX_COORDINATE: f32 = 4e6;
const MAX_STOPS: usize = 32;

#[derive(Debug, Default)]
pub struct Figure {
    marks: Box<[Mark]>,
    extent: Option<skia::Rect>,
}

#[derive(Debug)]
enum Mark {
    Path(Contours, Paint),
    Sprite(Sprite),
}

impl Mark {
    fn extent(&self) -> Option<skia::Rect> {
        match self {
            Self::Path(path, _) => union(path.bounds()),
            Self::Sprite(sprite) => Some(sprite.rect),
        }
    }
}

impl Figure {
    pub fn new(shapes: impl Iterator<Item = Shape>) -> Self {
        let mut marks = Vec::new();
        for shape in shapes {
            if let Outline::Image {
                image, part, rect, ..
            } = shape.outline
            {
                marks.extend(Sprite::new(image, part, rect).map(Mark::Sprite));
                continue;
            }
            let Some(path) = outline(&shape.outline) else {
                continue;
            };
            let plain = shape
                .stroke
                .is_none()
                .then(|| pegboard_sdk::color::Role::Text.into());
            let stroke = shape.stroke.and_then(|it| {
                Some(Mark::Path(
                    Contours::of(thicken(&path, it.width)?),
                    it.paint,
                ))
            });
            marks.extend(
                shape
                    .fill
                    .or(plain)
                    .map(|paint| Mark::Path(Contours::of(path), paint)),
            );
            marks.extend(stroke);
        }
        let extent = union(marks.iter().filter_map(Mark::extent));
        Self {
            marks: marks.into(),
            extent,
        }
    }

    /// The rectangle that it covers, unless it is empty.
    pub fn extent(&self) -> Option<skia::Rect> {
        self.extent
    }

    /// `pose` puts it on the board, and `view` puts the board on `pixmap`.
    pub fn paint(
        &self,
        pixmap: &mut Pixmap,
        (view, pose): (Transform, Transform),
        opacity: f32,
        colors: &Colors,
        is_in_time: impl Fn() -> bool,
    ) {
        let transform = view.pre_concat(pose);
        let (width, height) = (pixmap.width() as f32, pixmap.height() as f32);
        let shows = |it: skia::Rect| {
            let edges = [it.left(), it.top(), it.right(), it.bottom()];
            let is_near = edges.iter().all(|edge| edge.abs() < MAX_COORDINATE);
            is_near
                && it.right() > 0.0
                && it.bottom() > 0.0
                && it.left() < width
                && it.top() < height
        };
        for mark in &self.marks {
            let (path, paint) = match mark {
                Mark::Path(path, paint) => (path, paint),
                // As many as one item may have would take far longer than as many paths.
                Mark::Sprite(_) if !is_in_time() => return,
                Mark::Sprite(sprite) => {
                    sprite.paint(pixmap, view, pose, opacity);
                    continue;
                }
            };
            if let Some(path) = path.showing(|it| it.transform(transform).is_some_and(shows))
                && let Some(shader) = shader(paint, opacity, colors)
            {
                let paint = skia::Paint {
                    shader,
                    ..skia::Paint::default()
                };
                pixmap.fill_path(&path, &paint, FillRule::Winding, transform, None);
            }
        }
    }
}

pub fn union(rects: impl IntoIterator<Item = skia::Rect>) -> Option<skia::Rect> {
    let edges = rects
        .into_iter()
        .map(|it| [it.left(), it.top(), it.right(), it.bottom()]);
    let [left, top, right, bottom] = edges.reduce(|a, b| {
        [
            a[0].min(b[0]),
            a[1].min(b[1]),
            a[2].max(b[2]),
            a[3].max(b[3]),
        ]
    })?;
    skia::Rect::from_ltrb(left, top, right, bottom)
}

pub fn skia_color(color: iced::Color) -> skia::Color {
    let [red, green, blue, alpha] = color.into_rgba8();
    skia::Color::from_rgba8(red, green, blue, alpha)
}

fn outline(outline: &Outline) -> Option<skia::Path> {
    let skia_rect = |it: &Rect| skia::Rect::from_xywh(it.x, it.y, it.width, it.height);
    match outline {
        Outline::Rect { rect, radius, .. } => rounded(skia_rect(rect)?, *radius),
        Outline::Ellipse { rect, .. } => {
            // Made at a known size, since the curves' tolerance is absolute and units are not.
            let unit = PathBuilder::from_oval(skia::Rect::from_xywh(0.0, 0.0, 1000.0, 1000.0)?)?;
            let (width, height) = (rect.width / 1000.0, rect.height / 1000.0);
            unit.transform(Transform::from_row(width, 0.0, 0.0, height, rect.x, rect.y))
        }
        Outline::Path(path) => trace(path),
        Outline::Text(text) => lettering::outline(text),
        _ => None,
    }
}

fn rounded(rect: skia::Rect, radius: f32) -> Option<skia::Path> {
    let radius = radius.min(rect.width() / 2.0).min(rect.height() / 2.0);
    if radius <= 0.0 {
        return Some(PathBuilder::from_rect(rect));
    }
    // A cubic's control points lie this far from the corner when it is a quarter circle.
    let pull = radius * 0.447_715;
    let (left, top, right, bottom) = (rect.left(), rect.top(), rect.right(), rect.bottom());
    let mut path = PathBuilder::new();
    path.move_to(right - radius, top);
    path.cubic_to(right - pull, top, right, top + pull, right, top + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(
        right,
        bottom - pull,
        right - pull,
        bottom,
        right - radius,
        bottom,
    );
    path.line_to(left + radius, bottom);
    path.cubic_to(
        left + pull,
        bottom,
        left,
        bottom - pull,
        left,
        bottom - radius,
    );
    path.line_to(left, top + radius);
    path.cubic_to(left, top + pull, left + pull, top, left + radius, top);
    path.close();
    path.finish()
}

fn trace(path: &Path) -> Option<skia::Path> {
    let (mut traced, mut points) = (PathBuilder::new(), path.points.iter().copied());
    for verb in path.verbs.chars() {
        match verb {
            'M' => points.next().map(|(x, y)| traced.move_to(x, y))?,
            'L' => points.next().map(|(x, y)| traced.line_to(x, y))?,
            'Q' => {
                let (control, to) = (points.next()?, points.next()?);
                traced.quad_to(control.0, control.1, to.0, to.1);
            }
            'C' => {
                let (first, second, to) = (points.next()?, points.next()?, points.next()?);
                traced.cubic_to(first.0, first.1, second.0, second.1, to.0, to.1);
            }
            'Z' => traced.close(),
            _ => return None,
        }
    }
    traced.finish()
}

/// The outline of a line along `path`, smooth until it is shown about 64 pixels wide.
fn thicken(path: &skia::Path, width: f32) -> Option<skia::Path> {
    let bounds = path.bounds();
    let reach = [bounds.left(), bounds.top(), bounds.right(), bounds.bottom()].map(f32::abs);
    // The stroker never finishes if it is asked for more precision than its numbers have.
    let precision = (64.0 / width).min(1e5 / reach.into_iter().fold(width, f32::max));
    let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
    let stroke = skia::Stroke {
        width,
        line_cap,
        line_join,
        ..skia::Stroke::default()
    };
    (1e-6..1e6)
        .contains(&width)
        .then(|| path.stroke(&stroke, precision))?
}

fn shader(paint: &Paint, opacity: f32, colors: &Colors) -> Option<Shader<'static>> {
    let resolve = |color: Color| {
        let [red, green, blue, alpha] = if colors.is_dark {
            color.dark
        } else {
            color.light
        }
        .to_be_bytes();
        let fixed = iced::Color::from_rgb8(red, green, blue);
        let opaque = color.role.map_or(fixed, |role| colors.role(role));
        skia_color(opaque.scale_alpha(f32::from(alpha) / 255.0 * opacity))
    };
    let parts = |gradient: &Gradient| {
        let stops = gradient.stops.iter().take(MAX_STOPS);
        let stops = stops.map(|&(at, color)| skia::GradientStop::new(at, resolve(color)));
        let [from, to] = [gradient.from, gradient.to].map(|it| skia::Point::from_xy(it.x, it.y));
        (from, to, stops.collect())
    };
    let (pad, identity) = (SpreadMode::Pad, Transform::identity());
    match paint {
        Paint::Solid(color) => Some(Shader::SolidColor(resolve(*color))),
        Paint::Linear(gradient) => {
            let (from, to, stops) = parts(gradient);
            skia::LinearGradient::new(from, to, stops, pad, identity)
        }
        Paint::Radial(gradient) => {
            let (from, to, stops) = parts(gradient);
            skia::RadialGradient::new(from, from, from.distance(to), stops, pad, identity)
        }
        _ => None,
    }
}
