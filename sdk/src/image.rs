//! Pixels to draw with. The game decodes any picture file itself, so the host never has to.
//!
//! ```
//! # use pegboard_sdk::prelude::*;
//! # let (mut scene, rgba) = (Scene::default(), vec![0; 4 * 128 * 64]);
//! // Make it once, and keep it in the game.
//! let sheet = Image::new(128, 64, rgba)?;
//! // In `draw`: the sheet's second tile, one unit wide, for any number of cells.
//! let (part, cell) = (Rect::new(64.0, 0.0, 64.0, 64.0), Rect::new(0.0, 0.0, 1.0, 1.0));
//! let wall = scene.symbol([Shape::image(&sheet, part, cell)]);
//! scene.add(wall).at((3.0, 5.0));
//! # Ok::<(), pegboard_sdk::Error>(())
//! ```
//!
//! The host is sent an image when it is first drawn, on the board or in a preview, and has it for as
//! long as the game keeps it. A host without the [feature](crate::Context::host_has) `images` draws
//! nothing in its place.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::geometry::Rect;
use crate::protocol::Bitmap;

mod gallery;

pub(crate) use gallery::Gallery;

/// Pixels, for [`Shape::image`](crate::shape::Shape::image). A clone shares them, and comparing or
/// hashing one costs no more than for a number.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "u64", into = "u64")]
pub struct Image(Arc<Bitmap>);

impl Image {
    /// The most pixels along a side.
    pub const MAX_SIDE: u32 = 4096;
    /// The most images that can be shown at once.
    pub const MAX_COUNT: usize = 1024;
    /// The most pixels that those can have between them.
    pub const MAX_PIXELS: usize = 32 << 20;

    /// An image of `rgba`: rows from the top, with four bytes a pixel in sRGB, not premultiplied.
    ///
    /// It fails if a side is 0 or over [`MAX_SIDE`](Self::MAX_SIDE), or if the length is wrong.
    pub fn new(width: u32, height: u32, rgba: impl Into<Vec<u8>>) -> Result<Self> {
        let rgba = rgba.into();
        // Equal images are then one image, even in a game that was restored since.
        let mut hasher = DefaultHasher::new();
        hasher.write_u32(width);
        hasher.write(&rgba);
        let bitmap = Bitmap {
            id: hasher.finish(),
            width,
            height,
            rgba,
        };
        Self::checked(bitmap).map_err(|fault| format!("The image {fault}.").into())
    }

    /// Its width in pixels.
    pub fn width(&self) -> u32 {
        self.0.width
    }

    /// Its height in pixels.
    pub fn height(&self) -> u32 {
        self.0.height
    }

    /// The whole of it, in pixels.
    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width() as f32, self.height() as f32)
    }

    /// Its pixels, as [`new`](Self::new) took them.
    pub fn rgba(&self) -> &[u8] {
        &self.0.rgba
    }

    /// The image of `bitmap`, or what is wrong with that, without a subject.
    pub(crate) fn checked(bitmap: Bitmap) -> Result<Self, String> {
        let (width, height, most) = (bitmap.width, bitmap.height, Self::MAX_SIDE);
        if ![width, height].iter().all(|it| (1..=most).contains(it)) {
            return Err(format!(
                "is {width} by {height} pixels, but a side must have 1 to {most}"
            ));
        }
        let (length, due) = (bitmap.rgba.len(), 4 * (width * height) as usize);
        if length != due {
            return Err(format!(
                "has {length} bytes, but {width} by {height} pixels take {due}"
            ));
        }
        Ok(Self(Arc::new(bitmap)))
    }

    pub(crate) fn id(&self) -> u64 {
        self.0.id
    }

    pub(crate) fn area(&self) -> usize {
        self.0.rgba.len() / 4
    }
}

/// In a message an image is only its id. The host's vetting puts the pixels back.
#[doc(hidden)]
impl From<u64> for Image {
    fn from(id: u64) -> Self {
        Self(Arc::new(Bitmap {
            id,
            ..Bitmap::default()
        }))
    }
}

#[doc(hidden)]
impl From<Image> for u64 {
    fn from(image: Image) -> Self {
        image.id()
    }
}

impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Image {}

impl Hash for Image {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.id().hash(hasher);
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
