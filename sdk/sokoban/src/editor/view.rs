//! The editor's board.

use pegboard_sdk::prelude::Scene;
use pegboard_sokoban_rules::{Spot, Tile};

use super::canvas::Canvas;
use super::pen::Pen;
use crate::art::geometry::centre;
use crate::art::{self, Backdrop, Mark, Pieces, layer};

pub fn draw(canvas: &Canvas, pen: &Pen, scene: &mut Scene) {
    let tiling = canvas.tiling;
    let mut pieces = Pieces::new(tiling);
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
            .filter(|&(_, tile)| tile == Tile::Wall)
            .map(|(spot, _)| spot);
        Backdrop::new(tiling, &floor, &Vec::from_iter(walls)).draw(scene);
        for (spot, tile) in tiles() {
            for &mark in marks(tile) {
                pieces.place(scene, mark, spot).key(("tile", spot, mark));
            }
        }
    });
    scene.layer(layer::OVER);
    if let Some((_, Some(spot))) = canvas.fault() {
        pieces.place(scene, Mark::Fault, spot).key("fault");
    }
    pieces
        .place(scene, Mark::Highlight, pen.cursor)
        .key("cursor");
}

fn marks(tile: Tile) -> &'static [Mark] {
    match tile {
        Tile::Floor | Tile::Wall => &[],
        Tile::Goal => &[Mark::Goal],
        Tile::Crate => &[Mark::Crate],
        Tile::CrateOnGoal => &[Mark::Placed],
        Tile::Player => &[Mark::Player(None)],
        Tile::PlayerOnGoal => &[Mark::Goal, Mark::Player(None)],
    }
}
