//! Areas of pixels, and grids of squares over them.

use resvg::tiny_skia::{self as skia, IntRect};

/// A square's row and column, counted from the board's origin.
pub type Place = (i32, i32);

/// Squares with a side of so many pixels.
#[derive(Clone, Copy)]
pub struct Grid(pub i32);

impl Grid {
    pub fn square(self, (row, column): Place) -> Option<IntRect> {
        let Self(side) = self;
        IntRect::from_xywh(column * side, row * side, side as u32, side as u32)
    }

    /// The squares that `area` touches, in reading order, each with its part of `area`.
    pub fn cut(self, area: IntRect) -> impl Iterator<Item = (Place, IntRect)> {
        let span = |from: i32, to: i32| from.div_euclid(self.0)..=(to - 1).div_euclid(self.0);
        let columns = span(area.left(), area.right());
        span(area.top(), area.bottom())
            .flat_map(move |row| columns.clone().map(move |column| (row, column)))
            .filter_map(move |place| Some((place, self.square(place)?.intersect(&area)?)))
    }

    /// `area`, grown to whole squares.
    pub fn cover(self, area: IntRect) -> IntRect {
        let down = |edge: i32| edge - edge.rem_euclid(self.0);
        let up = |edge: i32| down(edge + self.0 - 1);
        let (left, top) = (down(area.left()), down(area.top()));
        IntRect::from_ltrb(left, top, up(area.right()), up(area.bottom())).unwrap_or(area)
    }
}

/// The pixels of `within` that an area of the board touches, smoothed edges included.
#[inline]
pub fn pixels(area: skia::Rect, scale: f32, within: IntRect) -> Option<IntRect> {
    // Casts round towards zero, hence two pixels to spare rather than one.
    let before = |edge: f32, limit: i32| ((edge * scale - 2.0) as i32).max(limit);
    let after = |edge: f32, limit: i32| ((edge * scale + 2.0) as i32).min(limit);
    let (left, right) = (
        before(area.left(), within.left()),
        after(area.right(), within.right()),
    );
    // Most of a large board is ruled out here.
    if left >= right {
        return None;
    }
    let top = before(area.top(), within.top());
    IntRect::from_ltrb(left, top, right, after(area.bottom(), within.bottom()))
}

pub fn union(a: IntRect, b: IntRect) -> IntRect {
    let (left, top) = (a.left().min(b.left()), a.top().min(b.top()));
    let (right, bottom) = (a.right().max(b.right()), a.bottom().max(b.bottom()));
    IntRect::from_ltrb(left, top, right, bottom).unwrap_or(a)
}

/// Copies what two pictures have in common. Each is four bytes a pixel, with the area that it shows.
pub fn copy((from, source): (&[u8], IntRect), (to, target): (&mut [u8], IntRect)) {
    let Some(part) = source.intersect(&target) else {
        return;
    };
    let length = 4 * part.width() as usize;
    for y in part.top()..part.bottom() {
        let start =
            |it: IntRect| 4 * ((y - it.y()) * it.width() as i32 + part.x() - it.x()) as usize;
        to[start(target)..][..length].copy_from_slice(&from[start(source)..][..length]);
    }
}
