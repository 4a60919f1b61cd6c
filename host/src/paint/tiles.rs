//! The painted board, cut into squares so that a change replaces only a few small images.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use iced::widget::image::Handle;
use pegboard_sdk::geometry::Rect;
use rayon::prelude::*;
use resvg::tiny_skia::{IntRect, Pixmap, Transform};

use super::grid::{Grid, Place, copy, pixels, union};
use super::scenery::{Actor, Scenery};
use super::stand_in::StandIn;
use crate::theme::Colors;

/// The side of a tile, in pixels.
pub const TILE: i32 = 32;
const TILES: Grid = Grid(TILE);
/// What is painted in one go. It is larger, because a shape is traced once for each that it is in.
const BLOCKS: Grid = Grid(8 * TILE);
/// Fewer than this are painted sooner than other threads are woken.
const FEW_PIXELS: u32 = 40_000;
/// How far beyond the view tiles are painted in spare frames, so that a pan finds them ready.
const MARGIN: i32 = 2 * TILE;
/// How long one frame may spend painting the view, a view that has a stand-in, or the margin. What
/// is left waits for the next, so input keeps flowing.
const VIEW_BUDGET: Duration = Duration::from_millis(60);
const STAND_IN_BUDGET: Duration = Duration::from_millis(16);
const MARGIN_BUDGET: Duration = Duration::from_millis(2);

#[derive(Debug, Default)]
pub struct Tiles {
    /// The tiles that have more than background.
    images: BTreeMap<Place, Handle>,
    /// The part of each tile that is out of date.
    stale: BTreeMap<Place, IntRect>,
    view: Option<IntRect>,
    look: Look,
    /// It covers the view until that is painted, and has with it a tile of bare background.
    stand_in: Option<(StandIn, Handle)>,
}

/// What the tiles were painted for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Look {
    scale: f32,
    is_dark: bool,
    bounds: Rect,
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
        let look = Look {
            scale,
            is_dark: colors.is_dark,
            bounds: scenery.bounds(),
        };
        let old = std::mem::replace(&mut self.look, look);
        let had_picture = !self.images.is_empty() || self.stand_in.is_some();
        let is_same_board = Look { scale, ..old } == look;
        let is_zoomed = had_picture && is_same_board && old.scale != scale;
        let was_standing_in = self.stand_in.take_if(|_| !is_same_board).is_some();
        if is_zoomed && self.stand_in.is_none() {
            self.stand_down(old.scale, colors);
        }
        if (old.scale, old.is_dark) != (scale, look.is_dark) {
            self.view = None;
        }
        let has_moved = self.view != Some(view);
        if has_moved {
            self.move_to(view);
        }
        let held = with_margin(view);
        let mut is_changing = false;
        for damage in scenery.take_damage() {
            self.spoil(pixels(damage, scale, held));
            is_changing = true;
        }
        // A board that is still new is painted outright, or one that keeps changing never would be.
        let is_new_board = had_picture && old.bounds != look.bounds && !was_standing_in;
        if is_zoomed || is_new_board && self.draft(view, scenery, colors) {
            return false;
        }

        // In short frames, a board that keeps changing would never get past its first tiles.
        let budget = match self.stand_in.is_some() && !is_changing {
            true => STAND_IN_BUDGET,
            false => VIEW_BUDGET,
        };
        let (view, was_stale) = (TILES.cover(view), self.is_stale(TILES.cover(view)));
        self.paint(view, budget, scenery, colors);
        if !self.is_stale(view) {
            self.stand_in = None;
        }
        // Only a frame that paints nothing else has time to spare.
        if !(has_moved || was_stale) {
            self.paint(held, MARGIN_BUDGET, scenery, colors);
        }
        self.stale.is_empty()
    }

    fn is_stale(&self, region: IntRect) -> bool {
        self.stale.values().any(|it| region.contains(it))
    }

    /// Makes a stand-in of the tiles, which were painted at `scale`.
    fn stand_down(&mut self, scale: f32, colors: &Colors) {
        let images = std::mem::take(&mut self.images).into_iter();
        let images = images.filter_map(|(place, it)| Some((TILES.square(place)?, it)));
        let images = images.collect();
        self.stand_in = Some((StandIn { scale, images }, blank(colors)));
    }

    /// Puts a draft in place of the tiles if much of `view` is stale, and says whether it has.
    fn draft(&mut self, view: IntRect, scenery: &Scenery, colors: &Colors) -> bool {
        let stale = TILES
            .cut(view)
            .filter(|(it, _)| self.stale.contains_key(it));
        if 3 * stale.count() > TILES.cut(view).count()
            && let Some(draft) = StandIn::draft(scenery, view, self.look.scale, colors)
        {
            self.images.clear();
            self.stale = TILES.cut(with_margin(view)).collect();
            self.stand_in = Some((draft, blank(colors)));
        }
        self.stand_in.is_some()
    }

    /// Each image in view, from the back, with the pixels that it is to cover.
    pub fn images(&self) -> impl Iterator<Item = (IntRect, &Handle)> {
        let (stand_in, blank) = self
            .stand_in
            .as_ref()
            .map(|(it, blank)| (it, blank))
            .unzip();
        let under = stand_in.zip(self.view).into_iter();
        let under = under.flat_map(|(it, view)| it.stretched(self.look.scale, view));
        let places = self.view.into_iter().flat_map(|view| TILES.cut(view));
        under.chain(places.filter_map(move |(place, _)| {
            let blank = || blank.filter(|_| !self.stale.contains_key(&place));
            Some((
                TILES.square(place)?,
                self.images.get(&place).or_else(blank)?,
            ))
        }))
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

    /// Paints what is stale in the tiles of `region`.
    fn paint(&mut self, region: IntRect, budget: Duration, scenery: &Scenery, colors: &Colors) {
        let (work, scale) = (self.work(region, scenery), self.look.scale);
        let start = Instant::now();
        let paint = |(index, (area, actors)): (usize, (IntRect, _))| {
            let is_in_time = index == 0 || start.elapsed() < budget;
            let mut fresh = is_in_time.then(|| Pixmap::new(area.width(), area.height()))??;
            let (x, y) = (area.x() as f32, area.y() as f32);
            let view = Transform::from_row(scale, 0.0, 0.0, scale, -x, -y);
            scenery.paint(actors, &mut fresh, view, colors, super::PATIENCE);
            Some((area, fresh))
        };
        let size: u32 = work.values().map(|(it, _)| it.width() * it.height()).sum();
        let together = if size < FEW_PIXELS { work.len() } else { 1 };
        let work = Vec::from_iter(work.into_values())
            .into_par_iter()
            .with_min_len(together);
        let painted: Vec<_> = work.enumerate().filter_map(paint).collect();
        for (area, fresh) in painted {
            self.paste(&fresh, area, colors);
        }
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
        for (actor, extent) in scenery.touching(all, self.look.scale) {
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

    /// Puts `fresh` in the tiles at `area`.
    fn paste(&mut self, fresh: &Pixmap, area: IntRect, colors: &Colors) {
        let blank = background(colors);
        self.stale.retain(|_, stale| !area.contains(stale));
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
        }
    }
}

/// The pixels of a tile that has nothing on it.
fn background(colors: &Colors) -> Vec<u8> {
    colors.background.into_rgba8().repeat(TILE.pow(2) as usize)
}

fn blank(colors: &Colors) -> Handle {
    Handle::from_rgba(TILE as u32, TILE as u32, background(colors))
}

/// The tiles that are held for `view`.
fn with_margin(view: IntRect) -> IntRect {
    TILES.cover(view.make_outset(MARGIN, MARGIN).unwrap_or(view))
}
