//! The editor's board.

use pegboard_sdk::prelude::Scene;

use super::canvas::Canvas;
use super::pen::Pen;
use super::picture::Picture;
use crate::art::geometry::centre;
use crate::art::{self, Mark, Pieces, layer};

pub fn draw(canvas: &Canvas, picture: &Picture, pen: &Pen, scene: &mut Scene) {
    let (variant, tiling) = (canvas.variant, canvas.variant.tiling);
    let mut pieces = Pieces::new(variant);
    scene.bounds(picture.frame);
    if pen.is_steered {
        scene.follow(centre(tiling, pen.cursor));
    }
    picture.draw(canvas, &mut pieces, scene);
    if let Some(block) = &pen.block {
        let spots = Vec::from_iter(block.spots());
        scene.cached(layer::draft::BLOCK, ("block", &spots), |scene| {
            art::selection(tiling, &spots, scene);
        });
    }
    scene.layer(layer::draft::OVER);
    if let Some((_, Some(spot))) = canvas.fault() {
        pieces.place(scene, Mark::Fault, spot).key("fault");
    }
    pieces
        .place(scene, Mark::Highlight, pen.cursor)
        .key("cursor");
}
