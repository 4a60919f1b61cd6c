//! What a board is drawn with: rectangles, circles, polygons, paths, text and images.

use serde::{Deserialize, Serialize};

use crate::color::Paint;
use crate::geometry::{Point, Rect};
use crate::image::Image;

mod path;

pub use path::Path;

/// An outline with a fill, a stroke or both. With neither, it is filled in the text colour.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Shape {
    /// Where the shape is.
    pub outline: Outline,
    /// What the inside is painted with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fill: Option<Paint>,
    /// The line along the outline, drawn over the fill.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stroke: Option<Stroke>,
}

/// The geometry of a [`Shape`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outline {
    /// A rectangle.
    #[non_exhaustive]
    Rect {
        /// Its edges.
        rect: Rect,
        /// The radius of its corners.
        #[serde(default)]
        radius: f32,
    },
    /// A circle or an ellipse.
    #[non_exhaustive]
    Ellipse {
        /// The rectangle that it just fits in.
        rect: Rect,
    },
    /// Lines and curves.
    Path(Path),
    /// Text in the host's font.
    Text(Text),
    /// A rectangle that shows part of an image.
    #[non_exhaustive]
    Image {
        /// The image.
        image: Image,
        /// The part of it, in its pixels.
        part: Rect,
        /// Its edges on the board.
        rect: Rect,
    },
    /// An outline from a newer SDK, which is not drawn.
    #[default]
    #[serde(other)]
    Unknown,
}

/// Text on the board. `\n` starts a new line.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Text {
    /// What it says.
    pub content: String,
    /// The point that it is aligned to, and vertically centred on.
    pub at: Point,
    /// The height of the font, in board units. A digit is about 0.6 of this wide.
    pub size: f32,
    /// Which part of it is at `at`.
    pub align: Align,
    /// Whether it is bold.
    pub bold: bool,
}

/// Which part of a [`Text`] is at its point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Align {
    /// Its left end.
    Left,
    /// Its right end.
    Right,
    /// Its middle.
    #[default]
    #[serde(other)]
    Center,
}

/// A line with round ends and corners.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stroke {
    /// What it is painted with.
    pub paint: Paint,
    /// Its width in board units.
    pub width: f32,
}

impl Shape {
    fn new(outline: Outline) -> Self {
        Self {
            outline,
            ..Self::default()
        }
    }

    /// A rectangle whose corners are rounded by `radius`.
    pub fn rect(rect: Rect, radius: f32) -> Self {
        Self::new(Outline::Rect { rect, radius })
    }

    /// A circle.
    pub fn circle(center: impl Into<Point>, radius: f32) -> Self {
        Self::ellipse(Rect::around(center, 2.0 * radius, 2.0 * radius))
    }

    /// The ellipse that just fits in `rect`.
    pub fn ellipse(rect: Rect) -> Self {
        Self::new(Outline::Ellipse { rect })
    }

    /// A closed polygon.
    pub fn polygon(corners: impl IntoIterator<Item = impl Into<Point>>) -> Self {
        Self::path(Path::new().polygon(corners))
    }

    /// A line through `points`, to be given a [`stroke`](Self::stroke).
    pub fn line(points: impl IntoIterator<Item = impl Into<Point>>) -> Self {
        Self::path(Path::new().line(points))
    }

    /// Any lines and curves.
    pub fn path(path: Path) -> Self {
        Self::new(Outline::Path(path))
    }

    /// Text centred on `at`, in a font `size` board units high.
    pub fn text(content: impl Into<String>, at: impl Into<Point>, size: f32) -> Self {
        Self::new(Outline::Text(Text {
            content: content.into(),
            at: at.into(),
            size,
            ..Text::default()
        }))
    }

    /// The `part` of `image`, in its pixels, stretched over `rect`. It takes no fill or stroke.
    ///
    /// The part is rounded to whole pixels, and must lie inside the image. Nothing outside it ever
    /// shows, and rectangles that share an edge meet without a seam, unless they are at a slant.
    pub fn image(image: &Image, part: Rect, rect: Rect) -> Self {
        let image = image.clone();
        Self::new(Outline::Image { image, part, rect })
    }

    /// Paints the inside.
    pub fn fill(mut self, paint: impl Into<Paint>) -> Self {
        self.fill = Some(paint.into());
        self
    }

    /// Draws a line `width` board units wide along the outline.
    pub fn stroke(mut self, paint: impl Into<Paint>, width: f32) -> Self {
        let paint = paint.into();
        self.stroke = Some(Stroke { paint, width });
        self
    }

    /// Makes text bold. Other shapes stay as they are.
    pub fn bold(mut self) -> Self {
        if let Outline::Text(text) = &mut self.outline {
            text.bold = true;
        }
        self
    }

    /// Aligns text. Other shapes stay as they are.
    pub fn align(mut self, align: Align) -> Self {
        if let Outline::Text(text) = &mut self.outline {
            text.align = align;
        }
        self
    }
}

/// The image of each of `shapes` that shows one.
pub(crate) fn images(shapes: &[Shape]) -> impl Iterator<Item = &Image> {
    shapes.iter().filter_map(|shape| match &shape.outline {
        Outline::Image { image, .. } => Some(image),
        _ => None,
    })
}
