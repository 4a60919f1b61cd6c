use std::hash::Hash;

use serde::{Deserialize, Serialize};

use super::{Symbol, hash};
use crate::geometry::Point;
use crate::shape::Shape;

/// What an [`Item`] shows. A shape, an array or vector of shapes, or a symbol converts into one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Drawing {
    /// A symbol, drawn first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub symbol: Option<Symbol>,
    /// Shapes, drawn in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub shapes: Vec<Shape>,
}

impl From<Symbol> for Drawing {
    fn from(symbol: Symbol) -> Self {
        Self {
            symbol: Some(symbol),
            shapes: Vec::new(),
        }
    }
}

impl From<Vec<Shape>> for Drawing {
    fn from(shapes: Vec<Shape>) -> Self {
        Self {
            symbol: None,
            shapes,
        }
    }
}

impl<const N: usize> From<[Shape; N]> for Drawing {
    fn from(shapes: [Shape; N]) -> Self {
        Vec::from(shapes).into()
    }
}

impl From<Shape> for Drawing {
    fn from(shape: Shape) -> Self {
        [shape].into()
    }
}

/// Where and how a drawing is placed. It is scaled and turned about its own origin.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Pose {
    /// Where the drawing's origin is on the board.
    pub at: Point,
    /// Its size, where 1 is as drawn.
    #[serde(skip_serializing_if = "is_one")]
    pub scale: f32,
    /// How far it is turned clockwise, in degrees.
    #[serde(skip_serializing_if = "is_default")]
    pub angle: f32,
    /// From 0, invisible, to 1. It applies to each shape separately.
    #[serde(skip_serializing_if = "is_one")]
    pub opacity: f32,
}

impl Default for Pose {
    fn default() -> Self {
        Self::at(Point::ZERO)
    }
}

impl Pose {
    /// Upright, opaque and at its own size, at `point`.
    pub fn at(point: impl Into<Point>) -> Self {
        Self {
            at: point.into(),
            scale: 1.0,
            angle: 0.0,
            opacity: 1.0,
        }
    }

    /// This pose at another size.
    pub fn scale(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// This pose turned clockwise to `degrees`.
    pub fn rotate(self, degrees: f32) -> Self {
        Self {
            angle: degrees,
            ..self
        }
    }

    /// This pose at another opacity.
    pub fn opacity(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }
}

/// How the host animates an item. It never holds input back, and the player can turn it off.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Motion {
    /// Milliseconds from the old pose to the new one. With 0 it jumps.
    pub millis: u32,
    /// Milliseconds before it starts.
    #[serde(skip_serializing_if = "is_default")]
    pub delay: u32,
    /// The pose that a new item starts from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Pose>,
    /// The points that it passes on the way.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub via: Vec<Point>,
}

/// A drawing placed on the board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Item {
    /// What makes it the same item from one scene to the next.
    pub id: u64,
    /// The layer that it is in.
    pub layer: u8,
    /// Its place in the layer, from the back.
    pub order: u32,
    /// What it shows.
    pub drawing: Drawing,
    /// Where it is.
    pub pose: Pose,
    /// How it gets there.
    #[serde(skip_serializing_if = "is_default")]
    pub motion: Motion,
}

impl Item {
    pub(super) fn new(drawing: Drawing, layer: u8, order: u32) -> Self {
        let id = u64::from(layer) << 32 | u64::from(order);
        Self {
            id,
            layer,
            order,
            drawing,
            ..Self::default()
        }
    }

    /// The id of an item that was given `key`.
    pub fn id_of(key: impl Hash) -> u64 {
        // The top bit keeps it apart from the ids of items without a key.
        hash(key) | 1 << 63
    }

    /// Names the item, so that it stays the same item when it moves. No two may share a key.
    pub fn key(&mut self, key: impl Hash) -> &mut Self {
        self.id = Self::id_of(key);
        self
    }

    /// Puts the drawing's origin at `point`.
    pub fn at(&mut self, point: impl Into<Point>) -> &mut Self {
        self.pose.at = point.into();
        self
    }

    /// Scales the drawing.
    pub fn scale(&mut self, scale: f32) -> &mut Self {
        self.pose.scale = scale;
        self
    }

    /// Turns the drawing clockwise.
    pub fn rotate(&mut self, degrees: f32) -> &mut Self {
        self.pose.angle = degrees;
        self
    }

    /// Sets the opacity, from 0 to 1.
    pub fn opacity(&mut self, opacity: f32) -> &mut Self {
        self.pose.opacity = opacity;
        self
    }

    /// Takes `millis` over each change of pose. Give the item a [`key`](Self::key) too.
    pub fn glide(&mut self, millis: u32) -> &mut Self {
        self.motion.millis = millis;
        self
    }

    /// Makes a [`glide`](Self::glide) pass through `points`. Each leg takes the same time, so a
    /// repeated point is a pause.
    pub fn via(&mut self, points: impl IntoIterator<Item = Point>) -> &mut Self {
        self.motion.via = points.into_iter().collect();
        self
    }

    /// Makes the item [`glide`](Self::glide) from `pose` when it first appears.
    pub fn enter(&mut self, pose: Pose, millis: u32) -> &mut Self {
        self.motion.from = Some(pose);
        self.glide(millis)
    }

    /// Waits `millis` before a glide starts.
    pub fn delay(&mut self, millis: u32) -> &mut Self {
        self.motion.delay = millis;
        self
    }
}

fn is_one(value: &f32) -> bool {
    *value == 1.0
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
