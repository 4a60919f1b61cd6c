//! Icons, from SVG or PNG.

use std::path::Path;

use iced::widget::image::Handle;
use pegboard_runtime::package::MAX_ICON;
use pegboard_runtime::{storage, transport};
use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};
use resvg::usvg;

const MAX_PNG_SIDE: u32 = 4096;

/// The picture in a plugin's file, fitted to a size in pixels.
///
/// It is drawn in another process, since an SVG file can overflow the stack or take for ever.
pub fn load(path: &Path, width: u32, height: u32) -> Option<Handle> {
    let file = storage::read(path, MAX_ICON).ok()?;
    let request = [&width.to_le_bytes()[..], &height.to_le_bytes(), &file].concat();
    let pixels = transport::decode_apart(request)?;
    let is_whole = pixels.len() == 4 * width as usize * height as usize;
    is_whole.then(|| Handle::from_rgba(width, height, pixels))
}

/// The other process's side of [`load`].
pub fn decode(request: &[u8]) -> Option<Vec<u8>> {
    let (&width, rest) = request.split_first_chunk()?;
    let (&height, file) = rest.split_first_chunk()?;
    let [width, height] = [width, height].map(u32::from_le_bytes);
    let draw = if file.starts_with(b"\x89PNG") {
        png
    } else {
        svg
    };
    Some(rgba(&draw(file, width, height)?))
}

pub fn svg(bytes: &[u8], width: u32, height: u32) -> Option<Pixmap> {
    let mut options = usvg::Options::default();
    // By default a picture may include any file on the disk.
    options.image_href_resolver.resolve_string = Box::new(|_, _| None);
    // As text, since from bytes it would also unzip, without limit.
    let tree = usvg::Tree::from_str(str::from_utf8(bytes).ok()?, &options).ok()?;
    let mut pixmap = Pixmap::new(width, height)?;
    let transform = fit(tree.size().width(), tree.size().height(), &pixmap);
    resvg::render(&tree, transform, &mut pixmap.as_mut());
    Some(pixmap)
}

fn png(bytes: &[u8], width: u32, height: u32) -> Option<Pixmap> {
    // The header's width and height, before the decoder allocates for them.
    let (sides, _) = bytes.get(16..24)?.as_chunks();
    if sides
        .iter()
        .any(|&side| u32::from_be_bytes(side) > MAX_PNG_SIDE)
    {
        return None;
    }
    let (source, mut pixmap) = (Pixmap::decode_png(bytes).ok()?, Pixmap::new(width, height)?);
    let transform = fit(source.width() as f32, source.height() as f32, &pixmap);
    let paint = PixmapPaint {
        quality: FilterQuality::Bicubic,
        ..PixmapPaint::default()
    };
    pixmap.draw_pixmap(0, 0, source.as_ref(), &paint, transform, None);
    Some(pixmap)
}

fn fit(width: f32, height: f32, into: &Pixmap) -> Transform {
    let (across, down) = (into.width() as f32, into.height() as f32);
    let scale = (across / width).min(down / height);
    let (left, top) = (
        (across - width * scale) / 2.0,
        (down - height * scale) / 2.0,
    );
    Transform::from_row(scale, 0.0, 0.0, scale, left, top)
}

/// The pixels without premultiplied opacity, as iced takes them.
pub fn rgba(pixmap: &Pixmap) -> Vec<u8> {
    let colors = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    colors
        .flat_map(|it| [it.red(), it.green(), it.blue(), it.alpha()])
        .collect()
}

pub fn handle(pixmap: Pixmap) -> Handle {
    Handle::from_rgba(pixmap.width(), pixmap.height(), rgba(&pixmap))
}
