//! The things that stand on a cell. Each takes its size, and most their shape, from that cell.

use pegboard_sdk::prelude::{Color, Paint, Path, Point, Role, Scene, Shape, Symbol};
use pegboard_sdk::scene::Item;
use pegboard_sokoban_rules::{Content, Spot, Variant};
use rustc_hash::FxHashMap;

use super::geometry::{centre, corners, depth, edges, heading};
use super::palette;
use super::porter::{porter, sleeper};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mark {
    Goal,
    Crate,
    /// A crate on a goal.
    Placed,
    /// Those three with a number.
    NumberedGoal(u32),
    NumberedCrate(u32),
    NumberedPlaced(u32),
    /// The number of a goal that something stands on, in a corner. 0 is a goal without one.
    Tag(u32),
    /// The lines of the ground with this symbol.
    Ground(char),
    /// A chevron beyond the edge that the direction with this letter wraps at.
    Gate(char),
    /// A crate outside the walls.
    Ornament,
    /// The player, facing the direction with this letter, or else the viewer.
    Player(Option<char>),
    /// A player whose turn it is not.
    Idle,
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

impl Mark {
    pub fn of_goal(number: u32) -> Self {
        if number == 0 {
            Self::Goal
        } else {
            Self::NumberedGoal(number)
        }
    }

    pub fn of_crate(number: u32, is_placed: bool) -> Self {
        match (number, is_placed) {
            (0, false) => Self::Crate,
            (0, true) => Self::Placed,
            (_, false) => Self::NumberedCrate(number),
            (_, true) => Self::NumberedPlaced(number),
        }
    }

    /// What shows the pieces on a cell, from the back.
    pub fn all_of(content: Content) -> impl Iterator<Item = Self> {
        let Content {
            tile,
            crate_number,
            goal_number,
            ..
        } = content;
        let is_placed = content.is_placed();
        let is_hidden = tile.has_crate() && !is_placed || tile.has_player() && goal_number > 0;
        let marks = [
            (tile.has_goal(), Self::of_goal(goal_number)),
            (tile.has_crate(), Self::of_crate(crate_number, is_placed)),
            (tile.has_player(), Self::Player(None)),
            (tile.has_goal() && is_hidden, Self::Tag(goal_number)),
        ];
        marks
            .into_iter()
            .filter_map(|(is_shown, mark)| is_shown.then_some(mark))
    }
}

/// Places marks, defining each once for each shape of cell.
pub struct Pieces {
    variant: Variant,
    symbols: FxHashMap<(Mark, Vec<(i16, i16)>), Symbol>,
}

impl Pieces {
    pub fn new(variant: Variant) -> Self {
        Self {
            variant,
            symbols: FxHashMap::default(),
        }
    }

    pub fn place<'s>(&mut self, scene: &'s mut Scene, mark: Mark, spot: Spot) -> &'s mut Item {
        // Rounding makes cells of one shape equal wherever they are, so they share a symbol.
        const GRAIN: f32 = 128.0;
        let middle = centre(self.variant.tiling, spot);
        let grains = |corner: Point| (corner - middle) * GRAIN;
        let rounded = corners(self.variant.tiling, spot).into_iter().map(grains);
        let form = rounded.map(|corner| (corner.x.round() as i16, corner.y.round() as i16));
        let symbol = self
            .symbols
            .entry((mark, form.collect()))
            .or_insert_with_key(|(_, form)| {
                let corners = form
                    .iter()
                    .map(|&(x, y)| Point::new(x.into(), y.into()) * (1.0 / GRAIN));
                scene.symbol(Form::new(corners.collect()).shapes(mark, self.variant))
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

    fn shapes(&self, mark: Mark, variant: Variant) -> Vec<Shape> {
        let (radius, tiling) = (self.radius, variant.tiling);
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
                    path.line(points.iter().map(|&[x, y]| Point::new(x, y) * radius))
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
            Mark::Idle => sleeper(radius),
            Mark::Ornament => vec![self.inset(0.8, 0.0).fill(palette::CRATE.alpha(0.4))],
            Mark::Player(facing) => porter(radius, facing.map(|letter| heading(tiling, letter))),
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
