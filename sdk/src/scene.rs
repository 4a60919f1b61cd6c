//! The board as a game describes it.
//!
//! [`Game::draw`](crate::Game::draw) describes the whole board each time, and the SDK sends the
//! host only the difference. A large board keeps that cheap with [`Scene::symbol`] and
//! [`Scene::cached`].
//!
//! ```
//! # use pegboard_sdk::prelude::*;
//! # let (mut scene, level, x) = (Scene::default(), 1, 3.5);
//! scene.bounds(Rect::new(0.0, 0.0, 8.0, 8.0));
//! // Drawn again only when `level` changes.
//! scene.cached(0, level, |scene| {
//!     scene.add(Shape::rect(Rect::new(0.0, 0.0, 8.0, 8.0), 0.2).fill(Role::Surface));
//! });
//! // The key tells the host that this is the same pawn, so it glides to its new place.
//! scene.layer(1);
//! let pawn = scene.symbol([Shape::circle(Point::ZERO, 0.4).fill(Role::Accent)]);
//! scene.add(pawn).at((x, 0.5)).key("pawn").glide(120);
//! ```

use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use serde::{Deserialize, Serialize};

use crate::geometry::{Point, Rect};
use crate::shape::Shape;

mod item;
mod stage;

pub use item::{Drawing, Item, Motion, Pose};
pub use stage::Patch;
pub(crate) use stage::Stage;

/// A drawing that is defined once and placed many times; see [`Scene::symbol`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Symbol(u64);

/// Everything on the board. Later items cover earlier ones, and higher layers cover lower ones.
#[derive(Debug, Default)]
pub struct Scene {
    bounds: Rect,
    follow: Option<Point>,
    current: u8,
    layers: BTreeMap<u8, Layer>,
    symbols: HashMap<Symbol, Vec<Shape>>,
    /// The version of each cached layer that the host already has.
    versions: HashMap<u8, u64>,
}

#[derive(Debug, Default)]
struct Layer {
    version: Option<u64>,
    items: Vec<Item>,
}

impl Scene {
    /// Sets the part of the board that the host fits to the window.
    pub fn bounds(&mut self, bounds: Rect) {
        self.bounds = bounds;
    }

    /// The [bounds](Self::bounds) as they were last set.
    pub fn frame(&self) -> Rect {
        self.bounds
    }

    /// Asks the host to keep `point` in view when the player has zoomed in.
    pub fn follow(&mut self, point: impl Into<Point>) {
        self.follow = Some(point.into());
    }

    /// Adds a [`Shape`], several shapes or a [`Symbol`], and returns the item to place or animate.
    pub fn add(&mut self, drawing: impl Into<Drawing>) -> &mut Item {
        let items = &mut self.layers.entry(self.current).or_default().items;
        let order = items.len();
        items.push(Item::new(drawing.into(), self.current, order as u32));
        &mut items[order]
    }

    /// Defines a drawing round the origin, to be [added](Self::add) any number of times.
    ///
    /// Equal shapes give the same symbol, so defining it again in each draw sends nothing.
    pub fn symbol(&mut self, shapes: impl IntoIterator<Item = Shape>) -> Symbol {
        let shapes: Vec<Shape> = shapes.into_iter().collect();
        let symbol = Symbol(hash(crate::codec::encode(&shapes)));
        self.symbols.insert(symbol, shapes);
        symbol
    }

    /// Puts what is added from now on in `layer`. A scene starts in layer 0.
    ///
    /// An item that comes or goes makes the later ones in its layer count as changed, so on a
    /// large board keep highlights and the like in a layer of their own.
    pub fn layer(&mut self, layer: u8) {
        self.current = layer;
    }

    /// Fills `layer` by calling `draw`, unless `version` is what it was in the last scene.
    ///
    /// Everything in that layer must come from `draw`, and `draw` must stay in that layer.
    pub fn cached(&mut self, layer: u8, version: impl Hash, draw: impl FnOnce(&mut Self)) {
        let version = hash(version);
        self.layers.entry(layer).or_default().version = Some(version);
        if self.versions.get(&layer) != Some(&version) {
            let outer = std::mem::replace(&mut self.current, layer);
            draw(self);
            self.current = outer;
        }
    }
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}
