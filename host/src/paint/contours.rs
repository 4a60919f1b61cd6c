//! A long path in pieces, so that those out of view cost nothing to paint.

use std::borrow::Cow;

use resvg::tiny_skia::{Path, PathBuilder, PathSegment, Point, Rect};

/// A piece takes in further contours until it has this many verbs.
const PIECE: usize = 24;

#[derive(Debug)]
pub struct Contours(Box<[Path]>);

impl Contours {
    pub fn of(path: Path) -> Self {
        if path.len() <= 8 * PIECE {
            return Self(Box::new([path]));
        }
        let (mut pieces, mut piece) = (Vec::new(), PathBuilder::new());
        for segment in path.segments() {
            match segment {
                PathSegment::MoveTo(to) => {
                    if piece.len() >= PIECE {
                        pieces.extend(std::mem::take(&mut piece).finish());
                    }
                    piece.move_to(to.x, to.y);
                }
                PathSegment::LineTo(to) => piece.line_to(to.x, to.y),
                PathSegment::QuadTo(a, to) => piece.quad_to(a.x, a.y, to.x, to.y),
                PathSegment::CubicTo(a, b, to) => piece.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
                PathSegment::Close => piece.close(),
            }
        }
        Self(pieces.into_iter().chain(piece.finish()).collect())
    }

    pub fn bounds(&self) -> impl Iterator<Item = Rect> {
        self.0.iter().map(Path::bounds)
    }

    /// The path without the pieces whose bounds do not show. Where it shows, it fills the same.
    pub fn showing(&self, shows: impl Fn(Rect) -> bool) -> Option<Cow<'_, Path>> {
        let mut pieces = self.0.iter().filter(|it| shows(it.bounds())).peekable();
        let first = pieces.next()?;
        if pieces.peek().is_none() {
            return Some(Cow::Borrowed(first));
        }
        let mut path = PathBuilder::new();
        for piece in [first].into_iter().chain(pieces) {
            path.push_path(piece);
        }
        path.finish().map(Cow::Owned)
    }
}

/// Whether `path` fills all of `area` or none of it, unless an edge may cross it.
///
/// This is far quicker than the rasteriser, which traces a large shape even round a small area.
pub fn fills(path: &Path, area: Rect) -> Option<bool> {
    let (mut start, mut from, mut winding) = (Point::zero(), None, 0);
    for segment in path.segments().chain([PathSegment::MoveTo(Point::zero())]) {
        // A contour that is left open is filled as if it were closed.
        let [a, b, to] = match segment {
            PathSegment::MoveTo(_) | PathSegment::Close => [start; 3],
            PathSegment::LineTo(to) => [to; 3],
            PathSegment::QuadTo(a, to) => [a, a, to],
            PathSegment::CubicTo(a, b, to) => [a, b, to],
        };
        if let Some(from) = from.replace(to) {
            let all = |is_past: &dyn Fn(&Point) -> bool| [from, a, b, to].iter().all(is_past);
            if all(&|it| it.x < area.left()) {
                // It counts if it crosses the line that runs left from the area's corner.
                winding += i32::from(to.y > area.top()) - i32::from(from.y > area.top());
            } else if !(all(&|it| it.x > area.right())
                || all(&|it| it.y < area.top())
                || all(&|it| it.y > area.bottom()))
            {
                return None;
            }
        }
        if let PathSegment::MoveTo(to) = segment {
            (start, from) = (to, Some(to));
        }
    }
    Some(winding != 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ring_fills_its_band_and_not_its_hole_and_is_unsure_at_its_edges() {
        let mut ring = PathBuilder::new();
        ring.push_circle(0.0, 0.0, 100.0);
        // The other way round, and left open.
        ring.move_to(-10.0, -10.0);
        for (x, y) in [(-10.0, 10.0), (10.0, 10.0), (10.0, -10.0)] {
            ring.line_to(x, y);
        }
        let ring = ring.finish().unwrap();
        let at = |(x, y)| fills(&ring, Rect::from_xywh(x, y, 2.0, 2.0).unwrap());
        assert_eq!(
            [(20.0, 0.0), (-30.0, 0.0), (0.0, 20.0)].map(at),
            [Some(true); 3]
        );
        assert_eq!(
            [(0.0, 0.0), (120.0, 0.0), (0.0, -120.0)].map(at),
            [Some(false); 3]
        );
        assert_eq!([(99.0, 0.0), (9.0, 0.0), (0.0, -11.0)].map(at), [None; 3]);
    }
}
