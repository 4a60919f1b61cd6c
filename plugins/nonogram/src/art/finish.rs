//! The solved picture: in one piece and in colour, without the rules and the crosses.

use std::collections::BTreeSet;

use pegboard_puzzle::prelude::*;

use super::layout::Layout;
use crate::line::Mark;
use crate::sheet::Sheet;

/// The colours at the top left and at the bottom right.
const PALETTES: [[u32; 2]; 4] = [
    [0xF59F2C, 0xD6336C],
    [0x22B8CF, 0x5F55E0],
    [0x82C91E, 0x0C9A8A],
    [0xF06595, 0x7950F2],
];

/// A corner of a cell, or a step from one to the next.
type Corner = (i32, i32);

pub fn draw(scene: &mut Scene, layout: &Layout, sheet: &Sheet) {
    let [first, last] = PALETTES[sheet.filled() as usize % PALETTES.len()].map(Color::hex);
    let corner = (layout.paper.width, layout.paper.height);
    let round = |path: Path, corners: Vec<Point>| path.rounded_polygon(&corners, 0.4);
    let picture = Shape::path(outlines(sheet).into_iter().fold(Path::new(), round));
    let edge = first.mix(last, 0.7).mix(Color::BLACK, 0.4);
    let colors = Paint::linear(Point::ZERO, corner, [(0.0, first), (1.0, last)]);
    scene
        .add(picture.fill(colors).stroke(edge, layout.pen))
        .key("picture")
        .enter(Pose::default().opacity(0.3), 400);
}

/// The corners of each shape, clockwise, and of each hole, the other way.
fn outlines(sheet: &Sheet) -> Vec<Vec<Point>> {
    // Going round every filled cell passes each inner edge both ways, and those cancel.
    let mut edges = BTreeSet::<(Corner, Corner)>::new();
    for cell in sheet.cells().filter(|&it| sheet.get(it) == Mark::Filled) {
        let (row, column) = sheet.locate(cell);
        let mut at = (column as i32, row as i32);
        for way in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
            let to = (at.0 + way.0, at.1 + way.1);
            if !edges.remove(&(to, (-way.0, -way.1))) {
                edges.insert((at, way));
            }
            at = to;
        }
    }
    let mut outlines = Vec::new();
    while let Some(&(mut at, mut way)) = edges.first() {
        let mut corners = vec![at];
        while edges.remove(&(at, way)) {
            at = (at.0 + way.0, at.1 + way.1);
            // Where two cells meet at a corner, the turn to the left joins them.
            let ways = [(way.1, -way.0), way, (-way.1, way.0)];
            let next = ways.into_iter().find(|&it| edges.contains(&(at, it)));
            if let Some(turned) = next.filter(|&it| it != way) {
                corners.push(at);
                way = turned;
            }
        }
        let point = |&(x, y): &Corner| Point::new(x as f32, y as f32);
        outlines.push(corners.iter().map(point).collect());
    }
    outlines
}
