//! Drawing marks. Each takes its size, and most their shape, from that cell.

use pegboard_sdk::prelude::{Color, Paint, Path, Point, Role, Scene, Shape, Symbol};
use pegboard_sdk::scene::Item;
use pegboard_sokoban_rules::Spot;
use rustc_hash::FxHashMap;

use super::geometry::{centre, corners, depth, edges, heading};
use super::porter::{porter, sleeper};
use super::{Look, Mark, palette, skin};

/// Places marks, defining each once for each shape of cell.
pub struct Pieces {
    look: Look,
    symbols: FxHashMap<(Mark, Vec<(i16, i16)>), Symbol>,
}

impl Pieces {
    pub fn new(look: impl Into<Look>) -> Self {
        Self {
            look: look.into(),
            symbols: FxHashMap::default(),
        }
    }

    pub fn place<'s>(&mut self, scene: &'s mut Scene, mark: Mark, spot: Spot) -> &'s mut Item {
        // Rounding makes cells of one shape equal wherever they are, so they share a symbol.
        const GRAIN: f32 = 128.0;
        let middle = centre(self.look.tiling(), spot);
        let grains = |corner: Point| (corner - middle) * GRAIN;
        let rounded = corners(self.look.tiling(), spot).into_iter().map(grains);
        let form = rounded.map(|corner| (corner.x.round() as i16, corner.y.round() as i16));
        let symbol = self
            .symbols
            .entry((mark, form.collect()))
            .or_insert_with_key(|(_, form)| {
                let corners = form
                    .iter()
                    .map(|&(x, y)| Point::new(x.into(), y.into()) * (1.0 / GRAIN));
                let (form, look) = (Form::new(corners.collect()), &self.look);
                scene.symbol(skinned(mark, look).unwrap_or_else(|| form.shapes(mark, look)))
            });
        scene.add(*symbol).at(middle)
    }
}

/// A mark from the skin, if there is one and it has that mark.
fn skinned(mark: Mark, look: &Look) -> Option<Vec<Shape>> {
    let skin = look.skin.as_ref()?;
    let player = |facing: Option<char>| skin.player(facing.map(|it| heading(look.tiling(), it)));
    let on_goal = |(row, column): skin::Tile| (row + 1, column);
    let (tile, number) = match mark {
        Mark::Goal => (skin::GOAL, 0),
        Mark::Crate => (skin::CRATE, 0),
        Mark::Placed => (on_goal(skin::CRATE), 0),
        Mark::NumberedGoal(number) => (skin::GOAL, number),
        Mark::NumberedCrate(number) => (skin::CRATE, number),
        Mark::NumberedPlaced(number) => (on_goal(skin::CRATE), number),
        Mark::Player(facing) => (player(facing), 0),
        Mark::PlayerOnGoal(facing) => (on_goal(player(facing)), 0),
        _ => return None,
    };
    let label = [
        Shape::circle(Point::ZERO, 0.2).fill(palette::LABEL),
        numeral(number, Point::ZERO, 0.32).fill(palette::PUPIL),
    ];
    Some(
        [skin.tile(tile)]
            .into_iter()
            .chain(label.into_iter().filter(|_| number > 0))
            .collect(),
    )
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

    fn shapes(&self, mark: Mark, look: &Look) -> Vec<Shape> {
        let (radius, variant, tiling) = (self.radius, look.variant, look.tiling());
        match mark {
            Mark::Goal => vec![
                self.goal_tile(),
                Shape::circle(Point::ZERO, radius * 0.36).stroke(palette::GOAL, radius * 0.12),
                Shape::circle(Point::ZERO, radius * 0.13).fill(palette::GOAL),
            ],
            Mark::Crate => self.box_of(palette::CRATE, palette::CRATE_EDGE, Self::braces),
            Mark::Placed => self.box_of(palette::PLACED, palette::PLACED_EDGE, Self::tick),
            Mark::NumberedGoal(number) => {
                vec![
                    self.goal_tile(),
                    numeral(number, Point::ZERO, radius * 0.95).fill(palette::GOAL),
                ]
            }
            Mark::NumberedCrate(number) => self.labelled(
                self.box_of(palette::CRATE, palette::CRATE_EDGE, Self::label),
                number,
                palette::CRATE_EDGE,
            ),
            Mark::NumberedPlaced(number) => {
                let disc = |form: &Self, _| {
                    Shape::circle((0.0, LID * form.radius), form.radius * 0.56)
                        .fill(palette::PLACED_EDGE)
                };
                self.labelled(
                    self.box_of(palette::PLACED, palette::PLACED_EDGE, disc),
                    number,
                    Color::WHITE,
                )
            }
            Mark::Tag(number) => {
                let at = Point::polar(radius * 0.85, 45.0);
                let disc = Shape::circle(at, radius * 0.36).fill(palette::GOAL_TILE);
                let emblem = match number {
                    0 => Shape::circle(at, radius * 0.11),
                    _ => numeral(number, at, radius * 0.54),
                };
                vec![
                    disc.stroke(palette::GOAL, radius * 0.06),
                    emblem.fill(palette::GOAL),
                ]
            }
            Mark::Ground(symbol) => {
                let (colors, lines) = variant
                    .ground(symbol)
                    .map(|it| it.look())
                    .unwrap_or_default();
                let line = |path: Path, points: &&[[f32; 2]]| {
                    path.line(
                        points
                            .iter()
                            .map(|&[x, y]| look.orientation.apply(Point::new(x, y)) * radius),
                    )
                };
                let ink = palette::ground(colors).mix(Role::Text.into(), 0.4);
                vec![Shape::path(lines.iter().fold(Path::new(), line)).stroke(ink, radius * 0.08)]
            }
            Mark::Gate(letter) => {
                let way = heading(tiling, letter);
                let tip = Point::polar(radius + 0.26, way);
                let barb = |turn: f32| tip + Point::polar(0.2, way + turn);
                vec![Shape::line([barb(125.0), tip, barb(-125.0)]).stroke(Role::Accent, 0.05)]
            }
            Mark::Home => vec![
                Shape::circle(Point::ZERO, radius * 0.62).stroke(palette::PLAYER, radius * 0.12),
            ],
            Mark::Idle => sleeper(radius),
            Mark::Ornament => vec![self.inset(0.8, 0.0).fill(palette::CRATE.alpha(0.4))],
            Mark::Player(facing) | Mark::PlayerOnGoal(facing) => {
                porter(radius, facing.map(|letter| heading(tiling, letter)))
            }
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

    fn goal_tile(&self) -> Shape {
        let tile = self.inset(0.84, 0.0).fill(palette::GOAL_TILE);
        tile.stroke(palette::GOAL.alpha(0.55), 0.03)
    }

    fn label(&self, _: Color) -> Shape {
        self.inset(0.54, LID).fill(palette::LABEL)
    }

    fn labelled(&self, mut shapes: Vec<Shape>, number: u32, ink: Color) -> Vec<Shape> {
        let middle = Point::new(0.0, LID * self.radius);
        shapes.push(numeral(number, middle, self.radius * 0.9).fill(ink));
        shapes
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

/// A number that is no wider than it is high.
fn numeral(number: u32, at: Point, size: f32) -> Shape {
    let text = number.to_string();
    let fit = (1.6 / text.len() as f32).min(1.0);
    Shape::text(text, at, size * fit).bold()
}
