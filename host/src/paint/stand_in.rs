//! A picture at the wrong scale, which is stretched to stand in for tiles until they are painted.

use std::time::Duration;

use iced::widget::image::Handle;
use resvg::tiny_skia::{IntRect, Pixmap, Transform};

use super::grid::Grid;
use super::scenery::Scenery;
use crate::theme::Colors;

/// How many pixels wide one of a draft's is shown.
const COARSE: i32 = 3;
/// A draft of more actors than this would take almost as long as the tiles.
const MOST_DRAFTED: usize = 400;
const DRAFTING: Duration = Duration::from_millis(30);

#[derive(Debug)]
pub struct StandIn {
    /// The pixels to a unit that it was painted with.
    pub scale: f32,
    /// Each with its pixels at that scale.
    pub images: Vec<(IntRect, Handle)>,
}

impl StandIn {
    /// A coarse picture of the pixels `view` at `scale`, if that is quick to paint.
    pub fn draft(scenery: &Scenery, view: IntRect, scale: f32, colors: &Colors) -> Option<Self> {
        if scenery.actors().len() > MOST_DRAFTED {
            return None;
        }
        let view = Grid(COARSE).cover(view);
        let [left, top, right, bottom] = edges(view).map(|it| it / COARSE);
        let (area, scale) = (
            IntRect::from_ltrb(left, top, right, bottom)?,
            scale / COARSE as f32,
        );
        let mut draft = Pixmap::new(area.width(), area.height())?;
        let view = Transform::from_row(scale, 0.0, 0.0, scale, -left as f32, -top as f32);
        scenery.paint(
            scenery.actors().collect(),
            &mut draft,
            view,
            colors,
            DRAFTING,
        );
        let image = Handle::from_rgba(area.width(), area.height(), draft.take());
        Some(Self {
            scale,
            images: vec![(area, image)],
        })
    }

    /// Its images that show in `view`, each with its pixels at `scale`.
    pub fn stretched(&self, scale: f32, view: IntRect) -> impl Iterator<Item = (IntRect, &Handle)> {
        // Neighbours round the edge between them alike, so no seam shows.
        let stretch = f64::from(scale / self.scale);
        let edge = move |edge: i32| (f64::from(edge) * stretch).round() as i32;
        self.images.iter().filter_map(move |(it, image)| {
            let [left, top, right, bottom] = edges(*it).map(edge);
            let area = IntRect::from_ltrb(left, top, right, bottom)?;
            area.intersect(&view).and(Some((area, image)))
        })
    }
}

fn edges(area: IntRect) -> [i32; 4] {
    [area.left(), area.top(), area.right(), area.bottom()]
}
