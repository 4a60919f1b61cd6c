//! The scene as the host retains it, and what has changed since it was last painted.

use std::collections::HashMap;
use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

use pegboard_sdk::geometry::{Point, Rect};
use pegboard_sdk::scene::{Item, Patch, Pose, Symbol};
use pegboard_sdk::shape::Shape;
use resvg::tiny_skia::{self as skia, IntRect, Pixmap, Transform};

use super::PATIENCE;
use super::figure::{self, Figure};
use super::glide::Glide;
use super::grid::pixels;
use crate::theme::Colors;

/// How long the shapes of one patch may take to outline.
const OUTLINING: Duration = PATIENCE.saturating_mul(2);

/// More damaged areas than this are taken as one.
const MOST_DAMAGE: usize = 1024;

/// A picture that was left unfinished.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("{}", pegboard_sdk::t!("board-too-slow"))]
pub struct TooSlow;

impl TooSlow {
    fn check(deadline: Instant) -> Result<(), Self> {
        (Instant::now() < deadline).then_some(()).ok_or(Self)
    }
}

#[derive(Debug, Default)]
pub struct Scenery {
    bounds: Rect,
    follow: Option<Point>,
    symbols: HashMap<Symbol, Figure>,
    actors: HashMap<u64, Actor>,
    /// The actors' extents again, packed close so that all are soon looked through.
    extents: HashMap<u64, Option<skia::Rect>>,
    glides: HashMap<u64, Glide>,
    /// Areas of the board that need painting again.
    damage: Vec<skia::Rect>,
}

/// An item, where it is at this moment.
#[derive(Debug)]
pub struct Actor {
    depth: (u8, u32),
    symbol: Option<Symbol>,
    figure: Figure,
    pose: Pose,
    /// The area of the board that it covers.
    pub extent: Option<skia::Rect>,
}

impl Actor {
    fn figures<'a>(
        &'a self,
        symbols: &'a HashMap<Symbol, Figure>,
    ) -> impl Iterator<Item = &'a Figure> {
        self.symbol
            .and_then(|symbol| symbols.get(&symbol))
            .into_iter()
            .chain([&self.figure])
    }

    fn transform(&self) -> Transform {
        let Pose {
            at, scale, angle, ..
        } = self.pose;
        Transform::from_translate(at.x, at.y)
            .pre_rotate(angle)
            .pre_scale(scale, scale)
    }

    fn place(
        &mut self,
        pose: Pose,
        symbols: &HashMap<Symbol, Figure>,
        damage: &mut Vec<skia::Rect>,
    ) {
        self.pose = pose;
        let own = figure::union(self.figures(symbols).filter_map(Figure::extent));
        let extent = own.and_then(|own| own.transform(self.transform()));
        damage.extend(
            std::mem::replace(&mut self.extent, extent)
                .into_iter()
                .chain(extent),
        );
    }
}

impl Scenery {
    /// Applies a patch. Items glide from `now`, or without it jump.
    ///
    /// Shapes that there is no time to outline are left out, which is an error.
    pub fn apply(&mut self, patch: Patch, now: Option<Instant>) -> Result<(), TooSlow> {
        self.apply_by(Instant::now() + OUTLINING, patch, now)
    }

    pub(super) fn apply_by(
        &mut self,
        deadline: Instant,
        patch: Patch,
        now: Option<Instant>,
    ) -> Result<(), TooSlow> {
        let mut outcome = Ok(());
        let mut outline = |shapes: Vec<Shape>| {
            let in_time = shapes.into_iter().take_while(|_| {
                outcome = outcome.and(TooSlow::check(deadline));
                outcome.is_ok()
            });
            guarded(|| Figure::new(in_time))
        };
        (self.bounds, self.follow) = (patch.bounds, patch.follow);
        for (symbol, shapes) in patch.define {
            self.symbols.insert(symbol, outline(shapes));
        }
        for id in patch.remove {
            self.take(id);
        }
        for mut item in patch.put {
            let figure = outline(std::mem::take(&mut item.drawing.shapes));
            self.put(item, figure, now);
        }
        for symbol in patch.forget {
            self.symbols.remove(&symbol);
        }
        self.bound_damage();
        outcome
    }

    fn bound_damage(&mut self) {
        if self.damage.len() > MOST_DAMAGE
            && let Some(all) = figure::union(self.damage.iter().copied())
        {
            self.damage = vec![all];
        }
    }

    fn take(&mut self, id: u64) -> Option<(Pose, Option<Glide>)> {
        let actor = self.actors.remove(&id)?;
        self.damage.extend(self.extents.remove(&id).flatten());
        Some((actor.pose, self.glides.remove(&id)))
    }

    fn put(&mut self, item: Item, figure: Figure, now: Option<Instant>) {
        let (from, under_way) = self
            .take(item.id)
            .unwrap_or((item.motion.from.unwrap_or(item.pose), None));
        let glide = under_way.filter(|glide| glide.to == item.pose).or_else(|| {
            let moves = item.motion.millis > 0 && from != item.pose;
            Some(Glide::new(
                from,
                item.pose,
                item.motion,
                now.filter(|_| moves)?,
            ))
        });
        let mut actor = Actor {
            depth: (item.layer, item.order),
            symbol: item.drawing.symbol,
            figure,
            pose: item.pose,
            extent: None,
        };
        let pose = if glide.is_some() { from } else { item.pose };
        actor.place(pose, &self.symbols, &mut self.damage);
        self.extents.insert(item.id, actor.extent);
        self.actors.insert(item.id, actor);
        self.glides.extend(glide.map(|glide| (item.id, glide)));
    }

    /// Moves what is gliding to where it is at `now`, and says whether anything is still on its way.
    pub fn advance(&mut self, now: Instant) -> bool {
        self.glides.retain(|id, glide| {
            let pose = glide.pose(now);
            if let Some(actor) = self
                .actors
                .get_mut(id)
                .filter(|actor| Some(actor.pose) != pose)
            {
                actor.place(pose.unwrap_or(glide.to), &self.symbols, &mut self.damage);
                self.extents.insert(*id, actor.extent);
            }
            pose.is_some()
        });
        self.bound_damage();
        !self.glides.is_empty()
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    pub fn follow(&self) -> Option<Point> {
        self.follow
    }

    pub fn actors(&self) -> impl ExactSizeIterator<Item = &Actor> {
        self.actors.values()
    }

    /// The actors that touch the pixels `within` at `scale`, each with those that it touches.
    pub fn touching(&self, within: IntRect, scale: f32) -> impl Iterator<Item = (&Actor, IntRect)> {
        self.extents.iter().filter_map(move |(id, &extent)| {
            let touched = pixels(extent?, scale, within)?;
            Some((self.actors.get(id)?, touched))
        })
    }

    pub fn take_damage(&mut self) -> Vec<skia::Rect> {
        std::mem::take(&mut self.damage)
    }

    /// Paints the background and then `actors`, from the back, until `patience` runs out.
    pub fn paint(
        &self,
        mut actors: Vec<&Actor>,
        pixmap: &mut Pixmap,
        view: Transform,
        colors: &Colors,
        patience: Duration,
    ) {
        pixmap.fill(figure::skia_color(colors.background));
        actors.sort_unstable_by_key(|actor| actor.depth);
        let start = Instant::now();
        let is_in_time = || start.elapsed() < patience;
        guarded(|| {
            for actor in actors.into_iter().take_while(|_| is_in_time()) {
                let (pose, opacity) = (actor.transform(), actor.pose.opacity.clamp(0.0, 1.0));
                for figure in actor.figures(&self.symbols) {
                    figure.paint(pixmap, (view, pose), opacity, colors, is_in_time);
                }
            }
        });
    }
}

/// The rasteriser can panic on degenerate geometry, and a plugin can send any.
fn guarded<T: Default>(work: impl FnOnce() -> T) -> T {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_default()
}
