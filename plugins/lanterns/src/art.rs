//! How the lanterns look. A lit one has a flame, so that its state does not rest on colour.

use pegboard_puzzle::prelude::*;

use crate::pattern::Cells;

const FRAME: Color = Color::themed(0x27304A, 0x10131D);
const GLASS: Color = Color::themed(0x46527A, 0x333C58);
const GLOW: Color = Color::hex(0xFFB938);

pub fn draw(scene: &mut Scene, grid: &Grid, dark: Cells) {
    scene.bounds(grid.bounds().expand(0.2));
    let frame = grid.cells().fold(Path::new(), |path, cell| {
        path.polygon(grid.corners(cell, 1.0))
    });
    scene.add(Shape::path(frame).fill(FRAME).stroke(FRAME, 0.24));
    for cell in grid.cells() {
        let center = grid.center(cell);
        let pane = Shape::path(Path::new().rounded_polygon(&grid.corners(cell, 0.88), 0.14));
        scene.add([pane.clone().fill(GLASS), wick(center)]);
        let opacity = if dark >> cell & 1 == 1 { 0.0 } else { 1.0 };
        let light = [(0.0, Color::hex(0xFFF6D6)), (1.0, GLOW)];
        let lit = [
            pane.fill(Paint::radial(center, 0.55, light)),
            flame(center),
            wick(center),
        ];
        scene.add(lit).key(cell).opacity(opacity).glide(160);
    }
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
