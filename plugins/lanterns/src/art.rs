//! How the lanterns look. A lit one has a flame, so that its state does not rest on colour.

use pegboard_sdk::prelude::*;

use crate::grid::{Cell, Cells, Grid};

const FRAME: Color = Color::themed(0x27304A, 0x10131D);
const GLASS: Color = Color::themed(0x46527A, 0x333C58);
const GLOW: Color = Color::hex(0xFFB938);

pub fn draw(scene: &mut Scene, grid: &Grid, dark: Cells, cursor: Option<usize>) {
    scene.bounds(grid.bounds().expand(0.2));
    let frame = grid
        .cells
        .iter()
        .fold(Path::new(), |path, cell| path.polygon(cell.corners(1.0)));
    scene.add(Shape::path(frame).fill(FRAME).stroke(FRAME, 0.24));
    for (index, &cell) in grid.cells.iter().enumerate() {
        scene.add([pane(cell).fill(GLASS), wick(cell.center)]);
        let opacity = if dark >> index & 1 == 1 { 0.0 } else { 1.0 };
        let light = [(0.0, Color::hex(0xFFF6D6)), (1.0, GLOW)];
        let lit = [
            pane(cell).fill(Paint::radial(cell.center, 0.55, light)),
            flame(cell.center),
            wick(cell.center),
        ];
        scene.add(lit).key(index).opacity(opacity).glide(160);
    }
    if let Some(cursor) = cursor {
        let ring = Path::new().rounded_polygon(&grid.cells[cursor].corners(0.98), 0.16);
        scene.add(Shape::path(ring).stroke(Color::WHITE, 0.05));
    }
}

fn pane(cell: Cell) -> Shape {
    Shape::path(Path::new().rounded_polygon(&cell.corners(0.88), 0.14))
}

fn wick(center: Point) -> Shape {
    Shape::line([0.12, 0.24].map(|y| center + Point::new(0.0, y))).stroke(FRAME, 0.04)
}

fn flame(center: Point) -> Shape {
    let at = |x, y| center + Point::new(x, y);
    let path = Path::new()
        .move_to(at(0.02, -0.28))
        .cubic_to(at(0.05, -0.12), at(0.3, 0.14), at(0.0, 0.19))
        .cubic_to(at(-0.26, 0.16), at(-0.12, -0.14), at(0.02, -0.28));
    Shape::path(path).fill(Color::hex(0xE8590C))
}
