//! Part of an image, painted straight from its pixels.
//!
//! The rasteriser would blend in the part's neighbours on the sheet, leave a seam where two smoothed
//! edges meet, and skip most of the pixels of a part that it shrinks.

use std::ops::Range;

use pegboard_sdk::geometry::Rect;
use pegboard_sdk::image::Image;
use resvg::tiny_skia::{self as skia, Pixmap, Point, Transform};

/// The most pixels of the image, along each axis, that are mixed into one of the screen's.
const TAPS: usize = 4;
/// Where an edge is rounded up from. Near a half, but not where a board's edges tend to fall.
const THRESHOLD: f64 = 0.487;

#[derive(Debug)]
pub struct Sprite {
    image: Image,
    /// The part's columns and its rows.
    axes: [Axis; 2],
    pub rect: skia::Rect,
}

/// A run of an image's columns or rows.
#[derive(Clone, Copy, Debug)]
struct Axis {
    first: usize,
    count: usize,
    /// How many pixels apart they are in the image's data.
    stride: usize,
}

/// Columns or rows to mix: where each is in the image's data, and its share.
#[derive(Clone, Copy, Default)]
struct Taps {
    taps: [(usize, f32); TAPS],
    count: usize,
}

impl Sprite {
    /// `part` has been vetted: it is whole pixels, inside the image.
    pub fn new(image: Image, part: Rect, rect: Rect) -> Option<Self> {
        let axis = |first: f32, count: f32, stride| Axis {
            first: first as usize,
            count: count as usize,
            stride,
        };
        Some(Self {
            axes: [
                axis(part.x, part.width, 1),
                axis(part.y, part.height, image.width() as usize),
            ],
            rect: skia::Rect::from_xywh(rect.x, rect.y, rect.width, rect.height)?,
            image,
        })
    }

    /// `pose` puts it on the board, and `view`, which turns nothing, puts the board on `pixmap`.
    pub fn paint(&self, pixmap: &mut Pixmap, view: Transform, pose: Transform, opacity: f32) {
        let Transform { sx, kx, ky, sy, .. } = pose;
        let mut ends = [
            Point::from_xy(self.rect.left(), self.rect.top()),
            Point::from_xy(self.rect.right(), self.rect.bottom()),
        ];
        pose.map_points(&mut ends);
        let [columns, rows] = self.axes;
        let (across, down) = if kx.abs() + ky.abs() <= 1e-5 * sx.abs() {
            (columns, rows)
        } else if sx.abs() + sy.abs() <= 1e-5 * kx.abs() {
            (rows, columns)
        } else {
            return self.paint_slanted(pixmap, view.pre_concat(pose), opacity);
        };
        let (width, height) = (pixmap.width(), pixmap.height());
        let (left, across) = across.fit(ends.map(|it| it.x), view.sx, view.tx, width);
        let (top, down) = down.fit(ends.map(|it| it.y), view.sy, view.ty, height);
        let (pixels, _) = pixmap.data_mut().as_chunks_mut();
        for (row, down) in pixels.chunks_mut(width as usize).skip(top).zip(&down) {
            for (pixel, across) in row[left..].iter_mut().zip(&across) {
                self.blend(pixel, across, down, opacity);
            }
        }
    }

    fn paint_slanted(&self, pixmap: &mut Pixmap, transform: Transform, opacity: f32) {
        let unit = transform.pre_translate(self.rect.x(), self.rect.y());
        let unit = unit.pre_scale(self.rect.width(), self.rect.height());
        let (Some(inverse), Some(extent)) = (unit.invert(), self.rect.transform(transform)) else {
            return;
        };
        // Its width and its height on the screen.
        let lengths = [unit.sx.hypot(unit.ky), unit.kx.hypot(unit.sy)];
        let cover = |at: f32, length: f32| (at.min(1.0 - at) * length + 0.5).clamp(0.0, 1.0);
        let reach = |from: f32, to: f32, limit| clip((from - 1.0).into()..(to + 2.0).into(), limit);
        let (width, height) = (pixmap.width(), pixmap.height());
        let (pixels, _) = pixmap.data_mut().as_chunks_mut();
        for y in reach(extent.top(), extent.bottom(), height) {
            for x in reach(extent.left(), extent.right(), width) {
                let mut at = Point::from_xy(x as f32 + 0.5, y as f32 + 0.5);
                inverse.map_point(&mut at);
                let opacity = opacity * cover(at.x, lengths[0]) * cover(at.y, lengths[1]);
                if opacity > 0.0 {
                    let across = self.axes[0].taps(at.x, lengths[0]);
                    let down = self.axes[1].taps(at.y, lengths[1]);
                    self.blend(&mut pixels[y * width as usize + x], &across, &down, opacity);
                }
            }
        }
    }

    /// Lays a mix of the image's pixels over `pixel`, which is opaque.
    #[inline]
    fn blend(&self, pixel: &mut [u8; 4], across: &Taps, down: &Taps, opacity: f32) {
        let (source, _) = self.image.rgba().as_chunks();
        let (mut red, mut green, mut blue, mut alpha) = (0.0, 0.0, 0.0, 0.0);
        for &(row, row_share) in &down.taps[..down.count] {
            let row_share = row_share * opacity / 255.0;
            for &(column, share) in &across.taps[..across.count] {
                let [r, g, b, a]: [u8; 4] = source[row + column];
                // By its opacity too, so that the colour of a clear pixel never shows.
                let share = share * row_share * f32::from(a);
                red += share * f32::from(r);
                green += share * f32::from(g);
                blue += share * f32::from(b);
                alpha += share;
            }
        }
        let over = |new: f32, old: u8| (new + (1.0 - alpha) * f32::from(old) + 0.5) as u8;
        let [r, g, b, a] = *pixel;
        *pixel = [over(red, r), over(green, g), over(blue, b), a];
    }
}

impl Axis {
    /// Lays it between two `ends` on the board, in whole pixels. Returns the first that it has of the
    /// `limit` that there are, and the taps of each.
    fn fit(self, ends: [f32; 2], scale: f32, shift: f32, limit: u32) -> (usize, Vec<Taps>) {
        // Neighbours that disagree in the last digit about their edge overlap, rather than part.
        let slack = ends[0].abs().max(ends[1].abs()) * 2.0 * f32::EPSILON;
        let snap = |edge: f32| {
            (f64::from(edge) * f64::from(scale) + f64::from(shift) + 1.0 - THRESHOLD).floor()
        };
        let from = snap(ends[0].min(ends[1]) - slack);
        let to = snap(ends[0].max(ends[1]) + slack);
        let shown = clip(from..to, limit);
        let taps = shown.clone().map(|pixel| {
            let at = ((pixel as f64 + 0.5 - from) / (to - from)) as f32;
            let at = if ends[0] < ends[1] { at } else { 1.0 - at };
            self.taps(at, (to - from) as f32)
        });
        (shown.start, taps.collect())
    }

    /// What is under the screen's pixel that is `at` 0 to 1 of the way along `length` of them.
    fn taps(self, at: f32, length: f32) -> Taps {
        let count = self.count as f32;
        // No narrower than one of the image's pixels, which smooths an image that is enlarged.
        let width = (count / length).max(1.0).min(count);
        let from = (at * count - width / 2.0).max(0.0).min(count - width);
        let mut taps = Taps::default();
        for tap in 0..TAPS {
            let (index, share) = if width < TAPS as f32 - 1.0 {
                let index = (from as usize + tap) as f32;
                let overlap = (index + 1.0).min(from + width) - index.max(from);
                (index, overlap / width)
            } else {
                let share = 1.0 / TAPS as f32;
                (from + (tap as f32 + 0.5) * share * width, share)
            };
            if share > 0.0 {
                let index = self.first + (index as usize).min(self.count - 1);
                taps.taps[taps.count] = (index * self.stride, share);
                taps.count += 1;
            }
        }
        taps
    }
}

/// The pixels of `range` among the first `limit`.
fn clip(range: Range<f64>, limit: u32) -> Range<usize> {
    let clip = |edge: f64| (edge as usize).min(limit as usize);
    clip(range.start)..clip(range.end)
}

#[cfg(test)]
mod tests {
    use super::*;

    const CELL: Rect = Rect::new(-0.5, -0.5, 1.0, 1.0);
    const BLACK: [u8; 4] = [0, 0, 0, 255];
    const RED: [u8; 4] = [255, 0, 0, 255];
    const GREEN: [u8; 4] = [0, 255, 0, 255];
    const WHITE: [u8; 4] = [255; 4];

    fn whole(side: u32, pixels: &[[u8; 4]]) -> Sprite {
        let image = Image::new(side, side, pixels.as_flattened()).unwrap();
        Sprite::new(image.clone(), image.bounds(), CELL).unwrap()
    }

    /// A square of `side` pixels, black until `sprite` is painted there with its origin in the middle.
    fn painted(
        sprite: &Sprite,
        (side, scale): (u32, f32),
        poses: impl IntoIterator<Item = Transform>,
        opacity: f32,
    ) -> Vec<[u8; 4]> {
        let mut pixmap = Pixmap::new(side, side).unwrap();
        pixmap.fill(skia::Color::BLACK);
        let middle = side as f32 / 2.0;
        let view = Transform::from_row(scale, 0.0, 0.0, scale, middle, middle);
        (poses.into_iter()).for_each(|pose| sprite.paint(&mut pixmap, view, pose, opacity));
        pixmap.data().as_chunks().0.to_vec()
    }

    #[test]
    fn tiles_neither_part_nor_overlap_nor_show_their_neighbours_at_any_scale() {
        let is_inside = |at: usize| (3..11).contains(&at);
        let pixel = |at: usize| [RED, GREEN][usize::from(is_inside(at % 16) && is_inside(at / 16))];
        let sheet = Image::new(16, 16, Vec::from_iter((0..256).flat_map(pixel))).unwrap();
        let tile = Sprite::new(sheet, Rect::new(3.0, 3.0, 8.0, 8.0), CELL).unwrap();
        for scale in (3..200).map(|it| it as f32 / 8.0).chain([77.7, 9000.0]) {
            let reach = (9.0 / scale) as i16 + 1;
            let cells = (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| (x, y)));
            let poses = cells.map(|(x, y)| {
                Transform::from_translate(x.into(), y.into()).pre_rotate(90.0 * f32::from(x))
            });
            let pixels = painted(&tile, (16, scale), poses, 0.6);
            assert_eq!(pixels, [[0, 153, 0, 255]; 256], "at {scale}");
        }
    }

    #[test]
    fn pixels_come_out_as_they_are_and_turn_clockwise() {
        let sprite = whole(2, &[RED, GREEN, WHITE, [255, 0, 255, 0]]);
        let turned = |angle| painted(&sprite, (2, 2.0), [Transform::from_rotate(angle)], 1.0);
        assert_eq!(turned(0.0), [RED, GREEN, WHITE, BLACK]);
        assert_eq!(turned(90.0), [WHITE, RED, BLACK, GREEN]);
        assert_eq!(turned(180.0), [BLACK, WHITE, GREEN, RED]);
        let slanted = painted(&sprite, (40, 20.0), [Transform::from_rotate(45.0)], 1.0);
        let at = |(x, y): (usize, usize)| slanted[40 * y + x];
        let places = [(20, 9), (30, 20), (9, 20), (20, 30), (11, 11)];
        assert_eq!(places.map(at), [RED, GREEN, WHITE, BLACK, BLACK]);
    }

    #[test]
    fn a_part_that_is_shrunk_is_averaged() {
        let stripes = whole(8, &[BLACK, WHITE].repeat(32));
        for side in [2, 4] {
            let pixels = painted(&stripes, (side, side as f32), [Transform::identity()], 1.0);
            assert!(
                pixels.iter().all(|it| it[0].abs_diff(128) < 2),
                "{pixels:?}"
            );
        }
    }

    #[test]
    fn no_finite_pose_panics_or_leaves_a_pixel_clear() {
        let sprite = whole(2, &[RED; 4]);
        let numbers = [0.0, 1e-30, -1e-6, 0.7, -3.0, 90.0, 4e9, f32::MAX, f32::MIN];
        for (scale, size) in numbers.into_iter().flat_map(|a| numbers.map(|b| (a, b))) {
            let poses = numbers.into_iter().flat_map(|at| {
                let placed = Transform::from_translate(at, 0.0);
                numbers.map(|angle| placed.pre_rotate(angle).pre_scale(size, size))
            });
            let pixels = painted(&sprite, (4, scale), poses, 1.0);
            assert!(pixels.iter().all(|it| it[1..] == [0, 0, 255]));
        }
    }
}
