//! The painted board, cut into squares so that a change replaces only a few small images.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use iced::widget::image::Handle;
use rayon::prelude::*;
use resvg::tiny_skia::{IntRect, Pixmap, Transform};

use super::grid::{Grid, Place, copy, pixels, union};
use super::scenery::{Actor, Scenery};
use crate::theme::Colors;

/// The side of a tile, in pixels. It is small because iced draws a changed image's neighbours too.
pub const TILE: i32 = 32;
const TILES: Grid = Grid(TILE);
/// What is painted in one go. It is larger, because a shape is traced once for each that it is in.
const BLOCKS: Grid = Grid(8 * TILE);
/// How far beyond the view tiles are painted in spare frames, so that a pan finds them ready.
const MARGIN: i32 = 2 * TILE;
/// How long one frame may spend painting the view, or the margin. What is left waits for the next,
/// so input keeps flowing.
const VIEW_BUDGET: Duration = Duration::from_millis(60);
const MARGIN_BUDGET: Duration = Duration::from_millis(2);

#[derive(Debug, Default)]
pub struct Tiles {
    /// The tiles that have more than background.
    images: BTreeMap<Place, Handle>,
    /// The part of each tile that is out of date.
    stale: BTreeMap<Place, IntRect>,
    view: Option<IntRect>,
    /// The scale and the theme that they were painted in.
    look: (f32, bool),
    large_changes: u32,
}

impl Tiles {
    /// Brings the tiles in and round `view` up to date, and says whether none is left stale.
    ///
    /// `view` is in pixels from the board's origin, at `scale` pixels to a unit.
    pub fn refresh(
        &mut self,
        scenery: &mut Scenery,
        view: IntRect,
        scale: f32,
        colors: &Colors,
    ) -> bool {
        if std::mem::replace(&mut self.look, (scale, colors.is_dark)) != self.look {
            self.view = None;
        }
        let has_moved = self.view != Some(view);
        if has_moved {
            self.move_to(view);
        }
        let held = with_margin(view);
        for damage in scenery.take_damage() {
            self.spoil(pixels(damage, scale, held));
        }

        let shown = self.images().count();
        let changed = self.paint(TILES.cover(view), VIEW_BUDGET, scenery, colors);
        // iced compares images in order, so one more or fewer changes all those after it.
        let has_shifted = has_moved || self.images().count() != shown;
        if has_shifted || changed > shown / 4 {
            self.large_changes = self.large_changes.wrapping_add(1);
        } else {
            // Only a frame that draws little has time to spare.
            self.paint(held, MARGIN_BUDGET, scenery, colors);
        }
        self.stale.is_empty()
    }

    /// Each image in view, with the pixel that its corner is at.
    pub fn images(&self) -> impl Iterator<Item = ((i32, i32), &Handle)> {
        let places = self.view.into_iter().flat_map(|view| TILES.cut(view));
        places.filter_map(|(place @ (row, column), _)| {
            Some(((column * TILE, row * TILE), self.images.get(&place)?))
        })
    }

    /// A count that grows whenever many of the [`images`](Self::images) have moved or changed.
    pub fn large_changes(&self) -> u32 {
        self.large_changes
    }

    /// Keeps the tiles that `view` still needs, and leaves its others to be painted.
    fn move_to(&mut self, view: IntRect) {
        let held = with_margin(view);
        let kept = self.view.replace(view).map(with_margin);
        let kept = kept.and_then(|old| old.intersect(&held));
        let is_kept = |place| {
            let tile = kept.zip(TILES.square(place));
            tile.is_some_and(|(kept, tile)| kept.contains(&tile))
        };
        self.images.retain(|&place, _| is_kept(place));
        self.stale.retain(|&place, _| is_kept(place));
        self.stale
            .extend(TILES.cut(held).filter(|&(place, _)| !is_kept(place)));
    }

    fn spoil(&mut self, area: Option<IntRect>) {
        for (place, part) in area.into_iter().flat_map(|area| TILES.cut(area)) {
            let stale = self.stale.entry(place).or_insert(part);
            *stale = union(*stale, part);
        }
    }

    /// Paints what is stale in the tiles of `region`, and returns how many of them that changed.
    fn paint(
        &mut self,
        region: IntRect,
        budget: Duration,
        scenery: &Scenery,
        colors: &Colors,
    ) -> usize {
        let (work, scale) = (self.work(region, scenery), self.look.0);
        let start = Instant::now();
        let paint = |(index, (area, actors)): (usize, (IntRect, _))| {
            let is_in_time = index == 0 || start.elapsed() < budget;
            let mut fresh = is_in_time.then(|| Pixmap::new(area.width(), area.height()))??;
            let (x, y) = (area.x() as f32, area.y() as f32);
            let view = Transform::from_row(scale, 0.0, 0.0, scale, -x, -y);
            scenery.paint(actors, &mut fresh, view, colors, super::PATIENCE);
            Some((area, fresh))
        };
        let work = Vec::from_iter(work.into_values()).into_par_iter();
        let painted: Vec<_> = work.enumerate().filter_map(paint).collect();
        let paste = |(area, fresh)| self.paste(&fresh, area, colors);
        painted.into_iter().map(paste).sum()
    }

    /// For each block, its stale area and the actors there: one pass, however many blocks there are.
    fn work<'a>(
        &self,
        region: IntRect,
        scenery: &'a Scenery,
    ) -> BTreeMap<Place, (IntRect, Vec<&'a Actor>)> {
        let stale = self.stale.values().filter(|it| region.contains(it));
        let mut work = BTreeMap::new();
        for (block, part) in stale.flat_map(|&area| BLOCKS.cut(area)) {
            let (area, _) = work.entry(block).or_insert((part, Vec::new()));
            *area = union(*area, part);
        }
        let Some(all) = work.values().map(|&(area, _)| area).reduce(union) else {
            return work;
        };
        for actor in scenery.actors() {
            let Some(extent) = actor.extent.and_then(|it| pixels(it, self.look.0, all)) else {
                continue;
            };
            for (block, part) in BLOCKS.cut(extent) {
                if let Some((area, actors)) = work.get_mut(&block)
                    && area.intersect(&part).is_some()
                {
                    actors.push(actor);
                }
            }
        }
        work
    }

    /// Puts `fresh` in the tiles at `area`, and returns how many of them that changed.
    fn paste(&mut self, fresh: &Pixmap, area: IntRect, colors: &Colors) -> usize {
        let blank = colors.background.into_rgba8().repeat(TILE.pow(2) as usize);
        self.stale.retain(|_, stale| !area.contains(stale));
        let mut changed = 0;
        for (place, tile) in TILES.cut(TILES.cover(area)) {
            let old = match self.images.get(&place) {
                Some(Handle::Rgba { pixels, .. }) => &pixels[..],
                _ => &blank,
            };
            let mut new = old.to_vec();
            copy((fresh.data(), area), (&mut new, tile));
            if new == old {
                continue;
            } else if new == blank {
                self.images.remove(&place);
            } else {
                let image = Handle::from_rgba(tile.width(), tile.height(), new);
                self.images.insert(place, image);
            }
            changed += 1;
        }
        changed
    }
}

/// The tiles that are held for `view`.
fn with_margin(view: IntRect) -> IntRect {
    TILES.cover(view.make_outset(MARGIN, MARGIN).unwrap_or(view))
}
