//! Images: a board's tiles, previews and icons.

use std::hash::{Hash, Hasher};

use iced::Rectangle;
use iced::advanced::image::{FilterMethod, Handle, Id, Image};

use super::area::Area;
use super::canvas::{Canvas, Ink, share};

type Rgba = [u8; 4];

pub struct Picture<'a> {
    id: Id,
    pixels: &'a [Rgba],
    /// Its own width and height.
    size: (usize, usize),
    pub area: Area,
    is_smooth: bool,
    opacity: u8,
}

impl<'a> Picture<'a> {
    /// `image` stretched to `bounds`, which are in pixels.
    pub fn new(image: &'a Image, bounds: Rectangle) -> Option<Self> {
        let Handle::Rgba {
            id,
            width,
            height,
            pixels,
        } = &image.handle
        else {
            return None;
        };
        let (mut area, size) = (Area::nearest(bounds), (*width as usize, *height as usize));
        let mut is_smooth = image.filter_method == FilterMethod::Linear;
        // One that was made for its place is not blurred over a rounding.
        if is_smooth && area.width().abs_diff(size.0) <= 1 && area.height().abs_diff(size.1) <= 1 {
            (area, is_smooth) = (Area::new(area.left, area.top, *width, *height), false);
        }
        let pixels = pixels.as_chunks().0.get(..size.0 * size.1)?;
        (!pixels.is_empty()).then_some(Self {
            id: *id,
            pixels,
            size,
            area,
            is_smooth,
            opacity: share(image.opacity),
        })
    }

    pub fn paint(&self, mut canvas: Canvas) {
        let (width, height) = self.size;
        let columns = canvas.area.left - self.area.left..canvas.area.right - self.area.left;
        if (self.area.width(), self.area.height()) == self.size {
            for (y, row) in canvas.rows() {
                self.lay(
                    &self.row((y - self.area.top) as usize)[columns.start as usize..],
                    row,
                );
            }
            return;
        }
        // Where in the image the middle of each pixel is.
        let place =
            |at: i32, shown: usize, own: usize| (at as f32 + 0.5) * own as f32 / shown as f32;
        let places = Vec::from_iter(columns.map(|x| place(x, self.area.width(), width)));
        let nearest = Vec::from_iter(places.iter().map(|&x| (x as usize).min(width - 1)));
        let (mut line, mut taken) = (vec![Rgba::default(); places.len()], None);
        for (y, row) in canvas.rows() {
            let y = place(y - self.area.top, self.area.height(), height);
            if self.is_smooth {
                (line.iter_mut().zip(&places)).for_each(|(it, &x)| *it = self.between(x, y));
            } else if taken.replace(y as usize) != taken {
                let own = self.row(y as usize);
                (line.iter_mut().zip(&nearest)).for_each(|(it, &x)| *it = own[x]);
            }
            self.lay(&line, row);
        }
    }

    fn row(&self, y: usize) -> &[Rgba] {
        let (width, height) = self.size;
        &self.pixels[y.min(height - 1) * width..][..width]
    }

    /// The blend of the four pixels round a place, in which a clear one has no colour.
    fn between(&self, x: f32, y: f32) -> Rgba {
        let round = |at: f32| {
            let at = (at - 0.5).max(0.0);
            let (before, past) = (at as usize, at - (at as usize) as f32);
            [(before, 1.0 - past), (before + 1, past)]
        };
        let (mut sums, mut alpha) = ([0.0; 3], 0.0);
        for (y, down) in round(y) {
            for (x, across) in round(x) {
                let pixel = self.row(y)[x.min(self.size.0 - 1)];
                let weight = down * across * f32::from(pixel[3]);
                (sums.iter_mut().zip(pixel)).for_each(|(sum, it)| *sum += weight * f32::from(it));
                alpha += weight;
            }
        }
        let [red, green, blue] = sums.map(|sum| sum / alpha);
        [red, green, blue, alpha].map(|it| (it + 0.5) as u8)
    }

    fn lay(&self, line: &[Rgba], row: &mut [u32]) {
        let inks = line[..row.len()].iter().map(|&it| Ink::of_bytes(it));
        let least = line[..row.len()]
            .iter()
            .fold(u32::MAX, |all, &it| all & u32::from_le_bytes(it));
        if least.to_le_bytes()[3] & self.opacity == u8::MAX {
            (row.iter_mut().zip(inks)).for_each(|(pixel, ink)| *pixel = ink.pixel);
        } else {
            (row.iter_mut().zip(inks)).for_each(|(it, ink)| ink.thinned(self.opacity).lay(it));
        }
    }
}

impl Hash for Picture<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.id, self.area, self.is_smooth, self.opacity).hash(state);
    }
}
