//! How the board looks. A cell is one unit, and the clues lie left of the origin and above it.

use pegboard_puzzle::prelude::*;

use crate::brush::Brush;
use crate::line::Mark;
use crate::position::Nonogram;
use crate::sheet::{Clues, Lane, Sheet, Step};

mod clues;
mod finish;
mod layout;

use layout::Layout;

const FRAME: Color = Color::themed(0xDDE2EC, 0x2A3144);
const BAND: Color = Color::themed(0xEDF0F6, 0x333C53);
const PAPER: Color = Color::themed(0xFFFDF8, 0x171B27);
const FINE: Color = Color::themed(0xC9CEDA, 0x363E54);
const HEAVY: Color = Color::themed(0x6B7690, 0x7884A3);
const CROSS: Color = Color::themed(0x78829A, 0x828DA9);
const TILE: Color = Color::themed(0x34436B, 0xBCCBF0);
const TINT: Color = Color::themed(0xFFB224, 0xFFA51F);
const ACCENT: Color = Color::role(Role::Accent);

/// From the back. What changes at different times is kept apart, so that little is sent.
enum Layer {
    Frame,
    Crosshair,
    Rules,
    Marks,
    Clues,
    Brush,
    Picture,
}

pub fn draw(scene: &mut Scene, game: &Nonogram, brush: &Brush) {
    let (layout, sheet) = (Layout::of(&game.clues), &game.sheet);
    scene.bounds(layout.frame().expand(0.1));
    scene.cached(Layer::Frame as u8, &game.clues, |scene| {
        frame(scene, &layout, sheet);
    });
    scene.cached(Layer::Clues as u8, (&game.clues, sheet), |scene| {
        clues::draw(scene, &layout, game);
    });
    if game.is_solved() {
        scene.layer(Layer::Picture as u8);
        return finish::draw(scene, &layout, sheet);
    }
    scene.cached(Layer::Rules as u8, &game.clues, |scene| {
        rules(scene, &layout, sheet);
    });

    let mut shown = sheet.clone();
    brush.pending(sheet).inspect(|step| shown.make(step));
    scene.cached(Layer::Marks as u8, &shown, |scene| {
        marks(scene, &layout, &game.grid, &shown);
    });

    scene.layer(Layer::Crosshair as u8);
    if let Some((row, column)) = brush.focus(sheet).map(|cell| sheet.locate(cell)) {
        for lane in [Lane::Row(row), Lane::Column(column)] {
            scene.add(Shape::rect(layout.lane(lane), 0.15).fill(ACCENT.alpha(0.17)));
        }
    }
    scene.layer(Layer::Brush as u8);
    if let Some(center) = brush.ring().map(|cell| game.grid.center(cell)) {
        scene.add(outlined(Rect::around(center, 1.0, 1.0), &layout));
        scene.follow(center);
    }
    if let Some(span) = brush.span(sheet) {
        measure(scene, &layout, &game.grid, &span);
    }
}

/// Where each line's clue is.
pub fn clue_rects(clues: &Clues) -> impl Iterator<Item = (Lane, Rect)> {
    let layout = Layout::of(clues);
    clues.lanes().map(move |lane| (lane, layout.clue(lane)))
}

/// A hint's line, with its clue.
pub fn lasso(clues: &Clues, lane: Lane) -> Shape {
    let layout = Layout::of(clues);
    Shape::rect(layout.lane(lane).expand(0.04), 0.2).stroke(ACCENT, 2.0 * layout.pen)
}

/// The cells that a hint's reason points to. The kit's own tint is lost on a filled cell.
pub fn tint(grid: &Grid, cells: impl Iterator<Item = usize>) -> Shape {
    let square = |path: Path, cell| path.rounded_polygon(&grid.corners(cell, 0.88), 0.12);
    let squares = Shape::path(cells.fold(Path::new(), square));
    squares.fill(TINT.alpha(0.5)).stroke(TINT, 0.06)
}

/// Small copies of the marks that a hint would make.
pub fn ghosts(grid: &Grid, step: &Step) -> Shape {
    let centers = step.cells.iter().map(|&cell| grid.center(cell));
    match step.mark {
        Mark::Filled => {
            let square = |path: Path, &cell| path.rounded_polygon(&grid.corners(cell, 0.4), 0.08);
            Shape::path(step.cells.iter().fold(Path::new(), square)).fill(ACCENT)
        }
        _ => Shape::path(centers.fold(Path::new(), cross)).stroke(ACCENT, 0.11),
    }
}

fn frame(scene: &mut Scene, layout: &Layout, sheet: &Sheet) {
    scene.add(Shape::rect(layout.frame(), 0.6 * layout.font).fill(FRAME));
    let is_banded = |&(Lane::Row(number) | Lane::Column(number)): &Lane| number % 2 == 0;
    for lane in sheet.lanes().filter(is_banded) {
        scene.add(Shape::rect(layout.lane(lane), 0.15).fill(BAND));
    }
    scene.add(Shape::rect(layout.paper, 0.0).fill(PAPER));
}

fn rules(scene: &mut Scene, layout: &Layout, sheet: &Sheet) {
    let Rect { width, height, .. } = layout.paper;
    for (every, color, pen) in [(1, FINE, layout.pen * 0.6), (5, HEAVY, layout.pen * 1.3)] {
        let places = |count| (every..count).step_by(every).map(|it| it as f32);
        let across = places(sheet.height()).map(|y| [(0.0, y), (width, y)]);
        let down = places(sheet.width()).map(|x| [(x, 0.0), (x, height)]);
        for ends in across.chain(down) {
            scene.add(Shape::line(ends).stroke(color, pen));
        }
    }
    scene.add(Shape::rect(layout.paper, 0.0).stroke(HEAVY, layout.pen * 1.3));
}

/// Blank cells have an item too, so that a new mark moves no other item from its place.
fn marks(scene: &mut Scene, layout: &Layout, grid: &Grid, sheet: &Sheet) {
    let light = [(0.0, TILE.mix(Color::WHITE, 0.16)), (1.0, TILE)];
    let tile = scene.symbol([
        Shape::rect(Rect::new(-0.44, -0.44, 0.88, 0.88), 0.12).fill(TILE.mix(Color::BLACK, 0.35)),
        Shape::rect(Rect::new(-0.44, -0.44, 0.88, 0.81), 0.12).fill(Paint::linear(
            (0.0, -0.44),
            (0.0, 0.37),
            light,
        )),
    ]);
    let cross = scene
        .symbol([Shape::path(cross(Path::new(), Point::ZERO)).stroke(CROSS, 0.05 + layout.pen)]);
    for cell in sheet.cells() {
        let item = match sheet.get(cell) {
            Mark::Filled => scene.add(tile),
            Mark::Crossed => scene.add(cross),
            Mark::Blank => scene.add(Vec::new()),
        };
        item.at(grid.center(cell));
    }
}

fn cross(path: Path, center: Point) -> Path {
    let ends = |rise| [-0.18, 0.18].map(|it| center + Point::new(it, it * rise));
    path.line(ends(1.0)).line(ends(-1.0))
}

/// Outlines a stroke, and puts its length beside its end, clear of the pointer.
fn measure(scene: &mut Scene, layout: &Layout, grid: &Grid, span: &[usize]) {
    let &[first, .., last] = span else { return };
    let (from, to) = (grid.center(first), grid.center(last));
    let (width, height) = ((to.x - from.x).abs() + 1.0, (to.y - from.y).abs() + 1.0);
    scene.add(outlined(
        Rect::around(from.towards(to, 0.5), width, height),
        layout,
    ));

    let radius = 1.3 * layout.font.powi(2) + 0.1;
    let aside = if width > height {
        Point::new(0.0, -1.0)
    } else {
        Point::new(-1.0, 0.0)
    };
    let at = to + aside * (0.6 + radius);
    let room = layout.frame().expand(-radius);
    let at = Point::new(at.x.max(room.x), at.y.max(room.y));
    scene.add([
        Shape::circle(at, radius)
            .fill(ACCENT)
            .stroke(PAPER, layout.pen),
        Shape::text(span.len().to_string(), at, 1.2 * radius)
            .bold()
            .fill(Role::OnAccent),
    ]);
}

fn outlined(rect: Rect, layout: &Layout) -> [Shape; 2] {
    let outline = Shape::rect(rect, 0.14);
    [
        outline.clone().stroke(PAPER, 4.5 * layout.pen),
        outline.stroke(ACCENT, 2.8 * layout.pen),
    ]
}
