//! The editor's board.

use pegboard_sdk::prelude::Scene;
use pegboard_sokoban_rules::{Spot, Tile};

use super::canvas::Canvas;
use super::pen::Pen;
use crate::art::geometry::centre;
use crate::art::{self, Backdrop, Mark, Pieces, layer};

pub fn draw(canvas: &Canvas, pen: &Pen, scene: &mut Scene) {
    let (variant, tiling) = (canvas.variant, canvas.variant.tiling);
    let mut pieces = Pieces::new(variant);
    scene.bounds(Backdrop::frame(tiling, canvas.cells()));
    if pen.is_steered {
        scene.follow(centre(tiling, pen.cursor));
    }
    scene.cached(layer::BACKDROP, ("grid", canvas.extent()), |scene| {
        art::grid(tiling, &Vec::from_iter(canvas.cells()), scene);
    });
    scene.cached(layer::DRAFT, ("draft", canvas.tiles()), |scene| {
        let tiles = || canvas.tiles().iter().map(|(&spot, &tile)| (spot, tile));
        let floor: Vec<Spot> = canvas
            .cells()
            .filter(|&spot| canvas.is_indoors(spot))
            .collect();
        let walls = tiles()
            .filter(|&(_, it)| it.tile == Tile::Wall)
            .map(|(spot, _)| spot);
        let grounds = tiles().map(|(spot, it)| (spot, it.ground));
        Backdrop::new(variant, &floor, &Vec::from_iter(walls), grounds).draw(&mut pieces, scene);
        for (spot, tile) in tiles() {
            for mark in Mark::all_of(tile) {
                pieces
                    .place(scene, mark, spot)
                    .key(("tile", spot, mark))
                    .scale(mark.size_on(tile.ground));
            }
        }
        for (spot, letter) in canvas.gates() {
            pieces.place(scene, Mark::Gate(letter), spot);
        }
    });
    if let Some(block) = &pen.block {
        let spots = Vec::from_iter(block.spots());
        scene.cached(layer::REACH, ("block", &spots), |scene| {
            art::selection(tiling, &spots, scene);
        });
    }
    scene.layer(layer::OVER);
    if let Some((_, Some(spot))) = canvas.fault() {
        pieces.place(scene, Mark::Fault, spot).key("fault");
    }
    pieces
        .place(scene, Mark::Highlight, pen.cursor)
        .key("cursor");
}
