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
        let is_same_board = Look { scale, ..old } == look;
        let is_zoomed =
            is_same_board && old.scale != scale && std::env::var_os("PB_NOSCALE").is_none();
        self.stand_in.take_if(|_| !is_same_board);
        if is_zoomed && self.stand_in.is_none() {
            let images = std::mem::take(&mut self.images).into_iter();
            let images = images.filter_map(|(place, it)| Some((TILES.square(place)?, it)));
            let (scale, images) = (old.scale, images.collect());
            self.stand_in = Some((StandIn { scale, images }, blank(colors)));
        }
        let was_shown = self.view.is_some();
        if (old.scale, old.is_dark) != (scale, look.is_dark) {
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
        if is_zoomed {
            return false;
        }
        if was_shown
            && self.stand_in.is_none()
            && let Some(draft) = self.draft(view, scenery, colors)
        {
            self.stand_in = Some((draft, blank(colors)));
            return false;
        }

        let budget = self
            .stand_in
            .as_ref()
            .map_or(VIEW_BUDGET, |_| STAND_IN_BUDGET);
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

    fn draft(&mut self, view: IntRect, scenery: &Scenery, colors: &Colors) -> Option<StandIn> {
        let coarse: i32 = std::env::var("PB_DRAFT").ok()?.parse().ok()?;
        let stale = TILES
            .cut(view)
            .filter(|(it, _)| self.stale.contains_key(it));
        if stale.count() * 3 < TILES.cut(view).count() || scenery.actors().nth(400).is_some() {
            return None;
        }
        let view = TILES.cover(view);
        let area = IntRect::from_xywh(
            view.x() / coarse - 1,
            view.y() / coarse - 1,
            view.width() / coarse as u32 + 2,
            view.height() / coarse as u32 + 2,
        )?;
        let scale = self.look.scale / coarse as f32;
        let mut fresh = Pixmap::new(area.width(), area.height())?;
        let transform =
            Transform::from_row(scale, 0.0, 0.0, scale, -area.x() as f32, -area.y() as f32);
        scenery.paint(
            scenery.actors().collect(),
            &mut fresh,
            transform,
            colors,
            super::PATIENCE,
        );
        self.images.clear();
        self.spoil(Some(with_margin(view)));
        let images = vec![(
            area,
            Handle::from_rgba(area.width(), area.height(), fresh.take()),
        )];
        Some(StandIn { scale, images })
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
        // Waking other threads takes longer than painting a move.
        let size: u32 = work.values().map(|(it, _)| it.width() * it.height()).sum();
        let together = if size < FEW_PIXELS && std::env::var_os("PB_SERIAL").is_some() {
            work.len()
        } else {
            1
        };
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
        for actor in scenery.actors() {
            let Some(extent) = actor.extent.and_then(|it| pixels(it, self.look.scale, all)) else {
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
