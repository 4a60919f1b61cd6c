//! An arrow along a route.

use pegboard_sdk::prelude::{Path, Point, Role, Shape};

const BARB: f32 = 0.2;

/// An arrow through some points, which rounds its corners. A halo keeps it clear on any piece.
pub fn arrow(points: &[Point]) -> Vec<Shape> {
    let (&[first, ..], &[.., before, tip]) = (points, points) else {
        return Vec::new();
    };
    let bend = |path: Path, corner: &[Point]| {
        let halfway = |other: Point| corner[1].towards(other, 0.5);
        path.line_to(halfway(corner[0]))
            .quad_to(corner[1], halfway(corner[2]))
    };
    let shaft = points
        .windows(3)
        .fold(Path::new().move_to(first), bend)
        .line_to(tip);
    let back = (before.y - tip.y).atan2(before.x - tip.x).to_degrees();
    let barb = |turn: f32| tip + Point::polar(BARB, back + turn);
    let line = Shape::path(shaft.line([barb(-40.0), tip, barb(40.0)]));
    vec![
        line.clone().stroke(Role::Surface, 0.15),
        line.stroke(Role::Accent, 0.08),
    ]
}
