//! Keeps a plugin's images, and gives each shape the pixels that it names.

use std::collections::HashMap;

use crate::geometry::Rect;
use crate::image::Image;
use crate::protocol::Bitmap;
use crate::scene::Patch;
use crate::shape::Outline;

#[derive(Debug, Default)]
pub struct Album(HashMap<u64, Image>);

impl Album {
    pub fn add(&mut self, bitmap: Bitmap) -> Result<(), String> {
        let id = bitmap.id;
        let image = Image::checked(bitmap).map_err(|fault| format!("the image {id} {fault}"))?;
        match self.0.insert(id, image) {
            Some(_) => Err(format!("the image {id} comes a second time")),
            None => Ok(()),
        }
    }

    /// Puts the pixels in each shape that shows an image, and rounds its part to whole ones.
    pub fn resolve(&self, patch: &mut Patch) -> Result<(), String> {
        let symbols = patch.define.iter_mut().map(|(_, shapes)| shapes);
        let items = patch.put.iter_mut().map(|item| &mut item.drawing.shapes);
        for shape in symbols.chain(items).flatten() {
            let Outline::Image { image, part, .. } = &mut shape.outline else {
                continue;
            };
            let id = image.id();
            let known = self.0.get(&id);
            *image = (known.cloned())
                .ok_or_else(|| format!("it draws the image {id}, which it has not sent"))?;
            *part = within(*part, image.bounds()).ok_or_else(|| {
                format!(
                    "it draws {} by {} pixels from ({}, {}) of an image of {} by {}",
                    part.width,
                    part.height,
                    part.x,
                    part.y,
                    image.width(),
                    image.height()
                )
            })?;
        }
        Ok(())
    }

    /// Drops the images with these ids, and fails if the rest are still too much.
    pub fn forget(&mut self, ids: &[u64]) -> Result<(), String> {
        ids.iter().for_each(|id| _ = self.0.remove(id));
        if self.0.len() > Image::MAX_COUNT {
            Err(format!("it has more than {} images", Image::MAX_COUNT))
        } else if self.0.values().map(Image::area).sum::<usize>() > Image::MAX_PIXELS {
            let most = Image::MAX_PIXELS;
            Err(format!("its images have more than {most} pixels"))
        } else {
            Ok(())
        }
    }
}

/// `part` in whole pixels, if it has any and they are all in `bounds`.
fn within(part: Rect, bounds: Rect) -> Option<Rect> {
    let span = |from: f32, length: f32, limit: f32| {
        let (from, to) = (from.round(), (from + length).round());
        (0.0 <= from && from < to && to <= limit).then_some((from, to - from))
    };
    let (x, width) = span(part.x, part.width, bounds.width)?;
    let (y, height) = span(part.y, part.height, bounds.height)?;
    Some(Rect::new(x, y, width, height))
}
