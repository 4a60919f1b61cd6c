//! Measures of a tiling's cells.

use pegboard_sdk::geometry::{Point, Rect};
use pegboard_sokoban_rules::{Spot, Tiling};

/// A cell's corners, clockwise on the screen.
pub fn corners(tiling: &dyn Tiling, spot: Spot) -> Vec<Point> {
    let mut corners: Vec<Point> = tiling
        .polygon(spot)
        .iter()
        .map(|&[x, y]| Point::new(x, y))
        .collect();
    if let [a, b, c, ..] = corners[..]
        && cross(b - a, c - a) < 0.0
    {
        corners.reverse();
    }
    corners
}

pub fn centre(tiling: &dyn Tiling, spot: Spot) -> Point {
    let corners = tiling.polygon(spot);
    let sum = corners
        .iter()
        .fold(Point::ZERO, |sum, &[x, y]| sum + Point::new(x, y));
    sum * (1.0 / corners.len().max(1) as f32)
}

/// Each corner with the next.
pub fn edges<T: Copy>(corners: &[T]) -> impl Iterator<Item = (T, T)> {
    corners
        .iter()
        .copied()
        .zip(corners.iter().copied().cycle().skip(1))
}

/// How far a point is inside a cell: the distance to its nearest edge, negative outside.
pub fn depth(corners: &[Point], point: Point) -> f32 {
    let inside = |(from, to): (Point, Point)| cross(to - from, point - from) / from.distance(to);
    edges(corners).map(inside).fold(f32::MAX, f32::min)
}

/// The cell under a point, among those that line up with `anchor`.
pub fn spot_at(tiling: &dyn Tiling, anchor: Spot, point: Point) -> Option<Spot> {
    // A tiling repeats, so over many cells it is a regular grid. That gives a near guess.
    const SPAN: i32 = 60;
    const FARTHEST: f32 = 1e6;
    let origin = centre(tiling, anchor);
    let stride = |rows, columns| {
        (centre(tiling, anchor.offset(rows, columns)) - origin) * (1.0 / SPAN as f32)
    };
    let (down, right, offset) = (stride(SPAN, 0), stride(0, SPAN), point - origin);
    let whole = |area: f32| {
        (area / cross(right, down))
            .clamp(-FARTHEST, FARTHEST)
            .round() as i32
    };
    let guess = anchor.offset(whole(cross(right, offset)), whole(cross(offset, down)));
    let near = (-2..=2).flat_map(|rows| (-2..=2).map(move |columns| guess.offset(rows, columns)));
    near.filter(|&spot| tiling.aligned(anchor, spot))
        .find(|&spot| depth(&corners(tiling, spot), point) >= 0.0)
}

/// The way that a direction leads on the screen, in degrees clockwise from the right.
///
/// It is taken over two steps, which evens out the zigzag of a strip of triangles.
pub fn heading(tiling: &dyn Tiling, letter: char) -> f32 {
    let two_steps = |from: Spot| {
        let to = tiling.step(tiling.step(from, letter)?, letter)?;
        Some(bearing(centre(tiling, from), centre(tiling, to)))
    };
    let mut starts = (0..16).map(|at| Spot::new(at / 4, at % 4));
    starts.find_map(two_steps).unwrap_or(0.0)
}

/// The way from one point to another, in degrees clockwise from the right.
pub fn bearing(from: Point, to: Point) -> f32 {
    (to.y - from.y).atan2(to.x - from.x).to_degrees()
}

/// The rectangle round some cells.
pub fn bounds(tiling: &dyn Tiling, spots: impl Iterator<Item = Spot>) -> Rect {
    let extremes = spots
        .flat_map(|spot| tiling.polygon(spot))
        .map(|[x, y]| [x, y, x, y]);
    let widest = |a: [f32; 4], b: [f32; 4]| {
        [
            a[0].min(b[0]),
            a[1].min(b[1]),
            a[2].max(b[2]),
            a[3].max(b[3]),
        ]
    };
    let [left, top, right, bottom] = extremes.reduce(widest).unwrap_or_default();
    Rect::new(left, top, right - left, bottom - top)
}

pub fn cross(a: Point, b: Point) -> f32 {
    a.x * b.y - a.y * b.x
}
