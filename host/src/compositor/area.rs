//! Rectangles of whole pixels.

use std::ops::Range;

use iced::Rectangle;

/// No edge is further out than this, so that no difference overflows.
const FAR: f32 = 1e8;

/// The right and the bottom edge are just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub fn new(left: i32, top: i32, width: u32, height: u32) -> Self {
        Self {
            left,
            top,
            right: left.saturating_add_unsigned(width),
            bottom: top.saturating_add_unsigned(height),
        }
    }

    /// The pixels whose middles are in `bounds`.
    pub fn nearest(bounds: Rectangle) -> Self {
        Self::rounded(bounds, f32::round, f32::round)
    }

    /// The pixels that `bounds` touches.
    pub fn covering(bounds: Rectangle) -> Self {
        Self::rounded(bounds, f32::floor, f32::ceil)
    }

    fn rounded(bounds: Rectangle, start: fn(f32) -> f32, end: fn(f32) -> f32) -> Self {
        // The far edge of an infinite rectangle may be no number, which this takes as far.
        let whole = |edge: f32| if edge < FAR { edge.max(-FAR) } else { FAR } as i32;
        Self {
            left: whole(start(bounds.x)),
            top: whole(start(bounds.y)),
            right: whole(end(bounds.x + bounds.width)),
            bottom: whole(end(bounds.y + bounds.height)),
        }
    }

    /// What it has in common with `other`, if anything.
    pub fn within(self, other: Self) -> Option<Self> {
        let common = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        (common.left < common.right && common.top < common.bottom).then_some(common)
    }

    pub fn columns(self) -> Range<i32> {
        self.left..self.right
    }

    pub fn rows(self) -> Range<i32> {
        self.top..self.bottom
    }

    pub fn width(self) -> usize {
        self.columns().len()
    }

    pub fn height(self) -> usize {
        self.rows().len()
    }
}
