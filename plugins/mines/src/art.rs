//! How the field looks: a floor with numbers, and a raised tile on each covered cell.
//!
//! Every cell has one item in each of two layers, so a move sends only the cells that it changes.

use std::collections::HashMap;

use pegboard_puzzle::prelude::*;

use crate::palette::*;
use crate::position::{Cell, Mines};

/// How far a tile's top is above its foot.
const DEPTH: f32 = 0.08;
/// Milliseconds: for a tile to go, between the steps of a ripple, and for the longest ripple.
const FADE: u32 = 140;
const STEP: u32 = 22;
const RIPPLE: u32 = 320;

/// A drawing in the shape of a cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Look {
    Floor,
    Number(usize),
    /// A number with too many flags round it.
    Crowded(usize),
    Mine,
    Tile {
        mark: Option<Mark>,
        is_pressed: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Mark {
    Start,
    Flag,
}

pub fn draw(scene: &mut Scene, position: &Mines, pressed: &[usize]) {
    let (grid, plan) = (&position.grid, position.deal.plan);
    scene.bounds(grid.bounds().expand(0.3));
    scene.cached(0, plan, |scene| {
        let frame = grid.cells().fold(Path::new(), |path, cell| {
            path.polygon(grid.corners(cell, 1.0))
        });
        scene.add(Shape::path(frame).stroke(FRAME, 0.32));
    });

    let outline = |cell, scale| grid.outline(cell, scale);
    let mut symbols = HashMap::new();
    let mut symbol = |scene: &mut Scene, cell: usize, look: Look| {
        let model = plan.first_alike(cell);
        let define = || scene.symbol(look.shapes(|scale| outline(model, scale)));
        *symbols.entry((look, model)).or_insert_with(define)
    };
    for cell in grid.cells() {
        scene.layer(1);
        let ground = symbol(scene, cell, ground(position, cell));
        scene.add(ground).at(grid.center(cell));

        scene.layer(2);
        let is_start = cell == position.deal.start() && !position.has_begun();
        let mark = match position.cells[cell] {
            Cell::Flagged => Some(Mark::Flag),
            _ => is_start.then_some(Mark::Start),
        };
        let is_pressed = pressed.contains(&cell);
        let tile = symbol(scene, cell, Look::Tile { mark, is_pressed });
        let tile = scene
            .add(tile)
            .key((plan, cell))
            .at(grid.center(cell))
            .glide(FADE);
        match position.cells[cell] {
            Cell::Covered | Cell::Flagged => tile,
            Cell::Open { ripple } => tile
                .opacity(0.0)
                .scale(0.6)
                .delay(RIPPLE.min(STEP * u32::from(ripple))),
            Cell::Hit => tile.opacity(0.0),
        };
    }
}

/// Lights a cell that a hint decides. A ring alone is lost among the tiles of a large field.
pub fn glow(grid: &Grid, cell: usize) -> Shape {
    Shape::path(Path::new().rounded_polygon(&grid.corners(cell, 0.84), 0.1)).fill(GLOW)
}

/// Circles a number that a hint comes from.
pub fn circle(grid: &Grid, cell: usize) -> Shape {
    Shape::circle(grid.center(cell), 0.42).stroke(Role::Accent, 0.09)
}

/// Dots a cell that a hint's reason speaks of.
pub fn dot(grid: &Grid, cell: usize) -> Shape {
    Shape::circle(grid.center(cell), 0.15)
        .fill(GLOW.alpha(1.0))
        .stroke(IRON, 0.04)
}

/// What is under a cell's tile. It tells nothing while the tile is there.
fn ground(position: &Mines, cell: usize) -> Look {
    match position.cells[cell] {
        Cell::Covered | Cell::Flagged => Look::Floor,
        Cell::Hit => Look::Mine,
        Cell::Open { .. } => match position.number(cell) {
            0 => Look::Floor,
            number if position.is_crowded(cell) => Look::Crowded(number),
            number => Look::Number(number),
        },
    }
}

impl Look {
    /// The drawing round the origin, given the cell's corners at any scale.
    fn shapes(self, outline: impl Fn(f32) -> Vec<Point>) -> Vec<Shape> {
        let floor = |color| Shape::polygon(outline(1.0)).fill(color).stroke(SEAM, 0.03);
        match self {
            Self::Floor => vec![floor(FLOOR)],
            Self::Number(number) => vec![floor(FLOOR), digits(number).fill(NUMBERS[number - 1])],
            Self::Crowded(number) => vec![
                floor(FLOOR),
                Shape::circle(Point::ZERO, 0.42).fill(ALARM),
                digits(number).fill(ON_ALARM),
            ],
            Self::Mine => [floor(ALARM)].into_iter().chain(mine()).collect(),
            Self::Tile { mark, is_pressed } => tile(outline, mark, is_pressed),
        }
    }
}

fn digits(number: usize) -> Shape {
    let size = if number < 10 { 0.66 } else { 0.56 };
    Shape::text(number.to_string(), Point::ZERO, size).bold()
}

fn tile(outline: impl Fn(f32) -> Vec<Point>, mark: Option<Mark>, is_pressed: bool) -> Vec<Shape> {
    let slab = |scale, drop: f32| {
        let corners = outline(scale)
            .into_iter()
            .map(|it| it + Point::new(0.0, drop));
        Shape::path(Path::new().rounded_polygon(&Vec::from_iter(corners), 0.13))
    };
    let shaded = |top, bottom| Paint::linear((0.0, -0.5), (0.0, 0.5), [(0.0, top), (1.0, bottom)]);
    let bed = Shape::polygon(outline(1.0)).fill(FRAME).stroke(FRAME, 0.05);
    let (mut shapes, top) = if is_pressed {
        let face = slab(0.86, 0.0).fill(shaded(TILE_SIDE, TILE.mix(TILE_SIDE, 0.4)));
        (vec![bed, face], 0.02)
    } else {
        let side = slab(0.9, DEPTH / 2.0).fill(TILE_SIDE);
        let face = slab(0.88, -DEPTH / 2.0).fill(shaded(TILE.mix(Color::WHITE, 0.2), TILE));
        let rim = shaded(TILE.mix(Color::WHITE, 0.5), TILE);
        (vec![bed, side, face.stroke(rim, 0.025)], -DEPTH / 2.0)
    };
    let middle = Point::new(0.0, top);
    match mark {
        Some(Mark::Start) => shapes.push(Shape::circle(middle, 0.11).fill(POLE.alpha(0.75))),
        Some(Mark::Flag) => shapes.extend(flag(middle)),
        None => {}
    }
    shapes
}

fn flag(middle: Point) -> [Shape; 3] {
    let at = |x, y| middle + Point::new(x, y);
    [
        Shape::line([at(-0.23, 0.26), at(0.03, 0.26)]).stroke(POLE, 0.07),
        Shape::polygon([at(-0.1, -0.28), at(0.28, -0.11), at(-0.1, 0.06)])
            .fill(PENNANT)
            .stroke(PENNANT, 0.04),
        Shape::line([at(-0.1, -0.29), at(-0.1, 0.26)]).stroke(POLE, 0.06),
    ]
}

fn mine() -> [Shape; 2] {
    let spike =
        |path: Path, turn: f32| path.line([turn, turn + 180.0].map(|it| Point::polar(0.34, it)));
    let spikes = [0.0, 45.0, 90.0, 135.0]
        .into_iter()
        .fold(Path::new(), spike);
    let gleam = [(0.0, Color::hex(0xAEB6C8)), (0.45, IRON), (1.0, IRON)];
    [
        Shape::path(spikes).stroke(IRON, 0.08),
        Shape::circle(Point::ZERO, 0.26).fill(Paint::radial((-0.09, -0.09), 0.36, gleam)),
    ]
}
