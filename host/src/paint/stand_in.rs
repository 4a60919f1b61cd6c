//! A picture at the wrong scale, which is stretched to stand in for tiles until they are painted.

use iced::widget::image::Handle;
use resvg::tiny_skia::IntRect;

#[derive(Debug)]
pub struct StandIn {
    /// The pixels to a unit that it was painted with.
    pub scale: f32,
    /// Each with its pixels at that scale.
    pub images: Vec<(IntRect, Handle)>,
}

impl StandIn {
    /// Its images that show in `view`, each with its pixels at `scale`.
    pub fn stretched(&self, scale: f32, view: IntRect) -> impl Iterator<Item = (IntRect, &Handle)> {
        // Neighbours round the edge between them alike, so no seam shows.
        let stretch = f64::from(scale / self.scale);
        let edge = move |edge: i32| (f64::from(edge) * stretch).round() as i32;
        self.images.iter().filter_map(move |(it, image)| {
            let [left, top, right, bottom] =
                [it.left(), it.top(), it.right(), it.bottom()].map(edge);
            let area = IntRect::from_ltrb(left, top, right, bottom)?;
            area.intersect(&view).and(Some((area, image)))
        })
    }
}
