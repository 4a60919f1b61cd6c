//! The things that stand on a cell. Each takes its size, and most their shape, from that cell.

use pegboard_sdk::prelude::{Color, Paint, Path, Point, Rect, Role, Scene, Shape, Symbol};
use pegboard_sdk::scene::Item;
use pegboard_sokoban_rules::{Spot, Tiling};
use rustc_hash::FxHashMap;

use super::geometry::{centre, corners, depth, edges, heading};
use super::palette;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mark {
    Goal,
    Crate,
    /// A crate on a goal.
    Placed,
    /// A crate outside the walls.
    Ornament,
    /// The player, facing the direction with this letter, or else the viewer.
    Player(Option<char>),
    /// A frame round the crate that the player has taken up.
    Highlight,
    /// A tiny crate where that crate can go.
    Reachable,
    /// A crate's outline, where it is about to go.
    Ghost,
    /// A cross where no crate should go.
    Dead,
    /// A frame and a badge on a cell that is at fault.
    Fault,
    /// A ring of sparks for a win.
    Cheer,
}

/// Places marks, defining each once for each shape of cell.
pub struct Pieces<'a> {
    tiling: &'a dyn Tiling,
    symbols: FxHashMap<(Mark, Vec<(i16, i16)>), Symbol>,
}

impl<'a> Pieces<'a> {
    pub fn new(tiling: &'a dyn Tiling) -> Self {
        Self {
            tiling,
            symbols: FxHashMap::default(),
        }
    }

    pub fn place<'s>(&mut self, scene: &'s mut Scene, mark: Mark, spot: Spot) -> &'s mut Item {
        // Rounding makes cells of one shape equal wherever they are, so they share a symbol.
        const GRAIN: f32 = 128.0;
        let middle = centre(self.tiling, spot);
        let grains = |corner: Point| (corner - middle) * GRAIN;
        let rounded = corners(self.tiling, spot).into_iter().map(grains);
        let form = rounded.map(|corner| (corner.x.round() as i16, corner.y.round() as i16));
        let symbol = self
            .symbols
            .entry((mark, form.collect()))
            .or_insert_with_key(|(_, form)| {
                let corners = form
                    .iter()
                    .map(|&(x, y)| Point::new(x.into(), y.into()) * (1.0 / GRAIN));
                scene.symbol(Form::new(corners.collect()).shapes(mark, self.tiling))
            });
        scene.add(*symbol).at(middle)
    }
}

/// A cell, centred on the origin.
struct Form {
    corners: Vec<Point>,
    /// The radius of the largest circle that fits.
    radius: f32,
}

impl Form {
    fn new(corners: Vec<Point>) -> Self {
        Self {
            radius: depth(&corners, Point::ZERO),
            corners,
        }
    }

    fn shapes(&self, mark: Mark, tiling: &dyn Tiling) -> Vec<Shape> {
        let radius = self.radius;
        match mark {
            Mark::Goal => vec![
                self.inset(0.84, 0.0)
                    .fill(palette::GOAL_TILE)
                    .stroke(palette::GOAL.alpha(0.55), 0.03),
                Shape::circle(Point::ZERO, radius * 0.36).stroke(palette::GOAL, radius * 0.12),
                Shape::circle(Point::ZERO, radius * 0.13).fill(palette::GOAL),
            ],
            Mark::Crate => self.box_of(palette::CRATE, palette::CRATE_EDGE, Self::braces),
            Mark::Placed => self.box_of(palette::PLACED, palette::PLACED_EDGE, Self::tick),
            Mark::Ornament => vec![self.inset(0.8, 0.0).fill(palette::CRATE.alpha(0.4))],
            Mark::Player(facing) => player(radius, facing.map(|letter| heading(tiling, letter))),
            Mark::Highlight => vec![self.inset(0.98, 0.0).stroke(Role::Accent, 0.09)],
            Mark::Reachable => vec![
                self.inset(0.24, 0.0)
                    .fill(palette::CRATE)
                    .stroke(palette::CRATE.mix(palette::CRATE_EDGE, 0.6), 0.02),
            ],
            Mark::Ghost => vec![
                self.inset(0.8, 0.0)
                    .fill(palette::CRATE.alpha(0.45))
                    .stroke(palette::CRATE, 0.04),
            ],
            Mark::Dead => {
                let arm = |degrees: f32| [-0.3, 0.3].map(|far| Point::polar(far * radius, degrees));
                vec![
                    Shape::path(Path::new().line(arm(45.0)).line(arm(135.0)))
                        .stroke(Color::role(Role::Danger).alpha(0.55), 0.05),
                ]
            }
            Mark::Fault => {
                let at = |y: f32| Point::new(0.0, (y + LID) * radius);
                vec![
                    self.inset(0.94, 0.0).stroke(Role::Danger, 0.07),
                    Shape::circle(at(0.0), radius * 0.46)
                        .fill(palette::FAULT)
                        .stroke(Color::WHITE, radius * 0.06),
                    Shape::line([at(-0.22), at(0.02)]).stroke(Color::WHITE, radius * 0.13),
                    Shape::circle(at(0.23), radius * 0.075).fill(Color::WHITE),
                ]
            }
            Mark::Cheer => {
                let ray = |path: Path, ray: u8| {
                    path.line(
                        [0.8, 1.1].map(|far| Point::polar(far * radius, 30.0 * f32::from(ray))),
                    )
                };
                vec![Shape::path((0..12).fold(Path::new(), ray)).stroke(palette::CRATE, 0.06)]
            }
        }
    }

    fn shrunk(&self, size: f32, drop: f32) -> Vec<Point> {
        let place = |&corner: &Point| corner * size + Point::new(0.0, drop * self.radius);
        self.corners.iter().map(place).collect()
    }

    /// The cell at a fraction of its size, with round corners, moved down by `drop` radii.
    fn inset(&self, size: f32, drop: f32) -> Shape {
        // A sharp corner needs a longer cut to look as round as a blunt one.
        let cut = size * self.radius * 0.9 / (self.corners.len() as f32 - 1.4).max(1.0);
        Shape::path(Path::new().rounded_polygon(&self.shrunk(size, drop), cut))
    }

    fn box_of(&self, wood: Color, edge: Color, emblem: fn(&Self, Color) -> Shape) -> Vec<Shape> {
        let (light, line) = (wood.mix(Color::WHITE, 0.22), wood.mix(edge, 0.6));
        let lid = Paint::linear(
            (0.0, -self.radius),
            (0.0, self.radius),
            [(0.0, light), (1.0, wood)],
        );
        vec![
            self.inset(0.84, 0.17).fill(palette::SHADOW),
            self.inset(0.8, 0.08).fill(line).stroke(line, 0.025),
            self.inset(0.8, LID).fill(lid).stroke(line, 0.025),
            self.inset(0.56, LID).fill(wood.mix(edge, 0.3)),
            emblem(self, light),
        ]
    }

    /// Battens across the lid, from its middle to its rim.
    fn braces(&self, color: Color) -> Shape {
        let middle = Point::new(0.0, LID * self.radius);
        let corners = self.shrunk(0.53, LID);
        // Every other corner of an octagon would make a crooked cross.
        let ends: Vec<Point> = match corners.len() {
            ..6 => corners,
            6 => corners.into_iter().step_by(2).collect(),
            _ => edges(&corners)
                .skip(1)
                .step_by(2)
                .map(|(from, to)| from.towards(to, 0.5))
                .collect(),
        };
        let battens = ends
            .into_iter()
            .fold(Path::new(), |path, end| path.line([middle, end]));
        Shape::path(battens).stroke(color.mix(palette::CRATE, 0.5), self.radius * 0.17)
    }

    /// A placed crate differs by more than its colour.
    fn tick(&self, _: Color) -> Shape {
        let points = [(-0.27, 0.0), (-0.08, 0.2), (0.28, -0.2)];
        let points = points.map(|(x, y)| Point::new(x, y + LID) * self.radius);
        Shape::line(points).stroke(Color::WHITE, self.radius * 0.15)
    }
}

/// How far a crate's lid is drawn below its cell's middle, in radii.
const LID: f32 = -0.07;

/// A round porter whose hands and eyes turn the way it last went.
fn player(room: f32, heading: Option<f32>) -> Vec<Shape> {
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
