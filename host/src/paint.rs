//! Turns a plugin's scene into pixels.
//!
//! The board is painted here rather than on an iced canvas, so that a move costs only the pixels
//! that it changes, however large the board or its shapes.

use std::time::Duration;

use iced::widget::image::Handle;
use pegboard_sdk::scene::Patch;
use resvg::tiny_skia::{Pixmap, Transform};

use crate::theme::Colors;

mod camera;
mod contours;
mod figure;
mod glide;
mod grid;
mod lettering;
pub mod picture;
mod scenery;
mod sprite;
mod stand_in;
mod tiles;

pub use camera::Camera;
pub use scenery::{Scenery, TooSlow};
pub use tiles::Tiles;

/// How long a block of tiles or a preview may take. One that needs more is left unfinished, rather
/// than freeze the window.
const PATIENCE: Duration = Duration::from_secs(3);

/// Paints all of `scenery`, fitted to a picture of the given size in pixels.
pub fn still(scenery: &Scenery, width: u32, height: u32, colors: &Colors) -> Option<Pixmap> {
    fitted(scenery, width, height, colors, Duration::MAX)
}

fn fitted(
    scenery: &Scenery,
    width: u32,
    height: u32,
    colors: &Colors,
    patience: Duration,
) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(width, height)?;
    let mut camera = Camera::default();
    let margin = width.min(height) as f32 / 32.0;
    camera.frame(
        scenery.bounds(),
        iced::Size::new(width as f32, height as f32),
        margin,
    );
    let (scale, origin) = (camera.scale(), camera.origin());
    let transform = Transform::from_row(scale, 0.0, 0.0, scale, origin.x, origin.y);
    scenery.paint(
        scenery.actors().collect(),
        &mut pixmap,
        transform,
        colors,
        patience,
    );
    Some(pixmap)
}

/// Paints a scene that is wholly in one patch.
pub fn preview(patch: Patch, width: u32, height: u32, colors: &Colors) -> Option<Handle> {
    let mut scenery = Scenery::default();
    scenery.apply(patch, None).ok()?;
    fitted(&scenery, width, height, colors, PATIENCE).map(picture::handle)
}

#[cfg(test)]
mod tests;
