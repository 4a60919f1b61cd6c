//! Mistakes that hide part of a scene from the player.

use std::collections::{BTreeMap, HashSet};

use super::figure::Figure;
use super::subject::{Palette, Theme};
use crate::color::{Color, Paint, Role};
use crate::geometry::{Point, Rect};
use crate::host::driver::board::Board;
use crate::scene::Patch;

/// How far a shadow or the like may reach past the bounds, as a share of their longer side.
const OVERHANG: f32 = 0.02;
/// Text under this ratio of contrast is all but invisible. Dimmed text stays above it.
const LEAST_CONTRAST: f32 = 1.8;
/// Text that is less opaque than this is faint on purpose.
const SOLID: f32 = 0.75;
/// How many texts of a scene are looked at.
const TEXTS: usize = 200;

/// Applies `patch`, and fails if one item has taken the place of another.
pub fn apply(board: &mut Board, patch: Patch) -> Result<(), String> {
    let mut ids = HashSet::new();
    let twin = patch.put.iter().find(|item| !ids.insert(item.id));
    let twin = twin.map(|item| (item.layer, item.order));
    board.apply(patch);
    match twin.or_else(|| gap(board)) {
        Some((layer, order)) => Err(format!(
            "Item {order} of layer {layer}, counting from 0, has the same key as another, which hides one of them: \
             give each its own `key`."
        )),
        None => Ok(()),
    }
}

/// A layer numbers its items without a gap, unless one was replaced by an item sent later.
fn gap(board: &Board) -> Option<(u8, u32)> {
    let mut layers: BTreeMap<u8, Vec<u32>> = BTreeMap::new();
    for item in board.items.values() {
        layers.entry(item.layer).or_default().push(item.order);
    }
    layers.into_iter().find_map(|(layer, mut orders)| {
        orders.sort_unstable();
        let missing = (0..).zip(orders).find(|(place, order)| order > place)?;
        Some((layer, missing.0))
    })
}

/// Describes a shape that lies outside the bounds, if one does.
pub fn stray(board: &Board) -> Option<String> {
    let bounds = board.bounds;
    let room = bounds.expand(OVERHANG * bounds.width.max(bounds.height));
    let ends = |it: Rect| {
        [
            Point::new(it.x, it.y),
            Point::new(it.x + it.width, it.y + it.height),
        ]
    };
    let span = |it| {
        let [from, to] = ends(it);
        format!(
            "({:.2}, {:.2}) to ({:.2}, {:.2})",
            from.x, from.y, to.x, to.y
        )
    };
    let figures = Figure::all(board);
    let mut extents = figures.iter().filter_map(Figure::extent);
    let stray = extents.find(|&it| !ends(it).into_iter().all(|end| room.contains(end)))?;
    Some(format!(
        "It draws from {}, outside its bounds of {}, where the window may cut it off: move it, or widen `scene.bounds`.",
        span(stray),
        span(bounds)
    ))
}

/// Describes a text that cannot be read against what is behind it, if there is one.
pub fn illegible(board: &Board, palette: Palette) -> Option<String> {
    let figures = Figure::all(board);
    let extents: Vec<Option<Rect>> = figures.iter().map(Figure::extent).collect();
    let texts = Vec::from_iter((0..figures.len()).filter(|&it| figures[it].text().is_some()));
    let mut sample = texts.iter().step_by(texts.len() / TEXTS + 1);
    sample.find_map(|&index| {
        let (figure, middle) = (&figures[index], extents[index]?.center());
        let there = (0..figures.len()).filter(|&it| {
            it != index && extents[it].is_some_and(|extent| extent.contains(middle))
        });
        // Text that has an outline or a shadow brings its own contrast.
        if figure.shape.stroke.is_some() || there.clone().any(|it| figures[it].text() == figure.text()) {
            return None;
        }
        let behind = there.take_while(|&it| it < index).map(|it| &figures[it]);
        let behind = Vec::from_iter(behind.filter(|it| it.text().is_none() && it.contains(middle)));
        // An image has no one colour to judge by.
        if behind.iter().any(|it| it.is_image()) {
            return None;
        }
        let themes = [(Theme::Dark, "dark"), (Theme::Light, "light")];
        let (_, theme) = themes.into_iter().find(|&(theme, _)| {
            let painter = Painter { palette, theme };
            let ground = palette(theme, Role::Background);
            let ground = (behind.iter()).fold(ground, |ground, it| painter.cover(ground, it).0);
            let (ink, opacity) = painter.cover(ground, figure);
            opacity >= SOLID && contrast(ink, ground) < LEAST_CONTRAST
        })?;
        Some(format!(
            "The text `{:.30}` at ({:.2}, {:.2}) cannot be read in the {theme} theme: fill it with a `Role` or \
             `Color::themed`, or fix the colour behind it too.",
            figure.text()?,
            middle.x,
            middle.y
        ))
    })
}

struct Painter {
    palette: Palette,
    theme: Theme,
}

impl Painter {
    /// What `ground` becomes under the fill of `figure`, and how opaque that fill is.
    /// A gradient counts as the mean of its colours.
    fn cover(&self, ground: [f32; 3], figure: &Figure) -> ([f32; 3], f32) {
        let colors = match &figure.shape.fill {
            None if figure.shape.stroke.is_none() => vec![Role::Text.into()],
            Some(Paint::Solid(color)) => vec![*color],
            Some(Paint::Linear(it) | Paint::Radial(it)) => it.stops.iter().map(|it| it.1).collect(),
            _ => Vec::new(),
        };
        let share = figure.item.pose.opacity / colors.len() as f32;
        let (mut covered, mut opacity) = (ground, 0.0);
        for (channels, alpha) in colors.into_iter().map(|it| self.resolve(it)) {
            opacity += alpha * share;
            covered =
                std::array::from_fn(|it| covered[it] + (channels[it] - ground[it]) * alpha * share);
        }
        (covered, opacity)
    }

    fn resolve(&self, color: Color) -> ([f32; 3], f32) {
        let rgba = match self.theme {
            Theme::Light => color.light,
            Theme::Dark => color.dark,
        };
        let [red, green, blue, alpha] = rgba.to_be_bytes().map(|it| f32::from(it) / 255.0);
        let role = color.role.map(|role| (self.palette)(self.theme, role));
        (role.unwrap_or([red, green, blue]), alpha)
    }
}

/// The ratio of contrast that WCAG defines, from 1 to 21.
fn contrast(one: [f32; 3], other: [f32; 3]) -> f32 {
    let linear = |channel: f32| match channel {
        ..=0.04045 => channel / 12.92,
        _ => ((channel + 0.055) / 1.055).powf(2.4),
    };
    let [one, other] = [one, other].map(|color| {
        let [red, green, blue] = color.map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    one.max(other) / one.min(other)
}
