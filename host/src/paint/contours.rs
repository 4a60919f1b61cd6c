//! A long path in pieces, so that those out of view cost nothing to paint.

use std::borrow::Cow;

use resvg::tiny_skia::{Path, PathBuilder, PathSegment, Rect};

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
