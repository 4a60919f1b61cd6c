//! The player.

use pegboard_sdk::prelude::{Color, Paint, Path, Point, Rect, Shape};

use super::palette;

/// A round porter whose hands and eyes turn the way it last went.
pub fn porter(room: f32, heading: Option<f32>) -> Vec<Shape> {
    let radius = room * 0.7;
    let (skin, edge) = (
        palette::PLAYER,
        palette::PLAYER.mix(palette::PLAYER_EDGE, 0.7),
    );
    let gaze = heading.map_or(Point::ZERO, |degrees| Point::polar(radius, degrees));
    let hands = heading.map_or([25.0, 155.0], |degrees| [degrees - 42.0, degrees + 42.0]);
    let shine = [
        (0.0, skin.mix(Color::WHITE, 0.3)),
        (0.55, skin),
        (1.0, skin.mix(edge, 0.35)),
    ];
    let shine = Paint::radial(Point::new(-0.3, -0.45) * radius, radius * 1.5, shine);

    let mut shapes = vec![
        Shape::ellipse(Rect::around(
            (0.0, radius * 0.72),
            radius * 2.0,
            radius * 0.95,
        ))
        .fill(palette::SHADOW),
    ];
    shapes.extend(hands.map(|degrees| {
        Shape::circle(Point::polar(radius * 1.08, degrees), radius * 0.27)
            .fill(skin)
            .stroke(edge, radius * 0.07)
    }));
    shapes.push(
        Shape::circle(Point::ZERO, radius)
            .fill(shine)
            .stroke(edge, radius * 0.07),
    );
    let face = gaze * 0.27 + Point::new(0.0, -0.14 * radius);
    for side in [-0.33, 0.33] {
        let eye = face + Point::new(side * radius, 0.0);
        shapes.push(
            Shape::ellipse(Rect::around(eye, radius * 0.54, radius * 0.64)).fill(Color::WHITE),
        );
        shapes.push(Shape::circle(eye + gaze * 0.11, radius * 0.15).fill(palette::PUPIL));
    }
    let mouth = |x: f32, y: f32| face + Point::new(x, y) * radius;
    let smile = Path::new()
        .move_to(mouth(-0.2, 0.5))
        .quad_to(mouth(0.0, 0.66), mouth(0.2, 0.5));
    shapes.push(Shape::path(smile).stroke(palette::PLAYER_EDGE, radius * 0.08));
    shapes
}

/// A porter whose turn it is not: smaller, grey and asleep.
pub fn sleeper(room: f32) -> Vec<Shape> {
    let radius = room * 0.62;
    let at = |x: f32, y: f32| Point::new(x, y) * radius;
    let lid = |path: Path, x: f32| {
        path.move_to(at(x - 0.2, -0.1))
            .quad_to(at(x, 0.15), at(x + 0.2, -0.1))
    };
    let face = [-0.36, 0.36].into_iter().fold(Path::new(), lid);
    vec![
        Shape::ellipse(Rect::around(at(0.0, 0.72), radius * 2.0, radius * 0.95))
            .fill(palette::SHADOW),
        Shape::circle(Point::ZERO, radius)
            .fill(palette::IDLE)
            .stroke(palette::IDLE.mix(palette::PLAYER_EDGE, 0.6), radius * 0.08),
        Shape::path(face.line([at(-0.12, 0.46), at(0.12, 0.46)]))
            .stroke(palette::PUPIL, radius * 0.1),
    ]
}
