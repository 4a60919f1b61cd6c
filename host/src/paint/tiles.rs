//! The painted board, cut into squares so that a change replaces only a few small images.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use iced::widget::image::Handle;
use resvg::tiny_skia::{self as skia, IntRect, Pixmap, Transform};

use super::stage::{Actor, Stage};
use crate::theme::Colors;

/// The side of a tile, in pixels.
pub const TILE: i32 = 128;
/// How long one frame may spend painting. What is left waits for the next, so input keeps flowing.
const BUDGET: Duration = Duration::from_millis(60);

/// A tile's row and column, counted from the board's origin.
type Place = (i32, i32);

#[derive(Debug, Default)]
pub struct Tiles {
    tiles: BTreeMap<Place, Tile>,
    /// The scale and the theme that they were painted in.
    look: (f32, bool),
}

#[derive(Debug)]
struct Tile {
    /// `None` where there is only background.
    image: Option<Handle>,
    /// The pixels that are out of date.
    stale: Option<IntRect>,
}

impl Tiles {
    /// Brings the tiles that cover `view` up to date, and says whether there was time for all.
    ///
    /// `view` is in pixels from the board's origin, at `scale` pixels to a unit.
    pub fn refresh(
        &mut self,
        stage: &mut Stage,
        view: IntRect,
        scale: f32,
        colors: &Colors,
    ) -> bool {
        if std::mem::replace(&mut self.look, (scale, colors.is_dark)) != self.look {
            self.tiles.clear();
        }
        self.tiles
            .retain(|&place, _| area(place).is_some_and(|it| it.intersect(&view).is_some()));
        for place in places(view) {
            self.tiles.entry(place).or_insert(Tile {
                image: None,
                stale: area(place),
            });
        }
        let covered = self
            .tiles
            .keys()
            .filter_map(|&place| area(place))
            .reduce(union);
        for damage in stage.take_damage() {
            if let Some(damage) = covered.and_then(|covered| pixels(damage, scale, covered)) {
                self.spoil(damage);
            }
        }

        let start = Instant::now();
        for (place, (stale, actors)) in self.work(stage, scale) {
            if start.elapsed() > BUDGET {
                return false;
            }
            if let Some(tile) = self.tiles.get_mut(&place) {
                tile.repaint(stale, actors, stage, scale, colors);
            }
        }
        true
    }

    /// Each image with the pixel that its corner is at.
    pub fn images(&self) -> impl Iterator<Item = ((i32, i32), &Handle)> {
        let tiles = self.tiles.iter();
        tiles.filter_map(|((row, column), tile)| {
            Some(((column * TILE, row * TILE), tile.image.as_ref()?))
        })
    }

    fn spoil(&mut self, damage: IntRect) {
        for place in places(damage) {
            let part = area(place).and_then(|area| area.intersect(&damage));
            if let Some(tile) = self.tiles.get_mut(&place) {
                tile.stale = tile.stale.into_iter().chain(part).reduce(union);
            }
        }
    }

    /// For each stale tile, the actors in its stale part: one pass, however many tiles there are.
    fn work<'a>(&self, stage: &'a Stage, scale: f32) -> BTreeMap<Place, (IntRect, Vec<&'a Actor>)> {
        let stale = self
            .tiles
            .iter()
            .filter_map(|(&place, it)| Some((place, (it.stale?, Vec::new()))));
        let mut work: BTreeMap<_, _> = stale.collect();
        let Some(all) = work.values().map(|&(stale, _)| stale).reduce(union) else {
            return work;
        };
        for actor in stage.actors() {
            let Some(extent) = actor.extent.and_then(|it| pixels(it, scale, all)) else {
                continue;
            };
            for place in places(extent) {
                if let Some((stale, actors)) = work.get_mut(&place)
                    && stale.intersect(&extent).is_some()
                {
                    actors.push(actor);
                }
            }
        }
        work
    }
}

impl Tile {
    fn repaint(
        &mut self,
        stale: IntRect,
        actors: Vec<&Actor>,
        stage: &Stage,
        scale: f32,
        colors: &Colors,
    ) {
        const SIDE: usize = TILE as usize;
        self.stale = None;
        let is_whole = (stale.width(), stale.height()) == (TILE as u32, TILE as u32);
        if actors.is_empty() && (is_whole || self.image.is_none()) {
            self.image = None;
            return;
        }
        let Some(mut fresh) = Pixmap::new(stale.width(), stale.height()) else {
            return;
        };
        let view =
            Transform::from_row(scale, 0.0, 0.0, scale, -stale.x() as f32, -stale.y() as f32);
        stage.paint(actors, &mut fresh, view, colors, super::PATIENCE);

        let mut bytes = match &self.image {
            Some(Handle::Rgba { pixels, .. }) => pixels.to_vec(),
            _ => colors.background.into_rgba8().repeat(SIDE * SIDE),
        };
        let [left, top] = [stale.x(), stale.y()].map(|edge| edge.rem_euclid(TILE) as usize);
        let rows = bytes.chunks_exact_mut(4 * SIDE).skip(top);
        for (row, new) in rows.zip(fresh.data().chunks_exact(4 * fresh.width() as usize)) {
            row[4 * left..][..new.len()].copy_from_slice(new);
        }
        self.image = Some(Handle::from_rgba(TILE as u32, TILE as u32, bytes));
    }
}

fn area((row, column): Place) -> Option<IntRect> {
    IntRect::from_xywh(column * TILE, row * TILE, TILE as u32, TILE as u32)
}

fn places(area: IntRect) -> impl Iterator<Item = Place> {
    let span = |from: i32, to: i32| from.div_euclid(TILE)..=(to - 1).div_euclid(TILE);
    let columns = span(area.left(), area.right());
    span(area.top(), area.bottom())
        .flat_map(move |row| columns.clone().map(move |column| (row, column)))
}

/// The pixels of `within` that an area of the board touches, smoothed edges included.
fn pixels(area: skia::Rect, scale: f32, within: IntRect) -> Option<IntRect> {
    // Casts round towards zero, hence two pixels to spare rather than one.
    let before = |edge: f32, limit: i32| ((edge * scale - 2.0) as i32).max(limit);
    let after = |edge: f32, limit: i32| ((edge * scale + 2.0) as i32).min(limit);
    IntRect::from_ltrb(
        before(area.left(), within.left()),
        before(area.top(), within.top()),
        after(area.right(), within.right()),
        after(area.bottom(), within.bottom()),
    )
}

fn union(a: IntRect, b: IntRect) -> IntRect {
    let (left, top) = (a.left().min(b.left()), a.top().min(b.top()));
    IntRect::from_ltrb(
        left,
        top,
        a.right().max(b.right()),
        a.bottom().max(b.bottom()),
    )
    .unwrap_or(a)
}
